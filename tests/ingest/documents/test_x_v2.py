import json

import pytest

from tests.ingest.documents.invented import post


def parent(kind, number):
    return {"referenced_tweets": [{"type": kind, "id": str(number)}]}


PAGE = {
    "data": [
        post(2, "RT @ann: The long…", by=2, **parent("retweeted", 1), public_metrics={"retweet_count": 4}),
        post(3, "No", by=9, in_reply_to_user_id="7", **parent("replied_to", 99)),
    ],
    "includes": {
        "users": [{"id": "1", "username": "ann", "public_metrics": {"followers_count": 0, "tweet_count": 3}}],
        "media": [{"media_key": "3_50", "type": "photo", "url": "https://i.example/a", "alt_text": "Fog"}],
        "tweets": [
            post(
                1,
                "The long…",
                note_tweet={
                    "text": "The long story: the bridge is closed",
                    "entities": {
                        "mentions": [{"username": "ANN"}, {"username": "Gone"}],
                        "urls": [
                            {
                                "expanded_url": "https://bit.ly/y",
                                "unwound_url": "https://a.example/x",
                                "title": "X",
                            },
                            {"expanded_url": "https://twitter.com/ann/status/1/photo/1"},
                        ],
                    },
                },
                attachments={"media_keys": ["3_50"]},
                public_metrics={"retweet_count": 4, "reply_count": 0},
            )
        ],
    },
    "errors": [{"resource_type": "tweet", "resource_id": "99", "title": "Not Found Error"}],
}


def test_a_page_gives_long_text_links_media_and_counts(read):
    found = read(PAGE)
    original = found.posts["1"]
    assert original["text"] == "The long story: the bridge is closed"
    assert (original["links"], original["mentions"]) == (["https://a.example/x"], ["1", "x:@gone"])
    assert (original["retweet_count"], original["reply_count"], original["media"]) == (4, 0, ["50"])
    assert (found.links["https://a.example/x"]["title"], found.media["50"]["alt"]) == ("X", "Fog")
    assert (found.accounts["1"]["followers"], found.accounts["1"]["post_count"]) == (0, 3)
    assert found.posts["2"]["retweet_of"] == "1" and "retweet_count" not in found.posts["2"]


def test_a_missing_author_and_a_deleted_parent_leave_the_tree_whole(read):
    found = read(PAGE)
    assert (found.posts["3"]["author_id"], found.posts["3"]["reply_to"]) == ("9", "99")
    assert "handle" not in found.accounts["9"]
    assert (found.posts["99"]["unavailable"], found.posts["99"]["author_id"]) == (True, "7")
    assert found.count("posts") == 3


def test_the_post_spelling_gives_the_same_tables(read):
    respelt = json.loads(json.dumps(PAGE).replace("retweet", "repost").replace("tweet", "post"))
    assert read(respelt).posts == read(PAGE).posts
    assert read(respelt).accounts == read(PAGE).accounts


def test_a_flattened_post_and_a_stream_event_match_their_page(read):
    ann, quoted = {"id": "1", "username": "ann", "name": "Ann"}, post(1)
    includes = {"users": [ann], "tweets": [quoted]}
    page = read({"data": [post(2, **parent("quoted", 1))], "includes": includes})
    stream = read({"data": post(2, **parent("quoted", 1)), "includes": includes})
    flat = read(post(2, author=ann, referenced_tweets=[quoted | {"type": "quoted", "author": ann}]))
    assert page.posts == stream.posts == flat.posts
    assert page.accounts == stream.accounts == flat.accounts
    assert page.count("posts") == 2


def test_a_retweet_tells_what_it_can_of_an_absent_original(read):
    entities = {"mentions": [{"id": "1", "username": "ann"}, {"id": "3", "username": "cy"}]}
    found = read(post(2, "RT @ann: hi @cy, half…", by=2, entities=entities, **parent("retweeted", 1)))
    original = found.posts["1"]
    assert (original["text"], original["text_cut"], original["author_id"]) == ("hi @cy, half…", True, "1")
    assert "mentions" not in found.posts["2"]
    assert found.count("posts") == 1


@pytest.mark.parametrize(
    ("record", "said"),
    [
        ({"errors": [{}]}, "no posts"),
        ({"meta": {"result_count": 0}}, "no posts"),
        ({"data": [{"start": "2020-01-01T00:00:00Z", "tweet_count": 3}], "meta": {}}, "counts"),
        ({"id": "1", "action": "delete", "reason": "protected"}, "compliance"),
    ],
)
def test_a_record_without_posts_gets_a_line_in_the_report(read, record, said):
    found = read(record)
    assert (found.posts, found.report.skipped) == ({}, 0)
    assert any(said in note for note in found.report.notes)


def test_each_bad_post_of_a_page_is_counted(read):
    found = read({"data": [post(1), {"text": "No id"}, {"id": "3"}, post(4, lang=5)]})
    assert (set(found.posts), found.report.skipped) == ({"1", "4"}, 2)


def test_edits_are_versions_and_only_the_latest_collected_stands(read):
    history = {"edit_history_tweet_ids": ["1", "2", "3", "4"]}
    posts = read(post(1, "Closd", **history), post(3, "Closed", **history)).posts
    assert {key: (p.get("text"), p.get("edit_of"), p.get("superseded")) for key, p in posts.items()} == {
        "1": ("Closd", None, True),
        "2": (None, "1", True),
        "3": ("Closed", "1", None),
    }


def test_a_later_short_copy_does_not_replace_the_long_text(read):
    long = "word " * 80
    later = {"__twarc": {"retrieved_at": "2025-01-01T00:00:00+00:00"}}
    short = long[:270] + "… https://t.co/abc"
    assert read(post(1, short, note_tweet={"text": long}), post(1, short, **later)).posts["1"]["text"] == long
