"""Every page is one function that returns data. It is served as HTML, and under /api as JSON."""

import json
import re
from collections.abc import Callable, Collection
from functools import wraps
from typing import Any
from urllib.parse import quote

from flask import Blueprint, current_app, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.routing import BaseConverter

from analysis.tracing import Tracer
from core.case import Case
from core.errors import InputError, NotFoundError
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.results import stale_results
from web.logins import Role
from web.roles import needs, require
from workers.queue import Queue

Data = dict[str, Any]
View = Callable[..., Data]

_LAST_PAGE = 10**7


class IdConverter(BaseConverter):
    """Any text at all: ids hold slashes, colons and dots."""

    regex = r"[\s\S]+"
    part_isolating = False

    def to_url(self, value: str) -> str:
        return quote(value, safe=":@")


def page(blueprint: Blueprint, rule: str, template: str, role: Role = "viewer") -> Callable[[View], View]:
    def register(view: View) -> View:
        def respond(**arguments: str) -> ResponseReturnValue:
            data = view(**arguments) | {"case": _case_facts()}
            return jsonify(data) if wants_json() else render_template(template, **data)

        _add_twins(blueprint, rule, view, respond, "GET", role)
        return view

    return register


def action(
    blueprint: Blueprint, rule: str, role: Role = "analyst", template: str | None = None
) -> Callable[[View], View]:
    """A form's POST. The view returns data, which a browser sees in `template`, or else is sent to `next`."""

    def register(view: View) -> View:
        def respond(**arguments: str) -> ResponseReturnValue:
            _read_json_as_form()
            data = view(**arguments)
            if wants_json():
                return jsonify(data)
            return render_template(template, **data) if template else redirect(data["next"], 303)

        _add_twins(blueprint, rule, view, respond, "POST", role)
        return view

    return register


def api[F: Callable[..., ResponseReturnValue]](
    blueprint: Blueprint, rule: str, method: str, role: Role
) -> Callable[[F], F]:
    """A route under /api that has no page. The view returns data, or a response such as a file."""

    def register(view: F) -> F:
        @wraps(view)
        def respond(**arguments: str) -> ResponseReturnValue:
            _read_json_as_form()
            return view(**arguments)

        blueprint.add_url_rule(f"/api{rule}", view.__name__, needs(role)(respond), methods=[method])
        return view

    return register


def _add_twins(
    blueprint: Blueprint, rule: str, view: View, respond: Callable[..., Any], method: str, role: Role
) -> None:
    respond.__doc__ = view.__doc__
    needs(role)(respond)
    blueprint.add_url_rule(rule, view.__name__, respond, methods=[method])
    blueprint.add_url_rule(f"/api{rule}", f"{view.__name__}_json", respond, methods=[method])


def is_own_page(address: str) -> bool:
    """Browsers read `//host` and `/\\host` as other sites."""
    return bool(re.fullmatch(r"/(?![/\\])\S*", address))


def wants_json() -> bool:
    return request.path.startswith("/api/")


def _read_json_as_form() -> None:
    """A list repeats its field, and false and null leave theirs out, as an unticked box does."""
    if not request.is_json or not request.get_data():
        return
    body = request.get_json()
    if not isinstance(body, dict):
        raise InputError("The JSON body must be an object.")
    request.form = ImmutableMultiDict(
        (name, value if isinstance(value, str) else json.dumps(value))
        for name, given in body.items()
        for value in (given if isinstance(given, list) else [given])
        if value is not None and value is not False
    )


def queue() -> Queue:
    """Whatever route asks, a viewer queues nothing."""
    require("analyst")
    return _queue()


def _queue() -> Queue:
    found: Queue = current_app.extensions["queue"]
    return found


def tracer() -> Tracer:
    found: Tracer = current_app.extensions["tracer"]
    return found


def graph() -> Graph:
    return _queue().graph


def case() -> Case:
    return _queue().case


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)


def choice[T](name: str, allowed: Collection[str], default: T) -> str | T:
    value = request.values.get(name)
    if value and value not in allowed:
        raise InputError(f"`{name}` must be one of: {', '.join(allowed)}.")
    return value or default


def found[T](thing: T | None, what: str) -> T:
    if thing is None:
        raise NotFoundError(f"This case has no {what}.")
    return thing


def _case_facts() -> Data:
    stale = stale_results(graph())
    return {
        "name": case().path.name,
        "synthetic": case_node.is_synthetic(graph()),
        "partly_loaded": case_node.LOADING in case_node.unfinished(graph()),
        "results": list(stale),
        # A claim's page says for itself whether its spread is current.
        "stale": [
            name for name in stale if stale[name] and name.startswith(("communities", "index", "score"))
        ],
    }
