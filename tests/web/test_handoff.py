import csv
import hashlib
import io
import json
import re

import networkx as nx
import polars as pl
import pytest
from playwright.sync_api import expect

from analysis import casework, marks
from analysis.communities import flags
from analysis.communities.reading import main_communities
from analysis.communities.update import update_communities
from core.progress import silent
from tests.analysis.campaigns import CAMPAIGN, Crowd
from tests.cases import START, tweet

# Ids that hold the same times as their posts state.
FIRST, GUESSED = (
    str((int(START.timestamp() + 60 * minute) * 1000 - 1288834974657) << 22) for minute in (17, 1)
)
HOSTILE = 'a\x08<script>"🌴 & שלום'
ANN = {"id_str": "5550001234567", "screen_name": "annabel", "name": HOSTILE, "followers_count": 4321}
WORDS = "=HYPERLINK(1) the old dam has cracked wide open <img src=x> says @maybelle https://news.example/dam"
SOURCE = tweet(FIRST, "", WORDS, minute=17, user=ANN, retweet_count=9876)
GUESS = tweet(GUESSED, "maybelle", "Something about a dam", minute=1)
IDENTIFYING = [
    FIRST,
    ANN["id_str"],
    "annabel",
    "bobbin",
    "maybelle",
    "wide open",
    "news.example",
    "00:17",
    "4321",
]


@pytest.fixture
def api(app, bench):
    """A claim with a confirmed cascade, a deleted post, and a cascade that only a model links to it."""
    bench.load_tweets(
        SOURCE,
        tweet(2, "bobbin", minute=20, retweets=SOURCE),
        tweet(3, "catrin", "Not so", minute=25, replies_to=SOURCE),
        tweet(4, "dorian", "Regrettable words", minute=30),
        {"delete": {"status": {"id_str": "4"}}},
        GUESS,
        tweet(5, "follower", minute=5, retweets=GUESS),
    )
    bench.load_claims(("dam", "false", FIRST, "expresses"), ("dam", "false", "3", "denies"))
    casework.judge_posts(bench.case, bench.graph, "dam", ["4"], "expresses")
    marks.mark(bench.case, bench.graph, "claim", "dam", marks.Change(note="Ring @annabel's editor"))
    bench.graph.write(
        """MATCH (t:Tweet {id: $id}), (c:Claim), (u:User {handle: 'annabel'}) SET u.score_spreader = 0.77
        CREATE (t)-[:ABOUT {source: 'model', stance: 'expresses'}]->(c)""",
        id=GUESSED,
    )
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {bench.case.secret('web')}"
    return client


def export(api, format, **more):
    response = api.get("/api/export", query_string={"format": format, **more})
    assert response.status_code == 200, response.text
    return response.data


def table(api, name, **more):
    return pl.read_parquet(export(api, f"{name}.parquet", **more))


def test_every_format_reads_back(api):
    rows = {row["id"]: row for row in csv.DictReader(io.StringIO(export(api, "csv").decode("utf-8-sig")))}
    assert rows[f"'{FIRST}"]["text"] == f"'{WORDS}"
    assert rows[f"'{FIRST}"]["url"] == f"https://x.com/i/status/{FIRST}"
    assert (rows["2"]["retweet_of"], rows["4"]["text"], rows["4"]["deleted"]) == (f"'{FIRST}", "", "true")

    for name, read in (("gexf", nx.read_gexf), ("graphml", nx.read_graphml)):
        network = read(io.BytesIO(export(api, name, claim="dam")))
        assert sorted(network.edges(data="weight")) == [
            ("bobbin", ANN["id_str"], 1),
            ("catrin", ANN["id_str"], 1),
        ]
        node = network.nodes[ANN["id_str"]]
        assert (node["label"], node["name"], node["followers"]) == (
            "annabel",
            HOSTILE.replace("\x08", ""),
            4321,
        )
        cascades = read(io.BytesIO(export(api, f"posts.{name}", query="from:catrin")))
        assert list(cascades.edges(data="kind")) == [("3", FIRST, "reply_to")]
        assert len(read(io.BytesIO(export(api, name, query="absent")))) == 0

    assert export(api, "ids", claim="dam").decode().split() == [FIRST, "2", "3"]
    assert dict(table(api, "accounts", claim="dam").select("handle", "role").rows()) == {
        "annabel": "spreader",
        "bobbin": "spreader",
        "catrin": "debunker",
        "dorian": "spreader",
    }
    assert table(api, "posts", claim="dam", candidates=1).filter("candidate")["id"].to_list() == [
        GUESSED,
        "5",
    ]
    (review,) = json.loads(export(api, "claimreview"))["@graph"]
    assert (review["claimReviewed"], review["reviewRating"]["alternateName"]) == ("Claim dam", "False")
    assert [post["url"] for post in review["itemReviewed"]["appearance"]] == [rows[f"'{FIRST}"]["url"]]


