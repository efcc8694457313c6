"""Spares the first visitor the wait for Neo4j to plan each page's queries, and for the models to load."""

import re
import time
from contextlib import suppress
from html import unescape

from flask import Flask

from core.case import Case
from core.errors import WhospreadError
from graph_models.results import stale_results

_LIST_OF = {"/claims/": "/", "/accounts/": "/accounts", "/communities/": "/communities"}


def warm_up(app: Flask, case: Case) -> None:
    """Waits for the search index, since the job that builds it is also what fetches the models."""
    while not _has_index(app):
        time.sleep(2)
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {case.secret('web')}"
    client.get("/trace", query_string={"q": "The bridge has been closed"})
    for prefix, listing in _LIST_OF.items():
        if link := re.search(f'href="({prefix}[^"]+)"', client.get(listing).text):
            client.get(unescape(link[1]))


def _has_index(app: Flask) -> bool:
    with suppress(WhospreadError):
        return "index" in stale_results(app.extensions["queue"].graph)
    return False
