"""report and export."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from core.atomic import replacing, write_atomically
from core.errors import InputError, NotFoundError
from whospread.commands.options import (
    case_option,
    check_destination,
    force_option,
    json_option,
    workbench_for,
)
from whospread.commands.scope import scope_options
from whospread.terminal import show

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
@force_option
@case_option
@json_option
def report(
    subject: str, file: Path, community: bool, force: bool, folder: Path | None, as_json: bool, **chosen: Any
) -> None:
    """Write a report on a claim or community, as one printable HTML file."""
    from analysis.communities.settings import Settings
    from analysis.handoff.telling import ReportOptions
    from graph_models.queries.matches import absent
    from web.report import render_report
    from workers.communities import steps_for

    check_destination(file, force, folder)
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
@force_option
@case_option
@json_option
@scope_options
def export(file: Path, scope: Scope, force: bool, folder: Path | None, as_json: bool, **chosen: Any) -> None:
    """Write posts, accounts, their network or the verdicts to a file."""
    from analysis.handoff.export import Export

    if not (file_format := chosen.pop("format") or _FORMAT_BY_SUFFIX.get(file.suffix.lower())):
        raise InputError(f"End the name in one of {', '.join(_FORMAT_BY_SUFFIX)}, or give --format.")
    wanted = Export(file_format, **chosen)
    check_destination(file, force, folder)
    with workbench_for(folder) as workbench, replacing(file) as draft, draft.open("wb") as stream:
        rows = wanted.write(workbench.case, workbench.graph, scope, stream)
    result = {"file": str(file), "format": file_format, "table": wanted.table, "rows": rows}
    show(result, as_json, lambda _: f"Wrote {rows:,} {wanted.table} to {file}.")


COMMANDS = (report, export)
