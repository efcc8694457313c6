"""Groups that act together, suspicious or not, and the edges between their accounts."""

from dataclasses import asdict

import polars as pl
from flask import Blueprint, request, url_for

from analysis.coordination import evidence
from analysis.coordination.options import ACTIONS
from analysis.coordination.update import Settings
from analysis.views import find_view, require_view
from core.errors import InputError
from graph_models.queries.accounts import account_cards
from graph_models.queries.cards import PAGE_ROWS, window
from graph_models.queries.scopes import community_number
from web.evidence import with_cards
from web.pages.waiting import queued_for
from web.remembering import remembered
from web.routing import Data, action, case, choice, found, graph, page, page_number
from web.scope import requested_scope

blueprint = Blueprint("coordination", __name__)

_NAMED_MEMBERS = 200


def _settings() -> Settings:
    seconds, weight = (request.values.get(name) for name in ("window", "min_weight"))
    try:
        numbers = float(seconds) if seconds else None, int(weight) if weight else None
    except ValueError as error:
        raise InputError("The window is a number of seconds, and the least weight a whole number.") from error
    return Settings(requested_scope().as_json(), choice("action", ACTIONS, None), *numbers)


def _address(settings: Settings) -> Data:
    given = asdict(settings)
    return {name: value for name, value in (given.pop("scope") | given).items() if value is not None}


@page(blueprint, "/coordination", "coordination.html")
def index() -> Data:
    """Groups that act together more than chance allows and, with `min_weight`, the untested edges.

    action: retweet, text, similar, link, reply, quote or hashtags
    window: in seconds
    min_weight: list the edges of this weight or more
    query: only posts that match; also claim, community, saved, since and until
    """
    settings, rows = _settings(), window(page_number())
    view = find_view(case(), graph(), settings.groups_view)
    edges = find_view(case(), graph(), settings.edges_view)
    groups = (
        evidence.list_groups(view).slice(rows["skip"], PAGE_ROWS + 1).collect().to_dicts() if view else []
    )
    ties = (
        evidence.paired(evidence.list_edges(edges, view).slice(rows["skip"], PAGE_ROWS + 1))
        if view and edges
        else []
    )
    return with_cards({"ties": ties[:PAGE_ROWS]}) | {
        "groups": groups[:PAGE_ROWS],
        "more": max(len(groups), len(ties)) > PAGE_ROWS,
        "analysis": view and view.details | {"stale": view.stale},
        "edges": edges and edges.details,
        "address": _address(settings),
        "scope": settings.scope,
        "actions": ACTIONS,
        "page": page_number(),
    }


@action(blueprint, "/coordination")
def find() -> Data:
    """Queue the job that looks for coordination. It takes the fields of the list."""
    settings = _settings()
    return queued_for([("coordination", asdict(settings))], url_for(".index", **_address(settings)))


@page(blueprint, "/coordination/<group_id>", "group.html")
@remembered
def group(group_id: str) -> Data:
    """A group's members, its pushes and its strongest ties. It takes the fields of the list."""
    settings = _settings()
    view = require_view(case(), graph(), settings.groups_view)
    matching = evidence.list_groups(view).filter(pl.col("id") == group_id).collect().to_dicts()
    row = found(next(iter(matching), None), "such group now. A link names one exact set of members")
    pushes = evidence.pushes_of(view, group_id, **window(page_number()))
    # A group that was set apart as a community has the same members, and so the same id.
    number = community_number(graph(), group_id)
    return with_cards({"pushes": pushes, "ties": evidence.ties_among(view, row["members"])}) | {
        "group": row,
        "community": number and {"id": group_id, "number": number},
        "members": list(account_cards(graph(), row["members"][:_NAMED_MEMBERS]).values()),
        "address": _address(settings),
        "page": page_number(),
    }
