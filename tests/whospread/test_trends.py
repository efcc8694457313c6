import json

from click.testing import CliRunner

from tests.analysis.narrative.invented import price_file, story
from whospread.cli import cli


def test_the_three_commands_and_saved_fields(bench, tmp_path):
    bench.load_tweets(*story())
    settings = bench.case.settings
    # With a broker named too, a command takes the database to be running. These queue no job.
    database = {
        "WHOSPREAD_NEO4J_URL": settings.neo4j_url,
        "WHOSPREAD_NEO4J_PASSWORD": settings.neo4j_password,
        "WHOSPREAD_BROKER_URL": "memory://",
    }

    def run(*arguments):
        done = CliRunner().invoke(cli, [*map(str, arguments), "--case", bench.case.path], env=database)
        assert done.exit_code == 0, (done.exception, done.output)
        return json.loads(done.stdout) if "--json" in arguments else done.stdout

    found = run("trends", "-is:retweet fog, hail", "--since", "2024-03-21", "--save", "Fog", "--json")
    assert (found["counts"][0]["time"], found["counts"][0]["count"]) == ("2024-03-21T00:00:00Z", 2)
    assert run("fields", "--json") == [{"name": "Fog", "query": "-is:retweet fog, hail"}]
    assert "Burst from 2024-03-21" in run("trends", "fog", "--field", "Fog")

    assert "factory → poison" in run("itemsets", "--field", "Fog", "--out", tmp_path / "out")
    assert len(list((tmp_path / "out").iterdir())) == 7
    assert "too small to mine" in run("itemsets", "street1", "--out", tmp_path / "out")
    assert {path.name for path in (tmp_path / "out").iterdir()} <= {"keywords.csv"}

    (tmp_path / "prices.csv").write_text(price_file())
    assert "Value at risk" in run("impact", "fog", "--prices", tmp_path / "prices.csv", "--model", "paper")
    assert run("fields", "--remove", "Fog", "--json") == []
