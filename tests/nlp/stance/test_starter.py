"""The shipped model, on sentences that it did not train on."""

import polars as pl
import pytest

from core.settings import Settings
from nlp.encoder import load_encoder
from nlp.stance.model import STARTERS, starter
from nlp.stance.questions import CLAIM, REPLY
from tests.nlp.stance.invented import Letters

BRIDGE = "The harbour bridge was destroyed by an explosion"
BRIDGE_IN_ARABIC = "تدمير جسر الميناء في انفجار"


@pytest.fixture(scope="module")
def encoder():
    return load_encoder(Settings())


def stances(encoder, claim, *texts):
    pairs = pl.DataFrame({"source": claim, "text": pl.Series(texts, dtype=pl.String)})
    return starter(CLAIM, encoder).stances(pairs, encoder)["stance"].to_list()


@pytest.mark.parametrize(
    ("claim", "text", "stance"),
    [
        (BRIDGE, "BREAKING: explosion destroys the harbour bridge https://example.org/1", "expresses"),
        (BRIDGE, "Police deny that an explosion destroyed the harbour bridge", "denies"),
        (BRIDGE, "The harbour bridge was not destroyed by an explosion", "denies"),
        (BRIDGE, "Was the harbour bridge destroyed by an explosion?", "other"),
        (BRIDGE, "Lovely walk along the harbour this morning", "other"),
        (BRIDGE, "Es falso que una explosión destruyera el puente del puerto", "denies"),
        (BRIDGE, "لا صحة لتدمير جسر الميناء في انفجار", "denies"),
        (BRIDGE_IN_ARABIC, "عاجل: انفجار يؤدي إلى تدمير جسر الميناء", "expresses"),
        (BRIDGE_IN_ARABIC, "الشرطة تَنْفِي تدمير جسر الميناء في انفجار", "denies"),
        (BRIDGE_IN_ARABIC, "هل تم تدمير جسر الميناء في انفجار؟", "other"),
    ],
)
def test_a_post_takes_its_side(encoder, claim, text, stance):
    assert stances(encoder, claim, text) == [stance]


def test_a_claim_that_is_a_negation_turns_the_sides_round(encoder):
    says, opposes = "Experts: seat belts do not save lives", "Experts: seat belts save lives"
    found = stances(encoder, "Seat belts do not save lives", says, opposes)
    assert found[0] == "expresses"
    assert found[1] != "expresses"


def test_a_debunking_word_of_the_claim_itself_bars_nobody(encoder):
    claim = "The mayor's diploma is fake"
    assert stances(encoder, claim, "Breaking: the mayor's diploma is fake") == ["expresses"]


def test_posts_without_words_express_nothing(encoder):
    assert "expresses" not in stances(encoder, BRIDGE, None, "", "https://example.org @someone")
    assert stances(encoder, BRIDGE) == []


def test_replies_take_their_stance(encoder):
    texts = ["That is not true, stop spreading lies", "Is this confirmed? What is your source?", "So sad"]
    replies = pl.DataFrame({"source": BRIDGE, "parent": BRIDGE, "text": texts})
    assert starter(REPLY, encoder).stances(replies, encoder)["stance"].to_list() == [
        "deny",
        "query",
        "comment",
    ]


def test_another_encoder_gets_the_starter_that_reads_no_vectors(encoder):
    other = Letters(encoder.dimensions)
    assert "vector" in starter(CLAIM, encoder).weights
    assert set(starter(CLAIM, other).weights) == {"cues", "words"}
    assert stances(other, BRIDGE, f"Fake news: {BRIDGE}") == ["denies"]


def test_the_starter_is_small_and_runs_no_code():
    files = [path for path in STARTERS.rglob("*") if path.is_file()]
    assert {path.suffix for path in files} == {".json", ".safetensors"}
    assert sum(path.stat().st_size for path in files) < 2_000_000
