"""Runs each service's command from the Compose file as a plain process, with no Docker engine."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack

import httpx
import pytest
import yaml

from tests.cases import tweet
from tests.command_line import COMMAND, ROOT, Cli, environment, wait_for
from tests.ingest.reading import write_lines
from whospread.processes import free_port

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def test_ports_are_published_on_loopback_only():
    published = [port for service in SERVICES.values() for port in service.get("ports", [])]
    assert len(published) == 2
    assert all(port.startswith("127.0.0.1:") for port in published)


def test_the_services_work_together_through_a_real_broker(tmp_path):
    broker = next((name for name in ("valkey", "redis") if shutil.which(f"{name}-server")), None)
    if not broker:
        pytest.skip("neither valkey-server nor redis-server is installed")
    on_this_machine = {
        "${WEB_PORT:-8000}": "8000",
        **{port: str(free_port()) for port in ("7687", "6379", "8000")},
        "0.0.0.0": "127.0.0.1",
        "//neo4j": "//127.0.0.1",
        "//valkey": "//127.0.0.1",
        'save ""': r'save ""\nbind 127.0.0.1',
        "/case": str(tmp_path / "case"),
        "valkey-": f"{broker}-",
        "$$": "$",
    }

    def here(text):
        for inside, outside in on_this_machine.items():
            text = text.replace(inside, outside)
        return text

    def variables(service):
        given = {name: here(value) for name, value in service.get("environment", {}).items()}
        return given | {
            "WHOSPREAD_CASE": here("/case"),
            "PATH": f"{COMMAND.rpartition('/')[0]}:{environment()['PATH']}",
        }

    def is_healthy(service):
        check = here(service["healthcheck"]["test"][1])
        return (
            subprocess.run(
                check, shell=True, env=environment(**variables(service)), capture_output=True
            ).returncode
            == 0
        )

    with ExitStack() as running:
        for service in SERVICES.values():
            command = [*(["whospread"] if "build" in service else []), *map(here, service["command"])]
            process = subprocess.Popen(
                command, cwd=tmp_path, env=environment(**variables(service)), start_new_session=True
            )
            running.callback(stop, process)
            if "healthcheck" in service:
                wait_for(lambda service=service: is_healthy(service))
        cli = Cli(tmp_path / "case", **variables(SERVICES["web"]))
        posts = write_lines(tmp_path / "posts.jsonl", tweet(2, "bo", retweets=tweet(1, "ann")))
        assert cli.json("import", posts)["tweets"] == 2
        assert [community["size"] for community in cli.json("communities")] == [2]
        with httpx.Client(follow_redirects=True, timeout=60) as client:
            assert "2 posts" in client.get(cli.json("status")["web"]).text
        unsigned = subprocess.run(
            [f"{broker}-cli", "-p", here("6379"), "ping"], capture_output=True, text=True
        )
        assert "NOAUTH" in unsigned.stdout
    assert cli.processes() == []


def stop(process):
    os.killpg(process.pid, signal.SIGTERM)
    process.wait(120)
