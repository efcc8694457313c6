import pytest

from tests.ingest.data_sets.inventing import stances, tally, write, x_id
from tests.ingest.reading import Read
from tests.real_data import real_data

EARLIER, SAYS, REPLY, DENIES, LATE, ASKS, RETWEET = map(x_id, range(7))
HEADER = "tweetID\tlabel\ttweetText\n"


@pytest.fixture
def folder(tmp_path):
    conversation = f"{EARLIER}\n{SAYS}\n{REPLY}\n{DENIES}\n{LATE}\n"
    blocks = f"##{DENIES}##\n{conversation}##{SAYS}##\n{conversation}"
    files = {
        "claim_verification/claims": "ClaimID\tClaim\tClaimLabel\tCategory\tClaimSource\n"
        "001\tهرب وشق من الحديقة\tFALSE\tSocial\texample.org/1\n",
        "claim_verification/relevant_tweets/claim001.txt": f'{HEADER}{SAYS}\tFalse\t"هرب\n""وشق"""\n'
        f"{DENIES}\tTrue\tلم يهرب\n{ASKS}\tOther\tهل هرب؟\n1.21E+18\tFalse\tهرب\n",
        "claim_verification/propogation_networks/replies/claim001": blocks,
        "tweet_verification/Tweets.txt": f"{HEADER}{DENIES}\tTrue\tلم يهرب\n",
        "tweet_verification/propagation_networks/retweets": f"##{DENIES}##\r\n{RETWEET}\r\n",
        "baselines_folds/split2": f"\ufefftweetID\n{SAYS}\n",
        "README.md": "About this set",
    }
    return write(tmp_path / "set", files)


def test_a_tweets_label_against_its_claims_gives_its_stance(folder):
    read = Read(folder)
    assert read.claims["arcov:001"]["verdict"] == "false"
    assert stances(read) == {SAYS: "expresses", DENIES: "denies", ASKS: "other"}
    post = read.posts[SAYS]
    assert (post["text"], post["label_veracity"], post["fold"]) == ('هرب\n"وشق"', "false", "2")
    assert "label_veracity" not in read.posts[ASKS]
    assert read.report.unread_files == []


def test_a_rounded_id_is_refused_with_its_line(folder):
    (skip,) = Read(folder).report.skips
    assert (skip.line, "spreadsheet" in skip.cause) == (6, True)


def test_replies_hang_from_the_oldest_labelled_tweet_before_them(folder):
    posts = Read(folder).posts
    inferred = {n: post["reply_to"] for n, post in posts.items() if post.get("reply_inferred")}
    assert inferred == {REPLY: SAYS, DENIES: SAYS, LATE: SAYS}
    assert EARLIER not in posts
    assert (posts[RETWEET]["retweet_of"], posts[RETWEET]["created_at"].minute) == (DENIES, 6)


def test_a_subset_alone(folder):
    assert set(Read(folder / "tweet_verification").posts) == {DENIES, RETWEET}


def test_the_real_set():
    read = Read(real_data("arcov19-rumors"))
    assert tally(read, "claims", "verdict") == {"false": 95, "true": 43}
    counts = read.frames["posts"].select("text", "retweet_of", "reply_to", "fold").count()
    assert counts.row(0) == (9146, 59_192, 41_486, 1108)
    assert tally(read, "posts", "label_veracity") == {"true": 1831, "false": 1747}
    assert read.count("about") == 9409
    assert tally(read, "about", "stance")["denies"] == 464
    assert (read.report.skipped, read.report.unread_files) == (0, [])
