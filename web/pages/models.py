"""Models: train, compare and apply them, and see what moved a score."""

import shlex
from typing import Any

import polars as pl
from flask import Blueprint, request

from analysis.learning import store
from analysis.learning.catalogue import CASCADES
from analysis.learning.request import Label, Request, parse_options
from analysis.learning.source import has_labels
from analysis.tasks import SPLITS, TASKS
from core.errors import InputError, WhospreadError
from graph_models.queries import learning as queries
from graph_models.queries.cards import window
from graph_models.queries.posts import post_cards
from web.pages.jobs import queued
from web.routing import Data, action, case, choice, found, graph, page, page_number
from web.scope import requested_scope
from workers.catalogue import learning

blueprint = Blueprint("models", __name__)

_SHOWN_EVIDENCE = 5
_PLAIN_FIELDS = set(Request.__struct_fields__) - {"options", "labels", "scope"}


@page(blueprint, "/models", "models.html")
def index() -> Data:
    """One task's models, their evaluations, and the items to read first.

    task: rumour, thread, veracity, claim, spreader or generated
    page: of the triage queue
    """
    in_use = {name: store.in_use(case(), graph(), name) for name in TASKS}
    task = TASKS[choice("task", TASKS, next((name for name in TASKS if in_use[name]), "rumour"))]
    used = in_use[task.name]
    return {
        "task": task.name,
        "has_labels": has_labels(case(), graph(), task.name),
        "in_use": used,
        "models": store.listing(case(), task.name),
        "evaluations": store.evaluations(case(), task.name),
        "triage": _triage(task.name, used) if used and not task.sensitive else None,
        "reads_cascades": task.name in CASCADES,
        "splits": SPLITS,
        "page": page_number(),
    }


def _triage(task: str, used: dict[str, Any]) -> Data:
    from analysis.learning.reading import triage

    waiting, rows = triage(case(), task, used), window(page_number())
    shown = waiting.slice(rows["skip"], rows["limit"]).collect()
    ids = shown["id"].to_list()
    cards = post_cards(graph(), ids) if TASKS[task].thing == "post" else queries.claim_cards(graph(), ids)
    return {
        "total": waiting.select(pl.len()).collect().item(),
        "rows": [cards[row["id"]] | row for row in shown.iter_rows(named=True) if row["id"] in cards],
    }


@page(blueprint, "/models/<task>/evaluations/<name>", "evaluation.html")
def evaluation(task: str, name: str) -> Data:
    """All the figures of one evaluation."""
    recorded = store.evaluations(case(), task) if task in TASKS else []
    return {
        "evaluation": found(next((each for each in recorded if each["id"] == name), None), "such evaluation")
    }


@page(blueprint, "/evidence/<any(post, claim):thing>/<id:item>", "evidence.html")
def evidence(thing: str, item: str) -> Data:
    """The scores of a post or claim, with the words and replies that moved each."""
    from analysis.learning.reading import explain

    scores, faults = [], []
    for task in (task for task in TASKS.values() if task.thing == thing and not task.sensitive):
        try:
            if score := explain(case(), graph(), task.name, item):
                scores.append(score | _strongest(score.pop("evidence")))
        except WhospreadError as error:
            faults.append(str(error))
    return {"scores": scores, "faults": faults}


def _strongest(evidence: list[dict[str, Any]]) -> Data:
    """Each with its `strength`, from -1 to 1, beside the strongest of all."""
    largest = max((abs(row["effect"]) for row in evidence), default=0)
    telling = [
        row | {"strength": row["effect"] / largest} for row in evidence if abs(row["effect"]) > largest / 50
    ]
    return {
        f"{kind}s": [row for row in telling if row["kind"] == kind][:_SHOWN_EVIDENCE]
        for kind in ("word", "post", "feature")
    }


def _takes_a_request(view: Any) -> Any:
    view.__doc__ += """

    task: rumour, thread, veracity, claim, stance, spreader or generated
    model: its name; default unless given
    options: the model's own, as NAME=VALUE with spaces between
    split: event, claim, account, time, random or published
    seed: the first seed
    seeds: how many to average
    folds: test only so many
    first_posts: read only so many of each cascade
    first_minutes: read only so much of each cascade
    earlier: for veracity, true to read earlier posts on the claim
    communities: true to read measures of each author's community
    over_time: true to test on the first minutes and hours as well
    shuffled: in an evaluation, true to shuffle the labels
    labels: a line for each LABEL=ID, LABEL=@ACCOUNT or LABEL=#HASHTAG
    query: only posts that match; also claim, community, saved, since and until
    """
    return view


@action(blueprint, "/models/train")
@_takes_a_request
def train() -> Data:
    """Queue the training of a model, which then scores the case."""
    return queued(learning("train", _requested()))


@action(blueprint, "/models/evaluate")
@_takes_a_request
def evaluate() -> Data:
    """Queue a cross-validation."""
    return queued(learning("evaluate", _requested()))


@action(blueprint, "/models/apply")
def apply() -> Data:
    """Queue the scoring of the case with a stored model.

    task: rumour, thread, veracity, claim, spreader or generated
    model: its name; the one in use unless given
    query: only posts that match; also claim, community, saved, since and until
    """
    named = {"task": request.values.get("task"), "model": request.values.get("model")}
    Request.of(named)
    return queued([("predict", named | {"scope": requested_scope().as_json()})])


def _requested() -> dict[str, Any]:
    form = request.values
    try:
        options = parse_options(shlex.split(form.get("options", "")))
    except ValueError as error:
        raise InputError("A quotation mark in the options is not closed.") from error
    labels = [Label.parse(line) for line in form.get("labels", "").splitlines() if line.strip()]
    given = {"options": options, "labels": labels, "scope": requested_scope().as_json()}
    return Request.of({name: form.get(name) for name in _PLAIN_FIELDS} | given).as_json()
