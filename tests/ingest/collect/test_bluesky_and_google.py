import json

from ingest.collect import bluesky, google
from tests.ingest.documents.invented import bluesky_view as view
from tests.ingest.reading import Read


def test_a_search_that_is_refused_on_page_two_goes_on_after_login(service, run, monkeypatch):
    service.replies = [{"posts": [view("a")], "cursor": "1"}, (403, "<html>Forbidden</html>")]
    collected = run(bluesky.search("bridge", None, None))
    assert (collected.as_json()["complete"], Read(collected.pages_folder).count("posts")) == (False, 1)
    assert "login is needed" in collected.as_json()["why_partial"]

    monkeypatch.setenv("WHOSPREAD_BLUESKY_HANDLE", "@ann.example")
    service.replies = [
        {"accessJwt": "the-secret-session"},
        {"posts": [view("b")], "cursor": "2"},
        {"posts": []},
    ]
    collected = run(bluesky.search("bridge", None, None))
    login, resumed = service.asked[2:4]
    assert json.loads(login["body"]) == {"identifier": "ann.example", "password": "the-secret"}
    assert (resumed["cursor"], resumed["headers"]["Authorization"]) == ("1", "Bearer the-secret-session")
    found = Read(collected.pages_folder)
    assert (collected.as_json()["complete"], found.count("posts"), found.report.unread_files) == (True, 2, [])


def test_a_search_that_reaches_fewer_than_its_hits_is_partial(service, run):
    service.replies = [{"posts": [view("a")], "hitsTotal": 40}]
    assert "40" in run(bluesky.search("bridge", None, None)).as_json()["why_partial"]


def test_a_thread_says_when_replies_are_missing(service, run):
    thread = {
        "post": view("b") | {"replyCount": 2},
        "parent": {"post": view("a")},
        "replies": [{"post": view("c")}],
    }
    service.replies = [{"thread": thread}]
    collected = run(bluesky.thread("https://bsky.app/profile/ann.example/post/b"))
    assert service.asked[0]["uri"] == "at://ann.example/app.bsky.feed.post/b"
    assert collected.as_json()["why_partial"] == "Bluesky counts 4 posts but served 3."
    assert Read(collected.pages_folder).count("posts") == 3


def test_fact_checks_are_paged_with_the_key_in_a_header(service, run):
    claim = {"text": "The bridge is closed", "claimReview": [{"textualRating": "Falso"}]}
    service.replies = [{"claims": [claim], "nextPageToken": "a"}, {}]
    collected = run(google.search("ponte", None, "pt", None))
    last = service.asked[-1]
    assert (last["pageToken"], last["languageCode"], last["headers"]["X-Goog-Api-Key"]) == (
        "a",
        "pt",
        "the-secret",
    )
    found = Read(collected.pages_folder)
    assert [check["rating"] for check in found.fact_checks.values()] == ["Falso"]
    assert (collected.as_json()["complete"], found.report.skipped, found.report.unread_files) == (True, 0, [])
