import pytest

from analysis.learning.label_file import read_labels
from analysis.learning.request import Label, Request
from analysis.learning.selection import Selection, source_of
from analysis.learning.source import has_labels
from analysis.tasks import TASKS
from core.errors import InputError
from core.learning.tables import EARLIER
from tests.cases import tweet


def selection(bench, task, **given):
    return Selection(source_of(bench.case, bench.graph, task), Request.of({"task": task, **given}))


def test_the_tables_of_posts_and_claims(bench):
    replies = tweet(6, "bo", replies_to=tweet(1, "ann")), tweet(7, "cy", minute=0, replies_to=tweet(1, "ann"))
    bench.load_tweets(*(tweet(n, "ann") for n in range(1, 6)), *replies)
    bench.load_claims(
        ("a", "false", 1, "expresses"),
        ("a", "false", 2, "denies"),
        ("b", "true", 2, "expresses"),
        ("c", "true", 3, "other"),
        ("c", "true", 5, "denies"),
        ("d", "unverified", 4, "expresses"),
    )
    veracity = selection(bench, "veracity")
    assert veracity.items.select("id", "label", "claim").rows() == [
        ("1", "false", "a"),
        ("2", "true", "a"),
        ("3", None, None),
        ("4", None, None),
        ("5", "false", "c"),
    ]
    tables = veracity.lessons()
    assert tables.posts.filter(item="1").select("id", "parent", "handle").rows() == [
        ("1", None, "ann"),
        ("6", "1", "bo"),
    ]
    assert tables.earlier.is_empty()

    early = selection(bench, "veracity", first_minutes=1).lessons()
    assert early.posts["id"].to_list() == ["1", "2", "5"]
    assert early.earlier.select("item", "id").rows() == [("2", "1"), ("5", "3")]
    assert early.earlier.schema == EARLIER
    assert selection(bench, "veracity", scope={"claim": "c"}).labelled["id"].to_list() == ["5"]
    assert len(selection(bench, "veracity", scope={"until": "2024-03-01T00:03"}).lessons().posts) == 2

    claims = selection(bench, "claim").lessons()
    assert claims.items.select("id", "label", "claim").rows() == [
        ("a", "false", "a"),
        ("b", "true", "a"),
        ("c", "true", "c"),
    ]
    assert dict(claims.posts.filter(item="a").select("id", "parent").rows()) == {
        **{"claim:a": None, "1": "claim:a", "2": "claim:a"},
        **{"6": "1", "7": "1"},
    }


def test_a_task_has_labels_once_a_claim_with_posts_has_a_verdict(bench):
    bench.load_tweets(tweet(1, "ann"))
    assert not any(has_labels(bench.case, bench.graph, task) for task in TASKS)
    bench.load_claims(("a", "false", 1, "expresses"))
    labelled = {task for task in TASKS if has_labels(bench.case, bench.graph, task)}
    assert labelled == {"veracity", "claim", "spreader"}


def test_an_account_is_not_learnt_from_by_posts_after_the_scope(bench):
    bench.load_tweets(*(tweet(n, "ann") for n in range(1, 103)), tweet(200, "bo", minute=0))
    rules = [Label.parse(text) for text in ("spreader=@ann", "other=@bo")]
    tables = selection(bench, "spreader", labels=rules, scope={"until": "2024-03-01T00:03"}).lessons()
    assert tables.posts["id"].to_list() == ["200"]


def test_labels_by_account_and_hashtag_are_derived_and_the_hashtag_is_hidden(bench):
    tagged = {"entities": {"hashtags": [{"text": "Hoax"}]}}
    bench.load_tweets(
        tweet(1, "desk"),
        tweet(2, "desk"),
        tweet(3, "bo", "so #Hoax it", **tagged),
        tweet(4, "desk", "#Hoax", **tagged),
    )
    rules = [Label.parse(text) for text in ("non-rumour=@Desk", "rumour=#hoax", "rumour=2")]
    tables = selection(bench, "rumour", labels=rules).lessons()
    assert tables.items.select("id", "label", "derived").rows() == [
        ("1", "non-rumour", True),
        ("2", "rumour", False),
        ("3", "rumour", True),
    ]
    assert tables.posts["text"][2] == "so  it"
    with pytest.raises(InputError, match="has the account nobody"):
        selection(bench, "rumour", labels=[*rules, Label.parse("rumour=@nobody")]).check_given_labels()


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16")])
def test_a_table_of_labels_is_read_however_it_was_saved(tmp_path, delimiter, encoding):
    rows = ["ID,Account,Label", "552783238415265792,ann,Rumour", ",bo,non-rumour", "3,,"]
    (tmp_path / "labels.csv").write_text("\r\n".join(rows).replace(",", delimiter), encoding)
    assert read_labels(tmp_path / "labels.csv", tmp_path) == [
        ("id", "552783238415265792", "rumour"),
        ("account", "bo", "non-rumour"),
    ]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"task": "rumour", "model": "forest"}, "no model called forest"),
        ({"task": "rumour", "earlier": True}, "Only the veracity task"),
        ({"task": "rumour", "seeds": "0"}, "seeds"),
        ({"task": "rumour", "labels": [Label.parse("fake=1")]}, "no label fake"),
        ({"task": "stance", "shuffled": True}, "only a split and a seed"),
    ],
)
def test_a_bad_request_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        Request.of({"model": "bigcn"} | given)
