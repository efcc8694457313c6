from datetime import UTC, datetime

import pytest

from ingest.rows import REFERENCE
from tests.ingest.documents.invented import post, tweet, user


def test_a_retweet_leaves_text_links_and_mentions_to_its_original(read):
    entities = {
        "urls": [{"expanded_url": "https://www.news.example/a?utm_source=1"}],
        "user_mentions": [user(2), user(3)],
    }
    whole = {"full_text": "Hi @user2 @user3, A &amp; B &amp;gt; C", "entities": entities}
    original = tweet(1, "Hi @user2…", truncated=True, extended_tweet=whole)
    posts = read(tweet(2, "RT @user1: Hi…", by=2, retweeted_status=original, entities=entities)).posts
    assert posts["1"]["text"] == "Hi @user2 @user3, A & B &gt; C"
    assert posts["1"]["links"] == ["https://www.news.example/a?utm_source=1"]
    assert (posts["1"]["mentions"], posts["1"]["text_cut"]) == (["2", "3"], False)
    assert posts["2"]["retweet_of"] == "1"
    assert not posts["2"].keys() & {"text", "mentions", "links"}


def test_a_retweet_without_its_original_is_flagged_as_cut(read):
    found = read(tweet(2, "RT @user1: half…", entities={"user_mentions": [user(1)]})).posts["2"]
    assert (found["is_retweet"], found["text_cut"], found["mentions"]) == (True, True, [])


def test_a_retweet_of_a_quote_does_not_quote(read):
    quoting = {"is_quote_status": True, "quoted_status_id_str": "1", "quoted_status": tweet(1)}
    posts = read(tweet(3, retweeted_status=tweet(2, **quoting), **quoting)).posts
    assert (posts["3"]["retweet_of"], posts["2"]["quote_of"]) == ("2", "1")
    assert "quote_of" not in posts["3"]


def test_numeric_ids_stay_exact_and_a_parent_is_a_stub_with_its_author(read):
    parent = 1294030472427835393
    found = read(
        {"id": 7, "text": "No", "user": {"id": 8}, "in_reply_to_status_id": parent, "in_reply_to_user_id": 9}
    )
    assert (found.posts["7"]["reply_to"], found.posts["7"]["author_id"]) == (str(parent), "8")
    assert found.posts[str(parent)] == {
        "id": str(parent), "richness": REFERENCE, "platform": "x", "author_id": "9"
    }  # fmt: skip


@pytest.mark.parametrize("order", [1, -1])
def test_stream_notices_apply_in_either_order(read, order):
    notices = [
        {"delete": {"status": {"id_str": "1"}}},
        {"limit": {"track": 5}},
        {"status_withheld": {"id": 2}},
    ]
    found = read(*[tweet(1), tweet(2), *notices][::order])
    assert (found.posts["1"]["deleted"], found.posts["1"]["text"]) == (True, "The bridge is closed")
    assert found.posts["2"]["withheld"]
    assert any("coverage is incomplete" in note for note in found.report.notes)
    assert found.report.skipped == 0


def test_a_withholding_notice_never_replaces_real_text(read):
    notice = "@user1's account has been withheld in India in response to a legal demand."
    posts = read(tweet(1), tweet(1, notice), tweet(2, notice)).posts
    assert posts["1"]["text"] == "The bridge is closed"
    assert posts["2"]["withheld"] and "text" not in posts["2"]


def test_an_account_keeps_its_handles_and_an_embedded_profile_is_as_recent_as_the_retweet(read):
    early, late = "Mon Jan 06 10:00:00 +0000 2020", "Sun Jun 07 10:00:00 +0000 2020"
    renamed = tweet(1, created_at=early, user=user(1, "ABc"))
    accounts = read(
        tweet(2, user=user(1, "Abc")),
        tweet(3, by=2, created_at=late, retweeted_status=renamed),
        tweet(4, user=user(5, "Abc")),
    ).accounts
    assert (accounts["1"]["handle"], accounts["1"]["handles"]) == ("ABc", ["ABc", "Abc"])
    assert accounts["1"]["seen_at"] == datetime(2020, 6, 7, 10, tzinfo=UTC)
    assert accounts["5"]["handle"] == "Abc"


def test_media_is_kept_and_the_links_that_x_adds_are_not(read):
    own = ["https://twitter.com/i/web/status/2", "https://x.com/user1/status/1?s=20"]
    photo = {"id_str": "50", "type": "photo", "media_url_https": "https://i.example/a", "ext_alt_text": "Fog"}
    found = read(
        tweet(
            2,
            truncated=True,
            quoted_status_id_str="1",
            entities={"urls": [{"expanded_url": url} for url in [*own, "https://x.com/b/status/9"]]},
            extended_entities={"media": [photo]},
        )
    )
    assert (found.posts["2"]["links"], found.posts["2"]["media"]) == (["https://x.com/b/status/9"], ["50"])
    assert found.posts["2"]["text_cut"]
    assert (found.media["50"]["alt"], found.media["50"]["url"]) == ("Fog", "https://i.example/a")


def test_a_v2_post_in_a_v1_file_is_not_read_without_its_author(read):
    found = read(tweet(1), post(2))
    assert set(found.posts) == {"1"}
    assert "v2" in found.report.skips[0].cause
