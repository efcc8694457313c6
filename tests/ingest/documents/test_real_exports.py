"""The counts were taken by a separate script that uses only the standard library's JSON parser."""

import tarfile

import polars as pl
import pytest

from ingest.rows import REFERENCE
from tests.ingest.reading import Read
from tests.real_data import real_data

# Distinct posts, embedded ones included; of them, retweets and replies.
COUNTS = {
    "bluesky/dart-getPostThread.json": (58, 0, 58),
    "bluesky/dart-getTimeline.json": (358, 3, 239),
    "bluesky/jetstream-v1.jsonl": (32, 15, 8),
    "bluesky/marshalx-thread.json": (2, 0, 0),
    "bluesky/twitwi-firehose-posts.json": (9, 0, 1),
    "bluesky/twitwi-posts.json": (136, 2, 20),
    "mastodon/rtoot-account-statuses.json": (20, 0, 8),
    "mastodon/rtoot-context.json": (59, 0, 59),
    "mastodon/rtoot-stream.jsonl": (48, 0, 5),
    "snscrape-twscrape/derived-twscrape.jsonl": (101, 12, 46),
    "snscrape-twscrape/snscrape-vincentleooo.jsonl": (244, 0, 55),
    "telegram/pachum-result.json": (3717, 0, 6),
    "telegram/parser-public_channel.json": (5, 0, 2),
    "telegram/parser-public_supergroup.json": (1, 0, 0),
    "twitter-v1/twitter4s-limit_notices.json": (0, 0, 0),
    "twitter-v1/twitter4s-status_deletion_notices.json": (0, 0, 0),
    "twitter-v1/twitter4s-status_withheld_notices.json": (0, 0, 0),
    "twitter-v1/twut-500.jsonl": (809, 270, 123),
    "twitter-v1/walsh-bang-filter.jsonl": (429, 228, 88),
    "twitter-v1/walsh-coronavirus-filter.jsonl": (195, 82, 9),
    "twitter-v2-flat/twarccsv-flat.jsonl": (164, 47, 50),
    "twitter-v2-pages/twarc-network-tweets.jsonl": (676, 367, 58),
    "twitter-v2-pages/twarccsv-brexit.jsonl": (155, 67, 17),
    "twitter-v2-pages/twarccsv-counts.jsonl": (0, 0, 0),
    "twitter-v2-pages/twarccsv-edited_after.jsonl": (2, 0, 0),
    "twitter-v2-pages/twarccsv-edited_before.jsonl": (2, 0, 0),
    "twitter-v2-pages/twarccsv-media_policy_violation_on.jsonl": (160, 42, 7),
    "twitter-v2-pages/twarccsv-noflat.jsonl": (164, 47, 50),
    "twitter-v2-pages/twarccsv-quoted_edit.jsonl": (3, 0, 1),
    "twitter-v2-pages/twarccsv-streaming_output_with_error.jsonl": (11, 0, 3),
    "twitter-v2-pages/twarccsv-tweets_compliance.jsonl": (0, 0, 0),
    "twitter-v2-pages/twarccsv-withheld.jsonl": (284, 83, 71),
    "twitter-v2-pages/twitwi-payload.json": (169, 73, 29),
    "x-archive/alrocar-tweets.js": (1223, 0, 819),
    "x-graphql-raw/twscrape-raw_search.json": (25, 0, 2),
    "x-graphql-raw/twscrape-raw_tweet_replies.json": (37, 0, 36),
    "zeeschuimer/afp-x-2026-01.ndjson": (79, 0, 0),
}
CUT_OFF = "twitter-v2-pages/twarccsv-streaming_output_with_error.jsonl"


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    for name in ("formats", "factchecks", "market"):
        with tarfile.open(real_data(name)) as archive:
            archive.extractall(folder, filter="data")
    return folder


def counts(found):
    posts = found.frames["posts"].filter(pl.col("richness") > REFERENCE)
    return len(posts), posts["retweet_of"].count(), posts["reply_to"].count()


@pytest.mark.parametrize("name", COUNTS)
def test_every_export_gives_its_posts(data, name):
    found = Read(data / "formats" / name)
    assert counts(found) == COUNTS[name]
    assert found.report.skipped == (name == CUT_OFF)


def test_stocknet(data):
    found = Read(data / "stocknet" / "tweet")
    assert (counts(found), found.report.skipped) == ((1943, 434, 59), 0)


def test_google_fact_checks(data):
    found = Read(data / "claimreview-google-api")
    assert (found.count("fact_checks"), found.report.skipped) == (105, 0)  # one of 106 is there twice


def test_flattening_changes_no_post(data):
    flat = Read(data / "formats/twitter-v2-flat/twarccsv-flat.jsonl")
    assert flat.posts == Read(data / "formats/twitter-v2-pages/twarccsv-noflat.jsonl").posts


def test_twscrape_agrees_with_the_responses_that_it_was_made_from(data):
    raw = Read(data / "formats/x-graphql-raw").posts
    derived = Read(data / "formats/snscrape-twscrape/derived-twscrape.jsonl").posts
    shared = [key for key in raw if "text" in raw[key] and "text" in derived.get(key, {})]
    assert len(shared) > 50
    for field in ("author_id", "created_at", "text", "reply_to", "like_count"):
        assert [raw[key].get(field) for key in shared] == [derived[key].get(field) for key in shared]
    assert all(set(raw[key].get("media", ())) == set(derived[key].get("media", ())) for key in shared)


@pytest.mark.parametrize(
    ("name", "table", "field", "expected"),
    [
        ("zeeschuimer", "posts", "advert", 9),
        ("zeeschuimer", "fact_checks", "text", 2),
        ("bluesky/jetstream-v1.jsonl", "posts", "via", 6),
        ("telegram/pachum-result.json", "posts", "is_retweet", 291),
        ("twitter-v2-pages/twarccsv-media_policy_violation_on.jsonl", "posts", "withheld", 100),
    ],
)
def test_what_each_format_alone_holds(data, name, table, field, expected):
    assert Read(data / "formats" / name).frames[table][field].count() == expected


def test_every_long_text_of_the_archive_finds_its_post(data):
    found = Read(data / "formats/x-archive")
    assert (found.report.formats, found.report.skipped) == ({"X archive": 2}, 0)
