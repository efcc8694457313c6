"""Starts a case's own Neo4j, and keeps it running."""

import shutil
import time
from collections.abc import Callable
from typing import NoReturn

from core.case import Case
from core.progress import Progress
from graph_models.graph import Graph
from graph_models.server.home import Neo4jHome
from web.listening import EVERYWHERE, LOOPBACK
from whospread.processes import Processes, free_port
from whospread.stack_state import with_database

_ROOM_TO_RESTART = 20 << 20  # bytes; with less, a process would only fail again


def build_store(case: Case, progress: Progress) -> Neo4jHome:
    """The slow part of a first start. Only the case's owner may call it."""
    home = Neo4jHome(case, progress)
    if not home.data.exists():
        from ingest.loading import load_new_store

        load_new_store(case, home, progress)
    return home


def start_database(
    processes: Processes,
    progress: Progress,
    host: str = LOOPBACK,
    port: int | None = None,
    meanwhile: Callable[[Case], None] = lambda case: None,
) -> Case:
    """Returns the case with settings that reach its database, which is ready for use.

    `meanwhile` is given that case as soon as its address is known, before the server answers.
    """
    case = processes.case
    home = None if case.settings.neo4j_url else build_store(case, progress)
    if home:
        port = processes.state.bolt_port = port or free_port(processes.state.bolt_port)
        progress("Starting Neo4j")
        processes.start("neo4j", home.server_command(host, port))
        case = with_database(case, f"bolt://{LOOPBACK if host == EVERYWHERE else host}:{port}")
    meanwhile(case)
    processes.state.bolt = case.settings.neo4j_url

    from ingest.loading import prepare_graph  # only now, so that the server starts while Polars loads

    with Graph(case) as graph:
        if home:
            processes.wait_until("neo4j", graph.has_started)
        prepare_graph(case, graph)
    _reload_if_torn(case)
    if home:
        home.quicken_later_starts()
    return case


def _reload_if_torn(case: Case) -> None:
    """Where Neo4j had to cut its log short, the next load writes every import again, and so all results."""
    from ingest.store import ImportStore

    for cut_off in case.path.glob("neo4j/data/transactions/*/corrupted-*"):
        ImportStore(case).mark_all_pending()
        shutil.rmtree(cut_off)


def keep_running(processes: Processes, case: Case) -> NoReturn:
    """Restarts what has died, and a database that a full disk has halted once there is room again."""
    has_served = True  # a server that is still starting refuses writes too
    with Graph(case) as graph:
        while True:
            time.sleep(1)
            if shutil.disk_usage(case.path).free < _ROOM_TO_RESTART:
                continue
            has_served &= "neo4j" not in processes.restart_dead()
            if not has_served:
                if has_served := graph.has_started():
                    _reload_if_torn(case)
            elif "neo4j" in processes.state.processes and graph.refuses_writes():
                processes.restart("neo4j")
                has_served = False
