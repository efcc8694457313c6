"""backup, restore, rebuild and forget: the commands on a case as a whole."""

import sys
from pathlib import Path
from typing import Any, Literal

import click

from core.case import Case
from core.errors import InputError
from core.wording import counted
from whospread.commands.options import (
    case_option,
    case_to_fill,
    check_destination,
    existing_case,
    force_option,
    json_option,
)
from whospread.terminal import say, show, showing_progress

_no_analysis_option = click.option(
    "--no-analysis", is_flag=True, help="Only the imports and decisions; `analyze` does the rest."
)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@force_option
@case_option
@json_option
def backup(file: Path, force: bool, folder: Path | None, as_json: bool) -> None:
    """Save the whole case as one ZIP file, and check it. The case may be in use."""
    from whospread import backups

    check_destination(file, force, folder)
    with showing_progress() as progress:
        saved = backups.back_up(existing_case(folder), file, progress).as_json()
    show(
        saved | {"file": str(file)}, as_json, lambda _: f"Wrote and checked {file}: {_describe_backup(saved)}"
    )


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Only check that the backup is whole.")
@_no_analysis_option
@case_option
@json_option
def restore(file: Path, check: bool, no_analysis: bool, folder: Path | None, as_json: bool) -> None:
    """Make a new case from a backup."""
    from whospread import backups, resetting

    with showing_progress() as progress:
        saved = backups.verify(file, progress).as_json()
        if check:
            return show(saved, as_json, lambda _: f"{file} is whole: {_describe_backup(saved)}")
        case = case_to_fill(folder)
        _require_unused_graph(case)
        backups.restore(file, case, progress)
        result = resetting.rebuild(case, progress, not no_analysis)
    return show(result | {"backup": saved}, as_json, _describe_graph)


def _require_unused_graph(case: Case) -> None:
    from graph_models.graph import Graph

    if case.settings.neo4j_url:
        with Graph(case) as graph:
            if graph.read("MATCH (i:Import) RETURN i.id LIMIT 1"):
                raise InputError("The database at WHOSPREAD_NEO4J_URL holds a case. Name an empty one.")


def _describe_backup(saved: dict[str, Any]) -> str:
    held = f"{counted(saved['imports'], 'import')} and {counted(saved['decisions'], 'decision')}"
    return f"{held}, as of {saved['made_at']}."


@click.command()
@_no_analysis_option
@case_option
@json_option
def rebuild(no_analysis: bool, folder: Path | None, as_json: bool) -> None:
    """Make the graph again from the case's imports and decisions, undoing all that was changed over Bolt."""
    from whospread import resetting

    with showing_progress() as progress:
        result = resetting.rebuild(existing_case(folder), progress, not no_analysis)
    show(result, as_json, _describe_graph)


def _describe_graph(result: dict[str, Any]) -> str:
    from ingest.store import describe_counts

    return "\n".join([f"The case holds {describe_counts(result)}.", *result["analysis"]])


@click.command()
@click.argument("names", metavar="ID|@HANDLE...", nargs=-1, required=True)
@click.option(
    "--as",
    "thing",
    type=click.Choice(["post", "account"]),
    help="What the ids are. Needed for one that is both, or is not in the case yet.",
)
@click.option("--dry-run", is_flag=True, help="Only say what would go.")
@click.option("--yes", is_flag=True, help="Do not ask first in a terminal.")
@case_option
@json_option
def forget(
    names: tuple[str, ...],
    thing: Literal["post", "account"] | None,
    dry_run: bool,
    yes: bool,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Remove posts or accounts from the case for good, and keep them out of later imports."""
    from ingest.forgetting import erasing
    from whospread import resetting

    case = existing_case(folder)
    wanted = erasing.resolve(case, list(names), thing)
    if dry_run or (not yes and sys.stdin.isatty()):
        planned = erasing.preview(case, wanted)
        if dry_run:
            return show(planned, as_json, lambda _: _describe_forgetting(planned, "This would forget"))
        say(_describe_forgetting(planned, "This will forget"), err=True)
        click.confirm(
            "It cannot be undone, and the graph is made again, as by `rebuild`. Go on?", abort=True, err=True
        )
    with showing_progress() as progress:
        outcome = resetting.forget(case, wanted, progress)
    return show(outcome, as_json, lambda _: _describe_forgetting(outcome, "Forgot"))


def _describe_forgetting(outcome: dict[str, Any], lead: str) -> str:
    from analysis.history import describe_reach

    lines = [f"{lead} {describe_reach(outcome)}."]
    listed = {
        "uploads_discarded": "Waiting uploads are discarded, since they cannot be edited",
        "models_deleted": "These files of models held one of the ids, and are deleted",
        "shared_handles": "Other accounts have had these handles too, so they stay in texts",
    }
    lines += [f"{words}: {', '.join(outcome[name])}." for name, words in listed.items() if outcome.get(name)]
    if outcome.get("copies_by_others"):
        lines.append(f"Other people's posts with the same words stay: {outcome['copies_by_others']:,}.")
    if outcome.get("database_files_deleted") is False:
        lines.append(
            "Neo4j runs apart from this command, and its files may keep deleted data. Stop it and delete "
            "its data folder; the next start fills it again."
        )
    if outcome.get("storage_emptied"):
        lines.append(
            "The shared storage was emptied. A remote worker that is off keeps its copies until it starts."
        )
    if "database_files_deleted" in outcome:
        lines.append("Your original files, backups, reports and exports are untouched.")
    return "\n".join(lines)


COMMANDS = (backup, restore, rebuild, forget)
