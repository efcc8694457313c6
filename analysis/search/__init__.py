"""Finds the posts that carry a claim and the fact-checks that answer it. docs/search.md gives the method."""

from analysis.search.finder import Finder
from analysis.search.index import update_index
from analysis.search.matching import CUTOFF
from analysis.search.suggestions import suggest_claims

__all__ = ["CUTOFF", "Finder", "suggest_claims", "update_index"]
