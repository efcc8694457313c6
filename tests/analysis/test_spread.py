import pytest

from analysis import casework
from analysis.cascade import Cascade, paths_to_origin
from analysis.claim_view import claim_view
from analysis.communities.update import update_communities
from analysis.spread.repeaters import repeat_spreaders
from analysis.spread.update import update_spread
from core.progress import silent
from graph_models.queries import claims
from tests.cases import tweet, write_table


def traced(bench, tweets, about):
    bench.load_tweets(*tweets)
    bench.load_claims(*(("c", "false", post, stance) for post, stance in about.items()))
    update_spread(bench.case, bench.graph, silent)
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
    assert bench.rows("MATCH (u)-[:DEBUNKED {corrected: true}]->() RETURN u.id") == [("sorry",)]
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
    assert [post["id"] for post in claims.get_claim(bench.graph, "c")["spread"]["earliest"]] == ["1"]
    assert claims.get_claim(bench.graph, "c")["spread"]["first_at"] == "2024-03-01T00:01:00Z"


def test_posts_that_answer_each_other_in_a_ring_do_not_hang(bench):
    posts = [tweet(1, "ann", replies_to=tweet(2, "bo")), tweet(2, "bo", replies_to=tweet(1, "ann"))]
    assert traced(bench, posts, {1: "expresses"})[0] == [("ann", 1)]


def test_a_claim_with_only_absent_posts_has_an_empty_spread(bench, tmp_path):
    bench.load(write_table(tmp_path / "c.csv", ("claim_id", "claim", "post_id"), ("c", "Fog", "5")))
    update_spread(bench.case, bench.graph, silent)
    spread = claims.get_claim(bench.graph, "c")["spread"]
    assert (spread["posts"], spread["missing"], spread["timeline"]) == (0, 1, None)


def test_a_cascade_reads_as_a_thread(bench, monkeypatch):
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
    monkeypatch.setattr("analysis.cascade.DRAWN_POSTS", 3)
    sampled = cascade.drawing(by_time=True)
    assert (sampled["id"], sampled["parent"], sampled["total"]) == (["1", "2", "3"], [None, 0, 0], 5)


def test_a_cascades_shape_matches_its_definitions(bench):
    root = tweet(1, "a", minute=0)
    reply = tweet(2, "b", minute=10, replies_to=root)
    bench.load_tweets(
        root, reply, tweet(3, "c", minute=20, retweets=root), tweet(4, "d", minute=90, replies_to=reply)
    )
    figures = Cascade.below(bench.graph, "1").figures()
    # A path of four posts: three pairs one apart, two pairs two apart, one pair three apart.
    assert figures["virality"] == pytest.approx(10 / 6)
    assert [figures[name] for name in ("size", "depth", "breadth", "half_after")] == [4, 2, 2, 1200]


def test_accounts_rank_by_reported_retweets_only_when_few_are_held(bench):
    held, famous = tweet(1, "held", retweet_count=1), tweet(2, "famous", retweet_count=8400)
    spreaders, _ = traced(bench, [famous, tweet(3, "fan", retweets=held)], {1: "expresses", 2: "expresses"})
    assert spreaders == [("famous", 0), ("held", 1), ("fan", 0)]
    casework.judge_posts(bench.case, bench.graph, "c", ["2"], "rejected")
    update_spread(bench.case, bench.graph, silent)
    assert not claims.get_claim(bench.graph, "c")["spread"]["ranks_by_reported"]


def test_follows_suggest_who_saw_it_from_whom_and_the_link_is_marked_inferred(bench, tmp_path):
    source = tweet(1, "origin")
    pairs = [("late", "origin"), ("late", "hub"), ("hub", "origin"), ("hub", "late"), ("stranger", "nobody")]
    bench.load(write_table(tmp_path / "follows.csv", ("follower", "followee"), *pairs))
    retweets = [tweet(n, name, retweets=source) for n, name in enumerate(("hub", "late", "stranger"), 2)]
    spreaders, _ = traced(bench, retweets, {1: "expresses"})
    assert bench.rows("MATCH (a)-[:PROBABLY_SAW]->(b) RETURN a.id, b.id ORDER BY a.id") == [
        ("2", "1"),
        ("3", "2"),
    ]
    assert spreaders[:2] == [("origin", 3), ("hub", 1)]
    assert [(step["author"], step["inferred"]) for step in paths_to_origin(bench.graph, ["3"])["3"]] == [
        ("hub", True),
        ("origin", False),
    ]


