import json

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from core.errors import InputError
from gnn.training import evaluate, load, train
from tests.gnn.invented import case, item_table, post_table

UNLABELLED = ["c000", "c003"]


@pytest.fixture(scope="module")
def tables():
    posts, items = case()
    posts = posts.with_columns(
        text=pl.when(pl.col("cascade").is_in(UNLABELLED)).then(pl.col("text") + " unseen").otherwise("text")
    )
    return posts, items.with_columns(
        label=pl.when(pl.col("id").is_in(UNLABELLED)).then(None).otherwise("label"),
        event=pl.when(pl.col("id") != "c009").then("event"),
    )


@pytest.fixture(scope="module")
def reported():
    return []


@pytest.fixture(scope="module")
def trained(tables, reported):
    return train(*tables, split="event", progress=lambda *step: reported.append(step))


def test_it_learns_what_only_the_replies_tell(trained):
    summary = json.loads(json.dumps(trained.summary, allow_nan=False))
    assert summary["macro_f1"] > 0.9
    assert summary["calibration_error"] < 0.1
    assert set(summary["baselines"]) == {"majority", "root_text", "structure"}
    assert all(baseline["macro_f1"] < 0.7 for baseline in summary["baselines"].values())
    assert [summary[key] for key in ("folds", "items", "ungrouped", "leaks")] == [3, 117, 1, False]


def test_items_without_a_label_or_a_group_are_scored_by_the_final_model(trained):
    assert trained.scores.columns == ["id", "non-rumour", "rumour", "held_out"]
    assert len(trained.scores) == 120
    others = trained.scores.filter(~pl.col("held_out")).select("id", pl.col("rumour") > 0.5)
    assert others.rows() == [("c000", False), ("c003", True), ("c009", True)]
    assert all("unseen" not in member.vocabulary.tokens for member in trained.model.members)


def test_a_stored_model_gives_the_same_scores(trained, tables, tmp_path):
    trained.save(tmp_path)
    expected = trained.scores.filter(~pl.col("held_out")).drop("held_out")
    assert_frame_equal(
        load(tmp_path).predict(tables[0]).join(expected, on="id", how="semi").sort("id"), expected
    )
    assert load(tmp_path).predict(tables[0].clear()).shape == (0, 3)


def test_results_depend_on_the_seed_and_not_on_the_order_of_rows(trained, tables):
    again = evaluate(*(table.reverse() for table in tables), split="event")
    assert again.summary == trained.summary
    assert again.scores.equals(trained.scores.filter("held_out").drop("held_out"))
    assert not evaluate(*tables, split="event", seed=1).scores.equals(again.scores)


def test_an_events_own_labels_do_not_touch_its_scores(trained, tables):
    posts, items = tables
    opposite = pl.col("label").replace({"rumour": "non-rumour", "non-rumour": "rumour"})
    items = items.with_columns(label=pl.when(event="event 1").then(opposite).otherwise("label"))
    scores = evaluate(posts, items, split="event").scores
    ids = pl.col("id").is_in(items.filter(event="event 1")["id"].to_list())
    assert_frame_equal(scores.filter(ids), trained.scores.filter(ids).drop("held_out"))


def test_shuffled_labels_fall_to_chance():
    posts, items = case(300)
    # Within events: across them, a held-out event's majority is the training set's minority.
    shuffled = items.with_columns(pl.col("label").shuffle(0).over("event"))
    result = evaluate(posts, shuffled, split="event")
    assert result.summary["accuracy"] == pytest.approx(0.5, abs=0.09)
    assert (result.scores["rumour"] - 0.5).abs().mean() < 0.1


def test_a_split_by_time_learns_from_no_later_reply_and_gives_the_first_period_no_score():
    posts, items = case(60)
    is_reply = pl.col("parent").is_not_null()
    late = posts.with_columns(
        created_at=pl.when(is_reply).then(pl.col("created_at").dt.offset_by("1y")).otherwise("created_at")
    )
    result = train(late, items, split="time")
    assert result.scores["id"].to_list() == items["id"][12:].to_list()
    assert result.summary["accuracy"] < 0.75 < evaluate(posts, items, split="time").summary["accuracy"]


def test_progress_only_goes_forwards(trained, reported):
    messages, fractions = zip(*reported, strict=True)
    assert "Fold 3 of 3, network 1 of 2, epoch 2" in messages
    assert list(fractions) == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)


def test_huge_and_single_post_cascades_are_scored(trained):
    chain = [("0", str(n), str(n - 1) if n else None, "really doubt it?", n) for n in range(50_000)]
    scores = trained.model.predict(post_table([*chain, ("x", "x", None, None, None)]))
    assert scores["rumour"][0] > 0.5
    assert (scores["rumour"] + scores["non-rumour"]).to_list() == pytest.approx([1, 1])


def test_single_posts_without_text_or_time_get_even_odds():
    items = item_table(["a", "b"] * 6, event=list("xxyyzz") * 2)
    posts = post_table([(root, root, None, None, None) for root in items["id"]])
    assert train(posts, items, split="event").scores["a"].to_list() == pytest.approx([0.5] * 12, abs=0.05)


def test_an_item_without_posts_is_refused(tables):
    posts, items = tables
    with pytest.raises(InputError, match="c007 has no posts"):
        evaluate(posts.filter(pl.col("cascade") != "c007"), items, split="event")
