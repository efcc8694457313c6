"""Every command, as a user would type it. Those that ask a remote service are left out."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import click

from benchmarks.everything.routes import PASSWORD, Caller
from benchmarks.everything.run import Row, Run
from benchmarks.everything.subjects import TASK, Subjects
from benchmarks.import_speed import posts_only
from ingest.example import write_example
from tests.command_line import COMMAND
from whospread.cli import cli

NEW_POSTS = 10_000
OWN_WORDS = 5  # so that hardly two texts are the same, since indexes grow with the different ones
_FACT_CHECK = b"claimReviewed,title,rating,url\nFog is smoke,Fog is no smoke,False,https://example.org/fog\n"


def first_analysis(run: Run, source: Path | int, seed: int) -> None:
    path = source if isinstance(source, Path) else run.folder / "posts"
    if isinstance(source, int):
        write_example(path, source, seed, own_words=OWN_WORDS)
    if not run.command("import", path, label="into a new case"):
        raise SystemExit(run.rows[-1].remark)
    shutil.rmtree(run.folder / "posts", ignore_errors=True)
    run.command("up", "--detach", label="with the first analysis")
    for job in reversed(run.jobs()):
        run.add(Row(f"job {job['kind']}", job["seconds"] or 0, remark=job["error"] or ""))
    run.command("down")


def warm_start(run: Run) -> None:
    run.add(Row("--help", statistics.median(_help_seconds() for _ in range(7))))
    with run.timing("up on a warm case, until the first page"):
        process = run.cli.start("up", "--detach")
        next(line for line in process.stderr if line.startswith("Open"))
        with run.client() as client:
            client.get("/").raise_for_status()
    process.communicate()


def _help_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([COMMAND, "--help"], check=True, capture_output=True)
    return time.perf_counter() - start


def on_a_running_case(run: Run, on: Subjects) -> None:
    # A model learns from the case's first days, which bound its time but have too few claims for a split.
    model = (TASK, "--model", "bigcn")
    lesson = (*model, "--split", "random", "--folds", 1, "--until", on.day)
    for arguments in (
        ("status",),
        ("analyze",),
        ("imports",),
        ("claims",),
        ("claim", on.claim),
        ("spreaders",),
        ("trace", on.text, "--limit", 100),
        ("match", on.text),
        ("suggest",),
        ("search", on.word),
        ("attention",),
        ("communities",),
        ("community", on.community),
        ("coordination",),
        ("flags",),
        ("trends", on.word),
        ("itemsets", on.word),
        ("impact", on.word, "--prices", on.prices),
        ("fields",),
        ("cypher", "MATCH (u:User) RETURN count(u)"),
        ("questions",),
        ("report", on.claim, "report.html"),
        ("export", "posts.parquet", "--claim", on.claim),
        ("mark", "account", on.account, "--tag", "timed", "--note", "A note"),
        ("tags",),
        ("history",),
        ("evaluate", *lesson),
        ("train", *lesson),
        ("predict", *model, "--until", on.day),
        ("model list",),
        ("model export", TASK, "model.zip", "--model", "bigcn"),
        ("model import", "model.zip", "--replace"),
        ("shares", "--claim", on.claim),
        ("review", on.claim, "expresses", on.post),
        ("verdict", on.claim, "false"),
    ):
        run.command(*arguments)
    run.command("export", "posts.csv", label="of all posts")
    run.command(
        "export", "edges.parquet", "--table", "edges", "--pseudonymise", label="of all edges, disguised"
    )
    (run.folder / "posts.csv").unlink(missing_ok=True)
    run.wait_for_jobs()


def changes(run: Run, on: Subjects) -> None:
    """The analysis that follows each is the one that was timed at the start, so it is cancelled."""
    more = posts_only(run.folder / "more", NEW_POSTS, seed=78)
    run.command("import", more, label=f"of {NEW_POSTS:,} more posts")
    run.wait_for_jobs(cancel=True)
    run.command("undo", more.name, label="of those")
    run.wait_for_jobs(cancel=True)

    with run.client() as client:
        call = Caller(run, client)
        held = client.post("/api/uploads?name=checks.csv&hold", content=_FACT_CHECK).json()["upload"]
        read, *_ = call.post(f"/uploads/{held}")["jobs"]
        while not (result := client.get(f"/api/jobs/{read}").json()["job"]["result"]):
            time.sleep(0.1)
        while not (checks := run.cli.json("cypher", "MATCH (f:FactCheck) RETURN f.id AS id LIMIT 1")):
            time.sleep(0.5)
        call.post(f"/reviews/{quote(on.claim, safe=':')}", check=checks[0]["id"])
        call.post(f"/imports/{result['import']}/undo")
    run.wait_for_jobs(cancel=True)

    run.command("user add", "ada", typed=PASSWORD)
    run.command("user add", "ben", label="a second", typed=PASSWORD)
    run.command("user role", "ben", "analyst")
    run.command("user password", "ben", typed=PASSWORD)
    token = run.command("user token", "ben")
    run.command("user list")
    run.command("user revoke", "ben", token["id"])
    run.command("user remove", "ben")
    run.command("backup", "backup.zip")


def whole_case(run: Run, on: Subjects) -> None:
    """Each makes the graph again, and leaves the analysis for later."""
    run.cli.run("down")
    run.command("restore", "backup.zip", "--no-analysis", cli=run.command_line(run.folder / "restored"))
    shutil.rmtree(run.folder / "restored", ignore_errors=True)
    run.command("forget", on.account, "--as", "account")
    run.command("rebuild", "--no-analysis")
    run.command("cypher", "RETURN 1", label="on a stopped case")


def untimed(run: Run) -> list[str]:
    timed = [f"{row.what} " for row in run.rows]
    return [f"`{name}`" for name in _names(cli) if not any(what.startswith(f"{name} ") for what in timed)]


def _names(group: click.Group) -> Iterator[str]:
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from (f"{name} {inner}" for inner in _names(command))
        else:
            yield name
