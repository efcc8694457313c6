"""The fact-checker's commands: from a text to its posts, spreaders and verdict."""

from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import click

from core.errors import InputError
from whospread.commands.options import case_option, existing_case, json_option, workbench_for
from whospread.commands.scope import scope_options, scope_part_options
from whospread.terminal import show, table
from whospread.warm import ask_web_app

if TYPE_CHECKING:
    from analysis.scope import Scope

_PRINTED = 15


@click.command()
@click.argument("query", metavar="TEXT|URL|ID")
@click.option("--limit", type=click.IntRange(min=1), help="Only the best N posts. Up to 100 is quick.")
@click.option("--weaker", is_flag=True, help="List the nearest posts even if they score too low to match.")
@click.option("--save", is_flag=True, help="Keep it as a claim, to review and to match against new imports.")
@case_option
@json_option
@scope_part_options
def trace(
    query: str,
    limit: int | None,
    weaker: bool,
    save: bool,
    parts: dict[str, str],
    folder: Path | None,
    as_json: bool,
) -> None:
    """Find the posts that carry a claim, and who spread and denied it."""
    result = not save and ask_web_app(
        existing_case(folder), "trace", query=query, limit=limit, weaker=weaker, scope=parts
    )
    show(result or _trace_here(folder, query, limit, weaker, save, parts), as_json, _describe_trace)


def _trace_here(
    folder: Path | None, query: str, limit: int | None, weaker: bool, save: bool, parts: dict[str, str]
) -> dict[str, Any]:
    from analysis.scope import Scope
    from analysis.tracing import Tracer
    from workers.catalogue import MATCHING

    with workbench_for(folder) as workbench:
        workbench.ensure_index()
        tracer = Tracer.of(workbench.case, workbench.graph)
        if save:
            tracer.save(query)
            workbench.run(MATCHING)
        return tracer.trace(query, limit, workbench.progress, weaker, Scope(**parts))


def _describe_trace(result: dict[str, Any]) -> str:
    if not result["tweets"]:
        return "No post in this case carries that claim."
    posts = [
        {
            "score": f"{post['score']:.2f}",
            "stance": post["stance"],
            "id": post["id"],
            "text": post["text"][:100],
        }
        for post in result["tweets"][:_PRINTED]
    ]
    parts = [f"{len(result['tweets']):,} posts match.\n{table(posts, '')}", _describe_accounts(result)]
    if not result["spreaders"]:
        parts.append("The model marks a post `other` when it is unsure. Add --save, and review the posts.")
    return "\n\n".join(parts + [f"Saved as {result['claim']}."] * bool(result["claim"]))


def _describe_accounts(result: dict[str, Any]) -> str:
    def rows(accounts: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [
            {"account": account["handle"] or account["id"]}
            | {"reach": account["reach"], "retweeted": account["reported"]}
            | {name: account[name] for name in ("posts", "retweets", "first_at")}
            | {"status": "candidate" if account["candidate"] else "confirmed"}
            for account in accounts[:_PRINTED]
        ]

    return "\n\n".join(
        f"Top {name}:\n{table(rows(result[name]), 'None.')}" for name in ("spreaders", "debunkers")
    )


@click.command()
@click.argument("text", required=False)
@click.option("--file", "lines", type=click.File(encoding="utf-8-sig"), help="A text on each line.")
@click.option("--limit", type=click.IntRange(min=1), default=5, show_default=True)
@case_option
@json_option
def match(text: str | None, lines: IO[str] | None, limit: int, folder: Path | None, as_json: bool) -> None:
    """Show the fact-checks and Community Notes nearest to a text."""
    if (text is None) == (lines is None):
        raise click.UsageError("Give either TEXT or --file.")
    try:
        texts = lines.read().removesuffix("\n").split("\n") if lines else [text or ""]
    except UnicodeError as error:
        raise InputError("That file is not UTF-8 text. Save it as UTF-8.") from error
    warm = not lines and ask_web_app(existing_case(folder), "match", text=text, limit=limit)
    found = warm or _match_here(folder, texts, limit)
    show(found if lines else found[0], as_json, lambda _: "\n\n".join(map(_describe_checks, found)))


def _match_here(folder: Path | None, texts: list[str], limit: int) -> list[list[dict[str, Any]]]:
    from analysis.search import Finder

    with workbench_for(folder) as workbench:
        workbench.ensure_index()
        finder, found = Finder(workbench.case, workbench.graph), []
        for number, text in enumerate(texts):
            workbench.progress("Matching", number / len(texts))
            # A blank line keeps its place, so that answers line up with the file.
            found.append(finder.fact_checks([text], limit)[0] if text.strip() else [])
        return found


def _describe_checks(checks: list[dict[str, Any]]) -> str:
    rows = [
        {
            "score": f"{check['score']:.2f}",
            "likely": "yes" if check["likely"] else "no",
            "id": check["id"],
            "rating": check.get("rating") or check.get("status") or "",
            "says": (check.get("claim") or check.get("title") or check.get("text") or "")[:100],
        }
        for check in checks
    ]
    return table(rows, "No fact-checks to compare it with.")


@click.command()
@case_option
@json_option
def suggest(folder: Path | None, as_json: bool) -> None:
    """List the stories that are spreading fastest, as claims to trace."""
    from workers.catalogue import INDEX

    with workbench_for(folder) as workbench:
        found = workbench.run([*INDEX, ("suggest", {"wanted": True})])[-1]["suggestions"]
    rows = [
        {name: row[name] for name in ("per_hour", "accounts", "post_id")} | {"text": row["text"][:100]}
        for row in found
    ]
    show(found, as_json, lambda _: table(rows, "No story is shared by several accounts."))


@click.command()
@case_option
@json_option
@scope_options
def claims(scope: "Scope", folder: Path | None, as_json: bool) -> None:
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
def claim(claim_id: str, page: int, scope: "Scope", folder: Path | None, as_json: bool) -> None:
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
    return f"{head}\n{figures}\n\n{_describe_accounts(view)}"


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
def spreaders(page: int, scope: "Scope", folder: Path | None, as_json: bool) -> None:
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


COMMANDS = (trace, match, suggest, claims, claim, review, verdict, spreaders)