def test_pseudonyms_leave_nothing_that_would_undo_them(api, bench):
    formats = ("posts.csv", "accounts.csv", "edges.csv", "gexf", "posts.graphml")
    outputs = [export(api, name, pseudonymise=1).decode() for name in formats]
    casework.save_claim(bench.case, bench.graph, "traced:1", "The old dam has cracked wide open!", FIRST)
    casework.judge_posts(bench.case, bench.graph, "traced:1", [FIRST], "expresses")
    outputs += [
        api.get(f"/api/reports/claim/{claim}?pseudonymise=1&notes=1&download=1").text
        for claim in ("dam", "traced:1")
    ]
    hashes = [row[0] for row in bench.rows("MATCH (i:Import) RETURN i.id")]
    hashes.append(hashlib.sha256(FIRST.encode()).hexdigest()[:12])
    for output in outputs:
        words = re.sub(r"(post|account)-[0-9a-f]{16}", "", output)
        assert [secret for secret in [*IDENTIFYING, "4,321", "9876", "9,876"] if secret in words] == []
        assert [secret for secret in hashes if secret in output] == []
    assert "Account 1" in outputs[-2] and "Claim dam" in outputs[-2]

    posts, accounts = (table(api, name, pseudonymise=1) for name in ("posts", "accounts"))
    assert set(posts["author_id"]) == set(accounts["id"]) and 1000 in accounts["followers_at_least"]
    assert not set(posts["id"]) & set(table(api, "posts", pseudonymise=1, claim="dam")["id"])
    assert api.get("/api/export?format=ids&pseudonymise=1").status_code == 400


def test_a_report_stands_alone_in_a_browser_and_names_no_candidate(api, bench, served, page, tmp_path):
    page.goto(served.replace("/?", "/claims/dam?"))
    page.get_by_label("New note").fill("Checked by phone")
    page.get_by_role("button", name="Add note").click()
    expect(page.locator("#marks .note").last).to_contain_text("Checked by phone")
    page.get_by_role("link", name="Report and export").click()
    with page.expect_download() as download:
        page.locator("#report").get_by_role("button", name="Download").click()
    download.value.save_as(saved := tmp_path / "report.html")
    page.get_by_role("button", name="Open the report").click()
    expect(page.locator(".verdict")).to_have_css("font-weight", "700")

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(saved.as_uri())
    assert fetched == [saved.as_uri()]
    assert page.locator("#spreaders strong").all_inner_texts() == ["@annabel", "@bobbin", "@dorian"]
    assert page.locator(".drawing .dot").count() == 4 and page.locator(".chart rect").count() == 4
    assert page.locator("img, script").count() == 0
    expect(page.locator(".post").first).to_contain_text("<img src=x> says @[withheld]")
    expect(page.locator(".post a").first).to_have_attribute("href", f"https://x.com/i/status/{FIRST}")
    expect(page.locator(".post", has_text="@dorian")).to_contain_text("has since deleted")
    expect(page.locator("#gaps")).to_contain_text("At least one is earlier")
    for (sha256,) in bench.rows("MATCH (i:Import) RETURN i.sha256"):
        expect(page.locator("#files")).to_contain_text(sha256)
    private = ["maybelle", GUESSED, "@follower", "Regrettable", "by phone", "77%"]
    assert [words for words in private if words in saved.read_text()] == []
    assert page.pdf().startswith(b"%PDF")
    fuller = api.get("/api/reports/claim/dam?notes=1&scores=1").text
    assert "by phone" in fuller and "77%" in fuller


def test_a_report_on_a_suspicious_community_names_only_those_whom_a_person_flagged(bench, client):
    case, graph = bench.case, bench.graph
    bench.load_tweets(*Crowd().push(CAMPAIGN).tweets)
    update_communities(case, graph, silent)
    (queued,) = client.get("/api/attention").json["matters"]["communities"]["rows"]
    assert "suspicion" in client.get("/attention").text

    def named(**options):
        report = client.get(f"/api/reports/community/{queued['id']}", query_string=options).text
        assert "On 8 occasions" in report and report.count("<circle") == len(CAMPAIGN)
        return [member for member in CAMPAIGN if member in report]

    assert named() == []
    found = main_communities(case, graph)
    for state, members in (("flagged", CAMPAIGN[:5]), ("cleared", CAMPAIGN[4:6])):
        flags.review_community(case, graph, found.view, found.row(queued["id"]), state, "Why", members)
    assert (named(), named(pseudonymise=1)) == (CAMPAIGN[:4], [])
    assert "cleared as a member" in client.get(f"/marks/account/{CAMPAIGN[4]}").text
    assert "cleared 2 members" in client.get("/casework").text
