"""Two workers in network namespaces of their own, which cannot see the case's disk or each other's."""

import os
import secrets
import shutil
import signal
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
import s3fs

from tests.command_line import COMMAND, Cli, environment, wait_for
from tests.faults.scenario import Broker, Desk, differences, whole_graph
from whospread.processes import free_port
from workers.catalogue import KINDS

_CAN_RUN = os.geteuid() == 0 and shutil.which("ip") and shutil.which("weed")
pytestmark = [pytest.mark.long, pytest.mark.skipif(not _CAN_RUN, reason="takes root, iproute2 and SeaweedFS")]
KEYS = {"AWS_ACCESS_KEY_ID": "invented", "AWS_SECRET_ACCESS_KEY": "invented too"}


def ip(line):
    subprocess.run(["ip", *line.split()], check=True)


class Site(ExitStack):
    """The home is this machine, on a bridge in the range that is set aside for tests of networks."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.name = folder, f"ws{secrets.token_hex(3)}"
        self.network = f"198.18.{secrets.randbelow(256)}"
        self.home, self.hosts = f"{self.network}.1", []
        self.variables = {"no_proxy": self.home, "NO_PROXY": self.home}

    def open(self):
        ip(f"link add {self.name} type bridge")
        self.callback(ip, f"link delete {self.name}")
        ip(f"address add {self.home}/24 dev {self.name}")
        ip(f"link set {self.name} up")
        (self.folder / "disks").mkdir()
        self.variables |= KEYS | {
            "WHOSPREAD_BROKER_URL": self.enter_context(Broker(self.home, free_port())).url,
            "WHOSPREAD_STORAGE_URL": "s3://cases/one",
            "AWS_ENDPOINT_URL": self._object_store(),
        }

    def start(self, *command, **variables):
        with (self.folder / "processes.log").open("a") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                env=environment(**self.variables, **variables),
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.callback(stop, process, signal.SIGTERM if "neo4j" in command else signal.SIGKILL)
        return process

    def add_host(self, host):
        self.hosts.append(host)
        space, link = f"{self.name}-{host}", self.link(host)
        ip(f"netns add {space}")
        self.callback(ip, f"netns delete {space}")
        ip(f"link add {link} type veth peer name eth0 netns {space}")
        ip(f"link set {link} master {self.name} up")
        ip(f"-n {space} address add {self.network}.{len(self.hosts) + 1}/24 dev eth0")
        ip(f"-n {space} link set eth0 up")

    def link(self, host):
        return f"{self.name}-{self.hosts.index(host)}"

    def remote_worker(self, host, *queues):
        """An empty disk of its own is mounted over the folder that holds the case."""
        password = (self.folder / "disks" / "case" / "secrets" / "neo4j").read_text()
        script = f'hostname {host} && mount -t tmpfs none disks && exec "$@" --case disks/work'
        inside = ["ip", "netns", "exec", f"{self.name}-{host}", "unshare", "--uts", "--mount"]
        command = [COMMAND, "worker", "--remote", *(f"--queue={queue}" for queue in queues)]
        # No model hub can be reached from there, so it uses the encoder that this machine has fetched.
        variables = {"WHOSPREAD_NEO4J_PASSWORD": password, "HF_HUB_OFFLINE": "1"}
        return self.start(*inside, "sh", "-c", script, "sh", *command, **variables)

    def _object_store(self):
        ports = {name: free_port() for name in ("master", "volume", "filer", "s3")}
        options = [f"-{name}.port={port}" for name, port in ports.items()]
        options += [f"-{name}.port.grpc={free_port()}" for name in ports]
        options += ["-master.volumeSizeLimitMB=100", "-master.telemetry=false", "-s3.port.iceberg=0"]
        (self.folder / "objects").mkdir()
        self.start("weed", "server", "-s3", f"-ip={self.home}", "-dir=objects", *options, **KEYS)
        address = f"http://{self.home}:{ports['s3']}"
        wait_for(lambda: answers(address))
        key, secret = KEYS.values()
        self.bucket = s3fs.S3FileSystem(
            key=key, secret=secret, endpoint_url=address, use_listings_cache=False
        )
        self.bucket.mkdir("cases")
        return address


def stop(process, how):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, how)
    process.wait(120)


def answers(address):
    with suppress(httpx.TransportError):
        return httpx.get(address, trust_env=False)


@pytest.fixture
def site(tmp_path, monkeypatch):
    with Site(tmp_path) as site:
        for name, value in site.variables.items():
            monkeypatch.setenv(name, value)
        site.open()
        yield site


def start_home(site, inputs):
    case, bolt, web = site.folder / "disks" / "case", free_port(), free_port()
    adding = [COMMAND, "user", "add", "ada", "--case", case]
    subprocess.run(adding, input=b"an invented password", check=True, capture_output=True)
    site.start(COMMAND, "service", "neo4j", "--host", site.home, "--port", bolt, "--case", case)
    site.variables |= {
        "WHOSPREAD_NEO4J_URL": f"bolt://{site.home}:{bolt}",
        "WHOSPREAD_WEB_URL": f"http://127.0.0.1:{web}",
    }
    cli = Cli(case, **site.variables)
    wait_for(lambda: cli.run("service", "check").returncode == 0)
    site.start(COMMAND, "worker", "--queue", "imports", "--case", case)
    site.start(COMMAND, "service", "web", "--port", web, "--case", case)
    assert cli.json("import", inputs.claim)["claims"] == 1
    return cli


def test_remote_workers_share_no_disk_and_one_may_be_cut_off(site, inputs, undisturbed):
    cli = start_home(site, inputs)
    for host in ("cpu", "gpu"):
        site.add_host(host)
    site.remote_worker("cpu", "graph", "search")
    gpu = site.remote_worker("gpu", "training")
    with Desk(cli) as desk:
        desk.begin(inputs)
        desk.release("import")
        desk.reach("analysis")
        gpus_folder = Path(f"/proc/{gpu.pid}/root{site.folder}/disks/work")
        wait_for((gpus_folder / "run" / "sharing.json").exists)
        desk.gate_training(gpus_folder)
        desk.release("analysis")
        desk.reach("training")
        ip(f"link set {site.link('gpu')} down")
        stand_in = site.remote_worker("cpu", "training")
        desk.graph.write("MATCH (j:Job {state: 'running'}) SET j.lease = datetime()")  # spares 30 seconds
        desk.release("training")
        assert desk.settle() == []
        scores = next(job for job in desk.jobs() if job["kind"] == "scores")
        assert (scores["host"], scores["attempts"]) == ("cpu", 2)

        stop(stand_in, signal.SIGKILL)
        ip(f"link set {site.link('gpu')} up")
        desk.ask("POST", "/api/jobs/analyze")
        assert desk.settle() == []
        assert differences(whole_graph(desk.graph), undisturbed) is None
        places = {
            (KINDS[job["kind"]].queue, job["host"])
            for job in desk.jobs()
            if job["attempts"] == 1 and job["kind"] != "assist"
        }
        home = os.uname().nodename
        assert places == {("imports", home), ("graph", "cpu"), ("search", "cpu"), ("training", "gpu")}

        # What the others made can be read at home.
        assert desk.ask("GET", "/api/communities")["communities"]
        found = desk.ask("GET", "/api/trace", params={"q": "Get your cash out of Gullmarket Savings Bank"})
        assert "Gullmarket" in found["tweets"][0]["text"]
        assert any(model["stored"] for model in desk.ask("GET", "/api/models?task=veracity")["models"])

        stored = set(site.bucket.find("cases/one/results"))
        copies = list((gpus_folder / "cache").iterdir())
        assert stored and copies
        cli.json("forget", "1", "--as", "post")
        assert not stored & set(site.bucket.find("cases/one/results"))
        wait_for(lambda: not any(map(Path.exists, copies)))
