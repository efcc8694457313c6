"""Following a narrative: its trend, its semantic structure and its market impact."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from core.case import Case
from whospread.commands.options import case_option, existing_case, json_option, workbench_for
from whospread.commands.scope import scope_options
from whospread.terminal import show, table

if TYPE_CHECKING:
    from analysis.narrative.count_files import CountFile
    from analysis.scope import Scope
    from whospread.workbench import Workbench

_PRINTED = 15
_PRINTED_TIMES = 60
_BAR = 40
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_COUNTS = click.Path(exists=True, path_type=Path)

field_option = click.option("--field", metavar="NAME", help="A saved field, in place of QUERY.")
continuous_option = click.option(
    "--continuous",
    is_flag=True,
    help="The collection never paused: a day without any post is a zero, not a gap.",
)


def query_command(function: Callable[..., None]) -> click.Command:
    """A query may begin with a minus, which would otherwise be taken for an option."""
    settings = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
    command = click.command(context_settings=settings)(function)
    command.params.insert(0, click.Argument(["query"], required=False))
    return command


def _asked(scope: Scope, query: str | None, field: str | None, case: Case) -> Scope:
    from analysis.narrative.shelf import field_query

    return scope.narrowed(query).narrowed(field and field_query(case, field))


def _count_file(path: Path) -> CountFile:
    from analysis.narrative.count_files import CountFile
    from analysis.narrative.shelf import on_disk

    # A folder of `collect` holds its pages beside its own record.
    pages = sorted(path.rglob("[!.]*.*")) if path.is_dir() else [path]
    return CountFile.read(path.name, [on_disk(page) for page in pages])


@query_command
@click.option("--compare", "others", metavar="QUERY", multiple=True, help="Another query for the same table.")
@click.option("--field", "names", metavar="NAME", multiple=True, help="A saved field to compare.")
@click.option("--counts", "paths", type=_COUNTS, multiple=True, help="A file of counts from the X API.")
@click.option("--by", type=click.Choice(["day", "hour"]), default="day", show_default=True)
@click.option(
    "--window", type=click.IntRange(1, 1000), help="Of the rolling mean.  [default: 7 days, or 24 hours]"
)
@click.option("--by-community", "split", is_flag=True, help="Split the first series by community.")
@continuous_option
@click.option("--save", metavar="NAME", help="Keep QUERY as a field of this name.")
@case_option
@json_option
@scope_options
def trends(
    query: str | None,
    others: tuple[str, ...],
    names: tuple[str, ...],
    paths: tuple[Path, ...],
    save: str | None,
    scope: Scope,
    folder: Path | None,
    as_json: bool,
    **view: Any,
) -> None:
    """Count a query's posts over time, with rolling means and bursts."""
    from analysis.narrative.shelf import field_query, save_field
    from analysis.narrative.trend import View, trend

    case, scope, files = existing_case(folder), scope.narrowed(query), [_count_file(path) for path in paths]
    fields = {other: other for other in others} | {name: field_query(case, name) for name in names}
    if save is not None:
        if not scope.query:
            raise click.UsageError("--save needs a QUERY.")
        save_field(case, save, scope.query)
    with workbench_for(folder) as workbench:
        if view["split"]:
            workbench.run([("communities", {})])
        result = trend(workbench.case, workbench.graph, scope, View(**view), fields, files)
    show(result, as_json, _describe_trend)


def _describe_trend(result: dict[str, Any]) -> str:
    series = [result, *result["compared"], *result["communities"]]
    width = 10 if result["by"] == "day" else 16
    lines = []
    for number, one in enumerate(series, 1):
        untimed = f", {one['untimed']:,} of them without a time" * bool(one["untimed"])
        lines.append(f"{number}. {one['name']}: {one['total']:,} posts{untimed}.")
        lines += [
            f"   Burst from {burst['since'][:width]}: up to {burst['peak']:,}, against {burst['usual']:g}."
            for burst in sorted(one["bursts"], key=lambda burst: -burst["peak"])[:5]
        ]
    peak, rows = max((point["count"] or 0 for point in result["counts"]), default=0), []
    for points in zip(*(one["counts"] for one in series), strict=True):
        counts = {str(n): "gap" if p["count"] is None else f"{p['count']:,}" for n, p in enumerate(points, 1)}
        bar = "█" * round(_BAR * (points[0]["count"] or 0) / (peak or 1))
        rows.append({"time": points[0]["time"][:width], **counts, "": bar})
    note = f"\nThe last {_PRINTED_TIMES} of {len(rows):,}; --json has all." * (len(rows) > _PRINTED_TIMES)
    return "\n".join(lines) + f"\n\n{table(rows[-_PRINTED_TIMES:], 'No post in that time has a date.')}{note}"


@click.command()
@click.option("--remove", metavar="NAME", help="Remove this one.")
@case_option
@json_option
def fields(remove: str | None, folder: Path | None, as_json: bool) -> None:
    """List the saved thematic fields."""
    from analysis.narrative.shelf import remove_field, saved_fields

    case = existing_case(folder)
    if remove:
        remove_field(case, remove)
    rows = [{"name": name, "query": query} for name, query in saved_fields(case).items()]
    show(
        rows, as_json, lambda _: table(rows, "None yet. Save one with `whospread trends QUERY --save NAME`.")
    )


