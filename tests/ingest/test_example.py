import json

import polars as pl
import pytest

import ingest.example
from core.errors import InputError
from ingest.example import MANIFEST, write_example
from ingest.ids import time_in_x_id
from ingest.rows import STANCES, VERDICTS
from tests.ingest.reading import Read

POSTS = 6_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    write_example(folder, POSTS)
    return folder


@pytest.fixture(scope="module")
def example(folder):
    return Read(folder)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_imports_cleanly_and_is_marked_as_invented(example):
    assert len(example.frames["posts"]) == example.count("posts") == POSTS
    assert example.report.synthetic
    assert (example.count("claims"), example.report.unread_files) == (30, [])
    assert (example.report.skipped, example.report.notes) == (0, {})


def test_a_seed_decides_every_byte(folder, tmp_path):
    write_example(tmp_path, POSTS, seed=1)
    assert contents(tmp_path)["posts-000.jsonl"] != contents(folder)["posts-000.jsonl"]
    write_example(tmp_path, POSTS)
    assert contents(tmp_path) == contents(folder)


def test_own_words_leave_only_the_campaigns_with_equal_texts(tmp_path):
    write_example(tmp_path, POSTS, own_words=5)
    texts = Read(tmp_path).frames["posts"].filter(pl.col("retweet_of").is_null())["text"]
    copies = texts.filter(texts.is_duplicated())
    assert len(copies) > 100
    assert copies.str.contains("truth.example.net").all()


@pytest.mark.parametrize("posts", [1, 7, 249, 250, 1001])
def test_writes_exactly_the_posts_asked_for(tmp_path, monkeypatch, posts):
    monkeypatch.setattr(ingest.example, "POSTS_A_FILE", 600)
    write_example(tmp_path, 2000)
    write_example(tmp_path, posts)
    lines = [line for path in tmp_path.glob("posts-*.jsonl") for line in path.read_bytes().splitlines()]
    assert len(lines) == len({json.loads(line)["id_str"] for line in lines}) == posts


def test_ids_agree_with_times_and_nothing_precedes_its_cause(example):
    posts = example.frames["posts"].with_columns(parent=pl.coalesce("retweet_of", "reply_to", "quote_of"))
    assert posts.select((time_in_x_id(pl.col("id")).dt.truncate("1s") == pl.col("created_at")).all()).item()
    pairs = posts.join(posts, left_on="parent", right_on="id")
    assert (pairs["created_at"] > pairs["created_at_right"]).all()
    authors = posts.join(example.frames["accounts"], left_on="author_id", right_on="id")
    assert (authors["created_at"] > authors["created_at_right"]).all()


def test_cascades_are_heavy_tailed_and_nested(example):
    posts = example.frames["posts"]
    retweets = posts.drop_nulls("retweet_of")
    sizes = retweets["retweet_of"].value_counts()["count"]
    assert sizes.max() > 20 * sizes.median()
    assert not retweets.select("author_id", "retweet_of").is_duplicated().any()
    replies = posts.drop_nulls("reply_to")
    assert len(replies.join(replies, left_on="reply_to", right_on="id")) > 100
    assert posts["quote_of"].count() > 100
    assert set(posts["lang"]) == {"en", "ar", "he"}


def test_nothing_points_at_the_real_world(example):
    assert example.frames["links"]["id"].str.contains(r"^https://\w+\.example\.(org|com|net)/").all()
    assert example.frames["accounts"]["handle"].str.starts_with("ex_").all()
    assert example.frames["accounts"]["handle"].is_unique().all()


def test_the_table_files_posts_under_claims_of_every_verdict(folder, example):
    table = pl.read_csv(folder / "claims.csv", infer_schema=False)
    assert table.columns == ["claim_id", "claim", "verdict", "category", "post_id", "stance"]
    assert (set(table["verdict"]), set(table["stance"])) == (set(VERDICTS), set(STANCES))
    assert table["post_id"].is_unique().all()
    assert set(table["post_id"]) <= set(example.frames["posts"].drop_nulls("text")["id"])


def test_campaigns_are_young_and_act_together(folder, example):
    campaigns = json.loads((folder / MANIFEST).read_text())["campaigns"]
    assert len(campaigns) == 3
    for members in (campaign["members"] for campaign in campaigns):
        born = example.frames["accounts"].filter(pl.col("id").is_in(members))["created_at"]
        assert len(born) == len(members)
        assert (born.max() - born.min()).days < 2
        posts = example.frames["posts"].filter(pl.col("author_id").is_in(members))
        for shared in ("retweet_of", "text"):
            assert posts[shared].drop_nulls().value_counts()["count"].max() > len(members) / 2


def test_both_versions_of_the_api_hold_the_same_posts(example, tmp_path):
    write_example(tmp_path, POSTS, api="v2")
    shared = ["id", "author_id", "text", "created_at", "retweet_of", "reply_to", "quote_of"]
    lists = pl.col("mentions", "hashtags", "links").fill_null([])
    v1, v2 = (read.frames["posts"].select(*shared, lists).sort("id") for read in (example, Read(tmp_path)))
    assert v1.equals(v2)


def test_leaves_other_peoples_files_alone(tmp_path):
    (tmp_path / "claims.csv").write_text("mine")
    with pytest.raises(InputError, match="overwrite"):
        write_example(tmp_path, 10)
    assert contents(tmp_path) == {"claims.csv": b"mine"}
