import pytest

from tests.ingest.data_sets.inventing import tally, write
from tests.ingest.reading import Read
from tests.real_data import real_data

FILES = {
    "verified_claims.docs.tsv": '\tvclaim\ttitle\n0\t"A ""lynx"" escaped."\tDid a Lynx Escape?\n',
    "train/tweets.queries.tsv": "\ttweet_content\n0\tLynx on the loose\n",
    "train/tweet-vclaim-pairs.qrels": "0\t0\t0\t1\n",
    "dev/tweets.queries.tsv": "\ttweet_content\n1\tMind the lynx\n2\tRain again\n",
    "dev/tweet-vclaim-pairs.qrels": "1\t0\t0\t1\n2\t0\t0\t0\n",
}


def test_a_fact_check_lists_the_tweets_of_every_split(tmp_path):
    read = Read(write(tmp_path, FILES))
    check = read.fact_checks["checkthat:0"]
    assert (check["claim"], check["title"]) == ('A "lynx" escaped.', "Did a Lynx Escape?")
    assert check["post_ids"] == ["checkthat:tweet:0", "checkthat:tweet:1"]
    assert tally(read, "posts", "fold") == {"train": 1, "dev": 2}


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("verified_claims.docs.tsv", (1, 0)),
        ("dev/tweets.queries.tsv", (0, 2)),
        ("dev/tweet-vclaim-pairs.qrels", (0, 0)),
    ],
)
def test_each_part_alone(tmp_path, name, counts):
    read = Read(write(tmp_path, FILES) / name)
    assert (read.count("fact_checks"), read.count("posts")) == counts
    assert read.report.formats == {"CheckThat 2020": 1}


def test_the_real_set():
    read = Read(real_data("checkthat2020-train"))
    assert read.count("fact_checks") == 10_375
    assert tally(read, "posts", "fold") == {"train": 800, "dev": 197}
    assert read.frames["fact_checks"]["post_ids"].list.len().sum() == 999
    assert (read.report.skipped, read.report.unread_files) == (0, [])