@query_command
@field_option
@click.option("--support", type=float, help="The least share of texts.  [default: 0.01, and 3 texts]")
@click.option("--confidence", type=float, default=0.5, show_default=True, help="The least for a rule.")
@click.option("--max-length", "longest", type=int, default=4, show_default=True, help="Words in a set.")
@click.option("--word", default="", help="Only sets and rules with this word.")
@click.option("--ignore", default="", metavar="WORDS", help="Leave these out, like stop words.")
@click.option("--keep-copies", is_flag=True, help="Count every retweet and copy.")
@click.option("--keep-redundant", is_flag=True, help="List the sets and rules that say nothing new, too.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for the tables as CSV, the pictures as SVG, and each account's supports as features.",
)
@case_option
@json_option
@scope_options
def itemsets(
    query: str | None,
    field: str | None,
    out: Path | None,
    scope: Scope,
    folder: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """List the keywords, frequent itemsets and association rules of a query, claim or community."""
    from analysis.narrative.structure import Mining, structure

    scope, mining = _asked(scope, query, field, existing_case(folder)), Mining(**options)
    with workbench_for(folder) as workbench:
        result = structure(workbench.case, workbench.graph, scope, mining)
        if out:
            _save_structure(workbench, result, out)
    show(result, as_json, _describe_structure)


def _save_structure(workbench: Workbench, result: dict[str, Any], out: Path) -> None:
    from analysis.narrative.downloads import DOWNLOADS, download

    out.mkdir(parents=True, exist_ok=True)
    for name in DOWNLOADS:
        if content := download(workbench.case, workbench.graph, result, name):
            (out / name).write_bytes(content)
        else:  # an earlier query's would pass for this one's
            (out / name).unlink(missing_ok=True)


def _describe_structure(result: dict[str, Any]) -> str:
    def rows(name: str, words: Callable[[dict[str, Any]], str]) -> str:
        shown = [
            {name: words(row), "texts": row["count"], "support": f"{row['support']:.1%}"}
            | {figure: f"{row[figure]:.2f}" for figure in ("confidence", "lift") if figure in row}
            for row in result[name][:_PRINTED]
        ]
        return table(shown, f"No {name}.")

    keywords = rows("keywords", lambda row: row["word"])
    if result["message"]:
        return f"{result['message']}\n\n{keywords}"
    head = (
        f"{result['texts']:,} texts {'sampled ' * result['sampled']}from {result['posts']:,} posts: "
        f"{len(result['itemsets']):,} itemsets and {len(result['rules']):,} rules "
        f"at a support of {result['support']:g}."
    )
    sets = rows("itemsets", lambda row: " ".join(row["items"] + row["also"]))
    rules = rows("rules", lambda row: f"{' '.join(row['antecedent'])} → {row['consequent'][0]}")
    return "\n\n".join([head, keywords, sets, rules])


@query_command
@field_option
@click.option(
    "--counts", "count_path", type=_COUNTS, help="A file of counts from the X API, in place of QUERY."
)
@click.option("--prices", "price_path", type=_FILE, help="As Yahoo Finance or yfinance saves them.")
@click.option("--ticker", help="Fetch its prices from Yahoo Finance instead. Needs yfinance.")
@click.option(
    "--model", type=click.Choice(["autocorrelated", "paper"]), default="autocorrelated", show_default=True
)
@click.option(
    "--window", type=click.IntRange(1, 1000), default=7, show_default=True, help="Of the rolling mean."
)
@click.option(
    "--timezone", metavar="ZONE", help="The exchange's.  [default: the file's, or America/New_York]"
)
@click.option(
    "--closes-at", metavar="TIME", default="16:00", show_default=True, help="By the exchange's clock."
)
@continuous_option
@case_option
@json_option
@scope_options
def impact(
    query: str | None,
    field: str | None,
    count_path: Path | None,
    price_path: Path | None,
    ticker: str | None,
    timezone: str | None,
    scope: Scope,
    folder: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Estimate whether a share's price moves with a query's posts."""
    from analysis.narrative import impact as market
    from analysis.narrative.prices import Prices, download_prices
    from analysis.narrative.shelf import on_disk

    if bool(price_path) == bool(ticker):
        raise click.UsageError("Give either --prices or --ticker.")
    scope = _asked(scope, query, field, existing_case(folder))
    counts = _count_file(count_path) if count_path else None
    prices = Prices.read(on_disk(price_path) if price_path else download_prices(str(ticker)), timezone)
    with workbench_for(folder) as workbench:
        result = market.impact(
            workbench.case, workbench.graph, scope, prices, market.Study(**options), counts
        )
    show(result, as_json, _describe_impact)


def _describe_impact(result: dict[str, Any]) -> str:
    checks, risk = result["diagnostics"], result["value_at_risk"]
    rows = [
        {"": name}
        | {column: f"{summary[column]:.3f}" for column in ("mean", "sd", "q05", "q95")}
        | {"R-hat": f"{checks['r_hat'][name]:.3f}", "effective draws": checks["effective_draws"][name]}
        for name, summary in result["parameters"].items()
        if name in checks["r_hat"]
    ]
    return (
        f"{result['verdict']}\n\n{table(rows, '')}\n\n"
        f"Model: {result['model']}, on {result['days']:,} trading days that close at {result['closes_at']}.\n"
        f"Value at risk after {risk['after']}: a 5% chance of a close below {risk['price']:,.2f}, "
        f"from {risk['last_price']:,.2f}. It fell below that line on {risk['days_below']:.1%} of the days."
    )


COMMANDS = (trends, fields, itemsets, impact)
