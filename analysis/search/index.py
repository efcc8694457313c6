"""Builds and opens a case's search index. Its folder is named after the run that the graph points at."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import polars as pl

from analysis.search.corpus import Corpus, write_corpus
from analysis.search.vectors import VectorCache
from core.case import Case
from core.errors import NotFoundError
from core.progress import Progress
from core.storage import Storage
from graph_models.graph import Graph
from graph_models.queries import search
from graph_models.results import Run, current_results, fresh_details
from nlp.encoder import load_encoder
from nlp.wording import plain, words

_RESULT = "index"
_RUNS = "search/runs"
_FEW_WORDS = 4


@dataclass(frozen=True)
class Index:
    run: str
    posts: Corpus
    fact_checks: Corpus
    has_notes: bool


def open_index(case: Case, graph: Graph, held: Index | None = None) -> Index:
    """The current index, which is `held` itself unless a newer one has been published."""
    for _ in range(2):  # a new run may be published, and this one deleted, between the two steps
        result = current_results(graph).get(_RESULT)
        if result and result.details["model"] == case.settings.encoder_model:
            if held and held.run == result.run:
                return held
            Storage(case).fetch_run(folder := case.path / _RUNS / result.run)
            try:
                corpora = Corpus(folder / "posts"), Corpus(folder / "fact_checks")
            except FileNotFoundError:
                continue
            return Index(result.run, *corpora, result.details["notes"] > 0)
    raise NotFoundError("This case has no search index yet. Wait for its jobs, or run `whospread analyze`.")


def update_index(case: Case, graph: Graph, progress: Progress) -> dict[str, Any]:
    try:
        earlier = open_index(case, graph)
    except NotFoundError:
        earlier = None
    if earlier and (details := fresh_details(graph, _RESULT)):
        return details
    run, storage = Run(graph, _RESULT), Storage(case)
    with storage.making(case.path / _RUNS / run.id) as folder:
        details = _build(case, graph, folder, earlier, progress)
    run.publish(details)
    storage.keep_only(case.path / _RUNS, {run.id})
    return details


def _build(
    case: Case, graph: Graph, folder: Path, earlier: Index | None, progress: Progress
) -> dict[str, Any]:
    progress("Reading texts")
    posts, checks = _posts(graph), _fact_checks(graph)
    progress("Loading the language model")
    encoder, corpora = load_encoder(case.settings), {}
    for subject, items in (("posts", posts), ("fact_checks", checks)):
        search.start_full_text(graph, subject, bool(items["wording"].str.contains(search.ARABIC).any()))
        corpora[subject] = write_corpus(
            folder / subject, items, getattr(earlier, subject, None), encoder, progress
        )
    progress("Waiting for the full-text index")
    search.await_full_text(graph)
    VectorCache(case).keep_only(chain.from_iterable(corpus.wordings for corpus in corpora.values()))
    counts = f"{len(posts):,} posts ({len(corpora['posts']):,} distinct) and {len(checks):,} fact-checks"
    return {
        "summary": f"{counts} can be searched.",
        "model": case.settings.encoder_model,
        "notes": len(checks.filter(kind="community-note")),
    }


def _posts(graph: Graph) -> pl.DataFrame:
    attached = search.attachments(graph)
    captions = attached.drop_nulls("caption").group_by("id").agg(pl.col("caption").unique().sort())
    posts = (
        search.post_texts(graph)
        .join(attached.select("id").unique(), on="id", how="full", coalesce=True)
        .join(captions, on="id", how="left")
    )
    # A headline that the post already quotes is not said twice.
    extra = posts.select("id", "text", "caption").explode("caption").drop_nulls("caption")
    extra = extra.filter(~pl.col("text").fill_null("").str.contains(pl.col("caption"), literal=True))
    posts = posts.drop("caption").join(
        extra.group_by("id").agg(pl.col("caption").str.join(" ")), on="id", how="left"
    )
    text = pl.coalesce("text", "caption", pl.lit(""))
    worded = posts.lazy().select("id", "lang", text=text, wording=_wording("text", "caption"))
    posts = worded.collect(engine="streaming")
    posts = posts.update(_with_borrowed(posts, attached), on="id")
    return posts.filter(pl.col("wording") != "")


def _with_borrowed(posts: pl.DataFrame, attached: pl.DataFrame) -> pl.DataFrame:
    """A picture or video passed on with hardly a word says what the first post to describe it said."""
    shown = attached.drop_nulls("media").join(posts.select("id", "wording"), on="id")
    has_words = pl.col("wording").str.count_matches(r"\p{Han}|\w+") >= _FEW_WORDS
    described = (
        shown.filter(has_words).sort("created_at", "id", nulls_last=True).unique("media", keep="first")
    )
    borrowers = shown.filter(~has_words).join(described.select("media", borrowed="wording"), on="media")
    both = borrowers.group_by("id").agg(pl.col("wording").first(), pl.col("borrowed").min())
    return both.select("id", wording=_wording("wording", "borrowed"))


def _fact_checks(graph: Graph) -> pl.DataFrame:
    checks = search.fact_check_texts(graph)
    # A review's own words stand in only where it names no claim, as in a Community Note.
    checks = checks.with_columns(text=pl.coalesce("claim", "text"))
    checks = checks.with_columns(wording=_wording("title", "text")).filter(pl.col("wording") != "")
    # Copies that differ only in punctuation get one score.
    return checks.with_columns(pl.col("wording").min().over(words(pl.col("wording"))))


def _wording(*columns: str) -> pl.Expr:
    return plain(pl.concat_str(columns, separator=" ", ignore_nulls=True))
