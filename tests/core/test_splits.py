from datetime import timedelta

import numpy as np
import polars as pl
import pytest

from core.errors import InputError
from core.splits import _deal, _deal_singles, default_split, plan
from tests.gnn.invented import START, item_table

LABELS = ["a", "b"] * 60


def groups(count):
    return [f"g{number // 2 % count}" for number in range(len(LABELS))]


@pytest.mark.parametrize(
    ("split", "column", "count", "folds"),
    [
        ("event", "event", 10, 10),
        ("event", "event", 11, 5),
        ("claim", "claim", 8, 5),
        ("account", "account", 3, 3),
        ("published", "fold", 12, 12),
    ],
)
def test_no_group_lies_on_both_sides_of_any_division(split, column, count, folds):
    result = plan(item_table(LABELS, **{column: groups(count)}), split)
    assert (len(result.folds), result.leaks) == (folds, False)
    assert sorted(row for fold in result.folds for row in fold.test) == list(range(120))
    group = result.items[column]
    for fold in result.folds:
        assert not set(group[fold.train]) & set(group[fold.test])
        for fit, validation in fold.inner:
            assert {*fit, *validation} == set(fold.train)
            assert not set(group[fit]) & set(group[validation])


def test_time_runs_forwards_and_ties_stay_together():
    result = plan(item_table(LABELS, created_at=[START - timedelta(days=n // 7) for n in range(120)]), "time")
    times = result.items["created_at"]
    assert len(result.folds) == 4
    for fold in result.folds:
        assert times[fold.train].max() < fold.until == times[fold.test].min()
        [(fit, validation)] = fold.inner
        assert times[fit].max() < times[validation].min() <= times[validation].max() < fold.until


def test_the_random_split_is_stratified_and_says_that_it_leaks():
    items = item_table(["a"] * 100 + ["b"] * 20, event=groups(3))
    result = plan(items, "random")
    assert (result.leaks, result.story_overlap) == (True, 1)
    assert [(len(fold.test), result.truth[fold.test].sum()) for fold in result.folds] == [(24, 4)] * 5
    assert set(plan(items, "random", seed=1).folds[0].test) != set(result.folds[0].test)


@pytest.mark.parametrize("folds", [3, 8])
@pytest.mark.parametrize(("deal", "size"), [(_deal, 1), (_deal, 9), (_deal_singles, 1)])
def test_dealing_equals_the_plain_rule(deal, size, folds):
    random = np.random.default_rng(0)
    counts = random.multinomial(random.integers(size, size=300) + 1, [0.5, 0.3, 0.15, 0.05])
    held = np.zeros((folds, 4), int)
    for group, fold in zip(counts, deal(counts, folds), strict=True):
        assert fold == np.lexsort((held.sum(axis=1), held[:, group.argmax()]))[0]
        held[fold] += group


def test_published_folds_that_share_claims_leak():
    assert plan(item_table(LABELS, fold=groups(3), claim=groups(4)), "published").leaks


def test_items_with_no_group_are_left_out_and_counted():
    result = plan(item_table(LABELS, event=[None] * 20 + groups(4)[20:]), "event")
    assert (len(result.items), result.ungrouped) == (100, 20)


def test_items_with_no_claim_are_kept_together_by_event():
    claims = [claim if label == "a" else None for claim, label in zip(groups(20), LABELS, strict=True)]
    result = plan(item_table(LABELS, claim=claims, event=groups(4)), "claim")
    assert (result.ungrouped, len(set(result.groups))) == (0, 24)


def test_a_cascade_that_shares_a_post_with_a_tested_one_is_not_learnt_from():
    posts = pl.DataFrame({"cascade": ["c000", "c002", "c002"], "id": ["c000", "c002", "c000"]})
    [fold] = [
        fold
        for fold in plan(item_table(LABELS, event=groups(4)), "event", posts=posts).folds
        if 0 in fold.test
    ]
    assert set(range(120)) - {*fold.train, *fold.test} == {2}


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (item_table(LABELS, event=groups(3), claim=groups(9)), "event"),
        (item_table(LABELS, event=groups(2), claim=groups(9)), "claim"),
        (item_table(list("aaabbb"), claim=list("uvwxyz")), "claim"),
        (item_table(list("aaab"), claim=list("wxyz")), None),
        (item_table(["a"] * 120, event=groups(5)), None),
        (item_table(LABELS, account=groups(9)), None),
        (item_table([None] * 120, event=groups(5)), None),
        (item_table([]), None),
    ],
)
def test_default_split(items, expected):
    assert default_split(items) == expected


@pytest.mark.parametrize(
    ("split", "message"),
    [("event", "3 or more events"), ("time", "posting times"), ("weekday", "Choose one of event, claim")],
)
def test_an_impossible_split_says_what_is_needed(split, message):
    with pytest.raises(InputError, match=message):
        plan(item_table(LABELS, event=groups(2)), split)
