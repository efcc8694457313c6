"""ClaimReview JSON-LD, and Google Fact Check Tools responses, which are made from it."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ingest.ids import fact_check_id
from ingest.json_records import convert_each, json_reader
from ingest.output import BadRecordError, Output
from ingest.readers.documents.retrieval import RETRIEVAL_KEY
from ingest.readers.documents.x_posts import STATUS_LINK
from ingest.rows import FULL, REFERENCE, FactCheck, Post

Json = dict[str, Any]


class Publisher(Struct):
    name: str | None = None
    site: str | None = None


class Review(Struct, rename="camel"):
    publisher: Publisher | None = None
    url: str | None = None
    title: str | None = None
    review_date: str | None = None
    textual_rating: str | None = None
    language_code: str | None = None


class Checked(Struct, rename="camel"):
    text: str | None = None
    claim_review: list[Review] = []


class Response(Checked):
    claims: list[Checked] | None = None
    next_page_token: str | None = None


def _add_check(check: FactCheck, out: Output) -> None:
    if not (check.claim or check.title):
        raise BadRecordError("a fact-check needs a claim or a title")
    check.id = fact_check_id(check.url, check.claim, check.title, check.rating)
    check.richness, check.kind = FULL, "fact-check"
    out.add(check)
    for post_id in check.post_ids or ():
        out.add(Post(richness=REFERENCE, id=post_id, platform="x"))


def _add_response(response: Response, out: Output) -> None:
    claims = [response] if response.text or response.claim_review else response.claims or []
    out.note("pages that hold no fact-checks", not claims)
    checks = (
        FactCheck(
            id="",
            claim=claim.text if claim.claim_review else None,
            title=review.title,
            rating=review.textual_rating,
            publisher=review.publisher.name or review.publisher.site if review.publisher else None,
            url=review.url,
            lang=review.language_code,
            created_at=review.review_date,
        )
        for claim in claims
        for review in claim.claim_review or [Review()]
    )
    convert_each(checks, _add_check, out)


def _is_response(record: Json) -> bool:
    claims = record.get("claims")
    if not claims and record.keys() <= {"claims", "nextPageToken", RETRIEVAL_KEY}:
        return bool(record)
    return any(isinstance(claim, dict) and "claimReview" in claim for claim in _many(claims or record))


def _many(value: Any) -> list[Any]:
    """In JSON-LD any value may be one thing or a list of them."""
    return value if isinstance(value, list) else [value]


def _texts(value: Any, *keys: str) -> Iterator[str]:
    """A value may also be a text, or an object that holds it under one of `keys`."""
    for item in _many(value):
        if isinstance(item, list):
            yield from _texts(item, *keys)
        elif isinstance(item, dict):
            for key in (*keys, "@value"):
                yield from _texts(item.get(key), *keys)
        elif item is not None and (text := str(item).strip()):
            yield text


def _text(value: Any, *keys: str) -> str | None:
    return next(_texts(value, *keys), None)


def _reviews(node: Any) -> Iterator[Json]:
    """At any depth, which covers @graph and a DataFeed's items."""
    for item in _many(node):
        if not isinstance(item, dict):
            continue
        if any(kind.endswith("ClaimReview") for kind in _texts(item.get("@type"))):
            yield item
        else:
            for value in item.values():
                yield from _reviews(value)


def _add_review(review: Json, out: Output) -> None:
    seen_in = _texts(review.get("itemReviewed"), "firstAppearance", "appearance", "url", "@id")
    check = FactCheck(
        id="",
        claim=_text(review.get("claimReviewed")),
        title=_text([review.get("name"), review.get("headline")]),
        text=_text(review.get("reviewBody")),
        # A bare number is no rating: publishers' scales run both ways.
        rating=_text(review.get("reviewRating"), "alternateName", "name"),
        publisher=_text([review.get("publisher"), review.get("author")], "name"),
        url=_text(review.get("url")),
        lang=_text(review.get("inLanguage"), "alternateName"),
        created_at=_text(review.get("datePublished")),
        post_ids=sorted({status["id"] for link in seen_in if (status := STATUS_LINK.match(link))}) or None,
    )
    _add_check(check, out)


def _add_document(document: Json, out: Output) -> None:
    reviews = list(_reviews(document))
    out.note("JSON-LD objects that hold no ClaimReview", not reviews)
    convert_each(reviews, _add_review, out)


GOOGLE = json_reader("Google Fact Check", _is_response, Response, _add_response)
CLAIM_REVIEW = json_reader("ClaimReview JSON-LD", lambda record: any(_reviews(record)), Json, _add_document)
