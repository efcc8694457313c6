import numpy as np
import pytest

from core.metrics import classification_report


def test_a_report_worked_out_on_paper():
    probabilities = np.array([[1, 0, 0], [0.75, 0.25, 0], [0.25, 0.75, 0], [0.45, 0.55, 0]])
    report = classification_report(np.array([0, 0, 0, 1]), probabilities, ["a", "b", "absent"])
    assert report["accuracy"] == 0.75
    assert report["confusion"] == [[2, 1, 0], [0, 1, 0], [0, 0, 0]]
    assert report["per_class"]["a"] == pytest.approx({"precision": 1, "recall": 2 / 3, "f1": 0.8, "items": 3})
    assert report["macro_f1"] == pytest.approx((0.8 + 2 / 3) / 2)
    assert report["calibration_error"] == pytest.approx((2 * 0.25 + 0.45) / 4)
