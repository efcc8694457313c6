"""Rules that hold for every format, and the merge rule."""

from datetime import UTC, datetime, timedelta
from itertools import permutations

import polars as pl
import pytest

from ingest.links import canonical
from ingest.merge import merge
from ingest.normalise import normalise
from ingest.output import Output
from ingest.rows import FULL, REFERENCE, About, Account, FactCheck, Post

X_ID = str((1_700_000_000_000 - 1288834974657) << 22)
X_TIME = datetime.fromtimestamp(1_700_000_000, UTC)


def merged(*rows):
    row, batches = type(rows[0]), []
    out = Output(
        lambda kind, frame: batches.extend(f for k, f in normalise(kind, frame, out.note) if k is row)
    )
    for copy in rows:
        out.add(copy)
    out.flush()
    return {found["id"]: found for found in merge(row, pl.concat(batches)).to_dicts()}


def in_every_order(*rows):
    first, *others = (merged(*order) for order in permutations(rows))
    assert all(other == first for other in others)
    return first


def test_a_richer_copy_fills_in_a_poorer_one_and_never_the_reverse():
    post = in_every_order(
        Post(id="1", richness=FULL, text="rich", like_count=1, seen_at="2020-01-01"),
        Post(id="1", text="poor but later", lang="en", like_count=9, seen_at="2021-01-01"),
        Post(id="1", richness=REFERENCE, deleted=True),
    )["1"]
    assert (post["text"], post["like_count"], post["lang"], post["deleted"]) == ("rich", 1, "en", True)


def test_whole_text_beats_cut_text():
    post = in_every_order(Post(id="1", richness=FULL, text="ha…", text_cut=True), Post(id="1", text="half"))[
        "1"
    ]
    assert (post["text"], post["text_cut"]) == ("half", False)


def test_a_long_x_post_survives_a_later_copy_fetched_without_its_long_text():
    long, short = (
        Post(id="1", platform="x", richness=FULL, text=text, seen_at=day)
        for text, day in (("first part and the rest", "2020-01-01"), ("first part", "2021-01-01"))
    )
    assert in_every_order(long, short)["1"]["text"] == long.text


def test_the_latest_handle_wins_even_when_it_returns_to_an_earlier_one():
    seen = {"2020-01-01": "Abc", "2021-01-01": "ABc", "2022-01-01": "Abc"}
    account = in_every_order(*(Account(id="7", handle=handle, seen_at=day) for day, handle in seen.items()))[
        "7"
    ]
    assert (account["handle"], account["handles"]) == ("Abc", ["ABc", "Abc"])


def test_the_posts_that_a_fact_check_answers_add_up():
    checks = in_every_order(FactCheck(id="f", post_ids=["1"]), FactCheck(id="f", post_ids=["2"]))
    assert checks["f"]["post_ids"] == ["1", "2"]


@pytest.mark.parametrize("rival", ["denies", "other"])
def test_imports_that_disagree_on_a_stance_name_no_spreader(rival):
    copies = pl.DataFrame({"stance": ["expresses", rival]}).with_columns(
        post_id=pl.lit("1"), claim_id=pl.lit("c"), richness=FULL, seen_at=X_TIME
    )
    assert merge(About, copies)["stance"].to_list() == [rival]


def test_entities_are_decoded_once():
    assert merged(Post(id="1", text="A &amp;gt; B &lt;", escaped=True))["1"]["text"] == "A &gt; B <"


def test_a_withholding_notice_is_never_text_and_never_replaces_text():
    notice = Post(
        id="1", richness=FULL, text="@x's account has been withheld in India in response to a demand."
    )
    assert (merged(notice)["1"]["text"], merged(notice)["1"]["withheld"]) == (None, True)
    assert in_every_order(notice, Post(id="1", text="real words"))["1"]["text"] == "real words"


def test_a_retweet_hands_its_words_to_an_absent_original_marked_as_cut():
    posts = merged(Post(id="2", retweet_of="1", text="RT @a: half…", mentions=["a"]))
    assert (posts["2"]["text"], posts["2"]["mentions"]) == (None, None)
    assert (posts["1"]["text"], posts["1"]["text_cut"], posts["1"]["richness"]) == ("half…", True, REFERENCE)


def test_hashtags_and_links_come_from_the_text_when_the_file_has_none():
    post = merged(
        Post(id="1", text="a\n#Fog #1 x#no #كورونا see https://example.org/a. https://example.org/cu…")
    )["1"]
    assert (post["hashtags"], post["links"]) == (["fog", "كورونا"], ["https://example.org/a"])


@pytest.mark.parametrize(
    ("stated", "kept", "doubtful"),
    [
        (None, X_TIME, False),
        (X_TIME - timedelta(hours=1), X_TIME, False),
        (X_TIME.replace(second=0) + timedelta(hours=5, minutes=30), X_TIME, False),
        (X_TIME - timedelta(days=40), X_TIME - timedelta(days=40), True),
    ],
)
def test_times_are_checked_against_an_x_id(stated, kept, doubtful):
    post = merged(Post(id=X_ID, platform="x", text="a", created_at=stated))[X_ID]
    assert (post["created_at"], post["time_doubtful"]) == (kept, doubtful)


def test_a_time_that_cannot_be_stays_absent():
    assert merged(Post(id="1", text="a", created_at="0000-01-01T00:00:00Z"))["1"]["created_at"] is None


@pytest.mark.parametrize(
    ("written", "link"),
    [
        ("http://WWW.Example.org/x/?utm_source=1#top", "https://example.org/x"),
        ("example.org/x?b=2&fbclid=z&a=1", "https://example.org/x?a=1&b=2"),
        ("https://example.org/Case#/page/2", "https://example.org/Case#/page/2"),
        ("https://mobile.twitter.com/a/status/1?s=20", "https://x.com/a/status/1"),
    ],
)
def test_one_page_has_one_link(written, link):
    assert pl.select(canonical(pl.lit(written))).item() == link
