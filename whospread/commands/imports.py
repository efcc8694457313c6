"""import, imports and undo."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from core.case import Case
from core.progress import Progress
from whospread.commands.options import case_option, case_to_fill, existing_case, json_option
from whospread.terminal import show, showing_progress, table

if TYPE_CHECKING:
    from ingest.output import ReadOptions
    from ingest.store import Manifest

_PRINTED_SKIPS = 10


def _column_map(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """Takes `--map a=b --map c=d` and `--map a=b,c=d`. A comma with no `=` after it belongs to a header."""
    pairs = [pair.partition("=") for text in given for pair in re.split(r",(?=\s*\w+=)", text)]
    if not all(field and header for field, _, header in pairs):
        raise click.BadParameter("write it as FIELD=COLUMN, as in --map text=body")
    return {field.strip(): header.strip() for field, _, header in pairs}


def _known_encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError as error:
        raise click.BadParameter(f"{name} is not an encoding; try cp1252 or utf-16") from error


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--map",
    "columns",
    multiple=True,
    metavar="FIELD=COLUMN",
    callback=_column_map,
    help="Say which column of a table holds a field.",
)
@click.option(
    "--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 01/02/2024."
)
@click.option("--encoding", callback=_known_encoding, help="For text that is not Unicode, such as cp1252.")
@case_option
@json_option
def import_(paths: tuple[Path, ...], folder: Path | None, as_json: bool, **options: Any) -> None:
    """Read files, folders or archives into the case."""
    from ingest.output import ReadOptions

    with showing_progress() as progress:
        result = import_paths(case_to_fill(folder), paths, ReadOptions(**options), progress)
    show(result, as_json, describe_import)


def import_paths(
    case: Case, paths: Sequence[Path], options: ReadOptions, progress: Progress
) -> dict[str, Any]:
    """Returns the counts of what the paths hold, a report on each, and the counts of the whole case."""
    from ingest.staging import stage
    from ingest.store import ImportStore

    manifests = stage(case, paths, options, progress)
    return {
        **ImportStore(case).combined_counts(manifests),
        "skipped": sum(manifest.report.skipped for manifest in manifests),
        "imports": [report(case, manifest) for manifest in manifests],
        "case": _update_graph(case, progress),
    }


def report(case: Case, manifest: Manifest) -> dict[str, Any]:
    from ingest.store import ImportStore

    return manifest.as_json() | {"skipped_list": str(ImportStore(case).skipped_list(manifest))}


def describe_import(result: dict[str, Any]) -> str:
    from ingest.store import describe_counts

    return "\n".join(
        [*map(describe_report, result["imports"]), f"The case holds {describe_counts(result['case'])}."]
    )


def describe_report(imported: dict[str, Any]) -> str:
    lines = [f"{imported['name']} ({', '.join(imported['formats'])}): {imported['summary']}"]
    lines += [f"  {count:,} {what}" for what, count in imported["notes"].items()]
    for skip in imported["skips"][:_PRINTED_SKIPS]:
        line = f", line {skip['line']}" if skip["line"] else ""
        lines.append(f"  skipped {skip['file']}{line}: {skip['cause']}")
    if imported["skipped"] > _PRINTED_SKIPS:
        lines.append(f"  every skipped record is listed in {imported['skipped_list']}")
    if unread := imported["unread_files"]:
        more = f" and {len(unread) - _PRINTED_SKIPS:,} more" if len(unread) > _PRINTED_SKIPS else ""
        lines.append(f"  in no known format, so not read: {', '.join(unread[:_PRINTED_SKIPS])}{more}")
    return "\n".join(lines)


@click.command()
@case_option
@json_option
def imports(folder: Path | None, as_json: bool) -> None:
    """List what has been imported."""
    from ingest.store import ImportStore

    case = existing_case(folder)
    reports = [report(case, manifest) for manifest in ImportStore(case).manifests()]
    rows = [
        {name: imported[name] for name in ("id", "imported_at", "name", "summary")} for imported in reports
    ]
    show(reports, as_json, lambda _: table(rows, "Nothing has been imported."))


@click.command()
@click.argument("name", metavar="IMPORT")
@case_option
@json_option
def undo(name: str, folder: Path | None, as_json: bool) -> None:
    """Take back an import, by its id or file name. What other imports hold stays."""
    from ingest.store import ImportStore, describe_counts

    case = existing_case(folder)
    store = ImportStore(case)
    manifest = store.find(name)
    store.retire(manifest.sha256)
    with showing_progress() as progress:
        left = _update_graph(case, progress)
    said = f"Took back {manifest.name}. The case holds {describe_counts(left)}."
    show({"undone": manifest.id, "case": left}, as_json, lambda _: said)


def _update_graph(case: Case, progress: Progress) -> dict[str, int]:
    from graph_models.case_node import counts
    from whospread.workbench import open_workbench
    from workers.catalogue import ANALYSIS

    with open_workbench(case, progress) as workbench:
        if workbench.has_workers:
            workbench.submit(ANALYSIS)
        return counts(workbench.graph)


COMMANDS = (import_, imports, undo)
