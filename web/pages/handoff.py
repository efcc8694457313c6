"""Reports and exports."""

import tempfile

from flask import Blueprint, Response, current_app, request

from analysis.handoff.export import FORMATS, Export
from analysis.handoff.telling import ReportOptions
from web.downloads import attachment
from web.report import render_report
from web.routing import Data, api, case, graph, page
from web.scope import requested_scope

blueprint = Blueprint("handoff", __name__)


@page(blueprint, "/handoff", "handoff.html")
def index() -> Data:
    """The formats in which a scope can be exported."""
    scope = requested_scope()
    return {
        "scope": scope.as_json(),
        "described": scope.describe(graph()),
        "formats": {name: tables for name, (_, tables) in FORMATS.items()},
    }


@api(blueprint, "/reports/<any(claim, community):thing>/<id:thing_id>", "GET", "viewer")
def report(thing: str, thing_id: str) -> Response:
    """A report on a claim or a community, as one HTML file.

    pseudonymise: Leaves out whatever would identify an account.
    notes: Includes the team's notes.
    scores: Includes the `spreader` and `generated` scores.
    title: A heading of your own.
    download: Sends it as a file to save.
    """
    chosen = {name: _is_set(name) for name in ("pseudonymise", "notes", "scores")}
    options = ReportOptions(**chosen, title=request.args.get("title"))
    if _is_set("download"):
        content = render_report(case(), graph(), thing, thing_id, options)
        return attachment(f"{thing}-report.html", content.encode())
    nonce = current_app.jinja_env.globals["csp_nonce"]()  # type: ignore[operator]
    return Response(render_report(case(), graph(), thing, thing_id, options, nonce))


@api(blueprint, "/export", "GET", "viewer")
def export() -> Response:
    """The posts, accounts, interactions or verdicts in a scope, as a file.

    format: `csv`, `parquet`, `gexf`, `graphml`, `claimreview` or `ids`; or as in `accounts.csv`.
    table: `posts`, `accounts` or `edges`.
    pseudonymise: Leaves out whatever would identify an account.
    candidates: In a claim's scope, includes what only a model links to it.
    publisher: Your organisation's name, for ClaimReview.
    """
    given = request.args
    table, _, file_format = given.get("format", "csv").rpartition(".")
    chosen = Export(
        file_format,
        table or given.get("table"),
        _is_set("pseudonymise"),
        _is_set("candidates"),
        given.get("publisher"),
    )
    file = tempfile.TemporaryFile(dir=case().folder("scratch"))  # noqa: SIM115 (the response closes it)
    chosen.write(case(), graph(), requested_scope(), file)
    file.seek(0)
    return attachment(chosen.file_name, file)


def _is_set(name: str) -> bool:
    return request.args.get(name, "false").lower() not in ("0", "false")
