import json
import zipfile

from tests.ingest.documents.invented import user
from tests.ingest.reading import Read


def part(kind, *records, number=0):
    return f"window.YTD.{kind}.part{number} = {json.dumps(records, indent=2)}"


def own(number, text="The bridge is closed", **fields):
    time = "Wed Mar 11 21:19:43 +0000 2020"
    return {"tweet": {"id_str": str(number), "full_text": text, "created_at": time, **fields}}


def account(number, handle):
    return part(
        "account", {"account": {"accountId": str(number), "username": handle, "email": "secret@a.example"}}
    )


def read_zip(tmp_path, files):
    with zipfile.ZipFile(tmp_path / "archive.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(f"data/{name}", content)
    return Read(tmp_path / "archive.zip")


def test_every_part_is_read_and_nothing_private(tmp_path):
    found = read_zip(
        tmp_path,
        {
            "account.js": account(1, "ann"),
            "tweets.js": part("tweets", own(1, favorite_count="3")),
            "tweets-part1.js": part("tweets", own(2), number=1),
            "old-tweet.js": part("tweet", own(3)["tweet"], number=2),
            "direct-messages.js": part("direct_messages", own(4, "secret")["tweet"]),
            "renamed.js": part("direct_messages", own(5, "secret")["tweet"]),
            "twitter-circle-tweet.js": part("twitter_circle_tweet", own(6, "secret")),
            "deleted-tweets.js": part("deleted_tweets", own(7, "secret")),
        },
    )
    assert {key: post["author_id"] for key, post in found.posts.items()} == {"1": "1", "2": "1", "3": "1"}
    assert (found.accounts["1"]["handle"], found.posts["1"]["like_count"]) == ("ann", 3)
    assert "secret" not in repr([frame.rows() for frame in found.frames.values()])


def test_posts_get_no_author_but_their_own(tmp_path):
    found = read_zip(
        tmp_path,
        {
            "ann-account.js": account(1, "ann"),
            "ann-tweets.js": part("tweets", own(1)),
            "bob-tweets.js": part("tweets", own(2)),
        },
    )
    assert (found.posts["1"]["author_id"], found.posts["2"].get("author_id")) == ("1", None)
    assert any("account.js" in note for note in found.report.notes)


def test_retweets_quotes_edits_and_unknown_mentions(tmp_path):
    tweets = [
        own(1, "RT @bob: hi @cy", entities={"user_mentions": [user(2, "bob"), user(3, "cy")]}),
        own(2, entities={"user_mentions": [user(-1, "Dee"), user(-1, "eve")]}),
        own(3, entities={"urls": [{"expanded_url": "https://twitter.com/bob/status/9?s=20"}]}),
        own(5, edit_info={"edit": {"editControlInitial": {"editTweetIds": ["4", "5"]}}}),
    ]
    found = read_zip(tmp_path, {"account.js": account(1, "ann"), "tweets.js": part("tweets", *tweets)})
    posts = found.posts
    assert (posts["1"]["is_retweet"], posts["1"]["mentions"]) == (True, [])
    assert found.amplifications["1", "2"]["count"] == 1
    assert posts["2"]["mentions"] == ["x:@dee", "x:@eve"]
    assert (posts["3"]["quote_of"], posts["3"]["links"]) == ("9", [])
    assert (posts["5"]["edit_of"], posts["4"]["superseded"]) == ("4", True)


def test_a_long_text_finds_its_post_within_a_thread_sent_in_one_second(tmp_path):
    first, second = "First A & B. " * 40, "Second. " * 60

    def note(text):
        return {"noteTweet": {"createdAt": "2020-03-11T21:19:42.000Z", "core": {"text": text}}}

    tweets = [own(1, first[:270].replace("&", "&amp;") + "…"), own(2, f"@bob {second[:270]}…"), own(3)]
    notes = part("note_tweet", note(second), note(first), note("Of no post"))
    found = read_zip(tmp_path, {"tweets.js": part("tweets", *tweets), "note-tweet.js": notes})
    assert [found.posts[key]["text"] for key in "123"] == [first, second, "The bridge is closed"]
    assert found.report.skipped == 1
