from datetime import UTC, datetime

import pytest

from tests.ingest.documents.invented import bluesky_view as view

SEEN = datetime(2025, 3, 1, 10, 0, 1, tzinfo=UTC)


def uri(key, by="ann", collection="post"):
    return f"at://did:plc:{by}/app.bsky.feed.{collection}/{key}"


def event(key, collection, record=None, by="ann"):
    commit = {
        "operation": "create" if record else "delete",
        "collection": f"app.bsky.{collection}",
        "rkey": key,
    }
    record = record and {"createdAt": "2025-03-01T10:00:00Z", **record}
    return {
        "did": f"did:plc:{by}",
        "time_us": int(SEEN.timestamp() * 1e6),
        "commit": commit | {"record": record},
    }


def test_a_feed_gives_quotes_media_links_and_reposts(read):
    features = [{"uri": "https://a.example/long/path"}, {"did": "did:plc:cy"}, {"tag": "Bridge"}]
    images = {"images": [{"image": {"ref": {"$link": "bafy1"}}, "alt": "Fog"}]}
    embed = {"record": {"record": {"uri": uri("q", "bob")}}, "media": images}
    quoted = view("q", "Quoted", by="bob")
    quoted["value"] = quoted.pop("record")
    shown = view("a", "a.example/lo...", facets=[{"features": features}], embed=embed)
    shown |= {"embed": {"record": {"record": quoted}}, "repostCount": 2}
    reason = {"by": {"did": "did:plc:dee", "handle": "dee.example"}, "indexedAt": "2025-03-02T00:00:00Z"}
    found = read({"feed": [{"post": shown, "reason": reason}, {"post": shown, "reason": {}}]})
    post = found.posts[uri("a")]
    assert (post["links"], post["hashtags"]) == (["https://a.example/long/path"], ["bridge"])
    assert (post["mentions"], post["retweet_count"]) == (["did:plc:cy"], 2)
    assert (found.posts[post["quote_of"]]["text"], found.media["bluesky:bafy1"]["alt"]) == ("Quoted", "Fog")
    (repost,) = [post for post in found.posts.values() if "retweet_of" in post]
    assert (repost["author_id"], repost["retweet_of"]) == ("did:plc:dee", uri("a"))


def test_a_thread_keeps_a_missing_parent_and_an_embedded_list_is_no_quote(read):
    a_list = {"record": {"uri": "at://did:plc:ann/app.bsky.graph.list/l"}}
    thread = {
        "post": view("a", reply={"parent": {"uri": uri("gone", "bob")}}),
        "parent": {"uri": uri("gone", "bob"), "notFound": True},
        "replies": [{"post": view("b", reply={"parent": {"uri": uri("a")}}, embed=a_list)}],
    }
    found = read({"thread": thread})
    gone = found.posts[uri("gone", "bob")]
    assert (gone["unavailable"], gone["author_id"]) == (True, "did:plc:bob")
    assert found.posts[uri("b")]["reply_to"] == uri("a")
    assert (found.count("posts"), len(found.posts)) == (2, 3)


@pytest.mark.parametrize(
    ("claimed", "doubtful"),
    [
        ("2025-03-01T18:00:00+08:00", False),
        ("2025-03-01T09:00:00Z", True),
        ("2014-01-01T00:00:00Z", True),
        ("2099-01-01T00:00:00Z", True),
    ],
)
def test_a_claimed_time_is_kept_beside_the_seen_one(read, claimed, doubtful):
    for record in (
        view("a", createdAt=claimed),
        event("a", "feed.post", {"text": "Hi", "createdAt": claimed}),
    ):
        post = read(record).posts[uri("a")]
        assert (post["created_at"], post["indexed_at"]) == (datetime.fromisoformat(claimed), SEEN)
        assert post["time_doubtful"] is doubtful


def test_a_backdated_post_cannot_vouch_for_itself(read):
    year_0, old = "0000-01-01T00:00:00.000Z", "2014-01-01T00:00:00Z"
    posts = read(view("a", createdAt=year_0, indexed=year_0), view("b", createdAt=old, indexed=old)).posts
    assert "created_at" not in posts[uri("a")]
    assert posts[uri("b")]["time_doubtful"]


@pytest.mark.parametrize("order", [1, -1])
def test_jetstream_gives_hops_follows_and_deletes_in_either_order(read, order):
    subject, hop = {"subject": {"uri": uri("a")}}, uri("r", "bob", "repost")
    flat = event("s", "feed.repost", subject | {"via": {"uri": hop}}, by="cy")
    events = [
        event("a", "feed.post", {"text": "Hi"}),
        event("r", "feed.repost", subject, by="bob"),
        {"did": flat["did"], "time": SEEN.isoformat(), **flat["commit"]},
        event("l", "feed.like", subject),
        event("f", "graph.follow", {"subject": "did:plc:bob"}),
        event("a", "feed.post"),
    ]
    found = read(*events[::order])
    assert (found.posts[uri("a")]["deleted"], found.posts[uri("a")]["text"]) == (True, "Hi")
    repost = found.posts[uri("s", "cy", "repost")]
    assert (repost["retweet_of"], repost["via"], repost["via_inferred"]) == (uri("a"), hop, False)
    assert set(found.follows) == {("did:plc:ann", "did:plc:bob")}
    assert (found.count("posts"), found.report.skipped) == (3, 0)
