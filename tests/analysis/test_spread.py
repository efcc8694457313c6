from analysis.cascade import Cascade
from analysis.spread import update_spread
from core.progress import silent
from graph_models.queries import claims
from tests.cases import tweet, write_table


def traced(bench, tweets, about):
    bench.load_tweets(*tweets)
    bench.load_claims(*(("c", "false", post, stance) for post, stance in about.items()))
    update_spread(bench.graph, silent)
    return [
        [(row["id"], row["reach"]) for row in claims.ranked_accounts(bench.graph, "c", debunkers, 1)]
        for debunkers in (False, True)
    ]


def test_only_those_who_pass_a_claim_on_are_its_spreaders(bench):
    mention = {"user_mentions": [{"id_str": "named", "screen_name": "named"}]}
    source = tweet(1, "origin", entities=mention, retweet_count=40)
    denial = tweet(4, "checker", quotes=source)
    posts = [
        tweet(2, "fan", retweets=source),
        tweet(3, "bystander", replies_to=source),
        tweet(5, "ally", retweets=denial),
        tweet(6, "sorry", retweets=source),
        tweet(7, "sorry", "I was wrong"),
        tweet(8, "aside"),
    ]
    spreaders, debunkers = traced(
        bench, posts, {1: "expresses", 4: "denies", 7: "denies", 8: "other", 99: "expresses"}
    )
    # The denial and its retweet are no part of the origin's reach.
    assert spreaders == [("origin", 3), ("fan", 0)]
    assert debunkers == [("checker", 1), ("ally", 0), ("sorry", 0)]
    spread = claims.get_claim(bench.graph, "c")["spread"]
    figures = ("posts", "denials", "replies", "missing", "retweets_held", "retweets_reported")
    assert [spread[name] for name in figures] == [3, 3, 1, 1, 2, 40]
    assert [sum(spread["timeline"][name]) for name in ("expresses", "denies", "replies")] == [3, 3, 1]
    assert [(cascade["id"], cascade["size"]) for cascade in spread["cascades"]] == [("1", 6), ("4", 2)]


def test_a_retweet_takes_its_originals_side_whatever_the_table_says(bench):
    denial = tweet(1, "checker")
    assert traced(bench, [tweet(2, "fan", retweets=denial)], {1: "denies", 2: "expresses"}) == [
        [],
        [("checker", 1), ("fan", 0)],
    ]


def test_reach_counts_each_post_once_and_not_ones_own(bench):
    first = tweet(1, "ann")
    second = tweet(2, "ann", replies_to=first)
    posts = [first, tweet(3, "bo", retweets=second), tweet(4, "ann", retweets=first)]
    assert traced(bench, posts, {1: "expresses", 2: "expresses"})[0] == [("ann", 1), ("bo", 0)]


def test_a_post_with_a_doubtful_time_is_not_the_origin(bench):
    backdated = tweet(1_900_000_000_000_000_000, "forger", minute=-5000)
    traced(bench, [tweet(1, "ann"), backdated], {1: "expresses", backdated["id_str"]: "expresses"})
    assert [post["id"] for post in claims.earliest_posts(bench.graph, "c", 5)] == ["1"]
    assert claims.get_claim(bench.graph, "c")["spread"]["first_at"] == "2024-03-01T00:01:00Z"


def test_posts_that_answer_each_other_in_a_ring_do_not_hang(bench):
    posts = [tweet(1, "ann", replies_to=tweet(2, "bo")), tweet(2, "bo", replies_to=tweet(1, "ann"))]
    assert traced(bench, posts, {1: "expresses"})[0] == [("ann", 1)]


def test_a_claim_with_only_absent_posts_has_an_empty_spread(bench, tmp_path):
    bench.load(write_table(tmp_path / "c.csv", ("claim_id", "claim", "post_id"), ("c", "Fog", "5")))
    update_spread(bench.graph, silent)
    spread = claims.get_claim(bench.graph, "c")["spread"]
    assert (spread["posts"], spread["missing"], spread["timeline"]) == (0, 1, None)


def test_a_cascade_reads_as_a_thread(bench):
    root, early, late = (
        tweet(1, "a"),
        tweet(2, "b", replies_to=tweet(1, "a")),
        tweet(3, "c", quotes=tweet(1, "a")),
    )
    bench.load_tweets(
        root, early, late, tweet(4, "d", replies_to=late), tweet(5, "e", replies_to=early), tweet(6, "f")
    )
    cascade = Cascade.below(bench.graph, "1")
    assert cascade.posts.select("id", "depth", "size").rows() == [
        ("1", 0, 5),
        ("2", 1, 2),
        ("5", 2, 1),
        ("3", 1, 2),
        ("4", 2, 1),
    ]
    drawing = cascade.drawing(by_time=True)
    assert drawing["parent"] == [None, 0, 1, 0, 3]
    distance = {
        id_: x * x + y * y for id_, x, y in zip(drawing["id"], drawing["x"], drawing["y"], strict=True)
    }
    assert sorted(distance, key=distance.get) == ["1", "2", "3", "4", "5"]
    assert Cascade.below(bench.graph, "2").posts["id"].to_list() == ["2", "5"]
