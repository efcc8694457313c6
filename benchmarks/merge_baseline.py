"""The usual way to load X API v1.1 lines into Neo4j: json.loads, and UNWIND ... MERGE in batches.

It builds the same nodes and relationships as whospread does from the example generator's files.
"""

import html
import json
from collections import defaultdict
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from graph_models.graph import Graph

BATCH_POSTS = 5000

# Times travel as text: the driver's own conversion of datetimes is slow.
_NODE = """UNWIND $rows AS row MERGE (n:{} {{id: row.id}})
    SET n += row {{.*, created_at: datetime(row.created_at)}}"""
_EDGE = "UNWIND $rows AS row MERGE (a:{} {{id: row[0]}}) MERGE (b:{} {{id: row[1]}}) MERGE (a)-[:{}]->(b)"


def load(graph: Graph, files: list[Path]) -> None:
    for path in files:
        with path.open(encoding="utf-8") as lines:
            while chunk := list(islice(lines, BATCH_POSTS)):
                batch = _Batch()
                for line in chunk:
                    batch.add(json.loads(line))
                for label, rows in batch.nodes.items():
                    graph.write(_NODE.format(label), rows=list(rows.values()))
                for kind, pairs in batch.edges.items():
                    graph.write(_EDGE.format(*kind), rows=list(pairs))


class _Batch:
    """Repeats within a batch are sent once."""

    def __init__(self) -> None:
        self.nodes: defaultdict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
        self.edges: defaultdict[tuple[str, str, str], set[tuple[str, str]]] = defaultdict(set)

    def add(self, tweet: dict[str, Any]) -> None:
        post_id, user = tweet["id_str"], tweet["user"]
        if post_id in self.nodes["Tweet"]:
            return
        if user["id_str"] not in self.nodes["User"]:
            self.nodes["User"][user["id_str"]] = {
                "id": user["id_str"],
                "platform": "x",
                "handle": user["screen_name"],
                "name": user["name"],
                "description": user["description"],
                "created_at": _time(user["created_at"]),
                "followers": user["followers_count"],
                "following": user["friends_count"],
                "post_count": user["statuses_count"],
                "verified": user["verified"],
                "geo_enabled": user["geo_enabled"],
            }
        post = {
            "id": post_id,
            "platform": "x",
            "lang": tweet["lang"],
            "created_at": _time(tweet["created_at"]),
        }
        self.nodes["Tweet"][post_id] = post
        self.edges["User", "Tweet", "POSTED"].add((user["id_str"], post_id))
        if original := tweet.get("retweeted_status"):
            post["kind"] = "retweet"
            self.add(original)
            self.edges["Tweet", "Tweet", "RETWEETS"].add((post_id, original["id_str"]))
            return
        post |= {
            "kind": "post",
            "text": html.unescape(tweet["full_text"]),
            "retweet_count": tweet["retweet_count"],
            "like_count": tweet["favorite_count"],
        }
        if quoted := tweet.get("quoted_status"):
            self.add(quoted)
        for kind, relation, field in (
            ("quote", "QUOTES", "quoted_status_id_str"),
            ("reply", "REPLIES_TO", "in_reply_to_status_id_str"),
        ):
            if parent := tweet.get(field):
                post["kind"] = kind
                self.edges["Tweet", "Tweet", relation].add((post_id, parent))
        entities = tweet["entities"]
        self.edges["Tweet", "User", "MENTIONS"].update(
            (post_id, m["id_str"]) for m in entities["user_mentions"]
        )
        self.edges["Tweet", "Hashtag", "TAGGED"].update(
            (post_id, h["text"].lower()) for h in entities["hashtags"]
        )
        self.edges["Tweet", "Link", "LINKS_TO"].update(
            (post_id, link["expanded_url"].partition("?utm_")[0]) for link in entities["urls"]
        )


def _time(text: str) -> str:
    return datetime.strptime(text, "%a %b %d %H:%M:%S %z %Y").isoformat()
