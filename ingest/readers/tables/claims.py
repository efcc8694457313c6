"""The plain table of claims: a row is a claim, alone or with the posts that carry it."""

from collections.abc import Sequence

import polars as pl

from ingest.ids import content_id
from ingest.readers.tables import cells, exact_ids
from ingest.readers.tables.identity import identify_posts
from ingest.readers.tables.posts import add_posts
from ingest.readers.tables.source import Source
from ingest.readers.tables.spill import Spill, spill
from ingest.rows import REFERENCE, SPARSE, STANCES, VERDICTS, About, Claim, Post

_VERDICT_SPELLINGS = {
    "true": "true, correct, accurate, real, confirmed, verdadeiro, verdadero, vrai, wahr, vero",
    "false": "false, fake, fake news, hoax, incorrect, untrue, not true, wrong, fabricated, debunked, "
    "pants on fire, pants fire, falso, faux, falsch",
    "misleading": "misleading, partly false, partially false, partly true, partially true, half true, "
    "mixed, mixture, missing context, out of context, exaggerated, distorted, enganoso, engañoso, "
    "trompeur, irreführend",
    "unverified": "unverified, not verified, unproven, unconfirmed, unsubstantiated, unverifiable, "
    "unknown, no evidence",
}
_STANCE_SPELLINGS = {
    "expresses": "expresses, express, supports, support, supporting, agrees, agree, spreads, spread, "
    "promotes, endorses, asserts",
    "denies": "denies, deny, denying, denial, debunks, debunk, debunking, refutes, refute, disagrees, "
    "disagree, against",
    "other": "other, neutral, comment, comments, commenting, query, queries, questions, question, discuss, "
    "discusses, unrelated, neither",
}
_DETAILS = ("category", "source", "event")


def read_claims(sources: Sequence[Source]) -> None:
    with spill() as claims, spill() as links:
        for number, source in enumerate(sources):
            for frame in source.batches():
                frame = _identify_claims(frame, source).with_columns(table=pl.lit(number))
                claims.add(_claim_rows(frame, source))
                links.add(_links(frame, source))
        _add_claims(claims, links, sources)


