"""One upload, taken through import, analysis and training by real processes that a test may disturb."""

import json
import shutil
import subprocess
from contextlib import suppress

import httpx
import neo4j
from filelock import FileLock

from core.case import Case
from core.errors import UnavailableError
from graph_models.graph import Graph
from tests.command_line import wait_for
from whospread.stack_state import with_database
from workers import records

VERDICT = {"verdict": "misleading", "at": "2024-05-01T10:00"}
PHASES = ("import", "analysis", "training")
# A gate holds up its phase's job half-way, so that a fault strikes in the midst of one on any machine. These
# are left uncommitted, and training's is the lock under which the last model of its run is stored.
_GATES = {
    "import": "CREATE (:User {id: $account})",
    "analysis": "MERGE (r:Result {id: 'communities'}) SET r.held = true",
}
# These name a run or count changes, and so differ between any two runs.
_OF_THE_RUN = ("run", "version", "made_from", "matched")


def whole_graph(graph):
    """Imported and derived, as lines that are equal when two graphs are."""

    def line(row):
        held = {name: value for name, value in row.pop("held").items() if name not in _OF_THE_RUN}
        held["details"] = json.loads(held.get("details", "null"))
        return repr((*row.values(), _in_order(held)))

    queries = (
        "MATCH (n:!Job&!Case&!Result) RETURN labels(n) AS labels, properties(n) AS held",
        "MATCH (a)-[r]->(b) RETURN a.id AS a, type(r) AS type, b.id AS b, properties(r) AS held",
        "MATCH (r:Result), (c:Case) RETURN r.id, r.revision = c.revision, c.unfinished, {} AS held",
    )
    return sorted(line(row) for query in queries for row in graph.read(query))


def _in_order(value):
    if isinstance(value, dict):
        return sorted((name, _in_order(item)) for name, item in value.items())
    if isinstance(value, list):
        return sorted(map(repr, map(_in_order, value)))
    return round(value, 3) if isinstance(value, float) else value


def differences(found, expected):
    """The first few lines that only one side has, which is quicker to report than two whole graphs."""
    extra, missing = sorted(set(found) - set(expected)), sorted(set(expected) - set(found))
    return (len(found) - len(expected), extra[:3], missing[:3]) if found != expected else None


class Broker:
    def __init__(self, host, port):
        name = next((each for each in ("valkey-server", "redis-server") if shutil.which(each)), None)
        assert name, "These tests need valkey-server or redis-server."
        self.command = [name, "--port", str(port), "--bind", host, "--save", "", "--requirepass", "invented"]
        self.url = f"redis://:invented@{host}:{port}/0"

    def __enter__(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()


class Desk:
    """A person at a running case, who remembers the notes that it has acknowledged."""

    def __init__(self, cli):
        status, case = cli.json("status"), Case.open(cli.case)
        self.graph = Graph(with_database(case, status["bolt"]), retry_seconds=0)
        signed = {"Authorization": f"Bearer {case.secret('web')}"}
        address = httpx.URL(status["web"]).join("/")
        self.web = httpx.Client(base_url=address, headers=signed, timeout=120, trust_env=False)
        self.notes, self._gates = [], {}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for phase in list(self._gates):
            self.release(phase)
        self.graph.driver.close()
        self.web.close()

    def ask(self, method, address, **options):
        """Tries again for as long as the case is out of reach, or says that it cannot answer just now."""

        def attempt():
            with suppress(httpx.TransportError):
                response = self.web.request(method, address, **options)
                assert response.status_code in (200, 503, 507), response.text
                return response.is_success and response

        return wait_for(attempt).json()

    def upload(self, path):
        headers = {"Content-Type": "application/octet-stream"}
        self.ask("POST", f"/api/uploads?name={path.name}", content=path.read_bytes(), headers=headers)

    def begin(self, inputs):
        """On a case that holds `inputs.claim`."""
        self.ask("POST", "/api/verdicts/fog", json=VERDICT)
        assert self.settle() == []
        self._account, self._gates = inputs.account, dict.fromkeys(_GATES)
        self.close_gates()
        self.upload(inputs.example)

    def note(self):
        text = f"note {len(self.notes)}"
        self.ask("POST", "/api/marks/claim/fog", json={"note": text})
        self.notes.append(text)

    def lost_notes(self):
        kept = {entry["value"] for entry in self.ask("GET", "/api/casework?kind=note")["history"]}
        return [note for note in self.notes if note not in kept]

    def close_gates(self):
        """Of the phases still to come. A restart of the database opens them."""
        wait_for(self.graph.is_ready)
        for phase in list(self._gates):
            self.release(phase)
            self._gates[phase] = self.graph.driver.session().begin_transaction({"gate": phase})
            self._gates[phase].run(_GATES[phase], account=self._account).consume()

    def gate_training(self, case_folder):
        self._training = FileLock(case_folder / "models" / "veracity-bigcn" / ".lock")
        self._training.acquire()

    def reach(self, phase):
        def is_holding_one_up():
            if phase == "training":
                return self._read(
                    "MATCH (j:Job {state: 'running'}) WHERE j.message STARTS WITH 'Final' RETURN 1"
                )
            open_now = self._read("SHOW TRANSACTIONS YIELD transactionId AS id, metaData, status") or []
            gates = [each["id"] for each in open_now if each["metaData"].get("gate") == phase]
            return any(f"{gate}]" in each["status"] for gate in gates for each in open_now)

        wait_for(is_holding_one_up, 400)

    def release(self, phase):
        if phase == "training":
            self._training.release()
        elif gate := self._gates.pop(phase, None):
            with suppress(neo4j.exceptions.DriverError, neo4j.exceptions.Neo4jError):
                gate.rollback()

    def jobs(self):
        with suppress(UnavailableError):
            return records.recent(self.graph)

    def settle(self):
        """Waits until no job is left, and returns those that did not succeed."""

        def ended():
            jobs = self.jobs()
            return jobs and not any(job["state"] in records.ACTIVE for job in jobs) and jobs

        jobs = wait_for(ended, 400)
        return [(job["kind"], job["state"], job["error"]) for job in jobs if job["state"] != "done"]

    def _read(self, query):
        with suppress(UnavailableError):
            return self.graph.read(query)
