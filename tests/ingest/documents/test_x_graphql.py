import pytest

ANN = {"name": "Ann", "screen_name": "ann"}


def result(number, text="The bridge is closed", user=None, legacy=None, **fields):
    user = {"rest_id": "1", "core": ANN, "relationship_counts": {"followers": 5}} if user is None else user
    return {
        "__typename": "Tweet",
        "rest_id": str(number),
        "core": {"user_results": {"result": user}},
        "legacy": {"full_text": text, "user_id_str": "1", "entities": {}, **(legacy or {})},
        **fields,
    }


def capture(data, platform="twitter.com"):
    return {
        "source_platform": platform,
        "source_platform_url": "https://x.com/search?q=my-secret-lead",
        "user_agent": "my-secret-browser",
        "timestamp_collected": 1769182968961,
        "data": data,
    }


def entry(name, held, **beside):
    return {"entryId": name, "content": {"itemContent": {"tweet_results": {"result": held}, **beside}}}


@pytest.mark.parametrize("user", [None, {"rest_id": "1", "legacy": ANN | {"followers_count": 5}}])
def test_a_profile_is_read_in_each_shape(read, user):
    account = read(capture(result(1, user=user))).accounts["1"]
    assert (account["handle"], account["name"], account["followers"]) == ("ann", "Ann", 5)


def test_a_post_without_a_profile_keeps_its_author(read):
    assert read(capture(result(1, user={}))).posts["1"]["author_id"] == "1"


def test_a_capture_gives_adverts_and_notes_but_nothing_of_the_browsing(read):
    pivot = {"note": {"rest_id": "77"}, "subtitle": {"text": "It reopened in May"}}
    found = read(capture(result(1, promoted=True)), capture(result(2, promoted=False, birdwatch_pivot=pivot)))
    assert found.posts["1"]["advert"] and "advert" not in found.posts["2"]
    note = found.fact_checks["community-note:77"]
    assert (note["kind"], note["text"], note["post_ids"]) == ("community-note", "It reopened in May", ["2"])
    assert "secret" not in repr([frame.rows() for frame in found.frames.values()])


def test_a_capture_from_another_platform_says_so(read):
    (skip,) = read(capture({"id": "1", "desc": "Dance"}, "tiktok.com")).report.skips
    assert "tiktok.com" in skip.cause


def test_a_response_gives_wrapped_long_edited_and_unavailable_posts(read):
    gone = {"__typename": "TweetTombstone"}
    link = {"url": "https://t.co/a", "expanded_url": "https://a.example/x"}
    note = {"text": "Write &amp; for &", "entity_set": {"urls": [link]}}
    card = {"url": "https://t.co/a", "binding_values": [{"key": "title", "value": {"string_value": "X"}}]}
    long = result(
        2,
        "Write…",
        note_tweet={"note_tweet_results": {"result": note}},
        edit_control={"edit_control_initial": {"edit_tweet_ids": ["1", "2"]}},
        card={"legacy": card},
    )
    wrapped = {"__typename": "TweetWithVisibilityResults", "tweet": long}
    entries = [
        entry(
            "tweet-3", result(3, "RT @ann: Write…", legacy={"retweeted_status_result": {"result": wrapped}})
        ),
        entry(
            "tweet-4", result(4, legacy={"quoted_status_id_str": "8"}, quoted_status_result={"result": gone})
        ),
        entry("promoted-tweet-5", result(5), promotedMetadata={}),
        entry("tweet-6", gone),
    ]
    found = read({"data": {"timeline": {"instructions": [{"entries": entries}]}}})
    posts = found.posts
    assert (posts["3"]["retweet_of"], posts["2"]["text"]) == ("2", "Write &amp; for &")
    assert (posts["2"]["edit_of"], found.links["https://a.example/x"]["title"]) == ("1", "X")
    assert posts["4"]["quote_of"] == "8"
    assert {key for key, post in posts.items() if post.get("unavailable")} == {"6", "8"}
    assert {key for key, post in posts.items() if post.get("advert")} == {"5"}
    assert found.count("posts") == 4
