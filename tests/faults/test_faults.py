"""Kills each part of a running case, or fills its disk. `-m long` tries every fault in every phase."""

import os
import shutil
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from core.errors import DISK_FULL
from tests.command_line import Cli, wait_for
from tests.faults.scenario import PHASES, Broker, Desk, differences, whole_graph
from whospread.processes import free_port, wait_for_exit


class Stack(ExitStack):
    def __init__(self, folder, inputs):
        super().__init__()
        self.broker = self.enter_context(Broker("127.0.0.1", free_port()))
        self.cli = Cli(folder / "disturbed", WHOSPREAD_BROKER_URL=self.broker.url)
        self.callback(self.cli.run, "down")
        self.processes = self.cli.json("up", inputs.claim, "--detach")["processes"]
        self.followers = []
        self.desk = self.enter_context(Desk(self.cli))
        self.desk.gate_training(self.cli.case)

    def kill(self, victim, phase):
        if victim == "worker" and phase == "training":
            victim = "trainer"
        process = psutil.Process(self.broker.process.pid if victim == "broker" else self.processes[victim])
        for each in [process, *(process.children() if victim == "web" else ())]:
            each.kill()
        if victim == "broker":
            self.broker.process.wait()
            time.sleep(2)
            self.broker.__enter__()
            return
        if victim == "neo4j":
            answer = self.desk.web.get("/")
            assert (answer.status_code, "database is not answering" in answer.text) == (503, True)
        elif victim == "supervisor":
            self.followers.append(self.cli.start("up", "--detach"))
            self.callback(self.followers[-1].kill)
            database = psutil.Process(self.processes["neo4j"])
            wait_for_exit([database], 180)
        if victim in ("neo4j", "supervisor"):
            if phase != "training":
                self.desk.release(phase)
            self.desk.close_gates()
        wait_for(
            lambda: (
                self._read_processes().get(victim, process.pid) != process.pid and "trainer" in self.processes
            )
        )
        self.desk.ask("GET", "/api/jobs")

    def _read_processes(self):
        self.processes = self.cli.json("status")["processes"]
        return self.processes

    def assert_unharmed(self, undisturbed):
        assert self.desk.lost_notes() == []
        assert differences(whole_graph(self.desk.graph), undisturbed) is None


QUICK = [{"import": ["web", "neo4j"], "analysis": ["worker", "broker"], "training": ["worker"]}]
LONG = [
    pytest.param(dict.fromkeys(PHASES, (victim,)), marks=pytest.mark.long, id=victim)
    for victim in ("worker", "web", "broker", "neo4j", "supervisor")
]


@pytest.mark.parametrize("victims", QUICK + LONG)
def test_killed_processes_leave_the_graph_of_an_undisturbed_run(tmp_path, inputs, undisturbed, victims):
    with Stack(tmp_path, inputs) as stack:
        stack.desk.begin(inputs)
        for phase in PHASES:
            stack.desk.reach(phase)
            stack.desk.note()
            for victim in victims[phase]:
                stack.kill(victim, phase)
            stack.desk.release(phase)
        assert [follower.wait(400) for follower in stack.followers] == [0] * len(stack.followers)
        assert stack.desk.settle() == []
        again = sum(job["attempts"] - 1 for job in stack.desk.jobs() if job["kind"] != "assist")
        assert again >= sum(bool({"worker", "supervisor"} & set(each)) for each in victims.values())
        stack.assert_unharmed(undisturbed)


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=700m", "none", folder]).returncode:
        pytest.skip("mounting a small disk takes root")
    yield folder
    for logs in folder.rglob("logs"):
        shutil.copytree(logs, tmp_path / "logs", dirs_exist_ok=True)
    subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    """Also takes whatever room the case frees meanwhile."""
    path, over = disk / "ballast", threading.Event()

    def take_the_rest():
        free = os.statvfs(disk)
        with suppress(OSError):
            os.posix_fallocate(ballast.fileno(), path.stat().st_size, free.f_bavail * free.f_frsize)

    def keep_full():
        while not over.wait(0.005):
            take_the_rest()

    with path.open("wb") as ballast:
        take_the_rest()
        (keeper := threading.Thread(target=keep_full)).start()
        try:
            yield
        finally:
            over.set()
            keeper.join()
            path.unlink()


@pytest.mark.long
def test_a_full_disk_loses_nothing(small_disk, inputs, undisturbed):
    with Stack(small_disk, inputs) as stack:
        desk = stack.desk
        desk.begin(inputs)
        for phase in PHASES:
            desk.reach(phase)
            desk.note()
            with filled(small_disk):
                desk.release(phase)
                time.sleep(5)
                refused = desk.web.post("/api/marks/claim/fog", json={"note": "no room " * 1000})
                assert refused.status_code in (503, 507), refused.text
            wait_for(lambda: not desk.graph.refuses_writes() and desk.graph.is_ready())
            desk.close_gates()
            desk.ask("POST", "/api/jobs/analyze")
        causes = {error for _, state, error in desk.settle() if state == "failed"}
        assert causes <= {DISK_FULL}
        stack.assert_unharmed(undisturbed)
