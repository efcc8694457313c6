import time
from datetime import UTC, datetime

import pytest

from core.errors import InputError
from ingest.collect import collection, x
from tests.ingest.documents.invented import post
from tests.ingest.reading import Read


def search(archive=False, spelling="tweet"):
    return x.search("bridge & closed", None, None, archive, spelling)


def page(*numbers, then=None):
    return {"data": [post(number) for number in numbers], "meta": {"next_token": then}}


class Dearest:
    """Fills every page, with all that X could bill for, and keeps the bill in thousandths of a dollar."""

    bill = served = 0

    def __call__(self, asked):
        start, size = int(asked.get("next_token", 1)), int(asked["max_results"])
        self.bill, self.served = self.bill + size * 45, self.served + size
        includes = {"tweets": [post(10**6)] * 2 * size, "users": [{"id": "1"}] * 3 * size}
        return page(*range(start, start + size), then=str(start + size)) | {"includes": includes}


def test_a_search_follows_its_pages_past_an_empty_one(service, run):
    service.replies = [page(1, 2, then="a"), {"meta": {"result_count": 0, "next_token": "b"}}, page(3)]
    collected = run(search(), 10)
    assert [asked.get("next_token") for asked in service.asked] == [None, "a", "b"]
    first = service.asked[0]
    assert (first["query"], first["headers"]["Authorization"]) == ("bridge & closed", "Bearer the-secret")
    assert "note_tweet" in first["tweet.fields"]
    summary = collected.as_json()
    assert (summary["complete"], summary["items"], summary["spent_usd"]) == (True, 3, 0.015)
    assert set(Read(collected.pages_folder).posts) == {"1", "2", "3"}


def test_the_archive_is_searched_from_its_start_a_request_a_second(service, run, waits):
    service.replies = [page(1, then="a"), page(2)]
    run(search(archive=True, spelling="post"), 100)
    first = service.asked[0]
    assert (first["path"], first["start_time"][:4], first["max_results"]) == (
        "/2/tweets/search/all",
        "2006",
        "500",
    )
    assert "note_post" in first["post.fields"]
    assert waits == [1]


def test_the_cap_holds_across_runs_and_nothing_is_fetched_twice(service, run):
    service.reply = dearest = Dearest()
    for dollars in (0.4, 5, 5, 1, 7.5):
        before = dearest.bill
        collected = run(search(), dollars)
        assert dearest.bill <= max(dollars * 1000, before)
        assert collected.as_json()["spent_usd"] == dearest.bill / 1000
        assert "--max-spend" in collected.as_json()["why_partial"]
        assert collected.failed == (dearest.bill == before)
    assert dearest.bill > 7000
    assert Read(collected.pages_folder).count("posts") == dearest.served + 1


def test_a_finished_collection_is_fetched_again_only_on_request(service, run):
    service.replies = [page(1), page(2)]
    first = run(search(), 1)
    assert (run(search(), 1).folder, len(service.asked)) == (first.folder, 1)
    assert set(Read(run(search(), 1, again=True).pages_folder).posts) == {"2"}
    assert set(Read(first.pages_folder).posts) == {"1"}


@pytest.mark.parametrize("writes", range(6))
def test_a_run_that_dies_at_any_write_loses_nothing_and_stays_under_its_cap(
    service, run, monkeypatch, writes
):
    service.reply = dearest = Dearest()
    write, allowed = collection.write_atomically, iter(range(writes))

    def dying(path, content):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(collection, "write_atomically", dying)
        run(search(), 14)
    collected = run(search(), 14)
    assert dearest.bill == collected.state.spent_mills <= 14_000
    saved = {int(key) for key in Read(collected.pages_folder).posts} - {10**6}
    assert saved == set(range(1, collected.state.items + 1))
    # Only a page that never reached the disk is asked for twice.
    assert dearest.served - len(saved) == (100 if writes % 3 == 1 else 0)


def test_an_answer_that_is_lost_counts_against_the_cap(service, run):
    service.reply = lambda asked: None
    collected = run(search(), 0.5)
    assert (len(service.asked), collected.as_json()["spent_usd"]) == (1, 0.495)


def test_a_rate_limit_is_waited_out_and_costs_nothing(service, run, waits):
    reset = ("x-rate-limit-reset", str(int(time.time()) + 600))
    service.replies = [(429, "Too many", reset), (503, "Busy"), page(1)]
    assert run(search(), 0.5).as_json()["spent_usd"] == 0.005
    assert 300 < waits[0] <= 601 and waits[1:] == [2]


@pytest.mark.parametrize(
    ("reply", "requests", "said"),
    [
        ((429, {"type": "https://x.example/problems/usage-capped"}), 1, "allowance"),
        ((401, "Bad token the-secret"), 1, "WHOSPREAD_X_TOKEN"),
        ((302, "", ("location", "/elsewhere")), 1, "302"),
        ((500, "Oops"), 5, "500"),
        ("<html>", 1, "JSON"),
    ],
)
def test_a_refusal_keeps_the_pages_so_far_and_can_be_resumed(service, run, reply, requests, said):
    service.replies, service.reply = [page(1, then="a")], lambda asked: reply
    summary = run(search(), 10).as_json()
    assert (summary["complete"], summary["items"], len(service.asked)) == (False, 1, 1 + requests)
    assert said in summary["why_partial"]
    service.replies = [page(2)]
    assert (run(search(), 10).as_json()["complete"], service.asked[-1]["next_token"]) == (True, "a")


