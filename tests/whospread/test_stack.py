"""The whole stack, through the command line."""

import json
import signal
import stat
import subprocess
import sys

import httpx
import pytest

from tests.cases import tweet, write_table
from tests.command_line import wait_for
from tests.ingest.reading import write_lines


def test_the_demo_is_analysed_by_real_workers(demo):
    assert set(demo.status["processes"]) == {"supervisor", "neo4j", "web", "worker", "searcher", "trainer"}
    (found,) = demo.json(
        "cypher",
        """RETURN COUNT { (t:Tweet) WHERE t.stub IS NULL } AS posts, COUNT { ()-[:SPREAD]->() } AS spread,
            COUNT { (u:User) WHERE u.stub IS NULL AND u.pagerank IS NULL } AS unranked,
            COUNT { (t:Tweet) WHERE t.score_veracity IS NOT NULL } AS scored""",
    )
    assert (found["posts"], found["unranked"]) == (3000, 0)
    assert found["spread"] > 100 and found["scored"] > 100
    assert "whospread.run_job" in (demo.case / "logs" / "trainer.log").read_text()
    communities = demo.json("communities")
    assert sum(community["size"] for community in communities) == demo.value(
        "RETURN COUNT { ()-[:MEMBER_OF]->() }"
    )


def test_no_figure_is_quoted_from_invented_data(demo):
    said = demo.run("analyze").stdout
    assert "invented data" in said and "F1" not in said


def test_nothing_is_open_to_other_machines_or_users(demo):
    processes = demo.processes()
    listening = {c.laddr.ip for p in processes for c in p.net_connections() if c.status == "LISTEN"}
    assert listening and listening <= {"127.0.0.1", "::ffff:127.0.0.1"}
    assert stat.S_IMODE(demo.case.stat().st_mode) == 0o700
    visible = " ".join(part for process in processes for part in process.cmdline())
    visible += "".join(log.read_text() for log in (demo.case / "logs").iterdir())
    assert not [name for name in ("neo4j", "web") if (demo.case / "secrets" / name).read_text() in visible]


def test_a_refused_query_exits_with_one_message(demo):
    done = demo.run("cypher", "MATCH (n) DETACH DELETE n", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


def test_a_posts_text_cannot_control_the_terminal(demo):
    for form in ([], ["--json"]):
        assert not {"\x1b", "\x9b"} & set(
            demo.run("cypher", "RETURN $x", "--param", "x=\x1b[2J\x9b", *form).stdout
        )


def test_a_second_case_runs_beside_the_first_and_stops_on_ctrl_c(demo, cli, tmp_path):
    posts = write_lines(tmp_path / "posts.jsonl", tweet(2, "bo", retweets=tweet(1, "ann")))
    foreground = cli.start("up", posts, "--json")
    status = json.loads(foreground.stdout.readline())
    with httpx.Client(follow_redirects=True) as client:
        for link in (status["web"], demo.status["web"]):
            client.get(link).raise_for_status()
        both = [
            client.get(link.partition("?")[0] + "api/").json() for link in (status["web"], demo.status["web"])
        ]
    assert [home["counts"]["tweets"] for home in both] == [2, 3000]

    claims = write_table(tmp_path / "claims.csv", ("claim", "post_id"), ("Fog", "1"))
    assert cli.json("import", claims)["case"]["claims"] == 1
    wait_for(lambda: cli.value("RETURN COUNT { ()-[:SPREAD]->() }") == 2)

    foreground.send_signal(signal.SIGINT)
    assert foreground.wait(120) == 0
    assert cli.processes() == []
    assert cli.json("status")["web"] is None


@pytest.mark.long
def test_an_import_that_is_killed_finishes_when_run_again_and_can_be_undone(cli, tmp_path):
    posts = write_lines(
        tmp_path / "posts.jsonl", *(tweet(n, f"u{n % 50}") for n in range(1, 15_000)), {"id_str": "0"}
    )
    killed = cli.start("import", posts)
    next(line for line in killed.stderr if line.startswith("Writing"))
    killed.kill()
    killed.wait()
    result = cli.json("import", posts)
    assert (result["tweets"], result["users"], result["skipped"]) == (14_999, 50, 1)
    assert result["case"]["tweets"] == 14_999
    assert result["imports"][0]["skips"][0]["line"] == 15_000
    assert cli.processes() == []
    assert "real data" in cli.run("demo").stderr
    assert cli.json("undo", "posts.jsonl")["case"]["tweets"] == 0


def test_a_folder_that_is_no_case_or_a_newer_one_is_left_alone(cli):
    assert "There is no case" in cli.run("analyze").stderr
    cli.case.mkdir()
    (cli.case / "thesis.txt").write_text("mine")
    assert "holds other files" in cli.run("up").stderr
    assert [path.name for path in cli.case.iterdir()] == ["thesis.txt"]
    (cli.case / "case.json").write_text('{"format": 2}')
    assert "Upgrade whospread" in cli.run("up").stderr


def test_help_loads_no_heavy_library():
    heavy = {"torch", "polars", "neo4j", "celery", "flask", "numpy"}
    code = f"import sys, whospread.cli; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