def test_a_claim_shows_its_gaps_its_bridges_and_the_effect_of_its_check(bench):
    day = 24 * 60
    source = tweet(1, "a", minute=10 * day)
    circles = [(x, y) for circle in ("abc", "xyz") for x in circle for y in circle if x != y]
    chatter = [
        tweet(100 + n, x, minute=8 * day, replies_to=tweet(200 + n, y)) for n, (x, y) in enumerate(circles)
    ]
    posts = [
        *chatter,
        *(tweet(200 + n, y, minute=8 * day) for n, (_, y) in enumerate(circles)),
        tweet(2, "b", minute=10 * day + 5, retweets=source),
        tweet(3, "x", minute=13 * day, retweets=source),
    ]
    traced(bench, posts, {1: "expresses"})
    update_communities(bench.case, bench.graph, silent)
    casework.set_verdict(bench.case, bench.graph, "c", "false", "2024-03-12")
    assert claims.get_claim(bench.graph, "c")["outdated"]
    update_spread(bench.case, bench.graph, silent)
    view = claim_view(bench.case, bench.graph, "c")
    spread = view["spread"]
    assert not view["outdated"]
    assert (spread["before_check"], spread["after_check"]) == (2, 1)
    assert [(row["first_account"]["id"], row["spreaders"]) for row in spread["communities"]] == [
        ("a", 2),
        ("x", 1),
    ]
    assert [(row["account"]["id"], row["accounts"]) for row in spread["bridges"]] == [("a", 1)]
    assert spread["gaps"]["posts_in_week_before"] == 24
    assert [tuple(gap.values()) for gap in spread["gaps"]["gaps"]] == [
        ("2024-03-04", "2024-03-08"),
        ("2024-03-10", "2024-03-10"),
        ("2024-03-12", "2024-03-13"),
    ]


def test_only_confirmed_posts_on_untrue_claims_make_a_repeat_spreader(bench):
    authors = {1: "twice", 2: "twice", 3: "once", 4: "once", 5: "guessed", 6: "guessed"}
    bench.load_tweets(*(tweet(number, author) for number, author in authors.items()))
    verdicts = {"a": "false", "b": "misleading", "c": "unverified"}
    bench.load_claims(*((claim, verdicts[claim], post, "expresses") for post, claim in enumerate("abaca", 1)))
    bench.graph.write(
        """MATCH (t:Tweet {id: '6'}), (c:Claim {id: 'b'})
        CREATE (t)-[:ABOUT {stance: 'expresses', source: 'model'}]->(c)"""
    )
    casework.set_verdict(bench.case, bench.graph, "a", "false", "2024-03-01T00:01:30")
    update_spread(bench.case, bench.graph, silent)
    assert bench.rows("MATCH (u)-[:SPREAD {candidate: true}]->(c) RETURN u.id, c.id") == [("guessed", "b")]
    (found,) = repeat_spreaders(bench.case, bench.graph, 1)
    assert (found["id"], found["claims"], found["before_check"], found["after_check"]) == ("twice", 2, 1, 0)

    casework.set_verdict(bench.case, bench.graph, "b", "true", None)
    assert repeat_spreaders(bench.case, bench.graph, 1) == []  # before any job has run
    casework.set_verdict(bench.case, bench.graph, "b", "false", None)
    casework.judge_posts(bench.case, bench.graph, "b", ["6"], "expresses")
    casework.judge_posts(bench.case, bench.graph, "b", ["2"], "rejected")
    update_spread(bench.case, bench.graph, silent)
    assert [row["id"] for row in repeat_spreaders(bench.case, bench.graph, 1)] == ["guessed"]
