"""What commands print. Results go to standard output, and everything else to standard error."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click

from core.progress import Progress

_LOG_SECONDS = 5
# A post could otherwise move the cursor, retitle the window or reverse the text beside it.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def show(result: Any, as_json: bool, describe: Callable[[Any], str]) -> None:
    if as_json:
        document = json.dumps(result, ensure_ascii=False)
        click.echo(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", document))
    else:
        say(describe(result))


def table(rows: Sequence[Mapping[str, Any]], empty: str) -> str:
    if not rows:
        return empty
    from rich.cells import cell_len

    def cell(value: Any) -> str:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return printable(" ".join(text.split()))

    lines = [list(rows[0]), *([cell(value) for value in row.values()] for row in rows)]
    widths = [min(max(map(cell_len, column)), 60) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            text + " " * (width - cell_len(text)) for text, width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    )


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """A live bar in a terminal; elsewhere a line for each stage."""
    if not sys.stderr.isatty():
        yield _LoggedProgress()
        return
    from rich import console, progress

    columns = (
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.TaskProgressColumn(),
    )
    display = progress.Progress(
        *columns, console=console.Console(stderr=True), transient=True, redirect_stdout=False
    )
    with display:
        task = display.add_task("Starting", total=None)

        def update(message: str, fraction: float | None = None) -> None:
            display.tasks[0].total = None if fraction is None else 1
            display.update(task, description=printable(message), completed=fraction or 0)

        yield update


class _LoggedProgress:
    def __init__(self) -> None:
        self.last, self.said_at = "", 0.0

    def __call__(self, message: str, fraction: float | None = None) -> None:
        line = message if fraction is None else f"{message} ({fraction:.0%})"
        new_stage = re.sub(r"[\d,%]", "", line) != re.sub(r"[\d,%]", "", self.last)
        if new_stage or (line != self.last and time.monotonic() > self.said_at + _LOG_SECONDS):
            say(line, err=True)
            self.last, self.said_at = line, time.monotonic()
