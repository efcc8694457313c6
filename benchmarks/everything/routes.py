"""Every page and API route, alone and with a crowd."""

import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import compress
from typing import Any
from urllib.parse import quote, unquote, urlencode

import httpx
import numpy as np
from flask import Flask

from benchmarks.crawl import crawl
from benchmarks.everything.run import ACTIVE, Row, Run
from benchmarks.everything.subjects import TASK, Subjects
from core.case import Case
from web.app import create_app
from whospread.stack_state import with_database

PASSWORD = "an invented password"
REPEATS = 4
PEOPLE, READING_SECONDS, CROWD_SECONDS = 20, 5, 60
_SLOW_SECONDS = 0.5
# Where people spend their time. Each is asked for with the panels that a browser then loads.
_BROWSED = ("/", "/claims/", "/posts/", "/accounts", "/communities", "/spreaders", "/review/", "/casework")
_PANEL = re.compile(r'hx-get="(/[^"#]*)"[^>]*hx-trigger="load')


@cache
def _app(run: Run) -> Flask:
    """Only for its routes."""
    return create_app(with_database(Case.open(run.cli.case), "bolt://127.0.0.1"))


def _rule(run: Run, method: str, address: str) -> str:
    path = unquote(address.partition("?")[0])
    return str(_app(run).url_map.bind("localhost").match(path, method, return_rule=True)[0].rule)


class Caller:
    def __init__(self, run: Run, client: httpx.Client) -> None:
        self.run, self.client = run, client

    def __call__(self, method: str, address: str, repeats: int = 0, **options: Any) -> httpx.Response:
        """A row has the first time, and the 95th percentile of the repeats."""
        self.run.peak, seconds, rule = 0, [], _rule(self.run, method, address)
        for _ in range(1 + repeats):
            response = self.client.request(method, address, **options)
            seconds.append(response.elapsed.total_seconds())
            if seconds[0] > 5:
                break
        slow = float(np.quantile(seconds[1:], 0.95)) if seconds[1:] else None
        remark = f"answered {response.status_code}" if response.is_error else ""
        self.run.add(Row(f"{method} {rule}", seconds[0], slow, self.run.peak / 1e9 or None, remark=remark))
        self.run.routes.add((method, rule))
        return response

    def post(self, address: str, **fields: Any) -> Any:
        response = self("POST", f"/api{address}", json=fields)
        return response.json() if "json" in response.headers["Content-Type"] else None


def every_route(run: Run, on: Subjects) -> None:
    with run.client() as client:
        call = Caller(run, client)
        flag = _decide(call, on)
        run.wait_for_jobs()
        _read(call, on, flag)
        _console(call)
        _queue_jobs(call, on)
    _logins(run)


def _starts(on: Subjects) -> list[str]:
    """No link leads to what is typed into a box."""
    word, claim = urlencode({"q": on.word, "query": on.word}), quote(on.claim, safe=":")
    return [
        "/",
        f"/claims/{claim}",
        f"/posts/{quote(on.post, safe=':')}",
        f"/communities/{on.community}",
        f"/review/{claim}",
        *(f"{box}?{urlencode({'q': on.text})}" for box in ("/trace", "/checks")),
        *(f"{box}?{word}" for box in ("/search", "/trends", "/trends/structure", "/trends/posts")),
    ]


def _read(call: Caller, on: Subjects, flag: str | None) -> None:
    run, word, claim = call.run, urlencode({"query": on.word}), quote(on.claim, safe=":")
    unlinked = [
        *("/attention", "/api/openapi.json", "/api/maps/communities", "/tags/routes", "/flags"),
        *([f"/flags/{flag}"] if flag else []),
        f"/trends/impact?{word}&prices={on.prices.name}",
        f"/api/trends/counts.csv?{word}",
        f"/api/trends/structure/rules.csv?{word}",
        f"/api/reports/claim/{claim}",
        f"/api/export?format=parquet&claim={claim}",
        f"/cards/{quote(on.post, safe=':')}",
        f"/jobs/{run.jobs()[0]['id']}",
        f"/imports/{call.client.get('/api/imports').json()['imports'][0]['id']}/skipped",
    ]
    visited = crawl(_app(run), lambda address: call("GET", address, REPEATS).text, _starts(on) + unlinked)
    rules = {rule.rule for rule in _app(run).url_map.iter_rules() if "GET" in (rule.methods or ())}
    for rule, (address,) in visited.items():
        if f"/api{rule}" in rules:
            call("GET", f"/api{address}")


def _decide(call: Caller, on: Subjects) -> str | None:
    claim, account = quote(on.claim, safe=":"), quote(on.account, safe=":")
    call.post(f"/marks/account/{account}", tag=["routes"], note="A note")
    call.post(f"/review/{claim}", judgement="expresses", post=[on.post])
    call.post(f"/verdicts/{claim}", verdict="misleading")
    call.post("/trends/fields", name="timed", query=on.word)
    call.post("/trends/remove/field", name="timed")
    call("POST", "/api/trends/files/prices", files={"file": (on.prices.name, on.prices.read_bytes())})
    members = call.client.get(f"/api/communities/{on.community}").json().get("members", [])
    review = {"note": "Timed", "member": [member["id"] for member in members[:5]]}
    if flag := call.post(f"/communities/{on.community}/review", state="flagged", **review).get("flag"):
        call.post(f"/flags/{flag}/review", state="cleared", **review)
    return flag or None


