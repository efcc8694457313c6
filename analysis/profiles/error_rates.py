"""What a classifier's answers mean once its measured errors are allowed for.

A `confusion` matrix counts tested items, with true classes as rows and predicted ones as columns.
"""

from typing import Any

import numpy as np
from scipy.optimize import nnls

from core.learning.model import Array

_AMONG = 1000
_DRAWS = 400
_INTERVAL = (0.025, 0.975)
# Added to every count (Jeffreys), so that a small test with no errors does not promise that there are none.
_UNSEEN = 0.5
_LEAST_LEAD = 0.1


def meaning_of_a_flag(confusion: Array, prevalence: float) -> dict[str, Any]:
    """What flagging comes to among a thousand items, if that share of them is of the second class."""
    false_alarms, recall = _rates(confusion)[:, 1].tolist()
    rightly, wrongly = _AMONG * prevalence * recall, _AMONG * (1 - prevalence) * false_alarms
    return {
        "prevalence": prevalence,
        "recall": recall,
        "false_alarms": false_alarms,
        "among": _AMONG,
        "rightly_flagged": rightly,
        "wrongly_flagged": wrongly,
        "precision": rightly / (rightly + wrongly),
    }


def told_apart(confusion: Array, usual: int) -> Array:
    """Whether each class is `usual`, or is named clearly more often on its own items than on that class's.

    Correcting for any other would divide by nearly nothing, or take fewer flags for more of the class.
    """
    rates = _rates(confusion)
    is_clear: Array = rates.diagonal() - rates[usual] >= _LEAST_LEAD
    is_clear[usual] = True
    return is_clear


def corrected_shares(confusion: Array, counts: Array, tested: Array) -> list[dict[str, float]]:
    """For each class: how many items were predicted to be of it, and what share is likely to be.

    The shares are those that, through the model's errors, would give the `counts` (Forman 2008). The 95%
    interval allows for chance in both the counts and the test. Both leave out abstentions, which befall some
    classes more than others, so `tested` counts each class's tested items with those.
    """
    answer_rates = (confusion.sum(axis=1) + _UNSEEN) / (tested + _UNSEEN)
    random = np.random.default_rng(0)
    draws = [
        _unmixed(
            np.array([random.dirichlet(row + _UNSEEN) for row in confusion]),
            random.dirichlet(counts + _UNSEEN),
            answer_rates,
        )
        for _ in range(_DRAWS)
    ]
    raw = counts / counts.sum()
    shares = _unmixed(_rates(confusion), raw, answer_rates)
    lows, highs = np.quantile(draws, _INTERVAL, axis=0)
    return [
        {"count": int(count), "raw": raw, "share": share, "low": min(low, share), "high": max(high, share)}
        for count, raw, share, low, high in np.column_stack([counts, raw, shares, lows, highs]).tolist()
    ]


def _rates(confusion: Array) -> Array:
    smoothed = confusion + _UNSEEN
    rates: Array = smoothed / smoothed.sum(axis=1, keepdims=True)
    return rates


def _unmixed(rates: Array, observed: Array, answer_rates: Array) -> Array:
    """Least squares over shares that are not negative. A heavy last equation makes them sum to one."""
    heavy = 1000
    shares: Array = nnls(np.vstack([rates.T, np.full(len(rates), heavy)]), np.append(observed, heavy))[0]
    shares /= answer_rates
    return shares / float(shares.sum())
