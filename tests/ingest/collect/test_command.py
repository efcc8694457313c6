import json

import pytest
from click.testing import CliRunner

from core.errors import UnavailableError
from tests.ingest.documents.invented import post
from whospread.commands.collect import collect


@pytest.fixture
def command(case):
    return lambda *words: CliRunner().invoke(collect, [*words, "--case", str(case.path)])


def test_what_is_collected_reaches_the_graph(service, command):
    service.replies = [{"data": [post(1), post(2)], "meta": {"next_token": "a"}}]
    done = command("x-search", "bridge", "--since", "2026-03-01T02:00+02:00", "--max-spend", "0.45", "--json")
    assert done.exit_code == 0, done.exception
    result = json.loads(done.stdout)
    assert (result["tweets"], result["case"]["tweets"], result["collection"]["complete"]) == (2, 2, False)
    assert [asked["start_time"] for asked in service.asked] == ["2026-03-01T00:00:00Z"]


def test_counts_are_printed(service, command):
    service.replies = [{"data": [{"start": "2026-03-01T00:00:00Z", "post_count": 1234}], "meta": {}}]
    printed = command("x-counts", "bridge", "--max-spend", "1").stdout
    assert "1234" in printed and "Complete." in printed


@pytest.mark.parametrize(
    "cap", [[], ["--max-spend", "nan"], ["--max-spend", "inf"], ["--max-spend", "1,000"]]
)
def test_x_is_not_asked_without_a_cap(service, command, cap):
    done = command("x-search", "bridge", *cap)
    assert (done.exit_code, service.asked) == (2, [])
    assert "--max-spend" in done.stderr


def test_a_refusal_of_the_first_page_is_a_failure(service, command):
    service.replies = [(403, "Forbidden")]
    error = command("bluesky-search", "bridge").exception
    assert isinstance(error, UnavailableError) and "login is needed" in str(error)
