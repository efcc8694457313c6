import pytest

from analysis.search import Finder, update_index
from core.progress import silent


@pytest.fixture
def indexed(bench):
    """Imports any tweets given, brings the index up to date, and returns the case's one Finder."""
    finder = Finder(bench.case, bench.graph)

    def index(*tweets):
        if tweets:
            bench.load_tweets(*tweets)
        update_index(bench.case, bench.graph, silent)
        return finder

    return index
