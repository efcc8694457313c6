import numpy as np
import pytest

from analysis.profiles.error_rates import corrected_shares, meaning_of_a_flag, told_apart


def test_at_two_percent_a_model_that_is_right_on_77_in_100_flags_mostly_wrongly():
    meaning = meaning_of_a_flag(np.array([[7700, 2300], [2300, 7700]]), 0.02)
    assert meaning["precision"] == pytest.approx(0.064, abs=0.001)
    assert (round(meaning["rightly_flagged"]), round(meaning["wrongly_flagged"])) == (15, 225)


def test_a_small_test_without_errors_promises_no_certainty():
    assert meaning_of_a_flag(np.array([[10, 0], [0, 10]]), 0.02)["precision"] < 0.5


def test_shares_undo_the_models_errors():
    confusion = np.array([[800, 150, 50], [300, 600, 100], [100, 100, 800]])
    truth = np.array([0.9, 0.1, 0])
    shares = corrected_shares(confusion, truth @ confusion * 10, confusion.sum(axis=1))
    assert [share["raw"] for share in shares] == pytest.approx([0.75, 0.195, 0.055])
    assert [share["share"] for share in shares] == pytest.approx(truth, abs=0.005)
    assert all(share["high"] - share["low"] < 0.15 for share in shares)


def test_shares_allow_for_a_class_that_the_model_mostly_abstains_on():
    confusion, truth = np.array([[850, 50], [100, 300]]), np.array([0.6, 0.4])
    shares = corrected_shares(confusion, truth @ confusion, np.array([1000, 1000]))
    assert [share["share"] for share in shares] == pytest.approx(truth, abs=0.005)


def test_a_class_that_is_named_no_more_on_its_own_items_than_on_people_is_not_estimated():
    confusion = np.array([[10, 980, 10], [80, 900, 20], [0, 150, 850]])
    assert told_apart(confusion, 1).tolist() == [False, True, True]


@pytest.mark.parametrize(
    ("confusion", "counts"), [([[500, 500], [500, 500]], [500, 500]), ([[900, 100], [100, 900]], [1, 1])]
)
def test_a_useless_model_or_a_few_posts_leave_the_share_open(confusion, counts):
    share = corrected_shares(np.array(confusion), np.array(counts), np.sum(confusion, axis=1))[0]
    assert share["high"] - share["low"] > 0.8
