import json
import shutil

import polars as pl
import pytest

from tests.ingest.data_sets.inventing import stances, tally, tweet, write
from tests.ingest.reading import Read
from tests.real_data import real_data

EVENT = "all-rnr-annotated-threads/zoo-all-rnr-threads"
FALSE = {"is_rumour": "rumour", "category": "A lynx escaped", "misinformation": "1", "true": 0}


def thread(folder, source_id, annotation=FALSE, text="A lynx is loose in the park"):
    return {
        f"{folder}/{source_id}/source-tweets/{source_id}.json": tweet(source_id, text),
        f"{folder}/{source_id}/annotation.json": annotation,
    }


def nine(tmp_path, **extra):
    at = f"{EVENT}/rumours/100"
    files = thread(f"{EVENT}/rumours", "100", FALSE | {"links": [{"link": "https://example.org/lynx"}]}) | {
        f"{at}/reactions/100.json": tweet("100"),
        f"{at}/reactions/101.json": tweet("101", "Really?", "8", in_reply_to_status_id_str="100"),
        f"{at}/reactions/102.json": tweet("102", "Yes", "9"),
        f"{at}/reactions/._102.json": b"\0\5\x16",
        f"{at}/structure.json": {"100": {"101": {"102": []}}},
        **thread(f"{EVENT}/non-rumours", "200", {"is_rumour": "unclear"}),
    }
    return write(tmp_path / "nine", files | extra)


def scheme(tmp_path, support, text="A lynx is loose in the park", annotation=FALSE):
    at = "threads/en/zoo/100"
    labels = [
        {"threadid": "100", "tweetid": "100", "support": support},
        {"threadid": "100", "tweetid": "101", "responsetype-vs-source": "agreed"},
    ]
    files = thread("threads/en/zoo", "100", annotation, text) | {
        f"{at}/reactions/101.json": tweet("101", "Quite so", "8", in_reply_to_status_id_str="100"),
        f"{at}/retweets.json": "\n".join(json.dumps(tweet(n, f"RT @u7: {text}", n)) for n in ("110", "111")),
        f"{at}/who-follows-whom.dat": "110\t7\n",
        f"{at}/urls.dat": "a1\thttp://example.org/a\thttp://example.org/b\ttext/html\tLynx &amp;\r  more\n"
        "a2\thttp://example.org/gone\thttp://example.org/gone\ttext/html\tError 404\n",
        "annotations/en-scheme-annotations.json": "# Source Tweets\n" + "\n".join(map(json.dumps, labels)),
        "README": "About this set",
    }
    return write(tmp_path / "scheme", files)


def test_threads_become_labelled_cascades_under_a_claim(tmp_path):
    read = Read(nine(tmp_path))
    posts = read.posts
    assert {n: post.get("reply_to") for n, post in posts.items()} == {
        "100": None,
        "101": "100",
        "102": "101",
        "200": None,
    }
    labels = {n: (p["event"], p["label_rumour"], p["label_thread"]) for n, p in posts.items() if "event" in p}
    assert labels == {"100": ("zoo", "rumour", "false"), "200": ("zoo", "non-rumour", "non-rumour")}
    (claim,) = read.claims.values()
    assert (claim["text"], claim["verdict"]) == ("A lynx escaped", "false")
    assert claim["evidence"] == ["https://example.org/lynx"]
    assert stances(read) == {"100": "expresses"}


@pytest.mark.parametrize(
    ("flags", "verdict"),
    [
        ({"misinformation": 0, "true": "1"}, "true"),
        ({"misinformation": "0"}, "unverified"),
        ({"misinformation": 1, "true": 1}, "false"),
    ],
)
def test_verdicts(tmp_path, flags, verdict):
    read = Read(write(tmp_path, thread("zoo", "1", {"is_rumour": "rumour", "category": "A claim"} | flags)))
    assert tally(read, "claims", "verdict") == {verdict: 1}


