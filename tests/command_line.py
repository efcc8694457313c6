"""Runs the installed command as a user would."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

COMMAND = str(Path(sys.executable).with_name("whospread"))
ROOT = Path(__file__).parents[1]
# Several servers run at once during the tests.
SMALL = {"WHOSPREAD_NEO4J_HEAP_MB": "2048", "WHOSPREAD_NEO4J_PAGE_CACHE_MB": "512"}


# A server that lives for seconds never earns back what Java's optimising compiler costs.
SHORT_LIVED = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}


def environment(**more):
    inherited = {name: value for name, value in os.environ.items() if name != "WHOSPREAD_CASE"}
    return inherited | SMALL | more


class Cli:
    def __init__(self, case, cwd=None, command=COMMAND, **variables):
        self.case, self.cwd, self.command, self.variables = case, cwd, command, variables

    def start(self, *arguments):
        return subprocess.Popen(
            [self.command, *map(str, arguments), "--case", str(self.case)],
            cwd=self.cwd,
            env=environment(**self.variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments):
        process = self.start(*arguments)
        out, err = process.communicate(timeout=900)
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def value(self, query):
        (row,) = self.json("cypher", query)
        (value,) = row.values()
        return value

    def processes(self):
        """Every live process whose command line names the case."""
        found = psutil.process_iter(["cmdline", "status"])
        return [
            p
            for p in found
            if str(self.case) in " ".join(p.info["cmdline"] or ()) and p.info["status"] != "zombie"
        ]


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.1)
    return result
