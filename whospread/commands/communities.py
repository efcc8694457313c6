"""communities, community, coordination and flags."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from analysis.coordination.options import ACTIONS, ALGORITHMS, DEFAULT_INTERACTIONS, INTERACTIONS
from whospread.commands.options import case_option, json_option, workbench_for
from whospread.commands.scope import scope_part_options
from whospread.terminal import show, table

if TYPE_CHECKING:
    from analysis.communities.reading import Communities
    from whospread.workbench import Workbench

Record = dict[str, Any]
Command = Callable[..., None]

_PRINTED = 25


def _view_options(command: Command) -> Command:
    by = f"What joins two accounts. Repeat it for several.  [default: {', '.join(DEFAULT_INTERACTIONS)}]"
    command = click.option("--by", type=click.Choice(INTERACTIONS), multiple=True, help=by)(
        scope_part_options(command)
    )
    return click.option(
        "--algorithm", type=click.Choice(ALGORITHMS), help="[default: as last time, or louvain]"
    )(command)


def _review_options(command: Command) -> Command:
    for option in (
        click.option(
            "--member",
            "members",
            multiple=True,
            metavar="ID",
            help="An account reviewed. Repeat it for several.",
        ),
        click.option("--clear", metavar="NOTE", help="Clear the members, and say why."),
        click.option("--flag", metavar="NOTE", help="Flag the members, and say why."),
    ):
        command = option(command)
    return command


def _review(flag: str | None, clear: str | None) -> tuple[str, str] | None:
    """A state and its note."""
    given = [(state, note) for state, note in (("flagged", flag), ("cleared", clear)) if note is not None]
    if len(given) > 1:
        raise click.UsageError("Give --flag or --clear, not both.")
    return next(iter(given), None)


def _communities(
    workbench: Workbench, parts: dict[str, str], by: tuple[str, ...], algorithm: str | None
) -> Communities:
    from analysis.communities.reading import Communities
    from analysis.communities.settings import Settings
    from analysis.views import require_view
    from workers.communities import steps_for

    settings = Settings(parts, list(by), algorithm)
    workbench.run(steps_for(settings))
    return Communities(
        workbench.case, workbench.graph, require_view(workbench.case, workbench.graph, settings.view)
    )


def _standing(community: Record) -> str:
    if community["flag"]:
        return ", ".join(f"{community[n]:,} {n}" for n in ("flagged", "cleared", "newcomers") if community[n])
    return "suspicious" if community["suspicious"] else ""


@click.command()
@click.option("--sort", type=click.Choice(["size", "suspicion"]), default="size", show_default=True)
@case_option
@json_option
@_view_options
def communities(sort: str, folder: Path | None, as_json: bool, **view: Any) -> None:
    """List the communities, with how suspicious each is and why."""
    with workbench_for(folder) as workbench:
        stored = _communities(workbench, **view)
        found = stored.listed(sort)
    rows = [
        {name: community[name] for name in ("number", "id", "size", "suspicion")}
        | {"review": _standing(community)}
        | {"leaders": ", ".join(leader["handle"] or leader["id"] for leader in community["leaders"])}
        for place, community in enumerate(found)
        if place < _PRINTED or community["suspicious"]
    ]
    show(
        found,
        as_json,
        lambda _: "{}\n{summary} {method}".format(table(rows, ""), **stored.view.details).strip(),
    )


@click.command()
@click.argument("name", metavar="ID")
@_review_options
@case_option
@json_option
@_view_options
def community(
    name: str,
    flag: str | None,
    clear: str | None,
    members: tuple[str, ...],
    folder: Path | None,
    as_json: bool,
    **view: Any,
) -> None:
    """Show a community with its evidence, or flag or clear it.

    Without --member, a review covers the members not yet reviewed, except those that others only act on.
    """
    from analysis.communities.flags import review_community, unreviewed

    review = _review(flag, clear)
    with workbench_for(folder) as workbench:
        stored = _communities(workbench, **view)
        if review:
            row = stored.row(name)
            if name != row["id"]:
                raise click.UsageError(
                    f"Numbers change with the data, so a review takes the community's id, now {row['id']}."
                )
            chosen = list(members) or unreviewed(stored.members(row))
            review_community(workbench.case, workbench.graph, stored.view, row, *review, chosen)
        found = stored.details(name)
    show(found, as_json, _describe_community)


def _describe_community(found: Record) -> str:
    community = found["community"]
    heading = "Community {number} ({id}): {size:,} accounts, suspicion {suspicion:.2f}.".format(**community)
    reasons = [
        f"- {r['text']} {'Posts: ' * bool(r['posts'])}{', '.join(r['posts'])}" for r in found["evidence"]
    ]
    members = [
        {name: member[name] or "" for name in ("id", "handle", "pushes", "state")}
        | {"pagerank": round(member["pagerank"] or 0, 1)}
        for member in found["members"]
    ]
    return "\n".join([f"{heading} {_standing(community)}", *reasons, table(members, "")])


@click.command()
@click.argument("flag_id", metavar="[ID]", required=False)
@_review_options
@case_option
@json_option
def flags(
    flag_id: str | None,
    flag: str | None,
    clear: str | None,
    members: tuple[str, ...],
    folder: Path | None,
    as_json: bool,
) -> None:
    """List people's flags on communities, show one, or clear its members."""
    from analysis.communities.flags import get_flag, list_flags, review_again

    if (review := _review(flag, clear)) and not flag_id:
        raise click.UsageError(
            "Give a flag's id. A new flag is made with `whospread community ID --flag NOTE`."
        )
    with workbench_for(folder) as workbench:
        if not flag_id:
            return show(list_flags(workbench.case), as_json, lambda rows: table(rows, "No flags."))
        if review:
            review_again(workbench.case, workbench.graph, flag_id, *review, members)
        found = get_flag(workbench.case, flag_id)
    notes = ["{at} {who} {state}: {note}".format(**review) for review in found["reviews"]]
    return show(found, as_json, lambda _: "\n".join([*notes, table(found["members"], "")]))


@click.command()
@click.option("--action", type=click.Choice(list(ACTIONS)), help="[default: all]")
@click.option(
    "--window", type=float, metavar="SECONDS", help="[default: 60 for edges; groups try 60 to 21,600]"
)
@click.option(
    "--min-weight", type=int, default=2, show_default=True, help="For edges. Groups are tested instead."
)
@case_option
@json_option
@scope_part_options
def coordination(parts: dict[str, str], folder: Path | None, as_json: bool, **given: Any) -> None:
    """Find accounts that act alike at the same time, and the groups that chance does not explain."""
    from analysis.coordination import evidence
    from analysis.coordination.update import Settings
    from analysis.views import require_view

    settings = Settings(parts, **given)
    with workbench_for(folder) as workbench:
        (result,) = workbench.run([("coordination", asdict(settings))])
        view, edges = (
            require_view(workbench.case, workbench.graph, name)
            for name in (settings.groups_view, settings.edges_view)
        )
    groups = evidence.list_groups(view).collect().to_dicts()
    rows = [
        {name: group[name] for name in ("id", "size", "pushes", "window", "actions")}
        | {"assessment": group["explanation"] or "suspicious"}
        for group in groups[:_PRINTED]
    ]
    summary = f"{edges.details['edges']:,} untested edges, which --json lists. {result['summary']}"
    found = {"edges": evidence.paired(evidence.list_edges(edges, view)) if as_json else [], "groups": groups}
    show(found, as_json, lambda _: f"{table(rows, '')}\n{summary}".strip())


COMMANDS = (communities, community, coordination, flags)
