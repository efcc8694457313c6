from tests.ingest.data_sets.inventing import tally, tweet, write
from tests.ingest.reading import Read
from tests.real_data import real_data


def thing(kind, **data):
    return {"kind": kind, "data": data}


SUBMISSION = thing(
    "t3", id="123456", title="Lynx &amp; park", selftext="True?", author="Ex_Owl", created_utc=6e8
)
THREADS = {
    "twitter-english/zoo/100/source-tweet/100.json": tweet("100"),
    "twitter-english/zoo/100/replies/101.json": tweet("101", "Surely not"),
    "twitter-english/zoo/100/structure.json": {"100": {"101": []}},
    "twitter-english/zoo/100/context/wikipedia": "A saved page",
    "reddit-dev-data/123456/source-tweet/123456.json": thing("Listing", children=[SUBMISSION]),
    "reddit-dev-data/123456/replies/c1.json": thing(
        "t1", id="c1", parent_id="t3_123456", body="[deleted]", author="[deleted]"
    ),
    "reddit-dev-data/123456/replies/c2.json": thing("more", id="c2", parent_id="t1_c1", children=["c2"]),
    "reddit-dev-data/123456/raw.json": [],
}
KEY = {
    "subtaskaenglish": {"101": "deny", "123456": "query", "c1": "comment"},
    "subtaskbenglish": {"100": "false"},
}


def test_threads_of_both_platforms_without_labels(tmp_path):
    read = Read(write(tmp_path, THREADS))
    posts = read.posts
    assert (posts["101"]["reply_to"], posts["100"]["event"]) == ("100", "zoo")
    submission, deleted = posts["reddit:123456"], posts["reddit:c1"]
    assert (submission["text"], submission["author_id"]) == ("Lynx & park\n\nTrue?", "reddit:@ex_owl")
    assert submission["created_at"].year == 1989
    assert (deleted["reply_to"], deleted["deleted"]) == ("reddit:123456", True)
    assert not {"text", "author_id"} & deleted.keys()
    assert (read.count("posts"), posts["reddit:c2"]["reply_to"]) == (4, "reddit:c1")
    assert read.report.unread_files == []


def test_a_key_labels_them(tmp_path):
    read = Read(write(tmp_path, THREADS | {"dev-key.json": KEY}))
    labels = {n: post["label_stance"] for n, post in read.posts.items() if "label_stance" in post}
    assert labels == {"101": "deny", "reddit:123456": "query", "reddit:c1": "comment"}
    assert (read.posts["100"]["label_thread"], read.posts["100"]["fold"]) == ("false", "dev")


def test_the_real_set():
    read = Read(real_data("rumoureval2019-train"))
    assert tally(read, "posts", "label_stance") == {
        "comment": 4700,
        "support": 1027,
        "query": 515,
        "deny": 460,
    }
    assert tally(read, "posts", "label_thread") == {"true": 154, "false": 98, "unverified": 113}
    assert tally(read, "posts", "fold") == {"train": 5217, "dev": 1485}
    assert tally(read, "posts", "platform")["reddit"] == 1134
    assert (read.report.skipped, read.report.unread_files) == (0, [])