@pytest.mark.parametrize(
    ("reply", "said"), [(page(1, then="a"), "same page"), ({"data": 7}, "unknown shape")]
)
def test_a_service_that_goes_wrong_ends_the_collection(service, run, reply, said):
    service.reply = lambda asked: reply
    assert said in run(search(), 10).as_json()["why_partial"]


def test_two_commands_cannot_spend_on_one_collection(service, run):
    def second_command(message, fraction=None):
        with pytest.raises(InputError, match="Another command"):
            run(search(), 1)

    service.replies = [page(1)]
    run(search(), 1, progress=second_command)
    assert len(service.asked) == 1


@pytest.mark.parametrize(("month", "complete"), [(1, False), (2, True)])
def test_counts_go_past_an_empty_page_and_say_how_far_they_reach(service, run, month, complete):
    def bucket(day, count):
        return {"start": f"{day}T00:00:00.000Z", "end": f"{day}T23:59:59.000Z", "tweet_count": count}

    service.replies = [
        {"data": [bucket("2020-04-01", 3)], "meta": {"next_token": "a"}},
        {"meta": {"next_token": "b"}},
        {"data": [bucket("2020-02-01", 5)], "meta": {}},
    ]
    collected = run(x.counts("bridge", datetime(2020, month, 1, tzinfo=UTC), None, True, "day"), 1)
    assert [bucket["count"] for bucket in x.counts_in(collected)] == [5, 3]
    summary = collected.as_json()
    assert (summary["complete"], summary["spent_usd"]) == (complete, 0.03)
    assert complete or "incomplete" in summary["why_partial"]


def test_counts_of_the_archive_without_a_start_say_how_little_they_cover(service):
    assert "30 days" in x.counts("bridge", None, None, True, "day").caveats[0]
    assert not x.counts("bridge", datetime(2020, 1, 1, tzinfo=UTC), None, True, "day").caveats


def test_a_lookup_asks_for_each_id_once_and_marks_those_that_are_gone(service, run, tmp_path):
    def reply(asked):
        ids = asked["ids"].split(",")
        gone = [{"resource_type": "tweet", "resource_id": "7"}] if "7" in ids else []
        return {"data": [post(number) for number in ids if number != "7"], "errors": gone}

    service.reply = reply
    lines = [*map(str, range(1, 251)), "", "https://x.com/ann/status/5?s=20"]
    (tmp_path / "ids.txt").write_text("\r\n".join(lines), encoding="utf-8-sig")
    source = x.lookup(x.ids_in(tmp_path / "ids.txt"), "tweet")
    assert run(source, 0.5).as_json()["resumable"]
    collected = run(source, 10)
    assert sorted(int(number) for asked in service.asked for number in asked["ids"].split(",")) == [
        *range(1, 251)
    ]
    found = Read(collected.pages_folder)
    assert (found.count("posts"), found.posts["7"]["unavailable"]) == (249, True)
    assert collected.as_json()["why_partial"] == "X no longer serves 1 of the posts."


def test_a_rounded_id_is_refused_before_any_is_paid_for(tmp_path):
    (tmp_path / "ids.txt").write_text("1\n1.60E+18\n")
    with pytest.raises(InputError, match="line 2"):
        x.ids_in(tmp_path / "ids.txt")


def test_retweeters_become_retweets_without_a_time(service, run):
    users = [{"id": name, "username": f"user{name}", "created_at": "2010-01-01T00:00:00Z"} for name in "12"]
    service.replies = [{"data": users[:1], "meta": {"next_token": "a"}}, {"data": users[1:], "meta": {}}]
    collected = run(x.retweeters("https://x.com/ann/status/9"), 0.05)
    assert [(a["max_results"], a.get("pagination_token")) for a in service.asked] == [("5", None), ("4", "a")]
    retweets = [post for post in Read(collected.pages_folder).posts.values() if "retweet_of" in post]
    assert sorted((r["author_id"], r["retweet_of"], r.get("created_at")) for r in retweets) == [
        ("1", "9", None),
        ("2", "9", None),
    ]


def test_quotes_and_replies_ask_about_their_post(service, run):
    service.replies = [{"errors": [{"detail": "No such post"}]}, page(1)]
    assert "No such post" in run(x.quotes("9", "tweet"), 1).as_json()["why_partial"]
    run(x.replies("9", False, "tweet"), 1)
    assert service.asked[0]["path"] == "/2/tweets/9/quote_tweets"
    assert service.asked[1]["query"] == "conversation_id:9 OR in_reply_to_tweet_id:9"


@pytest.mark.parametrize(
    ("variable", "value"),
    [("WHOSPREAD_X_TOKEN", ""), ("WHOSPREAD_X_TOKEN", "a\nb"), ("WHOSPREAD_X_URL", "http://relay.invalid")],
)
def test_a_source_is_not_even_made_without_a_token_and_a_safe_address(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(InputError, match=variable):
        search()