def _console(call: Caller) -> None:
    query = "MATCH (u:User) WHERE u.pagerank IS NOT NULL RETURN u ORDER BY u.pagerank DESC LIMIT 100"
    rows = call.post("/console/run", query=query)["rows"]
    call.post("/console/graph", nodes=[row["u"]["_key"] for row in rows])
    call.post("/console/download", query=query, format="csv")
    call.post("/console/fields", query="MATCH (u:User {id: $account}) RETURN u")
    call.post("/console/tag", query=query, column="u", thing="account", tag="ranked")
    call.post("/console/cancel", ticket="none")
    call.post(
        "/console/questions/remove", question=call.post("/console/questions", title="Who?", query=query)["id"]
    )


def _queue_jobs(call: Caller, on: Subjects) -> None:
    """Only the request is timed here. The commands time the jobs."""
    call.post("/commands/trace", query=on.text, limit=100, weaker=False)
    call.post("/commands/match", text=on.text, limit=5)
    if traced := call.post("/trace", q=f"Nobody said that {on.word} sank").get("claim"):
        call.post(f"/untrace/{traced}")
    call.run.wait_for_jobs()
    for address in ("/jobs/analyze", "/communities", "/coordination"):
        call.post(address)
        call.run.wait_for_jobs(cancel=True)
    for address in ("/jobs/train", "/models/train", "/models/evaluate", "/models/apply"):
        for job in call.post(address, task=TASK, model="bigcn", until=on.day).get("jobs", [])[:1]:
            call.post(f"/jobs/{job}/cancel")
    call.run.wait_for_jobs(cancel=True)
    held = call("POST", "/api/uploads?name=held.csv&hold", content=b"id,text\n1,Fog\n").json()["upload"]
    call("GET", f"/uploads/{held}")
    call.post(f"/uploads/{held}/discard")


def _logins(run: Run) -> None:
    with run.client() as client:
        Caller(run, client).post("/team", name="cy", password=PASSWORD)
    with run.client(run.cli.json("user", "token", "cy")["token"]) as client:
        call = Caller(run, client)
        call("GET", "/login")
        call("GET", "/me")
        call.post(f"/me/tokens/{call.post('/me/tokens', label='timed')['id']}/revoke")
        call.post("/team", name="di", password=PASSWORD, role="viewer")
        call.post("/team/di/role", role="analyst")
        call.post("/team/di/password", password=PASSWORD)
        call.post("/team/di/remove")
        call.post("/me/password", current=PASSWORD, password=PASSWORD)  # which ends the token, and signs in
        client.headers.pop("Authorization")
        for address, form in (("/logout", "/me"), ("/login", "/login")):
            (token, *_) = re.findall(r'name="csrf_token" value="([^"]+)"', client.get(form).text)
            call("POST", address, data={"csrf_token": token, "name": "cy", "password": PASSWORD})


def crowd(run: Run, on: Subjects) -> None:
    """Each person opens a page, with its panels, reads it for a random time, and opens another."""
    with run.client() as client:
        found = crawl(
            _app(run), lambda address: client.get(address).text if _is_browsed(address) else "", each=8
        )
        pages = [address for addresses in found.values() for address in addresses if _is_browsed(address)]
        asked = {"task": TASK, "model": "bigcn", "split": "random", "seeds": 100, "until": on.day}
        (job,) = client.post("/api/models/evaluate", json=asked).json()["jobs"]

        def training() -> dict[str, Any]:
            return dict(client.get(f"/api/jobs/{job}").json()["job"])

        while training()["state"] in ACTIVE and "Fold" not in (training()["message"] or ""):
            time.sleep(0.5)
        if error := training()["error"]:
            run.add(Row(f"{PEOPLE} people during training", 0, remark=f"refused: {error}"))
            return
        run.peak, end = 0, time.monotonic() + CROWD_SECONDS

        def browse(person: int) -> list[httpx.Response]:
            chance, responses = random.Random(person), []
            while time.monotonic() + (pause := chance.expovariate(1 / READING_SECONDS)) < end:
                time.sleep(pause)
                page = client.get(chance.choice(pages)).raise_for_status()
                panels = [client.get(address.replace("&amp;", "&")) for address in _PANEL.findall(page.text)]
                responses += [page, *panels]
            return responses

        with ThreadPoolExecutor(PEOPLE) as people:
            responses = [each for theirs in people.map(browse, range(PEOPLE)) for each in theirs]
        state = training()["state"]
    seconds = np.array([response.elapsed.total_seconds() for response in responses])
    rules = (_rule(run, "GET", response.url.raw_path.decode()) for response in responses)
    slow = Counter(compress(rules, seconds > _SLOW_SECONDS))
    remark = f"median of {len(seconds):,} requests; the training was then {state}; slow: {dict(slow)}"
    quantiles = np.quantile(seconds, [0.5, 0.95]).tolist()
    run.add(Row(f"{PEOPLE} people during training", *quantiles, run.peak / 1e9, remark=remark))
    run.wait_for_jobs(cancel=True)


def _is_browsed(address: str) -> bool:
    return address == "/" or address.startswith(_BROWSED[1:])


def untimed(run: Run) -> list[str]:
    """A form and its JSON twin are one function, so either stands for both."""
    timed = {(method, rule.removeprefix("/api")) for method, rule in run.routes}
    every = {
        (method, rule.rule.removeprefix("/api"))
        for rule in _app(run).url_map.iter_rules()
        for method in {"GET", "POST"} & set(rule.methods or ())
        if rule.endpoint != "static"
    }
    return [f"`{method} {rule}`" for method, rule in sorted(every - timed)]
