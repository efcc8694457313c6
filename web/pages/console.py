"""The Cypher console."""

import json
import time
from dataclasses import asdict, replace
from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from neo4j.graph import Entity, Relationship

from analysis import marks
from core.errors import InputError
from core.spreadsheet import safe_csv
from graph_models import schema
from graph_models.console import questions, running
from graph_models.console.running import Answer, CypherError, Limits
from graph_models.console.values import (
    as_table,
    caption,
    column_ids,
    label_of,
    plain,
    plain_rows,
    shown_properties,
)
from graph_models.decided import LABELS
from graph_models.queries.accounts import find_accounts
from graph_models.queries.claims import list_claims
from graph_models.queries.neighbours import neighbours, subgraph
from web.downloads import attachment
from web.routing import Data, action, api, case, choice, graph, page

blueprint = Blueprint("console", __name__)

SHOWN = Limits(seconds=30, rows=1000, megabytes=8)
WHOLE = replace(SHOWN, seconds=60, rows=100_000, megabytes=32)
MOST_DRAWN = 500

_PAGES = {
    "Claim": ("claims.claim", "claim_id"),
    "Tweet": ("posts.post", "post_id"),
    "User": ("accounts.account", "account_id"),
    "Community": ("communities.community", "community_id"),
}


@page(blueprint, "/console", "console.html")
def index() -> Data:
    """The saved questions, the graph's schema and the limits on a query."""
    return {
        "questions": [asdict(question) for question in questions.list_questions(case())],
        "schema": _schema(),
        "limits": {"shown": asdict(SHOWN), "whole": asdict(WHOLE), "drawn": MOST_DRAWN},
    }


@api(blueprint, "/console/run", "POST", role="viewer")
def run() -> Data:
    """Run a read-only query. `cut` names the limit that ended the result early, if one did.

    Nodes and relationships come as their properties, with further keys that start with an underscore.

    query: Cypher.
    question: A saved question's id, in place of a query.
    parameters: An object with a value for each $name.
    ticket: Any text, by which you can cancel the query.
    """
    started = time.monotonic()
    answer = _answer(SHOWN)
    return {
        "columns": answer.columns,
        "rows": plain_rows(answer, _described),
        "cut": answer.cut,
        "plan": answer.plan,
        "seconds": round(time.monotonic() - started, 3),
    }


@api(blueprint, "/console/download", "POST", role="viewer")
def download() -> Response:
    """A query's whole result as a file, or an error if it is too large.

    query: Cypher.
    question: A saved question's id, in place of a query.
    parameters: An object with a value for each $name.
    ticket: Any text, by which you can cancel the query.
    format: json (a list of rows) or csv.
    """
    form, answer = choice("format", ("json", "csv"), "json"), _whole_answer()
    rows = plain_rows(answer, shown_properties)
    content = safe_csv(as_table(answer.columns, rows)) if form == "csv" else jsonify(rows).get_data()
    return attachment(f"result.{form}", content)


@api(blueprint, "/console/cancel", "POST", role="viewer")
def cancel() -> Data:
    """Stop a query of your own.

    ticket: The one that it was started with.
    """
    return {"cancelled": running.cancel(graph(), request.form["ticket"])}


@action(blueprint, "/console/tag")
def tag() -> Data:
    """Tag everything in one column of a query's whole result. The tag then serves as a scope.

    query: Cypher.
    question: A saved question's id, in place of a query.
    parameters: An object with a value for each $name.
    column: A column of nodes or ids.
    thing: What they are: post, account or claim.
    tag: The tag.
    """
    thing = choice("thing", LABELS, "post")
    ids = column_ids(_whole_answer(), request.form["column"], LABELS[thing])
    name = marks.set_tag(case(), graph(), thing, ids, request.form["tag"])
    return {"tag": name, "tagged": len(ids), "next": url_for("casework.tag", tag=name)}


