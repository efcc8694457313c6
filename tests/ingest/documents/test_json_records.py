import json

import pytest

from core.errors import InputError
from ingest import limits
from tests.ingest.documents.invented import post, tweet, user
from tests.ingest.reading import Read

TWEETS = [tweet(1, "Café \u2028 شارع 🌴"), tweet(2, in_reply_to_status_id_str="1"), tweet(3)]
LINES = [json.dumps(record, ensure_ascii=False) for record in TWEETS]


def read_bytes(tmp_path, content, **options):
    path = tmp_path / "export.json"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Read(path, **options)


@pytest.mark.parametrize(
    "content",
    [
        "\r\n\r\n".join(LINES),
        "\r".join(LINES),
        ",\n".join(LINES) + ",\n",
        "\ufeff" + "\n\ufeff".join(LINES),
        "\n".join(LINES).encode("utf-16"),
        "".join(LINES),
        json.dumps(TWEETS),
        json.dumps(TWEETS, indent=2),
        json.dumps(TWEETS[:2]) + "\n" + json.dumps(TWEETS[2:]),
        "\n".join(json.dumps(record, indent=2) for record in TWEETS),
        json.dumps({"statuses": TWEETS}, indent="\t"),
    ],
    ids=range(11),
)
def test_however_json_is_saved_the_posts_are_the_same(tmp_path, content):
    found = read_bytes(tmp_path, content)
    assert found.report.skipped == 0
    assert found.posts == read_bytes(tmp_path, "\n".join(LINES)).posts
    assert found.posts["1"]["text"] == "Café \u2028 شارع 🌴"


def test_a_bad_line_is_listed_and_the_rest_loads(tmp_path):
    lines = [LINES[0][:30], LINES[1], "[" * 100_000, '{"id_str": "9"}', "7", LINES[2]]
    found = read_bytes(tmp_path, "\n".join(lines))
    assert found.count("posts") == 2
    assert [skip.line for skip in found.report.skips] == [1, 3, 4, 5]
    assert "cut-off" in found.report.skips[0].cause
    assert found.report.skips[2].cause == "a post with neither text nor parent"


def test_a_list_that_is_cut_off_keeps_its_whole_records(tmp_path):
    text = json.dumps(TWEETS, indent=2)
    found = read_bytes(tmp_path, text[:-40])
    assert set(found.posts) == {"1", "2"}
    (skip,) = found.report.skips
    assert skip.line == text[: text.index('"id_str": "3"')].count("\n")


def test_a_damaged_record_in_a_list_costs_only_itself(tmp_path):
    found = read_bytes(tmp_path, json.dumps(TWEETS, indent=2).replace('"id_str": "2"', '"id_str" "2"'))
    assert (set(found.posts), found.report.skipped) == ({"1", "3"}, 1)


def test_text_in_another_encoding_is_refused_by_name_until_it_is_given(tmp_path):
    content = json.dumps(tweet(1, "Café"), ensure_ascii=False).encode("cp1252") + b"\n"
    assert "--encoding" in read_bytes(tmp_path, content).report.skips[0].cause
    assert read_bytes(tmp_path, content, encoding="cp1252").posts["1"]["text"] == "Café"


def test_nan_and_half_an_emoji_lose_no_post(tmp_path):
    found = read_bytes(tmp_path, json.dumps(tweet(1, "Cut at \ud83c", in_reply_to_status_id=float("nan"))))
    assert found.posts["1"]["text"] == "Cut at "


def test_an_odd_optional_field_is_left_out_and_counted(read):
    odd = tweet(1, lang=["en"], retweet_count="100+", favorite_count="7")
    found = read(odd | {"user": user(5, followers_count="many", friends_count=2)})
    assert found.posts["1"]["like_count"] == 7
    assert found.accounts["5"]["following"] == 2
    assert found.report.notes["values of `retweet_count` in an unexpected form, left out"] == 1
    assert found.report.skipped == 0


def test_a_count_too_large_to_store_loses_no_post(read):
    assert read(tweet(1, retweet_count=10**30)).count("posts") == 1


def test_an_id_rounded_to_a_float_is_refused_not_merged(read):
    found = read(post(1), post(2) | {"id": 1.6e18}, post(3) | {"id": 1.6e18}, post(4) | {"id": "1.60E+18"})
    assert set(found.posts) == {"1"}
    assert ["rounded" in skip.cause for skip in found.report.skips] == [True] * 3


def test_a_rounded_parent_is_left_out_and_counted(read):
    for reply in (
        tweet(1, in_reply_to_status_id_str="1.60E+18"),
        post(1, referenced_tweets=[{"type": "replied_to", "id": "1.60E+18"}]),
    ):
        found = read(reply)
        assert (set(found.posts), sum(found.report.notes.values())) == ({"1"}, 1)


def test_a_record_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 500)
    with pytest.raises(InputError, match="line 2: a record is over"):
        read_bytes(tmp_path, LINES[0] + "\n" + json.dumps(tweet(2, "a" * 600)))


@pytest.mark.parametrize(
    "text",
    [
        '{"id": 1, "text": "Buy milk", "done": false}',
        '{"id_str": "1", "text": "Between us", "recipient_id": 2}',
        '{"a":' * 700 + "1" + "}" * 700,
    ],
    ids=["to-do list", "direct message", "deep"],
)
def test_json_of_no_known_kind_is_not_taken_for_posts(tmp_path, text):
    with pytest.raises(InputError, match="no format"):
        read_bytes(tmp_path, text)
