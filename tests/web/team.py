"""A small analysed case, and people to use it."""

from analysis.communities.update import update_communities
from analysis.spread.update import update_spread
from core.progress import silent
from tests.cases import tweet
from web.logins import Logins

PASSWORD = "correct horse"
MARKUP = "<img src=x onerror=alert(1)>"


def fill(bench):
    """ann starts two false claims, bo retweets both at once, cy denies one, and di retweets that."""
    bridge, dam, denial = tweet(1, "ann", MARKUP), tweet(2, "ann", "=1+1"), tweet(3, "cy", minute=9)
    bench.load_tweets(
        tweet(4, "bo", minute=1, retweets=bridge),
        tweet(5, "bo", minute=2, retweets=dam),
        tweet(6, "di", minute=30, retweets=denial),
        tweet(7, "di", minute=40, replies_to=bridge),
    )
    bench.load_claims(
        ("bridge", "false", "1", "expresses"),
        ("bridge", "false", "3", "denies"),
        ("dam", "false", "2", "expresses"),
    )
    update_communities(bench.case, bench.graph, silent)
    update_spread(bench.case, bench.graph, silent)


def with_token(app, bench, role):
    """A client for a new person, who is named after their role."""
    logins = Logins(bench.case)
    logins.add(role, role, PASSWORD)
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {logins.add_token(role, 'test')['token']}"
    return client
