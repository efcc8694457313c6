"""Kills each part of a running case, or fills its disk. `-m long` tries every fault in every phase."""

import os
import subprocess
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

from core.errors import DISK_FULL
from tests.command_line import Cli, wait_for
from tests.faults.scenario import PHASES, Broker, Desk, differences, whole_graph
from whospread.processes import free_port


class Stack(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.broker = self.enter_context(Broker("127.0.0.1", free_port()))
        self.cli = Cli(folder / "case", WHOSPREAD_BROKER_URL=self.broker.url)
        self.callback(self.cli.run, "down")
        self.processes = self.cli.json("up", "--detach")["processes"]
        self.desk = self.enter_context(Desk(self.cli))

    def kill(self, victim, phase):
        if victim == "worker" and phase == "training":
            victim = "trainer"
        process = psutil.Process(self.broker.process.pid if victim == "broker" else self.processes[victim])
        for each in [process, *(process.children() if victim == "web" else ())]:
            each.kill()
        if victim == "neo4j":
            answer = self.desk.web.get("/")
            assert (answer.status_code, "database is not answering" in answer.text) == (503, True)
        elif victim == "broker":
            self.broker.process.wait()
            time.sleep(2)
            self.broker.__enter__()
        elif victim == "supervisor":
            restart = self.cli.start("up", "--detach")
            next(line for line in restart.stderr if line.startswith("Open"))
            restart.kill()
            restart.wait()
        if victim != "broker":
            wait_for(lambda: self._read_processes().get(victim, process.pid) != process.pid)

    def _read_processes(self):
        self.processes = self.cli.json("status")["processes"]
        return self.processes

    def assert_unharmed(self, undisturbed):
        assert self.desk.lost_notes() == []
        assert differences(whole_graph(self.desk.graph), undisturbed) is None


QUICK = [{"import": ["neo4j", "web"], "analysis": ["worker", "broker"], "training": ["worker"]}]
LONG = [
    pytest.param(dict.fromkeys(PHASES, (victim,)), marks=pytest.mark.long, id=victim)
    for victim in ("worker", "web", "broker", "neo4j", "supervisor")
]


@pytest.mark.parametrize("victims", QUICK + LONG)
def test_killed_processes_leave_the_graph_of_an_undisturbed_run(tmp_path, inputs, undisturbed, victims):
    with Stack(tmp_path) as stack:
        stack.desk.begin(inputs)
        for phase in PHASES:
            stack.desk.note()
            stack.desk.reach(phase)
            for victim in victims[phase]:
                stack.kill(victim, phase)
        assert stack.desk.settle() == []
        if set(victims["training"]) - {"web", "broker"}:
            assert max(job["attempts"] for job in stack.desk.jobs()) > 1
        stack.assert_unharmed(undisturbed)


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=700m", "none", folder]).returncode:
        pytest.skip("mounting a small disk takes root")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(path):
    """Keeps taking whatever room the case frees, for a few seconds."""
    with path.open("wb", buffering=0) as ballast:
        deadline = time.monotonic() + 8
        while time.monotonic() < deadline:
            free = os.statvfs(path)
            with suppress(OSError):
                os.posix_fallocate(ballast.fileno(), path.stat().st_size, free.f_bavail * free.f_frsize)
            time.sleep(0.01)


@pytest.mark.long
def test_a_full_disk_loses_nothing(small_disk, inputs, undisturbed):
    with Stack(small_disk) as stack:
        desk = stack.desk
        desk.begin(inputs)
        for phase in PHASES:
            desk.note()
            desk.reach(phase)
            fill(small_disk / "ballast")
            refused = desk.web.post("/api/marks/claim/fog", json={"note": "no room " * 1000})
            assert refused.status_code in (503, 507), refused.text
            (small_disk / "ballast").unlink()
            desk.ask("POST", "/api/jobs/analyze")
        causes = {error for _, state, error in desk.settle() if state == "failed"}
        assert causes <= {DISK_FULL}
        stack.assert_unharmed(undisturbed)
