import json
from xml.etree import ElementTree

import numpy as np
import pytest

from analysis.communities.update import update_communities
from analysis.narrative.bursts import is_bursting, usual_level
from analysis.narrative.count_files import CountFile
from analysis.narrative.downloads import DOWNLOADS, download
from analysis.narrative.structure import Mining, structure
from analysis.narrative.trend import View, trend
from analysis.scope import Scope
from core.progress import silent
from tests.analysis.narrative.invented import DAY, file_of, story
from tests.cases import tweet


def counts(series):
    return [point["count"] for point in series["counts"]]


def test_a_day_without_collection_is_a_gap_and_one_without_matches_a_zero(bench):
    old = tweet(1, "ann", "an old post", minute=0)
    fog = tweet(2, "ann", "fog", minute=DAY)
    bench.load_tweets(
        fog,
        tweet(3, "bo", retweets=fog, minute=2 * DAY - 1),
        tweet(4, "cy", "sun", quotes=old, minute=2 * DAY),
        tweet(5, "di", "#fog", minute=4 * DAY),
    )

    def run(view, fields=None, files=(), **scope):
        return trend(bench.case, bench.graph, Scope(**scope), view, fields, files)

    result = run(View(window=2), {"Sun": "sun"}, query="fog")
    assert counts(result) == [None, 2, 0, None, 1]
    assert result["counts"][2] == {"time": "2024-03-03T00:00:00Z", "count": 0, "mean": 1}
    assert result["gaps"][1] == {"since": "2024-03-04T00:00:00Z", "until": "2024-03-05T00:00:00Z"}
    assert (result["total"], result["held"]) == (3, [1, 2, 1, None, 1])
    assert counts(result["compared"][0]) == [None, 0, 1, None, 0]
    assert counts(run(View(continuous=True), query="fog")) == [None, 2, 0, 0, 1]
    hours = run(View("hour"), query="fog", since="2024-03-02T23:00", until="2024-03-03T02:00")
    assert counts(hours) == [1, 0, None]
    assert counts(run(View(), query="fog until:2024-03-04 since:2024-03-02")) == [2, 0]
    assert run(View(), query="fog", since="2030-01-01")["counts"] == []

    file = CountFile.read("X", [file_of("time,count\n2024-03-05,70\n2024-03-06,80\n")])
    assert counts(run(View(), files=[file])) == [70, 80]
    both = run(View(), files=[file], query="fog", since="2024-03-05")
    assert (counts(both), counts(both["compared"][0])) == ([1, None], [70, 80])


def test_bursts_stand_out_from_noise_and_from_a_weekly_rhythm():
    values = np.random.default_rng(0).poisson(np.tile([30, 30, 30, 30, 30, 12, 12], 50)).astype(float)
    values[100:103], values[200:210] = [90, 300, 120], np.nan
    assert np.flatnonzero(is_bursting(values, usual_level(values, 29), 29)).tolist() == [100, 101, 102]


def test_a_story_is_split_by_community_mined_and_downloaded(bench):
    bench.load_tweets(*story())
    update_communities(bench.case, bench.graph, silent)
    result = trend(bench.case, bench.graph, Scope(query="fog"), View(split=True))
    assert [(burst["since"][:10], burst["peak"]) for burst in result["bursts"]] == [("2024-03-21", 62)]
    assert np.sum([counts(part) for part in result["communities"]], axis=0).tolist() == counts(result)
    largest = result["communities"][0]
    assert len(Scope(**largest["scope"]).post_ids(bench.case, bench.graph)) == largest["total"] >= 60

    def mine(query, **options):
        return structure(bench.case, bench.graph, Scope(query=query), Mining(**options))

    found = mine("fog")
    assert (found["posts"], found["texts"]) == (140, 80)
    assert found["keywords"][0] == {"word": "fog", "count": 80, "support": 1}
    assert sorted(found["itemsets"][0]["items"]) == ["factory", "fog", "poison"]
    assert {"antecedent": ["factory"], "consequent": ["poison"], "confidence": 1, "lift": 2}.items() <= found[
        "rules"
    ][0].items()
    assert mine("fog", keep_copies=True)["texts"] == 140
    assert all("mayor" in row["items"] for row in mine("fog", word="#Mayor")["itemsets"])
    assert "None of these posts" in mine("fog", word="zebra")["message"]
    small = mine("fog until:2024-03-03")
    assert (small["too_small"], small["itemsets"], small["rules"]) == (True, [], [])

    files = {name: download(bench.case, bench.graph, found, name) for name in DOWNLOADS}
    assert files["rules.csv"].decode("utf-8-sig").splitlines()[1] == "factory,poison,40,0.5,1.0,2.0"
    assert files["features.csv"].decode("utf-8-sig").startswith("account,")
    for name in ("itemset-graph.svg", "rule-graph.svg", "rule-matrix.svg"):
        assert "poison" in ElementTree.fromstring(files[name]).itertext()


@pytest.mark.parametrize("query", [None, "fog"])
def test_an_empty_case_has_an_empty_trend_and_nothing_to_mine(bench, query):
    result = trend(bench.case, bench.graph, Scope(query=query), View())
    assert json.loads(json.dumps(result, allow_nan=False))["counts"] == []
    assert "too small to mine" in structure(bench.case, bench.graph, Scope(query=query), Mining())["message"]
