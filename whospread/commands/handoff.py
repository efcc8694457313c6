"""report, export, forget and rebuild."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from core.atomic import replacing, write_atomically
from core.errors import InputError, NotFoundError
from whospread.commands.options import case_option, existing_case, json_option, workbench_for
from whospread.commands.scope import scope_options
from whospread.terminal import say, show, showing_progress

if TYPE_CHECKING:
    from analysis.scope import Scope

_FORMAT_BY_SUFFIX = {
    **{f".{name}": name for name in ("csv", "parquet", "gexf", "graphml")},
    **{".jsonld": "claimreview", ".json": "claimreview", ".txt": "ids"},
}
_FILE = click.Path(dir_okay=False, path_type=Path)
_pseudonymise_option = click.option(
    "--pseudonymise", is_flag=True, help="Leave out ids, handles, links, quotations and exact times."
)
_force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


@click.command()
@click.argument("subject", metavar="CLAIM|COMMUNITY")
@click.argument("file", type=_FILE, default="report.html")
@click.option(
    "--community", is_flag=True, help="It is a community's id or number, even if a claim has it too."
)
@_pseudonymise_option
@click.option("--notes", is_flag=True, help="Include the team's notes.")
@click.option("--scores", is_flag=True, help="Include the spreader and generated scores.")
@click.option("--title", help="A heading of your own.")
@_force_option
@case_option
@json_option
def report(
    subject: str, file: Path, community: bool, force: bool, folder: Path | None, as_json: bool, **chosen: Any
) -> None:
    """Write a report on a claim or community, as one printable HTML file."""
    from analysis.communities.update import Settings
    from analysis.handoff.telling import ReportOptions
    from graph_models.queries.matches import absent
    from web.report import render_report
    from workers.communities import steps_for

    _check_destination(file, force, folder)
    with workbench_for(folder) as workbench:
        thing = "community" if community or absent(workbench.graph, "Claim", [subject]) else "claim"
        if thing == "community":
            if not (community or re.fullmatch("[0-9a-f]+", subject)):
                raise NotFoundError(f"This case has no claim {subject}. `whospread claims` lists them.")
            workbench.run(steps_for(Settings()))
        html = render_report(workbench.case, workbench.graph, thing, subject, ReportOptions(**chosen))
    write_atomically(file, html.encode())
    show({"file": str(file), thing: subject}, as_json, lambda _: f"Wrote {file}.")


@click.command()
@click.argument("file", type=_FILE)
@click.option(
    "--format",
    type=click.Choice(list(dict.fromkeys(_FORMAT_BY_SUFFIX.values()))),
    help="[default: by the file's suffix; .jsonld is claimreview and .txt is ids]",
)
@click.option(
    "--table",
    type=click.Choice(["posts", "accounts", "edges"]),
    help="What its rows or nodes are.  [default: posts; accounts in a graph]",
)
@_pseudonymise_option
@click.option("--candidates", is_flag=True, help="With --claim, include what only a model links to it.")
@click.option("--publisher", metavar="NAME", help="Your organisation, as the author of a ClaimReview.")
@_force_option
@case_option
@json_option
@scope_options
def export(
    file: Path, scope: "Scope", force: bool, folder: Path | None, as_json: bool, **chosen: Any
) -> None:
    """Write posts, accounts, their network or the verdicts to a file."""
    from analysis.handoff.export import Export

    if not (file_format := chosen.pop("format") or _FORMAT_BY_SUFFIX.get(file.suffix.lower())):
        raise InputError(f"End the name in one of {', '.join(_FORMAT_BY_SUFFIX)}, or give --format.")
    wanted = Export(file_format, **chosen)
    _check_destination(file, force, folder)
    with workbench_for(folder) as workbench, replacing(file) as draft, draft.open("wb") as stream:
        rows = wanted.write(workbench.case, workbench.graph, scope, stream)
    result = {"file": str(file), "format": file_format, "table": wanted.table, "rows": rows}
    show(result, as_json, lambda _: f"Wrote {rows:,} {wanted.table} to {file}.")


def _check_destination(file: Path, force: bool, folder: Path | None) -> None:
    if file.resolve().is_relative_to(existing_case(folder).path):
        raise InputError(
            f"{file} is inside the case's folder, which is for the case alone. Name another place."
        )
    if not file.resolve().parent.is_dir():
        raise InputError(f"There is no folder {file.parent}.")
    if file.exists() and not (force and file.is_file()):
        raise InputError(f"{file} exists. Name another file, or add --force to replace it.")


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
    if "database_files_deleted" in outcome:
        lines.append("Your original files, backups, reports and exports are untouched.")
    return "\n".join(lines)


@click.command()
@click.option("--no-analysis", is_flag=True, help="Only the imports and decisions; `analyze` does the rest.")
@case_option
@json_option
def rebuild(no_analysis: bool, folder: Path | None, as_json: bool) -> None:
    """Make the graph again from the case's imports and decisions, undoing all that was changed over Bolt."""
    from ingest.store import describe_counts
    from whospread import resetting

    with showing_progress() as progress:
        result = resetting.rebuild(existing_case(folder), progress, not no_analysis)
    show(
        result,
        as_json,
        lambda _: "\n".join([f"The case holds {describe_counts(result)}.", *result["analysis"]]),
    )


COMMANDS = (report, export, forget, rebuild)
