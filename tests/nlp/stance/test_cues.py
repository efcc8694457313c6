import polars as pl
import pytest

from nlp.stance import cues


@pytest.mark.parametrize(
    ("text", "kind", "count"),
    [
        ("A HOAX, and made-up too", "debunk", 2),
        ("a falsetto voice", "debunk", 0),
        ("It didn’t happen", "negation", 1),
        ("Not only here, no doubt", "negation", 0),
        ("والشائعات كثيرة", "rumour", 1),
        ("وَنَفَتْ الوزارة", "debunk", 1),
        ("لا حول ولا قوة إلا بالله", "negation", 0),
        ("Власти ОПРОВЕРГЛИ это", "debunk", 1),
        ("官方辟谣了", "debunk", 1),
        ("本当？", "question", 1),
    ],
)
def test_cues_are_found_however_they_are_spelt(text, kind, count):
    assert pl.select(cues.found(cues.searchable(pl.lit(text)), kind).list.len()).item() == count
