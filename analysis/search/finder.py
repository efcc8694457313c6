"""Finds the posts that carry a claim, and the fact-checks that answer it."""

from collections.abc import Iterator, Sequence
from typing import Any

import polars as pl

from analysis.search.fact_checks import LIKELY, ranked_checks
from analysis.search.given import Given, checked, interpret
from analysis.search.index import Index, open_index
from analysis.search.matching import CUTOFF, Matching
from analysis.search.probe import Shelf
from analysis.search.vectors import VectorCache
from core.case import Case
from core.errors import InputError
from core.progress import Progress, silent
from graph_models.graph import Graph
from graph_models.queries import search
from nlp.encoder import load_encoder
from nlp.wording import plain

_NOTHING = pl.DataFrame(schema={"id": pl.String, "text": pl.String, "score": pl.Float64})


class Finder:
    """Cheap to make and safe for threads. Each call uses the latest index."""

    def __init__(self, case: Case, graph: Graph) -> None:
        self._case, self._graph = case, graph
        self._index: Index | None = None

    def query_text(self, given: str) -> str:
        """A post's text for its id or address. A sentence or any other link stays as it is."""
        asked = interpret(self._graph, given)
        if not asked.post:
            return asked.text
        post = self._post(self.shelf(), asked.post)
        return str(post["text"] if _plain(post["text"]) else post["wording"])

    def first(self, given: str, limit: int, cutoff: float = CUTOFF) -> pl.DataFrame:
        """`id`, `text` and `score` of the best matches, from a fixed amount of work unless `cutoff` is 0."""
        shelf = self.shelf()
        found, matching = self._start(shelf, interpret(self._graph, given))
        if matching:
            scored = shelf.corpus.scored_items(*matching.first(0 if cutoff else limit))
            found = pl.concat([found, _others(scored, found, cutoff)])
        return found.head(limit)

    def all(self, given: str, progress: Progress = silent) -> Iterator[tuple[pl.DataFrame, float]]:
        """Every match once, in batches, each with how complete the search is. The last is empty, with 1."""
        shelf = self.shelf()
        progress("Finding posts", 0)
        certain, matching = self._start(shelf, interpret(self._graph, given))
        if len(certain):
            yield certain, 0.0
        for rows, scores, done in matching.all() if matching else ():
            progress("Finding posts", done)
            if len(found := _others(shelf.corpus.scored_items(rows, scores), certain, CUTOFF)):
                yield found, done
        yield _NOTHING, 1.0

    def fact_checks(self, texts: Sequence[str], limit: int = 5) -> list[list[dict[str, Any]]]:
        """For each text the nearest fact-checks, best first. `likely` marks those that probably answer it."""
        index = self._current()
        return [self._checks_for(index, checked(text), limit) for text in texts]

    def shelf(self, subject: str = "posts", index: Index | None = None) -> Shelf:
        corpus = getattr(index or self._current(), subject)
        return Shelf(subject, corpus, self._graph, load_encoder(self._case.settings), VectorCache(self._case))

    def _current(self) -> Index:
        self._index = index = open_index(self._case, self._graph, self._index)
        return index

    def _start(self, shelf: Shelf, asked: Given) -> tuple[pl.DataFrame, Matching | None]:
        """The posts that match for certain, and the search for the others."""
        if asked.link:
            return self._sharing(asked.link), None
        certain, wording = _NOTHING, _plain(asked.text)
        if asked.post:
            wording = self._post(shelf, asked.post)["wording"]
            certain = search.same_media(self._graph, asked.post).with_columns(score=1.0)
        return certain, Matching(shelf, wording) if wording and len(shelf.corpus) else None

    def _sharing(self, link: str) -> pl.DataFrame:
        return search.sharing_link(self._graph, link).with_columns(score=1.0)

    def _post(self, shelf: Shelf, post_id: str) -> dict[str, Any]:
        for post in shelf.corpus.items.filter(id=post_id).iter_rows(named=True):
            return post | {"wording": shelf.corpus.wordings[post["row"]]}
        raise InputError(f"The search index holds no words of the post {post_id}. Paste its claim instead.")

    def _checks_for(self, index: Index, text: str, limit: int) -> list[dict[str, Any]]:
        if not len(index.fact_checks):
            return []
        scores = dict(
            ranked_checks(self.shelf("fact_checks", index), _plain(text) or text, limit).iter_rows()
        )
        if index.has_notes:
            _, matching = self._start(self.shelf("posts", index), Given(text))
            posts = index.posts.scored_items(*matching.first()) if matching else _NOTHING
            chances = dict(_others(posts, _NOTHING, CUTOFF).select("id", "score").iter_rows())
            for note in search.notes_on(self._graph, list(chances)):
                scores[note["id"]] = max(scores.get(note["id"], 0), chances[note["post"]])
        held = search.fact_checks(self._graph, list(scores))
        # Copies of one fact-check tie, and come in the order of their ids as numbers.
        order = sorted(held, key=lambda check: (-scores[check], len(check), check))[:limit]
        return [held[check] | {"score": scores[check], "likely": scores[check] >= LIKELY} for check in order]


def _plain(text: str) -> str:
    return str(pl.select(plain(pl.lit(text))).item())


def _others(scored: pl.DataFrame, certain: pl.DataFrame, cutoff: float) -> pl.DataFrame:
    return scored.filter(pl.col("score") >= cutoff, ~pl.col("id").is_in(certain["id"].implode()))
