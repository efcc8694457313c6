from datetime import timedelta

import numpy as np
import pytest

from core.errors import InputError
from gnn.baselines import shapes
from gnn.forest import Forest
from gnn.vocabulary import Vocabulary
from tests.gnn.invented import START, post_table

ROWS = [
    ("r", "c", "b", "Sure? sure", None),
    ("r", "b", "r", None, 90),
    ("r", "r", None, "URGENT: bridge shut", 0),
    ("r", "a", "r", "oh", 1),
    ("b", "b", None, None, 90),
]


def tokens_of(forest, post):
    return set(forest.tokens.gather(forest.x[[post]].indices))


def test_a_post_may_lie_in_two_cascades():
    forest = Forest.of(post_table(ROWS))
    assert forest.ids.to_list() == ["b", "r"]
    assert forest.parent.tolist() == [0, 1, 1, 1, 3]
    assert forest.take(np.array([1, 0])).parent.tolist() == [0, 0, 0, 2, 4]


def test_kind_delay_and_style_are_tokens():
    forest = Forest.of(post_table(ROWS))
    assert tokens_of(forest, 3) == {"<kind reply>", "<delay 4>"}
    assert tokens_of(forest, 4) == {"<kind reply>", "<short>", "sure", "?"}
    assert {"<opens in capitals>", "urgent"} < tokens_of(forest, 1)


def test_later_posts_are_cut_and_their_children_go_to_the_root():
    forest = Forest.of(post_table(ROWS)).before(START + timedelta(minutes=90))
    assert forest.parent.tolist() == [0, 1, 1, 1]
    assert "sure" in tokens_of(forest, 3)


def test_shapes():
    np.testing.assert_allclose(
        np.expm1(shapes(Forest.of(post_table(ROWS)))), [[1, 0, 1, 0, 0], [4, 2, 2, 2, 1]]
    )


@pytest.mark.parametrize("extra", [("r", "z", None), ("r", "z", "absent"), ("r", "a", "r"), ("z", "z", "z")])
def test_what_is_not_a_tree_is_refused(extra):
    with pytest.raises(InputError, match="not a tree"):
        Forest.of(post_table([*ROWS, (*extra, "", 0)]))


def test_the_vocabulary_leaves_out_the_names_of_events():
    towns = ["avonlea", "brigadoon", "cranford"]
    forest = Forest.of(
        post_table([(f"{n:02}", f"{n:02}", None, f"fire {towns[n % 3]}", 0) for n in range(30)])
    )
    by_event = Vocabulary.fit(forest, np.arange(30) % 3).tokens
    assert "fire" in by_event
    assert not set(towns) & set(by_event)
    assert set(towns) < set(Vocabulary.fit(forest, np.arange(30)).tokens)
