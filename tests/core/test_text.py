import polars as pl
import pytest

from core.text import fold, tokens


def apply(function, text):
    return pl.DataFrame({"text": [text]}).select(function(pl.col("text"))).to_series().to_list()[0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Straße CAFÉ", "strasse cafe"),
        ("İstanbul", "istanbul"),
        ("ΟΔΌΣ", "οδος"),
        ("𝐁𝐨𝐥𝐝 ｗｉｄｅ", "bold wide"),
        ("إِصَابَـــة", "اصابه"),
        ("مستشفى", "مستشفي"),
        ("ﻻ", "لا"),
        ("کتاب ٢٠۲۰", "كتاب 2020"),
        ("שָׁלוֹם", "שלום"),
        ("\u200fsoft\u00adware", "software"),
    ],
)
def test_spellings_of_one_word_fold_alike(one, other):
    assert apply(fold, one) == apply(fold, other)


@pytest.mark.parametrize("word", ["мой", "किताब", "がっこう", "한국어", "น้ี"])
def test_marks_that_make_another_word_stay(word):
    assert apply(fold, word) == word


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@a_b Isn’t it 3,000?! https://x.example/A", "<mention> isn't it <number> ? ! <link>"),
        ("هل أُغلق #جسر_المدينة؟", "هل اغلق # جسر المدينه ?"),
        ("桥关了ok", "桥 关 了 ok"),
        ("पुल बंद है", "पुल बंद है"),
        ("covid19 😱😱", "covid19 😱 😱"),
        ("", ""),
    ],
)
def test_tokens(text, expected):
    assert apply(tokens, text) == expected.split()
