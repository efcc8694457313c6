"""collect: fetch from X, Bluesky or Google Fact Check, and import what came."""

from collections.abc import Callable
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from core.errors import UnavailableError
from whospread.commands.imports import describe_import, import_paths
from whospread.commands.options import case_option, case_to_fill, json_option
from whospread.terminal import say, show, showing_progress, table

if TYPE_CHECKING:
    from ingest.collect.source import Source

Command = Callable[..., None]


def _time(context: click.Context, parameter: click.Parameter, text: str | None) -> datetime | None:
    try:
        time = datetime.fromisoformat(text) if text else None
    except ValueError:
        raise click.BadParameter("write it as 2026-03-01 or 2026-03-01T14:30") from None
    return time and time.replace(tzinfo=time.tzinfo or UTC)


def _mills(context: click.Context, parameter: click.Parameter, text: str) -> int:
    try:
        mills = int(Decimal(text.removeprefix("$")) * 1000)
    except ArithmeticError, ValueError:
        mills = 0
    if mills <= 0:
        raise click.BadParameter("write it in US dollars, as in 12.50")
    return mills


_since = click.option("--since", metavar="TIME", callback=_time, help="From this time; UTC unless it says.")
_until = click.option("--until", metavar="TIME", callback=_time, help="Up to, but without, this time.")
_archive = click.option("--archive", is_flag=True, help="Search all of X, not only the last 7 days.")
_again = click.option("--again", is_flag=True, help="Start afresh, with a new cap, instead of resuming.")
_cap = click.option(
    "--max-spend",
    "cap",
    required=True,
    metavar="USD",
    callback=_mills,
    help="The most that this collection may cost, over all its runs.",
)
_spelling = click.option(
    "--field-names",
    "spelling",
    type=click.Choice(["tweet", "post"]),
    default="tweet",
    help="Ask for tweet.fields or post.fields; try the other if X refuses one.",
)


def _collector(command: Command) -> Command:
    return _again(case_option(json_option(command)))


@click.group()
def collect() -> None:
    """Fetch posts or fact-checks from a live service into the case.

    The same command resumes its collection. Credentials come from the environment: WHOSPREAD_X_TOKEN,
    WHOSPREAD_BLUESKY_HANDLE with WHOSPREAD_BLUESKY_PASSWORD, and WHOSPREAD_GOOGLE_KEY.
    """


@collect.command("x-search")
@click.argument("query")
@_since
@_until
@_archive
@_cap
@_spelling
@_collector
def x_search(
    query: str, since: datetime | None, until: datetime | None, archive: bool, spelling: str, **common: Any
) -> None:
    """Posts that match an X search query."""
    from ingest.collect import x

    _run(x.search(query, since, until, archive, spelling), **common)


@collect.command("x-counts")
@click.argument("query")
@_since
@_until
@_archive
@click.option("--by", type=click.Choice(["minute", "hour", "day"]), default="day", show_default=True)
@_cap
@_collector
def x_counts(
    query: str, since: datetime | None, until: datetime | None, archive: bool, by: str, **common: Any
) -> None:
    """How many posts match, before you pay for them."""
    from ingest.collect import x

    _run(x.counts(query, since, until, archive, by), **common)


@collect.command("x-lookup")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_cap
@_spelling
@_collector
def x_lookup(file: Path, spelling: str, **common: Any) -> None:
    """The posts whose ids or addresses FILE lists, one a line."""
    from ingest.collect import x

    _run(x.lookup(x.ids_in(file), spelling), **common)


@collect.command("x-retweeters")
@click.argument("post")
@_cap
@_collector
def x_retweeters(post: str, **common: Any) -> None:
    """The accounts that retweeted a post."""
    from ingest.collect import x

    _run(x.retweeters(post), **common)


@collect.command("x-quotes")
@click.argument("post")
@_cap
@_spelling
@_collector
def x_quotes(post: str, spelling: str, **common: Any) -> None:
    """The posts that quote a post."""
    from ingest.collect import x

    _run(x.quotes(post, spelling), **common)


@collect.command("x-replies")
@click.argument("post")
@_archive
@_cap
@_spelling
@_collector
def x_replies(post: str, archive: bool, spelling: str, **common: Any) -> None:
    """The replies to a post."""
    from ingest.collect import x

    _run(x.replies(post, archive, spelling), **common)


@collect.command("bluesky-search")
@click.argument("query")
@_since
@_until
@_collector
def bluesky_search(query: str, since: datetime | None, until: datetime | None, **common: Any) -> None:
    """Bluesky posts that match a query."""
    from ingest.collect import bluesky

    _run(bluesky.search(query, since, until), **common)


@collect.command("bluesky-thread")
@click.argument("post")
@_collector
def bluesky_thread(post: str, **common: Any) -> None:
    """A Bluesky post with all that is above and below it."""
    from ingest.collect import bluesky

    _run(bluesky.thread(post), **common)


@collect.command("fact-checks")
@click.argument("query", required=False)
@click.option("--site", help="Only this publisher's, as in example.org.")
@click.option("--lang", help="Only in this language, as in pt.")
@click.option("--max-age-days", type=click.IntRange(min=1), help="Only recent ones.")
@_collector
def fact_checks(
    query: str | None, site: str | None, lang: str | None, max_age_days: int | None, **common: Any
) -> None:
    """Published fact-checks, from Google Fact Check Tools."""
    from ingest.collect import google

    _run(google.search(query, site, lang, max_age_days), **common)


def _run(source: Source, folder: Path | None, as_json: bool, again: bool, cap: int = 0) -> None:
    from ingest.collect import collection, x
    from ingest.output import ReadOptions

    case = case_to_fill(folder)
    with showing_progress() as progress:
        try:
            collected = collection.collect(case, source, cap, again, progress)
        except KeyboardInterrupt:
            say(
                "The pages so far are saved. The same command, without --again, goes on from there.", err=True
            )
            raise
        result: dict[str, Any] = {"collection": collected.as_json()}
        if source.kind == "x-counts":
            result |= {"counts": x.counts_in(collected)}
        elif collected.state.pages:
            result |= import_paths(case, [collected.pages_folder], ReadOptions(), progress)
    if collected.failed:
        raise UnavailableError(f"Nothing new was collected. {collected.state.why_partial}")
    show(result, as_json, _describe)


def _describe(result: dict[str, Any]) -> str:
    found = result["collection"]
    span = f", from {found['earliest']} to {found['latest']}" if found["earliest"] else ""
    cost = f", for at most ${found['spent_usd']:.3f}" if found["spent_usd"] else ""
    lines = [table(result["counts"], "No counts.")] if "counts" in result else []
    lines.append(f"Collected {found['items']:,} {found['unit']}{span}{cost}, into {found['folder']}.")
    lines.append("Complete." if found["complete"] else f"Partial. {found['why_partial']}")
    if found["resumable"]:
        lines.append("The same command, without --again, goes on from here.")
    lines += found["caveats"]
    return "\n".join([*lines, describe_import(result)] if "imports" in result else lines)


COMMANDS = (collect,)
