"""Ways in which a page could lead someone to accuse an account wrongly."""

from playwright.sync_api import expect

from analysis import casework
from analysis.spread.update import update_spread
from core.progress import silent
from graph_models.queries.known_claims import claims_on
from tests.cases import tweet

DAY = 24 * 60


def test_one_post_under_two_wordings_of_a_claim_makes_no_repeat_spreader(bench, client):
    bench.load_tweets(tweet(1, "once"), tweet(2, "twice"), tweet(3, "twice"))
    links = [("a", 1), ("b", 1), ("a", 2), ("b", 3)]
    bench.load_claims(*((claim, "false", post, "expresses") for claim, post in links))
    update_spread(bench.case, bench.graph, silent)
    assert [account["id"] for account in client.get("/api/spreaders").json["accounts"]] == ["twice"]


def test_a_post_on_the_day_of_a_check_without_a_time_is_not_after_it(bench, client):
    minutes = {"before": 60, "same_day": DAY + 60, "after": 2 * DAY + 60}
    bench.load_tweets(*(tweet(n, name, minute=at) for n, (name, at) in enumerate(minutes.items(), 1)))
    bench.load_claims(*(("c", "unverified", post, "expresses") for post in (1, 2, 3)))
    casework.set_verdict(bench.case, bench.graph, "c", "false", "2024-03-02")
    update_spread(bench.case, bench.graph, silent)
    shown = client.get("/api/claims/c").json
    assert (shown["spread"]["before_check"], shown["spread"]["after_check"]) == (1, 1)
    assert {row["id"]: row["before_check"] for row in shown["rows"]} == {
        "before": True,
        "same_day": None,
        "after": False,
    }


def test_the_claims_already_on_some_posts_leave_out_a_models_guesses(bench):
    bench.load_tweets(*(tweet(number, "ann") for number in (1, 2, 3)))
    links = [("a", 1), ("b", 1), ("b", 2), ("c", 3)]
    bench.load_claims(*((claim, "false", post, "expresses") for claim, post in links))
    bench.graph.write("MATCH ()-[a:ABOUT]->(:Claim {id: 'c'}) SET a.source = 'model'")
    found = claims_on(bench.graph, ["1", "2", "3"])
    assert [(claim["id"], claim["posts"]) for claim in found] == [("b", 2), ("a", 1)]


def test_typing_a_search_on_the_review_page_judges_nothing(bench, served, page):
    bench.load_tweets(tweet(1, "ann"))
    bench.load_claims(("c", "false", 1, "expresses"))
    page.goto(served.replace("/?", "/review/c?"))
    page.wait_for_selector("#review[data-ready]")
    page.keyboard.type("/adore")
    expect(page.locator(".find input")).to_have_value("adore")
    expect(page.locator("[name=post]")).not_to_be_checked()
