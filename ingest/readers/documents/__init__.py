"""JSON from platforms, capture tools and fact-checkers."""

from ingest.reader import Reader
from ingest.readers.documents import (
    bluesky_jetstream,
    bluesky_views,
    fact_checks,
    mastodon,
    telegram,
    x_archive,
    x_graphql,
    x_scrapers,
    x_v1,
    x_v2,
)

# A format comes before any other that would also accept its records.
READERS: list[Reader] = [
    x_archive.READER,
    x_graphql.ZEESCHUIMER,
    x_scrapers.READER,
    mastodon.READER,
    x_v1.READER,
    bluesky_jetstream.READER,
    bluesky_views.READER,
    telegram.READER,
    fact_checks.GOOGLE,
    x_graphql.RESPONSES,
    x_v2.READER,
    fact_checks.CLAIM_REVIEW,
]
