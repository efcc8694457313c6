"""What is running for a case, as recorded in its folder."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
import psutil

from core.atomic import write_atomically
from core.case import Case


class Process(msgspec.Struct):
    pid: int
    started: float  # a pid alone may since have gone to some other program

    @classmethod
    def of(cls, pid: int) -> Process:
        return cls(pid, _started(psutil.Process(pid)))

    def find(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            if abs(_started(process) - self.started) < 1.5 and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None


def _started(process: psutil.Process) -> float:
    # Linux counts from boot, and its idea of when that was moves whenever the clock is set.
    return process.create_time() - (psutil.boot_time() if psutil.LINUX else 0)


class StackState(msgspec.Struct):
    processes: dict[str, Process] = {}
    bolt: str | None = None
    web_port: int | None = None  # kept after a stop, so that links keep working
    bolt_port: int | None = None  # likewise, for people's own tools
    ready: bool = False

    @classmethod
    def read(cls, case: Case) -> StackState:
        try:
            return msgspec.json.decode(_path(case).read_bytes(), type=cls)
        except FileNotFoundError:
            return cls()

    def write(self, case: Case) -> None:
        write_atomically(_path(case), msgspec.json.encode(self))

    @property
    def supervisor(self) -> psutil.Process | None:
        return self.processes["supervisor"].find() if "supervisor" in self.processes else None

    @property
    def is_up(self) -> bool:
        return self.ready and self.supervisor is not None


def with_database(case: Case, url: str | None) -> Case:
    return replace(case, settings=msgspec.structs.replace(case.settings, neo4j_url=url))


def _path(case: Case) -> Path:
    return case.folder("run") / "state.json"
