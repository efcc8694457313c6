"""How a report speaks of accounts and posts. Every name and quotation in one passes through here."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any

import polars as pl

from analysis import marks
from core.actor import current_actor
from core.case import Case
from graph_models import case_node
from graph_models.graph import Graph, Record
from graph_models.queries import handoff
from graph_models.queries.accounts import account_cards
from graph_models.queries.posts import post_cards
from ingest.store import ImportStore

_MENTION = re.compile(r"(?i)([@＠]|\b(?:twitter\.com|x\.com|bsky\.app/profile|t\.me)/)(\w+(?:[.@-]\w+)*)")
_ADDRESS = re.compile(r"(?i)(https?://|at://|www\.|(?<![\w.-])[\w.-]+\.[a-z]{2,}/)\S+")
_ID = re.compile(r"\d{8,}|\bdid:\w+:\S+")
_SHOWN = ("id", "kind", "platform", "url", "created_at", "deleted", "text_cut", "stub")


@dataclass(frozen=True)
class ReportOptions:
    pseudonymise: bool = False
    notes: bool = False  # people write these for their team, not for the reader
    scores: bool = False  # `spreader` and `generated`, which judge people rather than what they said
    title: str | None = None


class Teller:
    def __init__(self, case: Case, graph: Graph, options: ReportOptions, unnamed: pl.Series) -> None:
        """The `unnamed` accounts are not even named where a quoted text mentions them."""
        self._case, self._graph, self.options = case, graph, options
        self._hidden = handoff.handles(graph, unnamed)
        self._numbers: dict[str, int] = {}

    def accounts(self, ids: list[str]) -> dict[str, Record]:
        cards = account_cards(self._graph, ids)
        scores = self._scores("User", "spreader", ids)
        return {one: self._account(cards[one]) | {"score": scores.get(one)} for one in ids if one in cards}

    def posts(self, ids: list[str]) -> dict[str, Record]:
        cards = post_cards(self._graph, ids)
        for retweet in handoff.retweets_of_deleted(self._graph, ids):
            cards[retweet]["text"] = None
        scores = self._scores("Tweet", "generated", ids)
        return {one: self._post(cards[one]) | {"score": scores.get(one)} for one in ids if one in cards}

    def text(self, text: str) -> str:
        def mention(found: re.Match[str]) -> str:
            forms = {found[2].lower(), re.split(r"\W", found[2].lower())[0]}
            return f"{found[1]}[withheld]" if self.options.pseudonymise or forms & self._hidden else found[0]

        if self.options.pseudonymise:
            text = _ID.sub("[withheld]", _ADDRESS.sub("[link]", text))
        return _MENTION.sub(mention, text)

    def frame(self, thing: str, thing_id: str, post_ids: pl.Series) -> dict[str, Any]:
        """What every report has: people's marks, and where it came from."""
        made = {
            "options": self.options,
            "made_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "version": version("whospread"),
            "synthetic": case_node.is_synthetic(self._graph),
            "held": case_node.counts(self._graph),
        }
        marked = marks.marks_on(self._case, self._graph, thing, thing_id)
        verdict = marked["verdict"]
        if self.options.pseudonymise:
            return made | {"judged": verdict and {"value": verdict["value"], "at": verdict["at"]}}
        manifests = ImportStore(self._case).manifests()
        only_of_posts = {m.id for m in manifests if m.counts["tweets"] and not m.counts["claims"]}
        unused = only_of_posts - handoff.imports_holding(self._graph, post_ids, only_of_posts)
        notes = marked["notes"] if self.options.notes else []
        return made | {
            "judged": verdict,
            "notes": [note | {"value": self.text(note["value"])} for note in notes],
            "source": {
                "id": thing_id,
                "case": self._case.path.name,
                "by": current_actor(),
                "seen": marked["seen"],
            },
            "files": [manifest.as_json() for manifest in manifests if manifest.id not in unused],
        }

    def _account(self, card: Record) -> Record:
        if self.options.pseudonymise:
            return {"label": f"Account {self._numbers.setdefault(card['id'], len(self._numbers) + 1)}"}
        label = f"@{card['handle']}" if card["handle"] else card["id"]
        return {"label": label, "name": card["name"], "followers": card["followers"]}

    def _post(self, card: Record) -> Record:
        author = {"author": card["author"] and self._account(card["author"])}
        if self.options.pseudonymise:
            return author | {
                "kind": card["kind"],
                "created_at": card["created_at"],
                "deleted": card["deleted"],
            }
        text = None if card["deleted"] else card["text"] and self.text(card["text"])
        return author | {name: card[name] for name in _SHOWN} | {"text": text}

    def _scores(self, label: str, task: str, ids: list[str]) -> dict[str, float]:
        wanted = self.options.scores and not self.options.pseudonymise
        return handoff.scores(self._graph, label, task, ids) if wanted else {}
