import re

from analysis.communities.update import update_communities
from analysis.spread.update import update_spread
from core.progress import silent
from tests.cases import tweet
from tests.command_line import ROOT


def test_the_manuals_recipes_give_what_they_say(bench, app):
    source = tweet(1, "ann", "The fog is green")
    bench.load_tweets(tweet(2, "bo", retweets=source), tweet(3, "cy", quotes=source), tweet(4, "di"))
    bench.load_claims(("c", "false", 1, "expresses"), ("c", "false", 3, "denies"))
    bench.graph.write(
        """MATCH (t:Tweet {id: '4'}), (c:Claim)
        CREATE (t)-[:ABOUT {stance: 'expresses', source: 'model'}]->(c)"""
    )
    update_communities(bench.case, bench.graph, silent)
    update_spread(bench.case, bench.graph, silent)

    def first_columns(query):
        given = {"account": "@bo", "claim": "c", "post": "1"}
        asked = {"query": query, "parameters": {name: given[name] for name in re.findall(r"\$(\w+)", query)}}
        headers = {"Authorization": f"Bearer {bench.case.secret('web')}"}
        rows = app.test_client().post("/api/console/download", json=asked, headers=headers).json
        return [tuple(row.values())[:2] for row in rows]

    recipes = re.findall(r"```cypher\n(.*?)```", (ROOT / "docs" / "recipes.md").read_text(), re.DOTALL)
    kinds, posts, spreaders, earliest, stances, paths, communities = map(first_columns, recipes)
    assert kinds == [("post", 2), ("quote", 1), ("retweet", 1)]
    assert posts == [("retweet", "The fog is green")]
    assert [handle for handle, _ in spreaders] == ["ann", "bo"]
    assert earliest == [("1", "The fog is green")]
    assert stances == [("expresses", 2), ("denies", 1)]
    assert len(paths) == 2
    assert communities == [(1, 2)]
