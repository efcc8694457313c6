"""trace, match and suggest: from a text to its posts and fact-checks."""

from pathlib import Path
from typing import IO, Any

import click

from core.errors import InputError
from whospread.commands.claims import PRINTED, describe_accounts
from whospread.commands.options import case_option, existing_case, json_option, workbench_for
from whospread.commands.scope import scope_part_options
from whospread.terminal import show, table
from whospread.warm import ask_web_app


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
        for post in result["tweets"][:PRINTED]
    ]
    parts = [f"{len(result['tweets']):,} posts match.\n{table(posts, '')}", describe_accounts(result)]
    if not result["spreaders"]:
        parts.append("The model marks a post `other` when it is unsure. Add --save, and review the posts.")
    return "\n\n".join(parts + [f"Saved as {result['claim']}."] * bool(result["claim"]))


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


COMMANDS = (trace, match, suggest)
