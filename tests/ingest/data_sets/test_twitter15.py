import polars as pl

from tests.ingest.data_sets.inventing import stances, tally, write, x_id
from tests.ingest.reading import Read
from tests.real_data import real_data

SOURCE, REPLY, DEBUNK, NEWS = x_id(0), x_id(3), x_id(-5), x_id(9)
ROOT, AUTHOR = ["ROOT", "ROOT", "0.0"], ["1", SOURCE, "0.0"]


def retweet(user, delay):
    return [user, SOURCE, delay]


def tree(*edges):
    return "".join(f"{parent}->{child}\n" for parent, child in edges)


def read_tree(tmp_path, text):
    read = Read(write(tmp_path, {f"twitter15/tree/{SOURCE}.txt": text}))
    return read, {post["author_id"]: post for post in read.posts.values() if "author_id" in post}


def labelled():
    return {
        "twitter15/label.txt": f"false:{SOURCE}\nfalse:{DEBUNK}\nnon-rumor:{NEWS}\n",
        "twitter15/source_tweets.txt": f'{SOURCE}\t"a lynx is loose\n'
        f"{DEBUNK}\tno lynx is loose\n{NEWS}\train\n",
    }


def events():
    rows = f"false\tE1\t{SOURCE}\t1\nfalse\tE1\t{DEBUNK}\t1\nnon-rumor\tnews\t{NEWS}\t1\n"
    return {"events/Twitter15_label_All.txt": rows}


def test_retweets_get_ids_times_and_hops(tmp_path):
    first, reply = retweet("2", "1.5"), ["4", REPLY, "3.0"]
    edges = (ROOT, AUTHOR), (AUTHOR, first), (first, retweet("3", "2.0")), (AUTHOR, reply)
    _, posts = read_tree(tmp_path, tree(*edges))
    assert posts["1"]["id"] == SOURCE
    assert [posts[user]["retweet_of"] for user in "23"] == [SOURCE, SOURCE]
    assert (posts["2"]["created_at"] - posts["1"]["created_at"]).seconds == 90
    assert "via" not in posts["2"]
    assert (posts["3"]["via"], posts["3"]["via_inferred"]) == (posts["2"]["id"], True)
    assert (posts["4"]["id"], posts["4"]["reply_to"], posts["4"]["reply_inferred"]) == (REPLY, SOURCE, True)
    assert read_tree(tmp_path, tree(*reversed(edges)))[1] == posts


def test_a_tangled_tree_becomes_a_tree(tmp_path):
    a, b, c = retweet("2", "1.0"), retweet("3", "1.0"), retweet("4", "-2.0")
    text = tree((AUTHOR, a), (ROOT, AUTHOR), (a, b), (b, a), (a, b), (b, b), (a, c), (b, AUTHOR)) + "junk\n"
    read, posts = read_tree(tmp_path, text)
    assert {user: post.get("via") for user, post in posts.items()} == {
        "1": None,
        "2": None,
        "3": posts["2"]["id"],
        "4": None,
    }
    assert "created_at" not in posts["4"]
    assert [skip.line for skip in read.report.skips] == [9]


def test_a_tree_that_hangs_from_an_earlier_tweet_credits_no_retweeter_with_the_source(tmp_path):
    earlier = ["1", x_id(-10), "-10.0"]
    read, posts = read_tree(tmp_path, tree((ROOT, earlier), (earlier, retweet("2", "0.3"))))
    assert "author_id" not in read.posts[SOURCE]
    assert (posts["2"]["retweet_of"], posts["2"].get("via")) == (SOURCE, None)


def test_each_rumour_is_a_claim_where_events_are_absent(tmp_path):
    read = Read(write(tmp_path, labelled()))
    assert tally(read, "claims", "text") == {'"a lynx is loose': 1, "no lynx is loose": 1}
    assert tally(read, "posts", "label_thread") == {"false": 2, "non-rumour": 1}


def test_an_event_is_a_claim_that_its_debunk_neither_words_nor_spreads(tmp_path):
    split = {"splits/Twitter15_eventsep.dev": f"1\t{SOURCE}\ta lynx is loose\tfalse\n"}
    read = Read(write(tmp_path, labelled() | events() | split))
    assert tally(read, "claims", "text") == {'"a lynx is loose': 1}
    assert stances(read) == {SOURCE: "expresses", DEBUNK: "other"}
    assert (read.posts[SOURCE]["event"], read.posts[SOURCE]["fold"]) == ("E1", "dev")


def test_the_splits_of_an_absent_set_are_not_applied(tmp_path):
    rows = "".join(f"1\t{n}\ttext\tfalse\n" for n in (SOURCE, "5", "6"))
    read = Read(write(tmp_path, labelled() | {"splits/Twitter16_eventsep.test": rows}))
    assert (tally(read, "posts", "fold"), read.report.unread_files) == ({}, [])


def test_the_real_sets():
    read = Read(real_data("twitter15-16"))
    posts = read.frames["posts"]
    sources = posts.drop_nulls("label_thread")
    assert len(sources) == len(sources.drop_nulls(["text", "author_id", "event", "fold"])) == 1490 + 818 - 169
    assert sources.group_by("event").agg(pl.col("fold").n_unique())["fold"].max() == 1
    assert posts.select("retweet_of", "reply_to").count().row(0) == (816_924, 72_103)
    hops = posts.select("created_at", parent=pl.coalesce("via", "retweet_of", "reply_to")).join(
        posts.select(parent="id", parent_at="created_at"), on="parent"
    )
    assert (hops["parent_at"] <= hops["created_at"]).all()
    filed = read.frames["about"].select("post_id", "claim_id").join(sources, left_on="post_id", right_on="id")
    filed = filed.join(read.frames["claims"].select("verdict", claim_id="id"), on="claim_id")
    assert (filed["verdict"] == filed["label_thread"]).sum() == 1560
    assert (read.report.skipped, read.report.unread_files) == (0, [])
    assert read.report.notes.items() >= {
        ("repeated lines in trees", 27_718),
        ("nodes given as their own parent", 1182),
        ("nodes with a negative delay", 753),
        ("nodes with several parents, of which the latest before them is kept", 10_051),
        ("trees in which ROOT is not the first line", 27),
    }
