from datetime import timedelta

from analysis.search import suggest_claims
from core.progress import silent
from tests.analysis.search.invented import CARRIERS, CLAIM
from tests.cases import START, tweet


def test_groups_are_ranked_by_how_fast_accounts_join(bench, indexed):
    retweets = [tweet(10 + n, f"fan{n}", retweets=CARRIERS[0]) for n in range(4)]
    slow = "A shark was seen swimming down the flooded motorway"
    indexed(
        *CARRIERS[:2],
        tweet(5, "eva", f"{CLAIM}, share this"),
        *retweets,
        *(tweet(20 + n, f"slow{n}", slow, minute=n * 600) for n in range(9)),
        *(tweet(40 + n, "seller", "Buy cheap watches from our shop today") for n in range(20)),
        *(tweet(70 + n, f"kind{n}", "Good morning") for n in range(20)),
    )
    water, shark = suggest_claims(bench.case, bench.graph, silent)
    assert (water["posts"], water["accounts"], water["per_hour"]) == (7, 7, 7)
    assert (water["post_id"], water["text"]) == ("1", CARRIERS[0]["full_text"])
    assert water["first_at"] == START + timedelta(minutes=1)
    assert (shark["text"], shark["posts"], shark["per_hour"]) == (slow, 9, 1)


def test_an_empty_case_suggests_nothing(bench, indexed):
    indexed()
    assert suggest_claims(bench.case, bench.graph, silent) == []
