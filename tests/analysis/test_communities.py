from datetime import timedelta
from itertools import count, permutations

import igraph
import numpy as np
import polars as pl
import pytest

from analysis import casework, networks
from analysis.communities import partition
from analysis.communities.reading import Communities, account_measures, main_communities
from analysis.communities.settings import Settings
from analysis.communities.update import update_communities
from analysis.views import require_view
from core.errors import InputError
from core.progress import silent
from graph_models import gds
from graph_models.results import current_results
from tests.analysis.campaigns import CAMPAIGN, Crowd
from tests.cases import START, tweet, write_table


def retweets(pairs):
    numbers = count(1)
    return [tweet(next(numbers), fan, retweets=tweet(next(numbers), star)) for fan, star in pairs]


def update(bench, **settings):
    update_communities(bench.case, bench.graph, silent, **settings)
    return Communities(
        bench.case, bench.graph, require_view(bench.case, bench.graph, Settings(**settings).view)
    )


def members(bench):
    rows = bench.rows("MATCH (u)-[:MEMBER_OF]->(c) WITH c, u ORDER BY u.id RETURN collect(u.id) AS ids, c.id")
    return {"".join(ids): community for ids, community in rows}


def rolls(found):
    return {"".join(sorted(found.members(found.row(card["id"]))["id"])) for card in found.listed()}


def test_two_circles_with_one_tie_are_two_communities(bench):
    bench.load_tweets(
        *retweets([*permutations("abcd", 2), *permutations("xyz", 2), "xa"]), tweet(99, "loner")
    )
    for algorithm in ("louvain", "leiden", "walktrap"):
        found = update(bench, algorithm=algorithm)
        assert set(members(bench)) == {"abcd", "xyz"}
        figures = [(c["number"], c["size"], c["inner"], c["outer"], c["conductance"]) for c in found.listed()]
        assert figures == [(1, 4, 12, 1, 1 / 13), (2, 3, 6, 1, 1 / 13)]
        assert found.view.details["method"] == f"{algorithm.title()} on the whole graph."
    assert bench.rows("CALL gds.graph.list() YIELD graphName RETURN graphName") == []


@pytest.mark.filterwarnings("ignore:More than 30% of hub")
def test_ranks_and_modularity_agree_with_igraph_whatever_the_order_of_imports(bench):
    random = np.random.default_rng(0)
    pairs = [(f"u{a:02}", f"u{b:02}") for a, b in random.integers(0, 60, (240, 2)) if a != b]
    posts, found, manifests = retweets(pairs), [], []
    for halves in ((posts[:120], posts[120:]), (posts[120:], posts[:120])):
        for manifest in manifests:
            bench.undo(manifest)
        manifests = [bench.load_tweets(*half) for half in halves]
        details = update(bench).view.details
        found.append(members(bench))
    assert len(found[0]) > 2
    assert found[0] == found[1]

    plain = igraph.Graph.TupleList(pairs, directed=True)
    simple = plain.copy().simplify()
    ours = pl.DataFrame(
        bench.graph.read(
            """UNWIND $ids AS id MATCH (u:User {id: id})-[:MEMBER_OF]->(c) RETURN c.number AS community,
            u.pagerank AS pagerank, u.hub AS hub, u.authority AS authority, u.betweenness AS betweenness""",
            ids=plain.vs["name"],
        )
    )
    assert list(ours["pagerank"] / len(ours)) == pytest.approx(plain.pagerank(), rel=1e-4)
    assert list(ours["hub"]) == pytest.approx(simple.hub_score(), abs=1e-4)
    assert list(ours["authority"]) == pytest.approx(simple.authority_score(), abs=1e-4)
    assert list(ours["betweenness"]) == pytest.approx(simple.betweenness())
    assert details["modularity"] == pytest.approx(plain.modularity(list(ours["community"]), directed=False))


def test_walktrap_on_a_core_places_everyone_else_by_their_ties(monkeypatch):
    cliques = [pair for start in (0, 5) for pair in permutations(range(start, start + 5), 2)]
    edges = pl.DataFrame([*cliques, (0, 5), (10, 1), (11, 10), (12, 6)], ["source", "target"], orient="row")
    monkeypatch.setattr(networks, "WALKTRAP_ACCOUNTS", 10)
    found, outside = networks.walktrap(13, edges.with_columns(weight=1))
    groups = found.group_by("community").agg("node")["node"].to_list()
    assert (sorted(groups), outside) == ([[0, 1, 2, 3, 4, 10, 11], [5, 6, 7, 8, 9, 12]], 3)


def test_a_graph_too_large_for_the_heap_is_refused_before_it_is_projected(bench):
    with pytest.raises(InputError, match="WHOSPREAD_NEO4J_HEAP_MB"):
        gds._require_memory(bench.graph, 10**9, 10**10)


def test_an_import_makes_the_result_stale_and_a_new_run_replaces_it(bench, tmp_path):
    assert "No two" in update(bench).view.details["summary"]
    bench.load_tweets(*retweets(["ab"]))
    update(bench)
    before = members(bench)
    bench.load(write_table(tmp_path / "edges.csv", ("source", "target"), ("x", "y")))
    assert current_results(bench.graph)["communities"].stale
    update(bench)
    assert not current_results(bench.graph)["communities"].stale
    assert len(members(bench)) == 2
    assert members(bench)["ab"] == before["ab"]
    assert bench.rows("MATCH (c:Community) RETURN count(c)") == [(2,)]


