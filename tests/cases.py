"""Builds small invented cases for tests."""

import csv
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from core.case import Case
from core.progress import silent
from graph_models.graph import Graph
from graph_models.schema import IMPORT, NODES
from ingest.loading import load_changes
from ingest.output import ReadOptions
from ingest.staging import stage
from ingest.store import ImportStore
from tests.ingest.reading import write_lines

START = datetime(2024, 3, 1, tzinfo=UTC)


def tweet(number, author, text="", *, minute=None, retweets=None, replies_to=None, quotes=None, **more):
    """As the X API v1.1 gives it. An author's handle is also its id. It is posted `number` minutes in."""
    time = START + timedelta(minutes=number if minute is None else minute)
    record = {
        "id_str": str(number),
        "created_at": time.strftime("%a %b %d %H:%M:%S +0000 %Y"),
        "full_text": text or f"post {number}",
        "user": {"id_str": author, "screen_name": author},
    }
    if retweets:
        record["retweeted_status"] = retweets
    if replies_to:
        record["in_reply_to_status_id_str"] = replies_to["id_str"]
    if quotes:
        record |= {"quoted_status_id_str": quotes["id_str"], "quoted_status": quotes}
    return record | more


def write_table(path, *rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def imported_graph(graph):
    """Everything that imports write, in a form that compares equal when the graphs are."""
    labels = [node.label for node in NODES if node.imported or node.label in ("Hashtag", IMPORT.label)]
    nodes = graph.read(
        "MATCH (n) WHERE labels(n)[0] IN $labels RETURN labels(n)[0] AS label, properties(n) AS held",
        labels=labels,
    )
    edges = graph.read(
        "MATCH (a)-[r]->(b) RETURN a.id AS a, type(r) AS type, b.id AS b, properties(r) AS held"
    )
    return (
        {(node["label"], node["held"]["id"]): repr(sorted(node["held"].items())) for node in nodes},
        sorted((edge["a"], edge["type"], edge["b"], sorted(edge["held"].items())) for edge in edges),
    )


@dataclass
class Bench:
    case: Case
    graph: Graph
    folder: Path

    def load(self, *paths, **options):
        manifests = stage(self.case, paths, ReadOptions(**options), silent)
        load_changes(self.case, self.graph, silent)
        return manifests

    def load_tweets(self, *tweets):
        return self.load(write_lines(self._new_file("jsonl"), *tweets))[0]

    def load_claims(self, *rows):
        """Each row is (claim id, verdict, post id, stance)."""
        header = ("claim_id", "claim", "verdict", "post_id", "stance")
        lines = [(claim, f"Claim {claim}", *rest) for claim, *rest in rows]
        return self.load(write_table(self._new_file("csv"), header, *lines))[0]

    def undo(self, manifest):
        ImportStore(self.case).retire(manifest.sha256)
        load_changes(self.case, self.graph, silent)

    def rows(self, query, **parameters):
        return [tuple(row.values()) for row in self.graph.read(query, **parameters)]

    def _new_file(self, suffix):
        return self.folder / f"{len(list(self.folder.iterdir()))}.{suffix}"
