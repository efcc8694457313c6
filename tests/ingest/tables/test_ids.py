import polars as pl
import pytest

from tests.ingest.reading import Read
from tests.ingest.tables.writing import A, B, C, read, skips, values, write_workbook

ROUNDINGS = [
    lambda whole: "1.63E+18",
    lambda whole: '"1,63E+18"',
    lambda whole: repr(float(whole)),
    lambda whole: f"{float(whole):.1f}",
    lambda whole: whole[:15] + "0000",
    lambda whole: "1630000000000000000",
]


@pytest.mark.parametrize("rounded", ROUNDINGS)
def test_a_rounded_id_is_recovered_from_its_link_or_refused(tmp_path, rounded):
    result = read(
        tmp_path,
        f"id,link,text\n{rounded(A)},https://x.com/ana/status/{A},one\n"
        f"{rounded(B)},https://twitter.com/bo/status/{B}?s=20,two\n{rounded(C)},,three\n",
    )
    assert values(result.posts, "text") == {A: "one", B: "two"}
    assert "rounded by a spreadsheet" in skips(result)[4]


def test_a_link_to_another_post_recovers_nothing(tmp_path):
    result = read(
        tmp_path,
        f"id,url,username,text\n1.20E+18,https://x.com/ana/status/{A},ana,one\n"
        f"1.63E+18,https://x.com/bo/status/{B},ana,two\n",
    )
    assert (result.posts, list(skips(result))) == ({}, [2, 3])


def test_a_real_id_may_end_in_zeros(tmp_path):
    real = str(int(A) // 2_560_000 * 2_560_000)
    assert set(read(tmp_path, f"id,text\n{real},a\n{B},b\n{C},c\n").posts) == {real, B, C}


def test_one_zeroed_id_among_whole_ones_is_refused(tmp_path):
    assert set(read(tmp_path, f"id,text\n{A[:15]}0000,a\n{B},b\n{C},c\n").posts) == {B, C}


def test_a_sparse_parent_column_keeps_every_digit(tmp_path):
    result = read(tmp_path, f"id,text,in_reply_to_status_id\n{A},a,1294030472427835393\n{B},b,\n{C},c,0\n")
    assert {result.posts[post].get("reply_to") for post in (A, B, C)} == {"1294030472427835393", None}


def test_rounded_authors_and_parents_join_nothing(tmp_path):
    result = read(
        tmp_path,
        "tweet_id,user_id,screen_name,text,retweet_of,reply_to\n"
        f"{A},1.59E+18,Ana,a,1.60E+18,\n{B},1.59E+18,bo,b,,1.60E+18\n{C},1.59E+18,,c,,\n",
    )
    assert values(result.posts, "author_id") == {A: "x:@ana", B: "x:@bo", C: None}
    assert result.posts[A]["is_retweet"]
    assert result.report.notes["parent ids rounded by a spreadsheet, left out"] == 2


def test_numbers_in_a_workbook(tmp_path):
    rows = [["id", "url", "user_id", "text"], [int(A), f"https://x.com/a/status/{A}", 42, "a"]]
    rows += [[int(B), "", 42, "b"], [C, "", 42, "c"]]
    result = Read(write_workbook(tmp_path / "book.xlsx", Posts=rows))
    assert values(result.posts, "author_id") == {A: "42", C: "42"}
    assert list(skips(result)) == [3]


def test_floats_in_parquet(tmp_path):
    small = pl.Series([454278875, 42, 42], dtype=pl.Float32)
    frame = pl.DataFrame(
        {"id": [7.0, 123456789012345.0, float(A)], "user_id": small, "text": ["a", "b", "c"]}
    )
    frame.write_parquet(tmp_path / "posts.parquet")
    result = Read(tmp_path / "posts.parquet")
    assert values(result.posts, "author_id") == {"7": None, "123456789012345": "42"}
    assert list(skips(result)) == [3]


def test_ids_stay_as_written(tmp_path):
    assert set(read(tmp_path, "id,text\n007,a\n12e34,b\nP-1,c\n").posts) == {"007", "12e34", "P-1"}


@pytest.mark.parametrize(
    ("table", "platforms"),
    [
        (f"id,text\n{A},a", {A: None}),
        (f"tweet_id,text\n{A},a", {A: "x"}),
        (f"url,text\nhttps://x.com/ana/status/{A},a", {A: "x"}),
        (f"id,url,text\n7,https://x.com/ana/status/{A},a", {"7": None}),
        (f"id,tweet_url,text\n7,https://x.com/ana/status/{A},a", {A: "x"}),
        ("id,platform,text\n7,Twitter,a\n7,Telegram,b", {"7": "x", "telegram:7": "telegram"}),
        (
            "url,text\nhttps://bsky.app/profile/did:plc:a/post/3k,a",
            {"at://did:plc:a/app.bsky.feed.post/3k": "bluesky"},
        ),
    ],
)
def test_the_platform_is_set_only_where_the_table_says(tmp_path, table, platforms):
    assert values(read(tmp_path, table).posts, "platform") == platforms


def test_a_post_without_an_id_gets_the_same_one_from_any_spelling(tmp_path):
    one = read(tmp_path, "user,date,text\nAna,2024-05-26,hi\nbo,2024-05-26,hi\n")
    other = read(tmp_path, "text;user;date\nhi;bo;26/5/2024\nhi;@ana;26 May 2024\n")
    assert len(one.posts) == 2
    assert one.posts == other.posts


def test_a_renamed_account_stays_one_and_a_reused_handle_two(tmp_path):
    result = read(
        tmp_path, "user_id,username,date,text\n1,New,2024-02-01,a\n1,Old,2024-01-01,b\n2,Old,2024-03-01,c\n"
    )
    assert values(result.accounts, "handle") == {"1": "New", "2": "Old"}
    assert result.accounts["1"]["handles"] == ["New", "Old"]


@pytest.mark.parametrize("none", ["0", "0.0", "-1", "-1.0"])
@pytest.mark.parametrize("post", [A, "7"])
def test_a_number_that_stands_for_no_parent_makes_no_retweet(tmp_path, post, none):
    posts = read(tmp_path, f"id,user_id,text,retweet_id,reply_to\n{post},5,mine,{none},{none}\n").posts
    assert values(posts, "text") == {post: "mine"}
    assert not posts[post].keys() & {"is_retweet", "retweet_of", "reply_to"}


def test_a_table_numbered_from_zero_can_point_at_its_post_zero(tmp_path):
    posts = read(tmp_path, "id,user_id,text,reply_to\n1,5,an answer,0\n0,6,a question,\n").posts
    assert values(posts, "reply_to") == {"0": None, "1": "0"}


@pytest.mark.parametrize("none", ["None", "null", "<NA>", "\\N", "#REF!"])
def test_a_word_for_a_missing_handle_is_no_account(tmp_path, none):
    result = read(tmp_path, f"id,username,text\n1,{none},a\n2,{none},b\n")
    assert values(result.posts, "author_id") == {"1": None, "2": None}


def test_only_the_rows_without_an_id_are_given_one(tmp_path):
    alone = read(tmp_path, "id,username,text\n,bo,b\n").posts
    mixed = read(tmp_path, "id,username,text\n1,ana,a\n,bo,b\n3,cy,c\n").posts
    assert values(mixed, "text") == {"1": "a", "3": "c"} | values(alone, "text")
