"""Keeps the answers of slow pages for as long as nothing in the case changes."""

import threading
from collections.abc import Callable
from functools import cache, lru_cache, wraps

from flask import request

from graph_models.case_node import settled_state
from web.routing import Data, View, graph


def remembered(view: View) -> View:
    """For a view whose data depends on nothing but its address and the graph, and not on who asks."""

    @wraps(view)
    def recall(**arguments: str) -> Data:
        if not (state := settled_state(graph())):
            return view(**arguments)
        turn, answer = _question(view, state, request.query_string, **arguments)
        with turn:  # those who ask meanwhile wait for the first one's answer
            return answer()

    return recall


@lru_cache(128)
def _question(
    view: View, state: str, query: bytes, **arguments: str
) -> tuple[threading.Lock, Callable[[], Data]]:
    return threading.Lock(), cache(lambda: view(**arguments))
