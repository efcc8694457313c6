from datetime import UTC, datetime


def scraped(number, **fields):
    return {
        "_type": "snscrape.modules.twitter.Tweet",
        "id": number,
        "date": "2021-10-31T04:04:09+00:00",
        "user": {"id": 1, "username": "ann", "followersCount": 5},
        "hashtags": None,
        "mentionedUsers": None,
        **fields,
    }


def test_snscrape(read):
    # The name is the id 50 and three more bytes, in base64.
    photo = {
        "_type": "snscrape.modules.twitter.Photo",
        "fullUrl": "https://i.example/media/AAAAAAAAADIAAAA?a=b",
    }
    found = read(
        scraped(
            2,
            content="A &amp; B",
            outlinks=["https://a.example/x"],
            media=[photo],
            inReplyToTweetId=1294030472427835393,
            inReplyToUser={"id": 7, "username": "bob"},
            quotedTweet={"_type": "snscrape.modules.twitter.Tombstone", "id": 9},
        )
    )
    post = found.posts["2"]
    assert (post["text"], post["links"], post["media"]) == ("A & B", ["https://a.example/x"], ["50"])
    assert (post["reply_to"], found.posts["1294030472427835393"]["author_id"]) == ("1294030472427835393", "7")
    assert (post["quote_of"], found.posts["9"]["unavailable"]) == ("9", True)
    assert (found.media["50"]["kind"], found.accounts["1"]["followers"]) == ("photo", 5)


def test_twscrape(read):
    original = scraped(
        1,
        rawContent="The bridge is closed",
        links=[{"url": "https://a.example/x", "tcourl": "https://t.co/a"}],
        card={"url": "https://t.co/a", "title": "X"},
        media={"videos": [{"thumbnailUrl": "https://i.example/amplify_video_thumb/51/img/a.jpg"}]},
    )
    found = read(
        scraped(2, rawContent="RT @ann: The…", date="2026-07-08 21:59:10+00:00", retweetedTweet=original)
    )
    assert found.posts["2"]["retweet_of"] == "1"
    assert found.posts["2"]["created_at"] == datetime(2026, 7, 8, 21, 59, 10, tzinfo=UTC)
    assert (found.links["https://a.example/x"]["title"], found.media["51"]["kind"]) == ("X", "video")
