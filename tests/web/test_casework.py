import pytest

from analysis import casework, marks
from analysis.communities.update import update_communities
from analysis.desk.attention import update_desk
from analysis.spread.update import update_spread
from core.actor import acting_as
from core.progress import silent
from tests.cases import tweet
from workers import records

SOURCE = tweet(1, "ann", "The dam has cracked https://news.example/Dam?utm_source=x")


@pytest.fixture
def api(app, bench):
    bench.load_tweets(
        SOURCE,
        *(tweet(number, f"fan{number}", retweets=SOURCE) for number in range(2, 6)),
        tweet(6, "bob", "A cracked café window"),
        tweet(7, "", "Hello", user={"id_str": "77", "screen_name": "OldName"}),
        tweet(8, "", "Again", user={"id_str": "77", "screen_name": "annex", "followers_count": 9}),
    )
    bench.load_claims(("dam", "", "1", "expresses"))
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {bench.case.secret('web')}"
    return client


def test_marks_reach_the_graph_and_a_second_editor_is_told_of_the_first(api, bench):
    seen = api.get("/api/marks/account/ann").json["seen"]
    with acting_as("kim"):
        change = marks.Change(
            verdict="automated", flag="Posts at night", tag=["Watch  List", "b"], note="<b>x"
        )
        marks.mark(bench.case, bench.graph, "account", "ann", change, seen)
        casework.set_verdict(bench.case, bench.graph, "dam", "false", None)
    for address, verdict in (("/api/marks/account/ann", "authentic"), ("/api/verdicts/dam", "true")):
        refused = api.post(address, json={"verdict": verdict, "note": "Lost?", "seen": seen})
        assert refused.status_code == 409 and "kim" in refused.json["error"]
    assert api.post("/api/verdicts/dam", json={"verdict": "true"}).json["replaced"]["who"] == "kim"
    assert "&lt;b&gt;x" in api.get("/marks/account/ann").text

    (note,) = api.get("/api/marks/account/ann").json["notes"]
    after = api.post("/api/marks/account/ann", json={"untag": "B", "withdraw": note["subject"]}).json
    assert (after["notes"], len(after["history"])) == ([], 7)
    bench.load_tweets(tweet(9, "ann"))
    assert bench.rows("MATCH (u:User {id: 'ann'}) RETURN u.verdict, u.flag, u.tags") == [
        ("automated", "Posts at night", ["watch list"])
    ]
    assert "@ann" in api.get("/tags/watch list").text
    assert "flagged it: Posts at night" in api.get("/casework").text
    for thing, given, status in (("post/99", {"note": "x"}, 404), ("post/1", {"verdict": "automated"}, 400)):
        assert api.post(f"/api/marks/{thing}", json=given).status_code == status


def test_a_note_on_a_community_is_found_after_its_members_change(api, bench):
    def community_of(account):
        update_communities(bench.case, bench.graph, silent)
        return bench.rows("MATCH (:User {id: $id})-[:MEMBER_OF]->(g) RETURN g.id", id=account)[0][0]

    first = community_of("ann")
    api.post(f"/api/marks/community/{first}", json={"note": "Fan club"})
    bench.load_tweets(tweet(10, "newcomer", retweets=SOURCE), tweet(11, "eve", replies_to={"id_str": "6"}))
    assert community_of("ann") != first
    (earlier,) = api.get(f"/api/marks/community/{community_of('ann')}").json["earlier"]
    assert (earlier["size"], earlier["share"], earlier["notes"][0]["value"]) == (5, 1, "Fan club")
    assert api.get(f"/api/marks/community/{community_of('eve')}").json["earlier"] == []


def test_one_box_finds_each_kind_of_thing(api):
    def found(text, kind, key="id"):
        return [
            row[key] for row in api.get("/api/search", query_string={"q": text}).json["found"][kind]["rows"]
        ]

    assert found("claim DAM", "claims") == ["dam"]
    assert found("@oldname", "accounts") == found("77", "accounts") == ["77"]
    assert found("ann", "accounts") == found("https://x.com/Ann", "accounts") == ["ann", "77"]
    assert found("cracked", "posts") == ["1", "6"]
    assert found("CAFE", "posts") == found("https://twitter.com/bob/status/6", "posts") == ["6"]
    assert found("http://www.news.example/Dam?utm_medium=y", "posts") == ["1"]
    assert found("news.example/dam", "links", "link") == ["https://news.example/Dam"]
    for odd in ('"(', "@", "<b>", "\x00", "-", "a:b"):
        assert api.get("/search", query_string={"q": odd}).status_code == 200


def test_attention_lists_what_waits_until_it_is_dealt_with(api, bench):
    case, graph = bench.case, bench.graph
    casework.judge_posts(case, graph, "dam", ["1"], "expresses")
    bench.load_tweets({"delete": {"status": {"id_str": "1"}}}, {"delete": {"status": {"id_str": "7"}}})
    graph.write(
        """MATCH (t:Tweet {id: '6'}), (c:Claim) SET c.searched = 1.0
        CREATE (t)-[:ABOUT {source: 'model', stance: 'other'}]->(c)"""
    )
    update_spread(case, graph, silent)
    update_desk(case, graph, silent)
    (job,) = records.create(graph, [("spread", {})])
    records.finish(graph, job, records.claim(graph, job)["attempt"], "failed", error="Out of memory")
    matters = api.get("/api/attention").json["matters"]
    assert {name: [row["id"] for row in matter["rows"]] for name, matter in matters.items()} == {
        "failed_jobs": [job],
        "deleted_posts": ["1"],
        "unreviewed": ["dam"],
        "without_verdict": ["dam"],
    }
    assert "Out of memory" in api.get("/attention").text
    api.post("/api/marks/post/1", json={"note": "Archived"})
    api.post("/api/marks/claim/dam", json={"verdict": "false"})
    assert not {"deleted_posts", "without_verdict"} & set(api.get("/api/attention").json["matters"])
