"""One case under the clock, and the table of what was measured on it."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import psutil

from core.case import Case
from tests.command_line import Cli

MACHINE_MB = 16 * 1024
ACTIVE = ("queued", "running")


class Row(NamedTuple):
    what: str
    seconds: float
    p95: float | None = None
    peak_gb: float | None = None
    processor_seconds: float | None = None
    remark: str = ""


class Run:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.rows = folder.resolve(), list[Row]()
        self.cli = self.command_line(self.folder / "case")
        self.routes: set[tuple[str, str]] = set()  # the methods and addresses that were timed
        self.peak, self._over = 0, threading.Event()
        self._processor_seconds: dict[psutil.Process, float] = {}
        threading.Thread(target=self._watch_memory, daemon=True).start()

    def __enter__(self) -> Run:
        return self

    def __exit__(self, *error: object) -> None:
        self.cli.run("down")
        self._over.set()

    def command_line(self, case: Path) -> Cli:
        memory = {
            "WHOSPREAD_NEO4J_HEAP_MB": MACHINE_MB // 5,
            "WHOSPREAD_NEO4J_PAGE_CACHE_MB": MACHINE_MB // 8,
        }
        return Cli(case, cwd=self.folder, **{name: str(value) for name, value in memory.items()})

    def add(self, row: Row) -> None:
        self.rows.append(row)
        cells = ("" if number is None else f"{number:.2f}" for number in row[1:-1])
        print(f"| `{row.what}` | {' | '.join(cells)} | {row.remark} |", flush=True)

    @contextmanager
    def timing(self, what: str) -> Iterator[list[str]]:
        """Yields a list for remarks."""
        self.peak, remarks, start = 0, list[str](), time.perf_counter()
        before = self.processor_seconds
        yield remarks
        seconds, worked = time.perf_counter() - start, self.processor_seconds - before
        # Samples miss too much of what is shorter.
        self.add(
            Row(
                what,
                seconds,
                None,
                self.peak / 1e9 or None,
                worked if seconds > 10 else None,
                " ".join(remarks),
            )
        )

    @property
    def processor_seconds(self) -> float:
        return sum(self._processor_seconds.copy().values())

    def command(self, *arguments: object, label: str = "", cli: Cli | None = None, typed: str = "") -> Any:
        """Its JSON, or None if it was refused. `label` tells two runs of one command apart."""
        with self.timing(f"{arguments[0]} {label}".strip()) as remarks:
            process = (cli or self.cli).start(*str(arguments[0]).split(), *arguments[1:], "--json")
            out, err = process.communicate(typed)
            if process.returncode:
                remarks.append(f"refused: {err.strip().splitlines()[-1][:150]}")
        return None if process.returncode else json.loads(out)

    def client(self, token: str | None = None) -> httpx.Client:
        address = httpx.URL(self.cli.json("status")["web"]).join("/")
        signed = {"Authorization": f"Bearer {token or Case.open(self.cli.case).secret('web')}"}
        return httpx.Client(base_url=address, headers=signed, timeout=3600)

    def jobs(self) -> list[dict[str, Any]]:
        with self.client() as client:
            return list(client.get("/api/jobs").json()["jobs"])

    def wait_for_jobs(self, cancel: bool = False) -> None:
        with self.client() as client:
            while active := [job for job in client.get("/api/jobs").json()["jobs"] if job["state"] in ACTIVE]:
                for job in active if cancel else ():
                    client.post(f"/api/jobs/{job['id']}/cancel")
                time.sleep(0.5)

    def _watch_memory(self) -> None:
        """Resident memory, summed. Pages that processes share count in each, so it errs on the high side."""
        while not self._over.is_set():
            ours = set()
            for process in psutil.process_iter(["cmdline"]):
                if f"{self.folder}/" in " ".join(process.info["cmdline"] or ()):
                    with suppress(psutil.Error):
                        ours |= {process, *process.children()}
            for _ in range(5):
                total = 0
                for process in ours:
                    with suppress(psutil.Error):
                        total += process.memory_info().rss
                        self._processor_seconds[process] = sum(process.cpu_times()[:2])
                self.peak = max(self.peak, total)
                time.sleep(0.2)
