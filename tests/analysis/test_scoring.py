import pytest

from analysis.cascade_tables import cascade_tables
from analysis.scoring import train, update_scores
from analysis.tasks import TASKS
from core.errors import InputError
from core.progress import silent
from gnn.training import load
from tests.cases import tweet


def test_veracity_follows_from_stance_and_verdict_and_claims_that_share_a_post_stay_together(bench):
    bench.load_tweets(*(tweet(n, "ann") for n in range(1, 6)), tweet(6, "bo", replies_to=tweet(1, "ann")))
    bench.load_claims(
        ("a", "false", 1, "expresses"),
        ("a", "false", 2, "denies"),
        ("b", "true", 2, "expresses"),
        ("c", "true", 3, "denies"),
        ("d", "unverified", 4, "expresses"),
    )
    posts, items = cascade_tables(bench.graph, TASKS["veracity"])
    assert items.select("id", "label", "claim").rows() == [
        ("1", "false", "a"),
        ("2", "true", "a"),
        ("3", "false", "c"),
        ("4", None, None),
    ]
    assert posts.filter(cascade="1").select("id", "parent").rows() == [("1", None), ("6", "1")]


def test_scores_are_written_refreshed_and_withdrawn_with_their_labels(bench):
    words = {"true": "officials confirm the report", "false": "shocking secret they hide"}
    verdicts = ["true", "false"] * 4
    posts = [tweet(n, f"u{n}", f"{words[verdicts[n % 8]]} {n}") for n in range(1, 161)]
    bench.load_tweets(*posts)
    labels = bench.load_claims(*((f"c{n % 8}", verdicts[n % 8], n, "expresses") for n in range(1, 161)))
    update_scores(bench.case, bench.graph, silent)
    means = dict(bench.rows("MATCH (t)-[:ABOUT]->(c) RETURN c.verdict, avg(t.score_veracity)"))
    assert means["false"] > 0.5 > means["true"]
    assert load(bench.case.path / "models" / "veracity-bigcn").classes == ["false", "true"]
    bench.undo(labels)
    assert "too few" in update_scores(bench.case, bench.graph, silent)["summary"]
    assert bench.rows("MATCH (t:Tweet) RETURN count(t.score_veracity)") == [(0,)]


def test_a_task_without_labels_says_what_it_needs(bench):
    with pytest.raises(InputError, match="labelled rumour and non-rumour"):
        train(bench.case, bench.graph, silent, "rumour")
