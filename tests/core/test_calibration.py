import numpy as np
import pytest

from core.calibration import Calibration, log_shares


def test_an_overconfident_model_is_cooled_and_a_rare_class_stays_rare():
    random = np.random.default_rng(0)
    truth = (random.random(20_000) < 0.05).astype(int)
    log_odds = random.normal(truth - 0.5)  # the true ones, were the classes equally common
    logits = np.column_stack([np.zeros(len(truth)), 4 * log_odds])
    shares = log_shares(truth, 2)
    calibration = Calibration.fit(truth, logits, shares, shares)
    assert calibration.scale == pytest.approx(1 / 4, abs=0.03)
    assert calibration.probabilities(logits)[:, 1].mean() == pytest.approx(0.05, abs=0.01)


def test_shares_that_do_not_carry_over_are_ignored():
    shares = np.log([0.8, 0.2])
    calibration = Calibration.fit(np.array([0, 1, 1]), np.zeros((3, 2)), shares, shares)
    assert calibration.offsets == pytest.approx([0, 0], abs=1e-3)
