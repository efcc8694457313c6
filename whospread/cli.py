"""The `whospread` command."""

import signal
import sys

import click

from core.errors import DISK_FULL, WhospreadError, is_disk_full
from whospread.commands import (
    analysis,
    casework,
    claims,
    collect,
    communities,
    console,
    handoff,
    imports,
    keeping,
    models,
    profiles,
    services,
    stack,
    tracing,
    trends,
    users,
)
from whospread.terminal import say


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="whospread")
def cli() -> None:
    """Trace a claim through exported posts to the accounts that spread it."""


for module in (
    stack,
    imports,
    collect,
    tracing,
    claims,
    analysis,
    communities,
    models,
    profiles,
    trends,
    console,
    casework,
    handoff,
    keeping,
    users,
    services,
):
    for command in module.COMMANDS:
        cli.add_command(command)


def main() -> None:
    # Being told to stop, or losing the terminal, cleans up just as Ctrl-C does.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    try:
        cli(prog_name="whospread")
    except Exception as error:
        if not (is_disk_full(error) or isinstance(error, WhospreadError | OSError)):
            raise
        say(f"Error: {DISK_FULL if is_disk_full(error) else error}", err=True)
        sys.exit(1)
