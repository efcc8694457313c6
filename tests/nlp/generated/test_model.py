import numpy as np
import polars as pl
import pytest
from scipy.special import softmax
from sklearn.ensemble import HistGradientBoostingClassifier

from core.errors import InputError
from core.learning.doubts import UNLIKE
from core.learning.fitted import Fitted
from core.learning.study import Study
from core.learning.workspace import Workspace
from nlp.generated.model import WEAK, Blend
from nlp.generated.surface import boosted_trees
from tests.nlp.tuning.tiny import sentence, tables_of

HABITS = {"gpt2": "{} allegedly", "human": "{} https://example.org/a", "rnn": "{}…"}


def posts(count, seed, labels=tuple(HABITS)):
    random = np.random.default_rng(seed)
    return tables_of(
        [{"text": HABITS[label].format(sentence(random)), "label": label} for label in labels * count]
    )


def train(tables, folder):
    return Study(Blend, tables, split="event", options={"pretrained": folder, "batch": 16}).final()


@pytest.fixture(scope="module")
def fitted(tiny_bert):
    return train(posts(50, 0), tiny_bert)


def test_it_tells_people_from_each_kind_of_machine_after_storage_too(fitted, tmp_path):
    unseen = posts(10, 1)
    chances = fitted.predict(unseen)["probabilities"].to_numpy()
    assert np.array(fitted.classes)[chances.argmax(axis=1)].tolist() == unseen.items["label"].to_list()
    fitted.save(tmp_path, {})
    again = Fitted.load(tmp_path, Blend, Workspace()).predict(unseen)
    assert again["probabilities"].to_numpy() == pytest.approx(chances)


def test_evidence_names_words_and_formatting(fitted):
    evidence = fitted.explain(posts(1, 2, ("rnn",)), fitted.classes.index("rnn"))
    assert evidence.filter(kind="word")["text"][0].endswith("…")
    named = evidence.filter(pl.col("effect") > 0, kind="feature")["text"][0]
    assert named in ("how it ends", "its punctuation", "its emoji, digits and symbols")


def test_it_abstains_on_another_language_and_copes_with_no_text(fitted):
    texts = ["el puente viejo se ha caído esta mañana", "انهار الجسر القديم هذا الصباح", None, "x" * 100_000]
    scores = fitted.predict(tables_of([{"text": text, "label": "human"} for text in texts]))
    assert scores["doubt"].to_list()[:2] == [UNLIKE, UNLIKE] and not scores["doubt"].has_nulls()
    assert np.isfinite(scores["probabilities"].to_numpy()).all()


def test_a_reply_scores_the_same_whether_or_not_its_platform_names_the_addressee(fitted):
    forms = [("@user the old road", "reply"), ("the old road", "reply"), ("the old road", None)]
    tables = tables_of([{"text": text, "kind": kind, "label": "human"} for text, kind in forms])
    named, unnamed, original = fitted.predict(tables)["probabilities"].to_numpy()
    assert unnamed == pytest.approx(named) and original != pytest.approx(named)


def test_it_calls_a_post_a_machines_only_at_three_to_one(fitted):
    chances = np.array(
        [[0.05, 0.9, 0.05], [0.2, 0.6, 0.2], [0.65, 0.3, 0.05], [0.3, 0.45, 0.25], [0.7, 0.2, 0.1]]
    )
    assert fitted.model.unsure(chances).to_list() == [None, None, WEAK, WEAK, None]


def test_one_kind_of_machine_will_do_but_people_are_needed(tiny_bert):
    labels = ("human", "rnn")
    chances = train(posts(40, 0, labels), tiny_bert).predict(posts(1, 1, labels))["probabilities"].to_numpy()
    assert chances.argmax(axis=1).tolist() == [0, 1]
    with pytest.raises(InputError, match="No post is labelled human"):
        train(posts(20, 0, ("gpt2", "rnn")), tiny_bert)


@pytest.mark.parametrize("present", [[0, 1, 3], [1, 2]])
def test_stored_trees_agree_with_scikit_learn(present):
    random = np.random.default_rng(0)
    numbers, truth = random.normal(size=(90, 4)).astype(np.float32), random.choice(present, 90)
    theirs = HistGradientBoostingClassifier().fit(numbers, truth).predict_proba(numbers)
    ours = softmax(boosted_trees(numbers, truth, np.ones(90), 4).probabilities(numbers), axis=1)
    assert ours[:, present] == pytest.approx(theirs, abs=1e-3)
