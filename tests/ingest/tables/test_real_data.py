"""The counts were taken from the same files with Python's `csv` module alone."""

import tarfile
from collections import Counter

import pytest

from tests.ingest.reading import Read
from tests.real_data import real_data


@pytest.fixture(scope="module")
def formats(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    with tarfile.open(real_data("formats")) as archive:
        archive.extractall(folder, [m for m in archive if m.name.endswith((".csv", ".tsv"))], filter="data")
    return folder / "formats"


def counted(result, table, field):
    return Counter(result.frames[table][field].drop_nulls())


@pytest.mark.parametrize(
    ("name", "layout", "counts"),
    [  # posts, accounts, retweets, replies, quotes
        ("twarc-csv/walsh-dfw.csv", "twarc-csv", (30, 27, 9, 6, 2)),
        ("twarc-csv/derived-twarc-network.csv", "twarc-csv", (500, 401, 367, 35, 18)),
        ("twarc-csv/twarccsv-small-sample.csv", "twarc-csv", (4, 4, 0, 0, 1)),
        ("twarc-csv/walsh-v1-json2csv.csv", "twarc v1 CSV", (600, 584, 456, 59, 6)),
        ("4cat-csv", "4CAT", (4798, 4000, 0, 0, 0)),
        ("invid-sna-csv", "InVID", (68, 58, 0, 0, 0)),
        ("twitter-io-archive", "Twitter's information-operations archive", (2, 2, 1, 0, 0)),
        ("coordination-toolkit/qut-sample_data.csv", "coordination toolkit", (100, 10, 27, 15, 0)),
        ("coordination-toolkit/qut-coretweet_test_input.csv", "coordination toolkit", (15, 9, 15, 0, 0)),
    ],
)
def test_tools(formats, name, layout, counts):
    result = Read(formats / name)
    edges = [counted(result, "posts", field).total() for field in ("retweet_of", "reply_to", "quote_of")]
    assert (result.count("posts"), result.count("accounts"), *edges) == counts
    assert (result.report.formats[layout], result.report.skipped) == (1, 0)
    assert not result.frames["posts"]["time_doubtful"].any()


def test_community_notes(formats):
    result = Read(formats / "community-notes")
    assert (result.count("fact_checks"), len(result.posts), result.report.skipped) == (4890, 3778, 0)
    assert counted(result, "fact_checks", "rating")["NOT_MISLEADING"] == 944
    assert counted(result, "fact_checks", "status") == {"NEEDS_MORE_RATINGS": 10}


def test_factckbr(tmp_path):
    with tarfile.open(real_data("factchecks")) as archive:
        archive.extract("claimreview-factckbr/FACTCKBR.tsv", tmp_path, filter="data")
    result = Read(tmp_path)
    assert (result.count("fact_checks"), counted(result, "fact_checks", "claim").total()) == (1313, 1300)


def test_coortweet():
    result = Read(real_data("coortweet-russian"))
    # 35,125 rows, of which 40 repeat a post.
    assert (result.count("posts"), result.count("accounts"), result.report.skipped) == (35_085, 9509, 0)


def test_ira():
    result = Read(real_data("ira-2017"))
    assert (result.count("posts"), result.count("accounts"), result.report.skipped) == (31_509, 264, 0)
    assert counted(result, "posts", "is_retweet") == {True: 1070}


def test_ukraine():
    result = Read(real_data("ukraine2022"))
    assert (result.count("posts"), result.count("accounts"), result.report.skipped) == (94_291, 491_094, 0)
    assert counted(result, "posts", "refers_to").total() == 57_672
    edges = result.frames["amplifications"]
    assert (len(edges), edges["count"].sum()) == (596_323, 596_324)


def test_tweepfake():
    result = Read(real_data("tweepfake-train"))
    assert result.count("accounts") == 40
    assert counted(result, "posts", "fold") == {"train": 20_712, "dev": 2302}
    labels = {"human": 11_508, "others": 4356, "rnn": 3695, "gpt2": 3455}
    assert counted(result, "posts", "label_generated") == labels