def test_a_scope_or_interaction_has_communities_of_its_own_and_leaves_the_graph_alone(bench):
    flood, fire = tweet(1, "a", "flood"), tweet(2, "x", "fire")
    mention = {"user_mentions": [{"id_str": "n", "screen_name": "n"}]}
    bench.load_tweets(
        tweet(3, "b", retweets=flood),
        tweet(4, "y", retweets=fire),
        tweet(5, "z", replies_to=fire),
        tweet(6, "m", "@n", entities=mention),
    )
    assert rolls(update(bench)) == {"ab", "xyz"}
    assert rolls(update(bench, scope={"query": "fire"})) == {"xy"}
    assert rolls(update(bench, scope={"since": "2024-03-01T00:05"})) == {"xz"}
    assert rolls(update(bench, by=["mention", "reply"])) == {"mn", "xz"}
    assert set(members(bench)) == {"ab", "xyz"}


def test_a_campaign_is_set_apart_from_those_it_amplifies_and_a_fan_club_is_not_suspicious(bench):
    crowd = Crowd().push(CAMPAIGN)
    for day in range(8):
        hit = crowd.post("star", 1440 * day + 7)
        for fan in range(10):
            crowd.post(f"fan{fan}", 1440 * day + 7 + crowd.random.random() / 2, retweets=hit)
    bench.load_tweets(*crowd.tweets)
    found = update(bench)
    (campaign,) = found.queue(10)
    details = found.details(campaign["id"])
    assert sorted(member["id"] for member in details["members"]) == CAMPAIGN
    assert "On 8 occasions" in details["evidence"][0]["text"]
    authors = "UNWIND $ids AS id MATCH (u)-[:POSTED]->(:Tweet {id: id}) RETURN DISTINCT left(u.id, 4)"
    assert bench.rows(authors, ids=details["evidence"][0]["posts"]) == [("sock",)]
    assert bench.rows("MATCH (u)-[:MEMBER_OF]->({suspicious: true}) RETURN u.id ORDER BY u.id") == [
        (m,) for m in CAMPAIGN
    ]
    assert bench.rows(
        "MATCH (a)-[r:COORDINATES_WITH]->() RETURN left(a.id, 3) AS a, count(*), min(r.weight) ORDER BY a"
    ) == [("fan", 45, 8), ("soc", 28, 8)]

    ((club,),) = bench.rows("MATCH (:User {id: 'star'})-[:MEMBER_OF]->(c) RETURN c.id")
    fans = found.details(club)
    assert (
        fans["community"]["conductance"],
        fans["community"]["few_sources"],
        fans["community"]["suspicious"],
    ) == (0, 1, False)
    assert "its fans" in fans["explained"][0]["explanation"]
    assert account_measures(bench.case, bench.graph).filter(id="sock00")["synchrony"].to_list() == [1]


def test_new_accounts_that_copy_an_untrue_claim_are_suspicious_without_acting_at_once(bench):
    crowd, words = Crowd(people=60, retweets=120), "the dam has burst and nobody is being told"
    for number, post in enumerate(crowd.tweets):
        post["user"]["created_at"] = (START - timedelta(days=20 * number + 99)).isoformat()
    boss, copies = crowd.post("boss", 0), []
    for number in range(12):
        user = {
            "id_str": f"new{number}",
            "screen_name": f"new{number}",
            "created_at": (START - timedelta(hours=number)).isoformat(),
        }
        crowd.post("", 900 * number, retweets=boss, user=user)
        copies.append(crowd.post("", 900 * number + 5, words, user=user)["id_str"])
    for number in range(30):
        crowd.post(f"person{number}", number, " ".join(f"word{number}x{place}" for place in range(6)))
    bench.load_tweets(*crowd.tweets)
    before = update(bench).queue(10)
    bench.load_claims(*(("dam", "false", post, "expresses") for post in copies))
    update(bench)
    found = main_communities(bench.case, bench.graph)
    (card,) = found.queue(10)
    details = found.details(card["id"])
    assert [reason["measure"] for reason in details["evidence"]][:3] == [
        "created_together",
        "copied_text",
        "false_claims",
    ]
    assert card["suspicion"] > before[0]["suspicion"]
    assert [member["id"] for member in details["members"] if not member["acts"]] == ["boss"]
    assert "dam" in details["words"]

    (run,) = bench.rows("MATCH ()-[r:MEMBER_OF]->() RETURN DISTINCT r.run")
    casework.set_verdict(bench.case, bench.graph, "dam", "true", None)
    assert update(bench).queue(10) == before
    stored = bench.rows("MATCH (g:Community {id: $id}) RETURN g.run, g.suspicion, g.reasons", id=card["id"])
    assert stored == [(*run, before[0]["suspicion"], before[0]["reasons"])]


def test_leaving_a_ranking_stops_it(bench):
    size = 300_000
    accounts = pl.select(node=pl.int_range(size)).with_columns(id=pl.col("node").cast(pl.String))
    ends = np.random.default_rng(0).integers(size, size=(2, size))
    edges = pl.DataFrame({"source": ends[0], "target": ends[1]}).unique().with_columns(weight=1)
    with partition.ranking(bench.graph, accounts, edges, "louvain") as ranking:
        pass
    assert "terminated" in str(ranking.exception())
    assert bench.rows("CALL gds.graph.list() YIELD graphName RETURN graphName") == []
