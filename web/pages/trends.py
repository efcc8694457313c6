"""A narrative: its trend and structure, its posts, and its market impact."""

import io
from collections.abc import Callable
from dataclasses import asdict
from importlib.util import find_spec
from typing import Any, Literal

from flask import Blueprint, Response, request, url_for

from analysis.narrative import impact as market
from analysis.narrative import shelf
from analysis.narrative.captions import query_for, words_of
from analysis.narrative.count_files import CountFile
from analysis.narrative.downloads import DOWNLOADS, download
from analysis.narrative.pictures import everywhere, pictures
from analysis.narrative.posts import ORDERS, listed_posts
from analysis.narrative.prices import Prices, download_prices
from analysis.narrative.regression import MODELS
from analysis.narrative.structure import Mining, structure
from analysis.narrative.tables import LARGEST_FILE
from analysis.narrative.trend import STEPS, View, as_table, trend
from analysis.scope import Scope
from core.errors import InputError, NotFoundError
from core.query import QueryError
from core.spreadsheet import safe_csv
from ingest.files import File
from web.downloads import attachment
from web.remembering import remembered
from web.routing import Data, action, api, case, choice, found, graph, page, page_number, wants_json
from web.scope import requested_scope

blueprint = Blueprint("trends", __name__)


_PAGE_OF = {"field": ".index", "counts": ".index", "prices": ".impact"}
_LISTED = 25
_LONGEST_WINDOW = 1000
_MOST_FEATURED = 1_000_000  # posts; more would take the memory that everyone's pages need


@page(blueprint, "/trends", "trends.html")
def index() -> Data:
    """A query's posts over time, with rolling means, bursts and gaps.

    field[]: saved fields to compare
    counts[]: files of X's counts to compare
    by: day or hour
    window: of the rolling mean, in days or hours
    split: split the first series by community
    continuous: a time without any post is a zero, not a gap
    """
    kept = {
        "fields": shelf.saved_fields(case()),
        "count_files": list(shelf.count_sources(case())),
        "uploaded": shelf.kept_files(case(), "counts"),
    }
    return kept | _or_mistake(_trend)


@api(blueprint, "/trends/counts.csv", "GET", "viewer")
def counts_file() -> Response:
    """The chart's series as CSV. It takes the parameters of /api/trends."""
    return attachment("counts.csv", safe_csv(as_table(_trend())))


@page(blueprint, "/trends/structure", "trends_structure.html")
@remembered
def themes() -> Data:
    """Keywords, frequent itemsets and association rules, with their pictures as SVG.

    support: the least share of texts
    confidence: the least for a rule
    longest: the most words in a set
    word: only sets and rules with this word
    ignore: further stop words
    keep_copies: count every retweet and copy
    keep_redundant: also list sets and rules that say nothing new
    """

    def with_pictures() -> Data:
        scope, result = requested_scope(), _structure()

        def link(query: str) -> str:
            return url_for(".posts", **scope.as_json(), having=query)

        for row in result["itemsets"][:_LISTED] + result["rules"][:_LISTED]:
            row["posts"] = link(query_for(words_of(row)))
        return result | {
            "pictures": pictures(result, link),
            "everywhere": everywhere(result),
            "listed": _LISTED,
        }

    return _or_mistake(with_pictures)


@api(blueprint, "/trends/structure/<name>", "GET", "viewer")
def structure_file(name: str) -> Response:
    """A table as CSV, or a picture as SVG. It takes the parameters of /api/trends/structure."""
    if name not in DOWNLOADS:
        raise NotFoundError(f"The file is one of: {', '.join(DOWNLOADS)}.")
    result = _structure()
    if name == "features.csv" and result["posts"] > _MOST_FEATURED:
        raise InputError(
            f"Supports by account read every post, and a download takes {_MOST_FEATURED:,}. "
            "Narrow the query, or use `whospread itemsets --out`."
        )
    return attachment(name, found(download(case(), graph(), result, name), f"{name} for these posts"))


@page(blueprint, "/trends/posts", "trends_posts.html")
@remembered
def posts() -> Data:
    """The posts in a scope.

    having: a further query that they match
    order: repeated (each text once, the most posted first), earliest or latest
    """

    def listing() -> Data:
        order = choice("order", ORDERS, "repeated")
        scope = requested_scope().narrowed(request.args.get("having"))
        return listed_posts(case(), graph(), scope, order, page_number()) | {
            "order": order,
            "page": page_number(),
        }

    return _or_mistake(listing)


