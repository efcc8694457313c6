import html
import re
from urllib.parse import quote

import pytest

from analysis.communities.update import update_communities
from analysis.marks import set_tag
from analysis.search import update_index
from analysis.spread.update import update_spread
from core.progress import silent
from tests.cases import tweet, write_table

MARKUP = "<img src=x onerror=alert(1)>"


def crawl(client):
    """Every page that links lead to, by address."""
    pages, waiting = {}, ["/"]
    while waiting:
        if (address := waiting.pop()) not in pages:
            response = client.get(address)
            assert response.status_code == 200, address
            pages[address] = response.text
            waiting += [html.unescape(link) for link in re.findall(r'<a [^>]*href="(/[^"#]*)', response.text)]
    return pages


def test_an_empty_case_says_what_to_do(client):
    assert "This case is empty" in crawl(client)["/"]


def test_every_link_works_every_page_has_json_and_text_stays_text(bench, client, tmp_path):
    link = {"urls": [{"expanded_url": "javascript:alert(1)"}]}
    source = tweet(
        1, "ann", MARKUP, entities=link, user={"id_str": "ann", "screen_name": MARKUP, "name": MARKUP}
    )
    bench.load_tweets(
        tweet(2, "bo", retweets=source),
        tweet(3, "cy", replies_to=source),
        tweet(4, "cy", quotes=tweet(5, "di")),
    )
    odd_id = "at://did:plc:x/a?b#c%20/../d"
    rows = [(odd_id, MARKUP, "false", "javascript:alert(1)", post) for post in ("1", "77")]
    bench.load(write_table(tmp_path / "c.csv", ("claim_id", "claim", "verdict", "source", "post_id"), *rows))
    assert "has not been traced" in client.get(f"/claims/{quote(odd_id, safe='')}").text
    update_communities(bench.case, bench.graph, silent)
    update_spread(bench.case, bench.graph, silent)
    update_index(bench.case, bench.graph, silent)

    pages = crawl(client)
    shown = {address: text for address, text in pages.items() if not address.startswith("/api/")}
    assert {address.split("/")[1].partition("?")[0] for address in shown} >= {
        "claims",
        "posts",
        "accounts",
        "communities",
        "imports",
    }
    assert [address for address in shown if "?" not in address and f"/api{address}" not in pages] == []
    everything = "".join(shown.values())
    assert html.escape(MARKUP) in everything
    assert MARKUP not in everything and 'href="javascript' not in everything
    assert not re.search(r'<(script|link|img)[^>]* (src|href)="(https?:)?//', everything)


def test_claims_are_found_whatever_the_case_accents_or_arabic_marks(bench, client, tmp_path):
    rows = [("Le café est fermé", "false"), ("أُغلقت المدرسة", "true"), ("The café is open", "true")]
    bench.load(write_table(tmp_path / "c.csv", ("claim", "verdict"), *rows))

    def found(**query):
        return {claim["text"] for claim in client.get("/api/", query_string=query).json["claims"]}

    assert found(q="FERME cafe") == {rows[0][0]}
    assert found(q="اغلقت") == {rows[1][0]}
    assert found(q="cafe", verdict="true") == {rows[2][0]}
    assert found(q=".*") == set()


def test_an_account_is_found_by_any_of_its_handles_and_a_reused_handle_stays_two_accounts(bench, client):
    seen = [("7", "Abc"), ("7", "Renamed"), ("8", "abc")]
    bench.load_tweets(
        *(tweet(n, "", user={"id_str": id_, "screen_name": name}) for n, (id_, name) in enumerate(seen, 1))
    )
    found = client.get("/api/accounts", query_string={"q": "@ABC"}).json["accounts"]
    assert [(account["id"], account["handle"]) for account in found] == [("7", "Renamed"), ("8", "abc")]


@pytest.mark.parametrize(("address", "status"), [("/claims/none", 404), ("/nowhere", 404), ("/?sort=x", 400)])
def test_errors_have_one_shape(client, address, status):
    assert client.get(address).status_code == status
    response = client.get(f"/api{address}")
    assert (response.status_code, response.json["status"], set(response.json)) == (
        status,
        status,
        {"error", "status"},
    )


def test_a_cascade_that_was_shown_follows_the_next_import(bench, client):
    source = tweet(1, "ann")
    for size in (2, 3):
        bench.load_tweets(tweet(size, "bo", retweets=source))
        assert client.get("/api/posts/1").json["cascade"]["size"] == size
        assert client.get("/api/trees/1").json["total"] == size


def test_a_remembered_page_follows_imports_and_decisions(bench, client):
    def listed(**query):
        return [account["id"] for account in client.get("/api/accounts", query_string=query).json["accounts"]]

    bench.load_tweets(tweet(1, "ann"))
    assert listed() == ["ann"]
    bench.load_tweets(tweet(2, "bo"))
    assert listed() == ["ann", "bo"]
    for tagged in (["bo"], ["ann", "bo"]):
        set_tag(bench.case, bench.graph, "account", tagged, "watch")
        assert listed(saved="watch") == tagged
