"""The parts of the stack, each in the foreground, for the supervisor and for containers."""

import os
from contextlib import suppress
from pathlib import Path

import click

from core.case import Case
from core.errors import InputError, WhospreadError
from core.settings import PREFIX, Settings
from web.listening import LOOPBACK, require_logins_if_shared
from whospread.commands.options import case_option, case_to_fill, existing_case
from whospread.terminal import showing_progress
from workers.catalogue import IMPORTS, QUEUES

_WORKING_FOLDER = Path("whospread-worker")
_TRAINING_NICENESS = 10  # it would fill every core, and pages come first

host_option = click.option(
    "--host", default=LOOPBACK, show_default=True, help="Beyond loopback, the case needs logins."
)
published_option = click.option(
    "--published-on", metavar="HOST", help="In a container: the address on which its port is published."
)


@click.command()
@click.option(
    "--queue",
    "queues",
    multiple=True,
    type=click.Choice([*QUEUES, IMPORTS]),
    help="On the case's own machine, graph includes imports.  [default: all]",
)
@click.option(
    "--remote",
    is_flag=True,
    help=f"The case is on another machine. --case is then a working folder, by default ./{_WORKING_FOLDER}.",
)
@case_option
def worker(queues: tuple[str, ...], remote: bool, folder: Path | None) -> None:
    """Run a Celery worker against WHOSPREAD_NEO4J_URL."""
    if queues == ("training",):
        os.nice(_TRAINING_NICENESS)  # before any library starts its threads

    from graph_models.graph import Graph
    from workers.queue import Queue

    if remote and IMPORTS in queues:
        raise InputError("Imports are written on the case's own machine, so a remote worker takes none.")
    case = _remote_case(folder or _WORKING_FOLDER) if remote else existing_case(folder)
    with Graph(case) as graph:
        if not remote and {"graph", IMPORTS} & set(queues or QUEUES):
            from ingest.loading import prepare_graph

            prepare_graph(case, graph)  # a server that someone else runs may never have seen this case
        Queue(case, graph).work(queues or QUEUES)


def _remote_case(folder: Path) -> Case:
    settings = Settings.from_environment()
    needed = ("neo4j_url", "neo4j_password", "broker_url", "storage_url")
    if missing := [PREFIX + name.upper() for name in needed if not getattr(settings, name)]:
        raise InputError(f"A remote worker needs {', '.join(missing)}. See docs/machines.md.")
    return Case.for_remote_worker(folder)


@click.group()
def service() -> None:
    """Run one part of the stack, as containers do."""


@service.command()
@host_option
@published_option
@click.option("--port", type=int, default=7687, show_default=True)
@case_option
def neo4j(host: str, published_on: str | None, port: int, folder: Path | None) -> None:
    """The case's Neo4j with OpenGDS."""
    from whospread.database import keep_running, start_database
    from whospread.processes import own

    case = case_to_fill(folder)
    require_logins_if_shared(case, published_on or host)
    with suppress(KeyboardInterrupt), own(case) as processes:
        if not processes:
            raise WhospreadError("This case is in use. Stop it with `whospread down`.")
        with showing_progress() as progress:
            case = start_database(processes, progress, host, port)
        keep_running(processes, case)


@service.command()
@host_option
@published_option
@click.option("--port", type=int, default=8000, show_default=True)
@case_option
def web(host: str, published_on: str | None, port: int, folder: Path | None) -> None:
    """The web app, against WHOSPREAD_NEO4J_URL."""
    from web.server import serve

    serve(existing_case(folder), host, port, published_on or host)


@service.command()
def fetch() -> None:
    """Fetch and verify Neo4j and OpenGDS, ahead of a first start."""
    from graph_models.server.jars import installed_jars

    with showing_progress() as progress:
        installed_jars(Settings.from_environment(), progress)


@service.command()
@case_option
def check(folder: Path | None) -> None:
    """Exit with 0 if the database at WHOSPREAD_NEO4J_URL is ready for use."""
    from graph_models.graph import Graph

    with Graph(existing_case(folder), retry_seconds=0) as graph:
        if not graph.read("MATCH (c:Case) RETURN c.format"):
            raise WhospreadError("The database is still being prepared.")


@service.command(hidden=True)
@host_option
@click.option("--port", type=int)
@case_option
def supervisor(host: str, port: int | None, folder: Path | None) -> None:
    from whospread.supervisor import supervise

    with suppress(KeyboardInterrupt):
        supervise(existing_case(folder), host, port)


COMMANDS = (worker, service)
