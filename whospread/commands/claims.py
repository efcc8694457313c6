"""The commands on the case's claims: their spread, reviews, verdicts and repeat spreaders."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from whospread.commands.options import case_option, json_option, workbench_for
from whospread.commands.scope import scope_options
from whospread.terminal import show, table

if TYPE_CHECKING:
    from analysis.scope import Scope

PRINTED = 15


@click.command()
@case_option
@json_option
@scope_options
def claims(scope: Scope, folder: Path | None, as_json: bool) -> None:
    """List the case's claims."""
    from analysis.filtered import claims_in
    from graph_models.queries.claims import list_claims
    from workers.catalogue import SPREAD

    with workbench_for(folder) as workbench:
        workbench.run(SPREAD)
        found = claims_in(workbench.case, workbench.graph, scope, list_claims(workbench.graph))
    rows = [{name: row[name] or "" for name in ("id", "verdict", "text")} for row in found]
    show(found, as_json, lambda _: table(rows, "This case has no claims."))


@click.command()
@click.argument("claim_id", metavar="CLAIM")
@click.option(
    "--page", type=click.IntRange(min=1), default=1, help="Of spreaders and debunkers, 50 to a page."
)
@case_option
@json_option
@scope_options
def claim(claim_id: str, page: int, scope: Scope, folder: Path | None, as_json: bool) -> None:
    """Show a claim's spread, by the claim's id."""
    from analysis.claim_view import claim_view
    from analysis.filtered import claim_accounts_in
    from graph_models.queries.claims import ranked_accounts
    from workers.catalogue import SPREAD

    with workbench_for(folder) as workbench:
        workbench.run(SPREAD)
        view = claim_view(workbench.case, workbench.graph, claim_id)
        among = claim_accounts_in(workbench.case, workbench.graph, scope, claim_id)
        for name in ("spreaders", "debunkers"):
            view[name] = ranked_accounts(workbench.graph, claim_id, name == "debunkers", page, among)
    show(view, as_json, _describe_claim)


def _describe_claim(view: dict[str, Any]) -> str:
    head = f"{view['claim'].get('text')} ({view['claim'].get('verdict', 'no verdict')})"
    if not (spread := view["spread"]):
        return f"{head}\nNo posts are linked to it."
    figures = (
        f"{spread['posts']:,} posts express it and {spread['denials']:,} deny it. The earliest in this "
        f"data is from {spread['first_at'] or 'an unknown time'}. {spread['retweets_held']:,} of "
        f"{spread['retweets_reported']:,} reported retweets are held."
    )
    return f"{head}\n{figures}\n\n{describe_accounts(view)}"


def describe_accounts(result: dict[str, Any]) -> str:
    def rows(accounts: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [
            {"account": account["handle"] or account["id"]}
            | {"reach": account["reach"], "retweeted": account["reported"]}
            | {name: account[name] for name in ("posts", "retweets", "first_at")}
            | {"status": "candidate" if account["candidate"] else "confirmed"}
            for account in accounts[:PRINTED]
        ]

    return "\n\n".join(
        f"Top {name}:\n{table(rows(result[name]), 'None.')}" for name in ("spreaders", "debunkers")
    )


@click.command()
@click.argument("claim_id", metavar="CLAIM")
@click.argument("judgement", type=click.Choice(["expresses", "denies", "other", "rejected"]))
@click.argument("post_ids", metavar="POST...", nargs=-1, required=True)
@case_option
@json_option
def review(
    claim_id: str, judgement: str, post_ids: tuple[str, ...], folder: Path | None, as_json: bool
) -> None:
    """Record what posts say about a claim. No later run overrides it."""
    from analysis.casework import judge_posts
    from workers.catalogue import SPREAD

    with workbench_for(folder) as workbench:
        judge_posts(workbench.case, workbench.graph, claim_id, list(post_ids), judgement)
        workbench.run(SPREAD)
    show({"recorded": len(post_ids)}, as_json, lambda _: f"Recorded for {len(post_ids):,} posts.")


@click.command()
@click.argument("claim_id", metavar="CLAIM")
@click.argument("given", metavar="VERDICT", type=click.Choice(["true", "false", "misleading", "unverified"]))
@click.option(
    "--date", "when", help="When it was reached, as 2024-03-01 or 2024-03-01T14:30 (UTC).  [default: now]"
)
@case_option
@json_option
def verdict(claim_id: str, given: str, when: str | None, folder: Path | None, as_json: bool) -> None:
    """Give a claim its verdict: true, false, misleading or unverified."""
    from analysis.casework import set_verdict
    from workers.catalogue import SPREAD

    with workbench_for(folder) as workbench:
        replaced = set_verdict(workbench.case, workbench.graph, claim_id, given, when)
        workbench.run(SPREAD)
    instead = (
        " It replaces “{verdict}”, recorded by {who} at {recorded_at}.".format(**replaced) if replaced else ""
    )
    show(
        {"claim": claim_id, "verdict": given, "replaced": replaced},
        as_json,
        lambda _: f"Recorded as {given}.{instead}",
    )


@click.command()
@click.option("--page", type=click.IntRange(min=1), default=1, help="50 to a page.")
@case_option
@json_option
@scope_options
def spreaders(page: int, scope: Scope, folder: Path | None, as_json: bool) -> None:
    """List accounts that spread two or more false or misleading claims."""
    from analysis.filtered import accounts_in
    from analysis.spread.repeaters import repeat_spreaders
    from graph_models.queries.cards import PAGE_ROWS
    from workers.catalogue import SPREAD

    with workbench_for(folder) as workbench:
        workbench.run(SPREAD)
        among = accounts_in(workbench.case, workbench.graph, scope)
        found = repeat_spreaders(workbench.case, workbench.graph, page, among)[:PAGE_ROWS]
    figures = ("claims", "before_check", "after_check", "corrected", "reach")
    rows = [{"account": row["handle"] or row["id"]} | {name: row[name] for name in figures} for row in found]
    show(found, as_json, lambda _: table(rows, "No account is confirmed to have spread two untrue claims."))


COMMANDS = (claims, claim, review, verdict, spreaders)