@page(blueprint, "/trends/impact", "trends_impact.html")
def impact() -> Data:
    """A Bayesian regression of a share's price on a query's posts.

    prices: a file of prices that the case holds; without it nothing is computed
    counts: a file of X's counts, in place of the query
    model: autocorrelated or paper
    window: of the rolling mean, in days
    timezone: the exchange's, such as Europe/Berlin
    closes_at: by the exchange's clock
    continuous: a day without any post is a zero, not a gap
    """

    def estimate() -> Data:
        scope, given = requested_scope(), request.args
        if not given.get("prices"):
            return {}
        prices = Prices.read(
            shelf.kept_file(case(), "prices", given["prices"]), given.get("timezone", "").strip()
        )
        options = _given(
            model=choice("model", MODELS, None), window=_window(), closes_at=given.get("closes_at") or None
        )
        study = market.Study(**options, continuous=bool(given.get("continuous")))
        return market.impact(case(), graph(), scope, prices, study, next(iter(_count_files()), None))

    kept = {
        "price_files": shelf.kept_files(case(), "prices"),
        "count_files": list(shelf.count_sources(case())),
        "can_download": find_spec("yfinance") is not None,
    }
    return kept | _or_mistake(estimate)


@action(blueprint, "/trends/fields")
def save_field() -> Data:
    """Keeps a query as a thematic field.

    name: it replaces a field of the same name
    query: in the query language
    """
    name = shelf.save_field(case(), request.form["name"], request.form["query"])
    return {"name": name, "next": url_for(".index", **requested_scope().as_json(), field=name)}


@action(blueprint, "/trends/files/<any(prices, counts):kind>")
def add_file(kind: shelf.FileKind) -> Data:
    """Keeps a file of prices or of X's counts in the case.

    file: the upload
    ticker: fetch its prices from Yahoo Finance instead
    """
    if kind == "prices" and (ticker := request.form.get("ticker", "").strip()):
        file = download_prices(ticker)
    elif upload := request.files.get("file"):
        content = upload.stream.read(LARGEST_FILE + 1)
        file = File(upload.filename or kind, lambda: io.BytesIO(content))
    else:
        raise InputError("Choose a file to add.")
    # Only what can be read is kept. Any zone serves for that.
    if kind == "prices":
        Prices.read(file, "UTC")
    else:
        CountFile.read(file.name, [file])
    name = shelf.keep_file(case(), kind, file)
    shown: Data = {**requested_scope().as_json(), kind: name}
    return {"name": name, "next": url_for(_PAGE_OF[kind], **shown)}


@action(blueprint, "/trends/remove/<any(field, prices, counts):kind>")
def remove(kind: Literal["field"] | shelf.FileKind) -> Data:
    """Removes a saved field, or a file of prices or counts.

    name: which one
    """
    name = request.values["name"]
    if kind == "field":
        shelf.remove_field(case(), name)
    else:
        shelf.remove_file(case(), kind, name)
    return {"removed": name, "next": url_for(_PAGE_OF[kind])}


def _or_mistake(compute: Callable[[], Data]) -> Data:
    """A page shows a mistake beside its form, where it can be put right."""
    typed = {name: value for name in asdict(Scope()) if (value := request.args.get(name))}
    try:
        return compute() | {"asked": typed, "description": requested_scope().describe(graph())}
    except (InputError, NotFoundError) as error:
        if wants_json():
            raise
        spot = {"query": error.query, "position": error.position} if isinstance(error, QueryError) else {}
        return {"asked": typed, "mistake": {"message": str(error).partition("\n")[0], **spot}}


def _trend() -> Data:
    fields = {name: shelf.field_query(case(), name) for name in request.args.getlist("field")}
    flags = {name: bool(request.args.get(name)) for name in ("split", "continuous")}
    view = View(choice("by", STEPS, "day"), _window(), **flags)
    return trend(case(), graph(), requested_scope(), view, fields, _count_files())


def _structure() -> Data:
    options = _given(
        support=_number("support", float),
        confidence=_number("confidence", float),
        longest=_number("longest", int),
    )
    options |= {name: request.args.get(name, "") for name in ("word", "ignore")}
    options |= {name: bool(request.args.get(name)) for name in ("keep_copies", "keep_redundant")}
    return structure(case(), graph(), requested_scope(), Mining(**options))


def _count_files() -> list[CountFile]:
    sources, names = shelf.count_sources(case()), filter(None, request.args.getlist("counts"))
    return [CountFile.read(name, found(sources.get(name), f"file of counts called {name}")) for name in names]


def _window() -> int | None:
    window = _number("window", int)
    if window is not None and not 1 <= window <= _LONGEST_WINDOW:
        raise InputError(f"A rolling mean can span from 1 to {_LONGEST_WINDOW:,} steps.")
    return window


def _number[Number: (int, float)](name: str, kind: type[Number]) -> Number | None:
    typed = request.args.get(name, "").strip()
    try:
        return kind(typed) if typed else None
    except ValueError:
        raise InputError(f"`{name}` must be a {'whole ' * (kind is int)}number, not {typed!r}.") from None


def _given(**options: Any) -> Data:
    return {name: value for name, value in options.items() if value is not None}
