"""cypher and questions."""

import json
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from core.errors import InputError
from core.wording import counted
from whospread.commands.options import case_option, existing_case, json_option, workbench_for
from whospread.terminal import printable, say, show, table

if TYPE_CHECKING:
    from graph_models.console.running import Answer, Limits
    from whospread.workbench import Workbench


def _parameters(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    """Values stay text, as ids must. `NAME:=JSON` gives a number or a list."""
    values = {}
    for name, equals, value in (text.partition("=") for text in given):
        if not equals:
            raise click.BadParameter("write it as NAME=TEXT or NAME:=JSON")
        try:
            values[name.removesuffix(":")] = json.loads(value) if name.endswith(":") else value
        except ValueError as error:
            raise click.BadParameter(f"{value} is not JSON") from error
    return values


@click.command()
@click.argument("query", required=False)
@click.option("--question", metavar="ID", help="Run a saved question instead. `questions` lists them.")
@click.option("--file", type=click.File(encoding="utf-8-sig"), help="Read the query from a file, or from -.")
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="NAME=TEXT",
    callback=_parameters,
    help="A value for $NAME; NAME:=JSON for other types.",
)
@click.option(
    "--timeout", type=click.FloatRange(min=0.01), default=120, show_default=True, help="In seconds."
)
@click.option("--max-rows", type=click.IntRange(min=1), default=2_000_000, show_default=True)
@click.option("--max-mb", type=click.IntRange(min=1), default=256, show_default=True)
@click.option("--tag", help="Give this tag to the nodes in the result. --saved TAG then scopes an analysis.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe in a spreadsheet.")
@case_option
@json_option
def cypher(
    query: str | None,
    question: str | None,
    file: TextIO | None,
    parameters: dict[str, Any],
    timeout: float,
    max_rows: int,
    max_mb: int,
    tag: str | None,
    as_csv: bool,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Run a read-only Cypher query. A result over the limits is an error, and is never cut short."""
    from graph_models.console.questions import filled_in, get_question
    from graph_models.console.running import Limits

    if [query, question, file].count(None) != 2 or (as_csv and as_json):
        raise click.UsageError(
            "Give one of QUERY, --question and --file, and at most one of --csv and --json."
        )
    if question:
        query = get_question(existing_case(folder), question).query
    text = _read(file) if file else query or ""
    # Whoever can run this can read the Bolt password too, so nothing is hidden from them.
    limits = Limits(timeout, max_rows, max_mb, memory_share=1, hide_jobs=False)
    with workbench_for(folder) as workbench:
        answer = _run_in_turn(workbench, text, filled_in(workbench.graph, text, parameters), limits)
        if answer.cut:
            raise InputError(
                f"The result is over {answer.cut}. Add a LIMIT, or raise --max-rows or --max-mb."
            )
        if tag:
            _tag(workbench, answer, tag)
    _print(answer, as_csv, as_json)


@click.command()
@click.option("--show", "shown", metavar="ID", help="Print one's Cypher.")
@click.option("--add", type=click.File(encoding="utf-8-sig"), help="Save a .cypher file for the team.")
@click.option("--remove", metavar="ID", help="Remove one of the team's own.")
@case_option
@json_option
def questions(
    shown: str | None, add: TextIO | None, remove: str | None, folder: Path | None, as_json: bool
) -> None:
    """List the saved questions, which `cypher --question ID` runs."""
    from graph_models.console import questions as saved

    case = existing_case(folder)
    if remove:
        saved.remove_question(case, remove)
        show({"id": remove}, as_json, "Removed {id}.".format_map)
    elif add:
        show(asdict(saved.save_question(case, _read(add))), as_json, "Saved as {id}.".format_map)
    elif shown:
        show(asdict(saved.get_question(case, shown)), as_json, "{query}".format_map)
    else:
        rows = [
            {
                "id": one.id,
                "title": one.title,
                "parameters": [field.name for field in saved.fields_of(one.query)],
            }
            for one in saved.list_questions(case)
        ]
        show(
            rows,
            as_json,
            lambda _: table([row | {"parameters": " ".join(row["parameters"])} for row in rows], ""),
        )


def _read(file: TextIO) -> str:
    try:
        return file.read()
    except UnicodeDecodeError as error:
        raise InputError(f"{file.name} is not UTF-8 text. Save it as that.") from error


def _run_in_turn(workbench: Workbench, query: str, parameters: dict[str, Any], limits: Limits) -> Answer:
    from graph_models.console.running import BusyError, run_read_only

    deadline = time.monotonic() + limits.seconds
    while True:
        try:
            return run_read_only(workbench.graph, query, parameters, limits)
        except BusyError:
            if time.monotonic() > deadline:
                raise
            workbench.progress("Waiting for other queries to finish")
            time.sleep(0.3)


def _tag(workbench: Workbench, answer: Answer, tag: str) -> None:
    from analysis.marks import set_tag
    from graph_models.console.values import node_ids
    from graph_models.decided import LABELS

    found = {thing: ids for thing, label in LABELS.items() if (ids := node_ids(answer.rows, label))}
    if not found:
        raise InputError("The result holds no post, account or claim to tag. Return nodes, as in RETURN u.")
    for thing, ids in found.items():
        name = set_tag(workbench.case, workbench.graph, thing, ids, tag)
        say(f"Tagged {counted(len(ids), thing)} as “{name}”.", err=True)


def _print(answer: Answer, as_csv: bool, as_json: bool) -> None:
    from core.spreadsheet import safe_csv
    from graph_models.console.values import as_table, in_brief, plain_rows

    if as_csv:
        content = safe_csv(as_table(answer.columns, plain_rows(answer)))
        click.echo(
            printable(content.decode().replace("\r\n", "\n")) if sys.stdout.isatty() else content, nl=False
        )
    else:
        show(plain_rows(answer, dict if as_json else in_brief), as_json, lambda rows: table(rows, "No rows."))
    if answer.plan:
        say(answer.plan, err=True)


COMMANDS = (cypher, questions)
