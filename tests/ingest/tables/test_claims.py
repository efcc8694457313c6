import pytest

from ingest.rows import REFERENCE
from tests.ingest.reading import Read
from tests.ingest.tables.writing import A, B, C, read, skips, utc, values, write


def test_a_row_is_a_claim_and_a_post_that_stays_a_stub(tmp_path):
    result = read(
        tmp_path,
        "claim_id,claim,verdict,category,source,post_id,stance\n"
        f"c1,The dam burst,FALSE,floods,Desk,{A},\n"
        f"c1,,,,,{B},Debunks\n"
        "c2,The vote moved,,,,,\n",
    )
    assert result.claims["c1"] == {
        "id": "c1",
        "richness": 1,
        "text": "The dam burst",
        "verdict": "false",
        "category": "floods",
        "source": "Desk",
    }
    assert values(result.claims, "verdict") == {"c1": "false", "c2": None}
    assert values(result.about, "stance") == {(A, "c1"): "expresses", (B, "c1"): "denies"}
    assert values(result.posts, "richness") == {A: REFERENCE, B: REFERENCE}
    assert result.report.skipped == 0


def test_only_the_text_is_needed(tmp_path):
    result = read(tmp_path, "Claim\nFirst, the dam burst\nThe vote  moved\nThe vote moved\n")
    assert sorted(values(result.claims, "text").values()) == ["First, the dam burst", "The vote moved"]


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("post_ids", f"{A} {B}"),
        ("tweet_id", f'"{A}, {B}"'),
        ("posts", f"\"['{A}', '{B}']\""),
        ("post", f"{A};https://twitter.com/bo/status/{B}?s=20"),
        ("post_url", f"https://x.com/ana/status/{A}|https://x.com/i/web/status/{B}"),
        ("link", f'"https://x.com/ana/status/{A}\nhttps://x.com/bo/status/{B}"'),
    ],
)
def test_a_cell_lists_several_posts(tmp_path, header, cell):
    result = read(tmp_path, f"id,claim,{header}\nc1,The dam burst,{cell}\n")
    assert set(result.about) == {(A, "c1"), (B, "c1")}
    assert result.count("posts") == 0


def test_a_link_that_is_no_post_is_evidence_and_the_checker_is_no_spreader(tmp_path):
    result = read(
        tmp_path, "id,claim,url,author,date\nc1,The dam burst,https://desk.example/dam,Kim,1/2/2024\n"
    )
    assert result.claims["c1"]["evidence"] == ["https://desk.example/dam"]
    assert result.posts == result.accounts == {}


def test_the_post_may_be_described(tmp_path):
    result = read(
        tmp_path, "claim,post_id,text,author,date\nThe dam burst,7,It burst!,@Ana,2024-05-06 07:08\n"
    )
    post = result.posts["7"]
    assert (post["text"], post["author_id"], post["created_at"]) == (
        "It burst!",
        "table:@ana",
        utc(2024, 5, 6, 7, 8),
    )
    assert list(result.about) == [("7", *result.claims)]


def test_prose_under_post_is_its_text(tmp_path):
    result = read(tmp_path, "claim,post\nThe dam burst,It burst at 5\n")
    assert list(values(result.posts, "text").values()) == ["It burst at 5"]


@pytest.mark.parametrize(
    ("written", "verdict"),
    [("True", "true"), ("FAKE.", "false"), ("Partly_False", "misleading"), (" unproven ", "unverified")],
)
def test_verdict_spellings(tmp_path, written, verdict):
    assert read(tmp_path, f"id,text,verdict\nc1,The dam burst,{written}\n").claims["c1"]["verdict"] == verdict


def test_unknown_words_are_never_guessed(tmp_path):
    result = read(
        tmp_path, f"claim_id,claim,verdict,post_id,stance\nc1,Dam,satire,{A},\nc2,Vote,true,{B},sarcastic\n"
    )
    assert values(result.claims, "verdict") == {"c1": None, "c2": "true"}
    assert set(result.about) == {(A, "c1")}
    assert "'satire'" in skips(result)[2]
    assert "'sarcastic'" in skips(result)[3]


def test_contradictions_are_reported_and_not_settled_even_across_files(tmp_path):
    header = "claim_id,claim,verdict,post_id,stance\n"
    write(tmp_path / "a.csv", f"{header}c1,Dam,true,{A},expresses\nc1,Dam,,{B},\n")
    write(tmp_path / "b.csv", f"{header}c1,Dam,false,,\nc1,Dam,,{A},denies\nc1,Vote,,{C},\n")
    result = Read(tmp_path)
    assert result.claims["c1"] == {"id": "c1", "richness": 1, "text": "Dam"}
    assert set(result.about) == {(B, "c1")}
    assert "false here but true" in skips(result)[2]
    assert "denies here but expresses" in skips(result)[3]
    assert "another text" in skips(result)[4]


def test_claims_and_their_posts_in_separate_files(tmp_path):
    write(tmp_path / "claims.csv", "claim_id,text,verdict\nc1,Dam,false\n")
    write(tmp_path / "links.csv", f"claim_id,tweet_id\nc1,{A}\n")
    result = Read(tmp_path)
    assert values(result.claims, "text") == {"c1": "Dam"}
    assert set(result.about) == {(A, "c1")}


def test_row_numbers_do_not_split_a_claim(tmp_path):
    assert set(read(tmp_path, f"id,claim,post_id\n1,Dam,{A}\n2,Dam,{B}\n").about) == {(A, "1"), (B, "1")}


def test_rounded_post_ids_and_missing_texts_are_refused(tmp_path):
    result = read(
        tmp_path,
        f"claim_id,claim,post_id,post_url\nc1,Dam,1.63E+18,\nc1,Dam,1.63E+18,https://x.com/a/status/{A}\n"
        f"c2,,{B},\n,,{C},\n",
    )
    assert set(result.about) == {(A, "c1")}
    assert list(result.claims) == ["c1"]
    assert set(skips(result)) == {2, 4, 5}
