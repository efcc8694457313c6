"""Spares the first visitor the wait for Neo4j to plan each page's queries, and for the models to load."""

import re
import time
from contextlib import suppress
from html import unescape

from flask import Flask

from core.case import Case
from core.errors import WhospreadError
from graph_models.graph import Graph
from graph_models.results import stale_results

_LIST_OF = {"/claims/": "/", "/accounts/": "/accounts", "/communities/": "/communities"}


def warm_up(app: Flask, case: Case) -> None:
    """In the order in which a visitor needs things, since each step keeps a core busy."""
    graph, client = app.extensions["queue"].graph, app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {case.secret('web')}"
    while not graph.is_ready():
        time.sleep(0.2)
    client.get("/")
    while not _has_index(graph):  # the job that builds it is also what fetches the models
        time.sleep(2)
    for prefix, listing in _LIST_OF.items():
        if link := re.search(f'href="({prefix}[^"]+)"', client.get(listing).text):
            client.get(unescape(link[1]))
    client.get("/trace", query_string={"q": "The bridge has been closed"})


def _has_index(graph: Graph) -> bool:
    with suppress(WhospreadError):
        return "index" in stale_results(graph)
    return False
