from dataclasses import replace

import numpy as np
import polars as pl
import pytest

from core.errors import InputError
from core.model_store import hashes
from nlp.stance.features import Features
from nlp.stance.items import claim_items, reply_items
from nlp.stance.model import starter, stored
from nlp.stance.questions import CLAIM, DENIES, EXPRESSES, OTHER
from nlp.stance.training import Study, safe_cutoff
from tests.nlp.stance.invented import THINGS, Letters, slang_posts

ENCODER = Letters()
BASE = starter(CLAIM, ENCODER)


def pairs():
    return pl.DataFrame(slang_posts(), ["post", "claim", "label", "source", "text"], orient="row")


def study(table, base=BASE, **options):
    return Study(base, claim_items(table), ENCODER, **options)


def test_training_learns_what_the_starter_cannot_know():
    found = study(pairs())
    assert found.summary["split"] == "claim"
    assert found.summary["macro_f1"] > 0.9 > found.summary["baselines"]["starter"]["macro_f1"]
    assert found.improves_on(None)


def test_labels_that_only_hold_within_a_claim_score_no_better_than_chance():
    by_claim = pl.col("claim").replace_strict(dict(zip(THINGS, CLAIM.classes * 2, strict=True)))
    assert study(pairs().with_columns(label=by_claim)).summary["accuracy"] < 0.5


def test_what_the_starter_saw_is_never_scored():
    table = pairs()
    base = replace(BASE, seen=hashes(table["post"].head(30)))
    summary = study(table, base).summary
    assert (summary["items"], summary["seen_by_starter"]) == (len(table) - 30, 30)
    with pytest.raises(InputError, match="learnt from all"):
        study(table, replace(BASE, seen=hashes(table["post"])))


def test_a_published_train_and_dev_is_tested_on_dev_alone():
    table = pairs().with_columns(fold=pl.col("claim").replace_strict({"tunnel": "dev"}, default="train"))
    summary = study(table, split="published").summary
    assert (summary["folds"], summary["items"], summary["leaks"]) == (1, len(table.filter(fold="dev")), False)


def test_a_stance_without_examples_is_not_unlearnt_and_the_cutoff_does_not_fall():
    model = study(pairs().filter(pl.col("label") != "denies")).final_model()
    assert np.array_equal(model.weights["cues"][:, DENIES], BASE.weights["cues"][:, DENIES])
    assert not np.array_equal(model.weights["cues"], BASE.weights["cues"])
    assert model.cutoff >= BASE.cutoff


def test_no_training_lists_a_post_that_calls_the_claim_false():
    table = pairs().with_columns(pl.col("text").str.replace_all("zorp", "hoax"))
    stances = study(table).final_model().stances(table.filter(label="expresses"), ENCODER)
    assert set(stances["stance"]) == {"other"}


def test_a_stored_model_is_not_fed_another_encoders_vectors(tmp_path):
    model = study(pairs()).final_model()
    model.save(tmp_path, {})
    assert (
        stored(CLAIM, tmp_path, Letters()).stances(pairs(), ENCODER).equals(model.stances(pairs(), ENCODER))
    )
    assert stored(CLAIM, tmp_path, Letters(64)) is None


@pytest.mark.parametrize(("wrong", "cutoff"), [(OTHER, 0.51), (DENIES, 0.71)])
def test_the_cutoff_tolerates_a_bystander_sooner_than_a_denier(wrong, cutoff):
    truth = np.array([EXPRESSES] * 19 + [wrong])
    probabilities = np.array([[0.9, 0.05, 0.05]] * 19 + [[0.705, 0.1, 0.195]])
    assert safe_cutoff(truth, probabilities, Features({"barred": np.zeros(20, bool)})) == cutoff


def test_a_reply_gets_its_source_and_parent_and_a_ring_is_left_out():
    rows = [
        ("1", None, "source", None, "fire"),
        ("2", "1", "first", "query", None),
        ("3", "2", "second", "deny", None),
        ("4", "5", "ring", "deny", None),
        ("5", "4", "ring", "deny", None),
    ]
    items = reply_items(pl.DataFrame(rows, ["id", "reply_to", "text", "label", "event"], orient="row"))
    assert items.select("source", "parent", "text", "thread", "event").rows() == [
        ("source", "source", "first", "1", "fire"),
        ("source", "first", "second", "1", "fire"),
    ]
