"""Keeps a case's database, workers and web app running, in a process of its own."""

import os
import shutil
import socket
import time
from contextlib import suppress
from typing import Any

from core.case import Case
from core.errors import InputError, WhospreadError
from core.progress import Progress, silent
from web.listening import LOOPBACK, require_logins_if_shared
from web.logins import Logins
from whospread.processes import (
    Processes,
    free_port,
    own,
    spawn,
    uninterrupted,
    wait_for_exit,
    whospread_command,
)
from whospread.stack_state import Process, StackState

_WORKERS = {"worker": "graph", "searcher": "search", "trainer": "training"}
_STOP_SECONDS = 180


def supervise(case: Case, host: str, port: int | None) -> None:
    """Runs until interrupted."""
    from whospread.database import keep_running

    with own(case) as processes:
        if processes:
            keep_running(processes, _start_all(processes, host, port))


def _start_all(processes: Processes, host: str, port: int | None) -> Case:
    from graph_models.graph import Graph
    from whospread.database import start_database
    from workers import records

    processes.state.processes["supervisor"] = Process.of(os.getpid())
    processes.state.write(processes.case)
    port = processes.state.web_port = port or free_port(processes.state.web_port)
    shutil.rmtree(processes.case.folder("queue"))

    def start(name: str, case: Case, *arguments: str) -> None:
        environment = {"WHOSPREAD_NEO4J_URL": str(case.settings.neo4j_url)}
        processes.start(name, whospread_command(case, *arguments), environment)

    # The web app loads its libraries while the database starts.
    web = ("service", "web", *_address(host, port))
    case = start_database(processes, silent, meanwhile=lambda case: start("web", case, *web))
    if not case.settings.broker_url:
        with Graph(case) as graph:
            records.requeue_abandoned(graph, all_running=True)
    for name, queue in _WORKERS.items():
        start(name, case, "worker", "--queue", queue)
    processes.wait_until("web", lambda: _is_listening(port))
    processes.state.ready = True
    processes.state.write(case)
    return case


def _address(host: str, port: int | None) -> list[str]:
    return ["--host", host, *(["--port", str(port)] if port else [])]


def _is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def start_stack(case: Case, progress: Progress, host: str = LOOPBACK, port: int | None = None) -> None:
    """Returns once the case is up. The address is the web app's; Bolt stays on loopback."""
    from whospread.database import build_store

    require_logins_if_shared(case, host)
    _require_free(host, port or 0)
    while not StackState.read(case).is_up:
        with own(case) as processes:
            # Done here rather than in the supervisor, so that the user sees its progress.
            if processes and not case.settings.neo4j_url:
                build_store(case, progress)
        if not processes:
            progress("Waiting for another command on this case")
            time.sleep(0.2)
            continue
        progress("Starting Neo4j, the workers and the web app")
        command = whospread_command(case, "service", "supervisor", *_address(host, port))
        child = spawn(case, "supervisor", command, detach=True)
        try:
            while child.poll() is None and not StackState.read(case).is_up:
                time.sleep(0.05)
        except KeyboardInterrupt:
            with uninterrupted():
                child.terminate()
                child.wait()
            raise
        if child.returncode:
            cause = case.log_file("supervisor").read_text(errors="replace").strip().rpartition("\n")[2]
            raise WhospreadError(f"The case did not start. {cause.removeprefix('Error: ')}")


def _require_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        raise InputError(
            f"The web app cannot listen there: {error.strerror}. Check --host and --port."
        ) from error


def stop_stack(case: Case) -> None:
    with uninterrupted():
        if supervisor := StackState.read(case).supervisor:
            supervisor.terminate()
            wait_for_exit([supervisor], _STOP_SECONDS)
    with own(case) as processes:  # which stops whatever a killed owner left behind
        if not processes:
            raise WhospreadError("A command is working on this case. Let it finish, or press Ctrl-C there.")


def status(case: Case) -> dict[str, Any]:
    state, settings = StackState.read(case), case.settings
    is_up = state.is_up or bool(settings.web_url and settings.neo4j_url)  # the latter as containers run it
    address = (settings.web_url or f"http://{LOOPBACK}:{state.web_port}").rstrip("/")
    entrance = "/login" if Logins(case).exist() else f"/?token={case.secret('web')}"
    return {
        "case": str(case.path),
        "up": is_up,
        "web": address + entrance if is_up else None,
        "bolt": settings.neo4j_url or (state.bolt if state.is_up else None),
        "bolt_user": settings.neo4j_user,
        "bolt_password_file": None if settings.neo4j_password else str(case.secret_file("neo4j")),
        "processes": {name: process.pid for name, process in state.processes.items() if process.find()},
    }
