"""The processes that one owner runs for a case. Holding the case's lock is what makes it the owner."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil
from filelock import FileLock, Timeout

from core.case import Case
from core.errors import WhospreadError
from whospread.stack_state import Process, StackState

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# Neo4j writes its last checkpoint as it stops. A worker's job is simply run again.
_GRACE_SECONDS = {"neo4j": 120}
_DEFAULT_GRACE_SECONDS = 2
_START_SECONDS = 600


class Processes:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.state = StackState.read(case)
        self._children: dict[str, tuple[subprocess.Popen[bytes], list[str], dict[str, str]]] = {}

    def start(self, name: str, command: list[str], environment: dict[str, str] | None = None) -> None:
        child = spawn(self.case, name, command, environment)
        self._children[name] = (child, command, environment or {})
        self.state.processes[name] = Process.of(child.pid)
        self.state.write(self.case)

    def wait_until(self, name: str, is_ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not is_ready():
            if self._children[name][0].poll() is not None or time.monotonic() > deadline:
                raise WhospreadError(f"{name} did not start. The cause is in {self.case.log_file(name)}.")
            time.sleep(0.05)

    def restart_dead(self) -> list[str]:
        dead = [name for name, (child, _, _) in self._children.items() if child.poll() is not None]
        for name in dead:
            self.restart(name)
        return dead

    def restart(self, name: str) -> None:
        self._stop(name)
        self.start(name, *self._children[name][1:])

    def stop_all(self) -> None:
        """Stops what the state lists, the database last, whether this owner or a killed one started it."""
        self.state.ready = False
        self.state.write(self.case)
        names = [name for name in self.state.processes if name != "supervisor"]
        self._stop(*(name for name in names if name != "neo4j"))
        self._stop(*(name for name in names if name == "neo4j"))
        self.state = StackState(web_port=self.state.web_port, bolt_port=self.state.bolt_port)
        self.state.write(self.case)

    def _stop(self, *names: str) -> None:
        found = {name: process for name in names if (process := self.state.processes[name].find())}
        families = {name: [process, *_descendants(process)] for name, process in found.items()}
        for process in found.values():
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        for name, family in families.items():
            wait_for_exit(family, _GRACE_SECONDS.get(name, _DEFAULT_GRACE_SECONDS))
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            wait_for_exit(family, _DEFAULT_GRACE_SECONDS)
        for child, _, _ in self._children.values():
            child.poll()


@contextmanager
def own(case: Case) -> Iterator[Processes | None]:
    """None if another process owns the case. Nothing is left running afterwards."""
    lock = FileLock(case.folder("run") / "lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        yield None
        return
    processes = Processes(case)
    try:
        processes.stop_all()
        yield processes
    finally:
        with uninterrupted():
            processes.stop_all()
        lock.release()


def spawn(
    case: Case, name: str, command: list[str], environment: dict[str, str] | None = None, detach: bool = False
) -> subprocess.Popen[bytes]:
    """In a process group of its own, Ctrl-C does not reach it, and its owner can stop things in order.

    Only with `detach` is it also a session of its own, since Linux weighs `nice` within a session alone.
    """
    with case.log_file(name).open("ab") as log:
        return subprocess.Popen(
            command,
            cwd=case.folder("run"),
            env=os.environ | (environment or {}),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=detach,
            process_group=None if detach else 0,
        )


def whospread_command(case: Case, *arguments: str) -> list[str]:
    # -P keeps the working directory, where a user may have an analysis.py of their own, off the path.
    return [sys.executable, "-P", "-m", "whospread", *arguments, "--case", str(case.path)]


def wait_for_exit(processes: list[psutil.Process], seconds: float) -> None:
    """Unlike psutil's own, this counts a zombie as gone: in a container nobody may ever reap it."""

    def is_alive(process: psutil.Process) -> bool:
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and (
                process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
            )
        return False

    deadline = time.monotonic() + seconds
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.02)


def free_port(preferred: int | None = None) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", preferred or 0))
        except OSError:
            probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A second Ctrl-C during a stop would leave processes behind."""
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _descendants(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        return process.children(recursive=True)
    return []
