from tests.ingest.data_sets.inventing import tally, write
from tests.ingest.reading import Read
from tests.real_data import real_data


def author(*texts):
    documents = "".join(f"<document><![CDATA[{text}]]></document>\n" for text in texts)
    return f'<author lang="es">\n  <documents>\n{documents}</documents>\n</author>'


AUTHORS = {"es/ab12.xml": author("Hola #HASHTAG# #URL#", "Hola #HASHTAG# #URL#", "RT #USER#: sol &amp; mar")}


def test_repeats_stay_apart_and_masks_stay_text(tmp_path):
    read = Read(write(tmp_path, AUTHORS))
    assert tally(read, "posts", "text") == {"Hola #HASHTAG# #URL#": 2, "RT #USER#: sol & mar": 1}
    assert tally(read, "posts", "is_retweet") == {True: 1}
    assert (read.hashtags, read.links) == ({}, {})
    assert read.accounts["ab12"]["lang"] == "es"
    assert "label_spreader" not in read.accounts["ab12"]


def test_the_truth_labels_accounts_and_a_damaged_author_is_listed(tmp_path):
    read = Read(
        write(tmp_path, AUTHORS | {"es/truth.txt": "ab12:::1\r\n", "es/cd34.xml": author("Hola")[:-5]})
    )
    assert read.accounts["ab12"]["label_spreader"] == "spreader"
    assert [skip.file.rpartition("/")[2] for skip in read.report.skips] == ["cd34.xml"]


def test_the_real_set():
    read = Read(real_data("pan20-train"))
    assert tally(read, "posts", "lang") == {"en": 30_000, "es": 30_000}
    assert tally(read, "accounts", "label_spreader") == {"spreader": 300, "other": 300}
    assert (read.report.skipped, read.report.unread_files) == (0, [])
