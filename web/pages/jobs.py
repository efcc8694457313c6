"""Jobs, live."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from analysis.tasks import SPLITS, TRAINABLE
from web.routing import Data, choice, graph, page, queue
from workers import records
from workers.catalogue import ANALYSIS, LOAD, training

blueprint = Blueprint("jobs", __name__)


@page(blueprint, "/jobs", "jobs.html")
def index() -> Data:
    return {"jobs": records.recent(graph()), "tasks": TRAINABLE, "splits": SPLITS}


@blueprint.get("/activity")
def activity() -> str:
    """The strip in every page's header. `busy` says that it has shown work since the page was loaded."""
    active = records.recent(graph(), active_only=True)
    return render_template("activity.html", active=active[::-1], was_busy="busy" in request.args)


@blueprint.post("/jobs/analyze")
def analyze() -> ResponseReturnValue:
    queue().submit(LOAD + ANALYSIS)
    return redirect(url_for(".index"), 303)


@blueprint.post("/jobs/train")
def train() -> ResponseReturnValue:
    queue().submit(training(choice("task", TRAINABLE, "rumour"), split=choice("split", SPLITS, None)))
    return redirect(url_for(".index"), 303)


@blueprint.post("/jobs/<job_id>/cancel")
def cancel(job_id: str) -> ResponseReturnValue:
    records.cancel(graph(), job_id)
    return redirect(url_for(".index"), 303)