def _identify_claims(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    frame = cells.with_fields(
        frame, "claim", "claim_id", "verdict", "stance", "evidence", "some_link", *_DETAILS
    )
    given, wording = pl.col("claim_id"), pl.col("claim")
    frame = frame.with_columns(wording.str.normalize("NFC").str.replace_all(r"\s+", " "))
    frame = source.refuse_rounded(frame, "claim_id", "claim")
    frame = source.refuse(frame, given.is_null() & wording.is_null(), pl.lit("the claim's text is missing"))
    if source.header_of("claim_id") == "id":
        # A plain `id` may only number the rows, several of which are the same claim.
        frame = frame.with_columns(
            claim_id=pl.when(wording.is_null()).then(given).otherwise(given.first().over(wording))
        )
    frame = frame.with_columns(given.fill_null(given.drop_nulls().first().over(wording)))
    unnamed = frame.filter(given.is_null())["claim"].unique()
    hashed = {text: content_id("claim", text) for text in unnamed}
    return frame.with_columns(given.fill_null(wording.replace(hashed)))


def _meaning(field: str, spellings: dict[str, str]) -> pl.Expr:
    meanings = {word: meaning for meaning, words in spellings.items() for word in words.split(", ")}
    word = (
        pl.col(field)
        .str.normalize("NFKC")
        .str.to_lowercase()
        .str.replace_all(r"[\s_.!-]+", " ")
        .str.strip_chars()
    )
    return word.replace_strict(meanings, default=None, return_dtype=pl.String)


def _claim_rows(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    frame = frame.with_columns(meant=_meaning("verdict", _VERDICT_SPELLINGS))
    source.refuse(
        frame,
        pl.col("verdict").is_not_null() & pl.col("meant").is_null(),
        pl.format(
            f"the verdict '{{}}' is none of {', '.join(VERDICTS)}, so it was left out of the claim", "verdict"
        ),
    )
    other_links = cells.addresses(pl.col("some_link")).list.filter(exact_ids.id_in(pl.element()).is_null())
    evidence = pl.coalesce(cells.addresses(pl.col("evidence")), other_links)
    return frame.select(
        *("table", "line", "claim_id", "claim", *_DETAILS),
        source.times(frame, "verdict_at"),
        verdict="meant",
        evidence=pl.when(evidence.list.len() > 0).then(evidence),
        needs_text=pl.lit("claim" in source.positions),
    )


def _links(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    """A row for each post under each claim. Adds the posts too."""
    frame = cells.with_fields(_one_post_a_row(frame), "text", "author_id", "handle")
    frame = frame.filter(pl.any_horizontal(pl.col("id", "url", "text").is_not_null()))
    is_a_word = pl.col("among_several") & ~pl.col("id").str.contains(r"\d")
    frame = source.refuse(frame, is_a_word, pl.format("'{}' is no post's id or link", "id"))
    frame = identify_posts(frame, source).with_columns(id=pl.coalesce("id", "url"))
    frame = source.refuse(
        frame,
        pl.col("id").is_null() & pl.col("text").is_null(),
        pl.lit("the post's link holds no id of this author's"),
    )
    is_described = pl.any_horizontal(pl.col("text", "author_id", "handle").is_not_null())
    described, named = frame.filter(is_described), frame.filter(~is_described)
    source.out.add_frame(Post, named.select("id", "platform", "url", richness=REFERENCE).unique())
    frame = pl.concat([described.with_columns(add_posts(described, source)), named])

    # A blank means the default, but a word such as "none" is an answer, and no known one.
    stated = pl.col("stance").replace(["NA", "NaN", "NULL", "\\N"], None)
    frame = frame.with_columns(
        meant=pl.when(stated.is_null())
        .then(pl.lit("expresses"))
        .otherwise(_meaning("stance", _STANCE_SPELLINGS))
    )
    frame = source.refuse(
        frame,
        pl.col("meant").is_null(),
        pl.format(
            f"the stance '{{}}' is none of {', '.join(STANCES)}, so post {{}} was not tied to the claim",
            "stance",
            "id",
        ),
    )
    return frame.select("table", "line", "claim_id", post_id="id", stance="meant")


def _one_post_a_row(frame: pl.DataFrame) -> pl.DataFrame:
    frame = cells.with_fields(frame, "id", "url", "text", "some_post")
    some_post = pl.col("some_post")
    lists_posts = cells.items(some_post).list.eval(pl.element().str.contains(r"\d")).list.all()
    frame = frame.with_columns(
        pl.col("id").fill_null(pl.when(lists_posts).then(some_post)),
        pl.col("text").fill_null(pl.when(~lists_posts).then(some_post)),
    )
    post_links = cells.addresses(pl.col("some_link")).list.filter(exact_ids.id_in(pl.element()).is_not_null())
    ids, links = pl.col("id"), pl.col("url")
    frame = frame.with_columns(
        id=cells.items(exact_ids.unwrapped(ids)).fill_null([]),
        url=pl.coalesce(cells.addresses(links), post_links).fill_null([]),
    )
    are_paired = (ids.list.len() == links.list.len()) | (ids.list.len() + links.list.len() == 1)
    frame = frame.with_columns(
        id=pl.when(are_paired).then(ids).otherwise(pl.concat_list(ids, links)),
        url=pl.when(are_paired).then(links).otherwise(links.list.head(0)),
    ).with_columns(at=pl.int_ranges(pl.max_horizontal(ids.list.len(), links.list.len(), 1)))
    several = pl.col("at").list.len() > 1
    # One text, author or time cannot belong to several posts.
    of_one_post = pl.col(name for name in ("text", "author_id", "handle", "created_at") if name in frame)
    frame = frame.with_columns(pl.when(~several).then(of_one_post), among_several=several).with_row_index(
        "listing"
    )
    listed = frame.select("listing", *(cell.list.gather("at", null_on_oob=True) for cell in (ids, links)))
    return listed.explode("id", "url").join(frame.drop("id", "url", "at"), "listing", maintain_order="left")


def _add_claims(claims: Spill, links: Spill, sources: Sequence[Source]) -> None:
    """Contradictions are looked for across all the tables, since the merge rule would settle them blindly."""
    out = sources[0].out
    refused = [pl.DataFrame(schema={"table": pl.Int32, "line": pl.Int64})]
    for rows in claims.parts("claim_id"):
        wording = pl.col("claim").str.to_lowercase()
        first_wording = wording.drop_nulls().first().over("claim_id")
        cause = (
            pl.when(wording != first_wording)
            .then(pl.format("the id {} already belongs to a claim with another text", "claim_id"))
            .when(first_wording.is_null() & pl.col("needs_text"))
            .then(pl.format("the text of claim {} is missing", "claim_id"))
        )
        rows = rows.with_columns(cause=cause)
        refused.append(_report(rows, sources))
        rows = rows.filter(pl.col("cause").is_null())
        rows = _without_contradictions(
            rows, "verdict", ["claim_id"], "the claim was given no verdict", sources
        )
        merged = rows.group_by(id="claim_id").agg(
            pl.col("claim", "verdict", "verdict_at", "evidence", *_DETAILS).first(ignore_nulls=True)
        )
        out.note("claims known only by their id until a table gives their text", merged["claim"].null_count())
        richness = pl.when(pl.col("claim").is_null()).then(REFERENCE).otherwise(SPARSE)
        out.add_frame(Claim, merged.with_columns(richness=richness).rename({"claim": "text"}))
    for rows in links.parts("claim_id", "post_id"):
        rows = rows.join(pl.concat(refused), ["table", "line"], "anti", maintain_order="left")
        rows = _without_contradictions(
            rows, "stance", ["claim_id", "post_id"], "the post was not tied to the claim", sources
        )
        out.add_frame(About, rows.select("post_id", "claim_id", "stance").drop_nulls().unique())


def _without_contradictions(
    rows: pl.DataFrame, field: str, key: list[str], outcome: str, sources: Sequence[Source]
) -> pl.DataFrame:
    value = pl.col(field)
    rows = rows.with_columns(earlier=value.first(ignore_nulls=True).over(key))
    differs = value != pl.col("earlier")
    cause = pl.format(f"the {field} is {{}} here but {{}} in an earlier row, so {outcome}", value, "earlier")
    _report(rows.with_columns(cause=pl.when(differs).then(cause)), sources)
    return rows.with_columns(pl.when(~differs.any().over(key)).then(value).alias(field))


def _report(rows: pl.DataFrame, sources: Sequence[Source]) -> pl.DataFrame:
    bad = rows.drop_nulls("cause")
    for table, line, cause in bad.select("table", "line", "cause").iter_rows():
        sources[table].skip(line, cause)
    return bad.select("table", "line")
