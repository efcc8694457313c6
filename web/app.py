"""Assembles the Flask app."""

import pkgutil
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, InternalServerError

from analysis.tracing import Tracer
from core import sharing
from core.case import Case
from core.errors import DISK_FULL, OutageError, WhospreadError, is_disk_full
from graph_models.case_node import settled_state
from graph_models.graph import Graph
from ingest import limits
from web import access, formatting, pages
from web.listening import LOOPBACK
from web.routing import IdConverter, wants_json
from workers.queue import Queue


def create_app(case: Case, host: str = LOOPBACK) -> Flask:
    """`host` is the address at which it is reached."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES
    app.config["MAX_FORM_MEMORY_SIZE"] = 8 * limits.MB
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False  # Bluesky's and Mastodon's ids hold "//"
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.json.ensure_ascii = app.json.sort_keys = False  # type: ignore[attr-defined]
    graph = Graph(case, retry_seconds=1)
    app.extensions.update(queue=Queue(case, graph), tracer=Tracer.of(case, graph))
    access.protect(app, case, host)
    if case.settings.storage_url:
        app.before_request(_model_fetcher(case, graph))
    formatting.register(app)
    for module in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}."):
        app.register_blueprint(pkgutil.resolve_name(f"{module.name}:blueprint"))
    app.register_error_handler(WhospreadError, lambda error: _failure(error.http_status, str(error)))
    app.register_error_handler(HTTPException, lambda error: _failure(error.code, error.description))
    app.register_error_handler(500, _unexpected)
    return app


def _model_fetcher(case: Case, graph: Graph) -> Callable[[], None]:
    """A remote worker sends its files before it changes the graph, so only such a change can bring any."""

    @lru_cache(1)
    def sync(state: str | None) -> None:
        sharing.sync(case)

    def fetch() -> None:
        if request.endpoint != "static":
            with suppress(OutageError):  # what needs neither the graph nor the storage still works
                sync(settled_state(graph))

    return fetch


def _unexpected(error: InternalServerError) -> ResponseReturnValue:
    if error.original_exception and is_disk_full(error.original_exception):
        return _failure(507, DISK_FULL)
    return _failure(500, error.description)


def _failure(status: int, message: str) -> ResponseReturnValue:
    if wants_json():
        return jsonify(error=message, status=status), status
    return render_template("error.html", status=status, message=message), status
