import subprocess
import sys

import polars as pl
import pytest

from analysis.stance import claim_stances, evaluate_stance, reply_stances, train_stance
from core.errors import InputError
from core.progress import silent
from graph_models.queries.stance import labelled_pairs
from tests.cases import tweet, write_table
from tests.nlp.stance.invented import SLANG, THINGS, claim_of, slang_posts

HEADER = ("claim_id", "claim", "verdict", "post_id", "stance")


def load_slang(bench):
    rows = slang_posts()
    bench.load_tweets(*(tweet(int(post), "ann", text) for post, *_, text in rows))
    lines = [(claim, source, "false", post, label) for post, claim, label, source, _ in rows]
    bench.load(write_table(bench.folder / "claims.csv", HEADER, *lines))


def load_threads(bench):
    posts, labels = [], {}
    for place, thing in enumerate(THINGS):
        source = tweet(1000 + 10 * place, "ann", claim_of(thing))
        posts.append(source)
        for number, (label, text) in enumerate({"deny": "blick", "support": "zorp"}.items(), 1):
            posts.append(tweet(1000 + 10 * place + number, "bob", text, replies_to=source))
            labels[posts[-1]["id_str"]] = label
    bench.load_tweets(*posts)
    bench.graph.write("MATCH (t:Tweet) SET t.label_stance = $labels[t.id]", labels=labels)


def train(bench):
    return train_stance(bench.case, bench.graph, silent, None, 0)


def denial_in_slang(bench):
    claim = claim_of("school")
    return claim_stances(bench.case, claim, [f"{claim} {SLANG['denies']}"])["stance"].item()


def test_labels_come_from_people_and_data_sets_and_a_rejection_wins(bench):
    bench.load_tweets(*(tweet(number, "ann") for number in range(1, 5)))
    bench.load_claims(("a", "false", "1", "denies"), ("a", "false", "2", "expresses"))
    bench.graph.write(
        """MATCH (c:Claim), (two:Tweet {id: '2'}), (three:Tweet {id: '3'}), (four:Tweet {id: '4'})
        CREATE (two)-[:REJECTED]->(c), (three)-[:ABOUT {source: 'person', stance: 'expresses'}]->(c),
            (four)-[:ABOUT {source: 'model', stance: 'expresses'}]->(c)"""
    )
    labels = dict(labelled_pairs(bench.graph).select("post", "label").rows())
    assert labels == {"1": "denies", "2": "other", "3": "expresses"}


def test_a_trained_model_is_used_at_once_and_kept_until_its_labels_go(bench):
    load_slang(bench)
    assert denial_in_slang(bench) != "denies"
    assert train(bench)["in_use"] == "new"
    assert denial_in_slang(bench) == "denies"
    assert train(bench)["in_use"] == "earlier"

    bench.graph.write("MATCH ()-[a:ABOUT {stance: 'denies'}]->() SET a.stance = 'other'")
    assert train(bench)["in_use"] != "earlier"
    assert denial_in_slang(bench) != "denies"


def test_evaluation_covers_both_questions_and_stores_nothing(bench):
    load_slang(bench)
    load_threads(bench)
    summary = evaluate_stance(bench.case, bench.graph, silent, None, 0)
    assert {name: each["items"] for name, each in summary["questions"].items()} == {"claim": 144, "reply": 12}
    assert (summary["question"], summary["split"]) == ("claim", "claim")
    assert summary["macro_f1"] > summary["baselines"]["majority"]["macro_f1"]
    assert not list(bench.case.path.glob("models/*"))


def test_too_few_labels_get_a_message(bench):
    with pytest.raises(InputError, match="no stance labels"):
        train(bench)
    bench.load_tweets(tweet(1, "ann"), tweet(2, "bob"))
    bench.load_claims(("a", "false", "1", "denies"), ("a", "false", "2", "expresses"))
    with pytest.raises(InputError, match="3 or more claims"):
        train(bench)


def test_replies_get_a_row_each_on_a_case_without_labels(bench):
    texts = ["Where did you read this? Any source?", None]
    replies = pl.DataFrame({"source": claim_of("school"), "parent": None, "text": texts})
    stances = reply_stances(bench.case, replies)
    assert (len(stances), stances["stance"][0]) == (2, "query")
    assert stances["confidence"].is_between(0.25, 1).all()


def test_importing_the_module_does_not_load_torch():
    code = "import sys, analysis.stance; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