@api(blueprint, "/console/fields", "POST", role="viewer")
def fields() -> Data:
    """The parameters that a query needs, with suggestions for claims and accounts.

    query: Cypher.
    """
    found = questions.fields_of(request.form["query"][: running.LONGEST_QUERY])
    return {"fields": [asdict(field) | {"choices": _choices(field.kind)} for field in found]}


@api(blueprint, "/console/graph", "POST", role="viewer")
def drawing() -> Data:
    """Nodes with the current relationships between them.

    nodes[]: The `_key` of each.
    expand: The `_key` of one whose neighbours are added, a few of each kind.
    """
    keys = request.form.getlist("nodes")
    if expand := request.form.get("expand"):
        keys += neighbours(graph(), expand, keys[:MOST_DRAWN])
    drawn: Data = plain(subgraph(graph(), keys[:MOST_DRAWN]), _described)
    return drawn | {"cut": len(keys) > MOST_DRAWN}


@action(blueprint, "/console/questions")
def save() -> Data:
    """Save a question for the whole team. One of the same title is replaced.

    title: The question, in words.
    query: Cypher.
    """
    question = questions.save_question(case(), request.form["query"], request.form.get("title"))
    return asdict(question) | {"next": url_for(".index", _anchor=f"question={question.id}")}


@action(blueprint, "/console/questions/remove")
def remove() -> Data:
    """Remove one of the team's own questions.

    question: Its id.
    """
    questions.remove_question(case(), request.form["question"])
    return {"next": url_for(".index")}


@blueprint.errorhandler(CypherError)
def with_position(error: CypherError) -> ResponseReturnValue:
    status = error.http_status
    return jsonify(error=str(error), status=status, line=error.line, column=error.column), status


def _answer(limits: Limits) -> Answer:
    form = request.form
    query = questions.get_question(case(), form["question"]).query if "question" in form else form["query"]
    try:
        given = dict(json.loads(form.get("parameters", "{}")).items())
    except ValueError, AttributeError, RecursionError:
        raise InputError("`parameters` must be a JSON object.") from None
    return running.run_read_only(
        graph(), query, questions.filled_in(graph(), query, given), limits, form.get("ticket")
    )


def _whole_answer() -> Answer:
    answer = _answer(WHOLE)
    if answer.cut:
        raise InputError(f"The whole result is over {answer.cut}. Narrow it, or use `whospread cypher`.")
    return answer


def _described(entity: Entity) -> dict[str, Any]:
    properties = shown_properties(entity)
    if isinstance(entity, Relationship):
        return properties | {
            "_type": entity.type,
            "_ends": [node and node.element_id for node in entity.nodes],
        }
    label = label_of(entity)
    about = {"_label": label, "_key": entity.element_id, "_caption": caption(label, properties)}
    if label in _PAGES and "id" in properties:
        endpoint, argument = _PAGES[label]
        about["_page"] = url_for(endpoint, **{argument: properties["id"]})
    return properties | about


def _choices(kind: str | None) -> list[dict[str, str]]:
    if kind == "claim":
        claims = sorted(list_claims(graph()), key=lambda claim: -(claim["spread"] or {}).get("posts", 0))
        return [{"value": claim["id"], "label": claim["text"] or claim["id"]} for claim in claims]
    if kind == "account":
        leaders = find_accounts(graph(), "", 1)
        return [{"value": caption("User", leader), "label": leader["name"] or ""} for leader in leaders]
    return []


def _schema() -> Data:
    def described(properties: schema.Properties) -> dict[str, str]:
        return {name: f"{kind}: {meaning}".replace("`", "") for name, (kind, meaning) in properties.items()}

    identity = {"id": ("string", "Its id.")}
    return {
        "labels": [
            {
                "name": node.label,
                "description": node.description.replace("`", ""),
                "properties": described(identity | node.imported | node.derived),
            }
            for node in schema.NODES
            if node is not schema.JOB
        ],
        "types": [
            {
                "name": kind.type,
                "description": kind.description.replace("`", ""),
                "properties": described(kind.properties),
                "start": kind.start.label,
                "end": kind.end.label,
            }
            for kind in schema.RELATIONSHIPS
        ],
    }