def test_no_debunker_is_counted_as_a_spreader(tmp_path):
    files = {
        **thread("zoo", "98"),
        **thread("zoo", "99", text="That lynx photo is a fake"),
        **thread("zoo", "100", FALSE | {"is_turnaround": 1}, "Keepers have counted all the animals"),
        **thread("zoo", "101", text="The lynx didn't escape"),
        **thread("zoo", "102", text="So much for the lynx"),
        **thread(
            "zoo", "103", FALSE | {"category": "Shut", "misinformation": 0, "true": 1, "is_turnaround": 1}
        ),
    }
    assert stances(Read(write(tmp_path, files))) == {
        "98": "expresses", "99": "other", "100": "denies", "101": "denies", "102": "other", "103": "expresses"
    }  # fmt: skip


def test_the_scheme_release_adds_retweets_follows_titles_and_stances(tmp_path):
    read = Read(scheme(tmp_path, "supporting"))
    assert tally(read, "posts", "retweet_of") == {"100": 2}
    assert list(read.follows) == [("110", "7")]
    assert tally(read, "links", "title") == {"Lynx & more": 1}
    assert tally(read, "posts", "label_stance") == {"support": 2}
    assert (read.report.skipped, read.report.unread_files) == (0, [])


def test_a_stance_label_beats_the_assumption_and_both_releases_share_claims(tmp_path):
    read = Read(scheme(tmp_path, "denying"), nine(tmp_path))
    assert len(read.claims) == 1
    assert stances(read) == {"100": "denies"}
    assert read.posts["101"]["label_stance"] == "deny"


@pytest.mark.parametrize(("turnaround", "stance"), [(1, "denies"), (0, "other")])
def test_a_debunk_labelled_supporting_names_no_spreader(tmp_path, turnaround, stance):
    folder = scheme(tmp_path, "supporting", "No lynx escaped", FALSE | {"is_turnaround": turnaround})
    assert stances(Read(folder)) == {"100": stance}


def test_an_event_as_a_folder_or_archive_and_a_single_thread(tmp_path):
    folder = nine(tmp_path)
    whole = Read(folder)
    shutil.make_archive(tmp_path / "zoo-all-rnr-threads", "zip", folder / EVENT)
    for part in (folder / EVENT, tmp_path / "zoo-all-rnr-threads.zip"):
        read = Read(part)
        assert (read.posts, read.claims) == (whole.posts, whole.claims)
    alone = Read(folder / EVENT / "rumours/100")
    assert (alone.count("posts"), len(alone.claims), alone.posts["100"]["label_thread"]) == (3, 1, "false")


def test_a_resaved_tweet_loads_a_damaged_one_is_listed_and_strangers_are_left(tmp_path):
    at = f"{EVENT}/rumours/100"
    extra = {
        f"{at}/reactions/103.json": json.dumps(tweet("103"), indent=2).encode("utf-16"),
        f"{at}/reactions/104.json": '{"id_str": "104", "te',
        f"{at}/notes.md": "Mine",
    }
    read = Read(nine(tmp_path, **extra))
    assert "103" in read.posts
    assert [skip.file for skip in read.report.skips] == [f"nine/{at}/reactions/104.json"]
    assert read.report.unread_files == [f"nine/{at}/notes.md"]


@pytest.fixture(scope="module")
def real_nine():
    return Read(real_data("pheme9"))


def test_the_real_nine_events(real_nine):
    read = real_nine
    assert (read.count("posts"), read.count("accounts")) == (104_582, 50_593)
    assert tally(read, "claims", "verdict") == {"true": 82, "false": 45, "unverified": 121}
    assert tally(read, "posts", "label_thread") == {
        "non-rumour": 4023,
        "true": 1067,
        "false": 638,
        "unverified": 697,
    }
    assert len(tally(read, "posts", "event")) == 9
    assert (read.report.skipped, read.report.unread_files) == (0, [])
    assert read.report.notes.items() >= {
        ("source tweets repeated among their own replies", 772),
        ("threads without replies", 677),
        ("threads whose structure.json has several roots", 84),
        ("tweets that structure.json leaves out", 2839),
        ("replies to a tweet outside their thread", 1498),
    }


def test_the_real_scheme_release(real_nine):
    read = Read(real_data("pheme-scheme"))
    counts = read.frames["posts"].select(pl.col("event", "retweet_of", "label_stance").count())
    assert counts.row(0) == (330, 45_240, 4842)
    assert read.count("follows") == 94_353
    assert len(read.about.keys() & real_nine.about.keys()) == 297
    assert (read.report.skipped, read.report.unread_files) == (0, [])
