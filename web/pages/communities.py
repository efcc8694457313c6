"""The map and queue of communities, each one's evidence, and people's flags."""

from typing import Any

from flask import Blueprint, request, url_for

from analysis.communities import flags
from analysis.communities.reading import MEMBERS_A_PAGE, ORDERS, Communities
from analysis.communities.settings import MAIN, Settings
from analysis.coordination.options import ALGORITHMS, INTERACTIONS
from analysis.networks import LAYOUTS
from analysis.views import find_view, require_view
from core import decisions
from core.errors import InputError
from graph_models.queries.accounts import account_cards
from graph_models.queries.cards import window
from web.evidence import with_cards
from web.pages.waiting import queued_for
from web.remembering import remembered
from web.routing import Data, action, api, case, choice, graph, page, page_number
from web.scope import requested_scope
from workers.communities import steps_for

blueprint = Blueprint("communities", __name__)

_QUEUE = 12


def _settings() -> Settings:
    by = [kind for given in request.values.getlist("by") for kind in given.split(",") if kind]
    if not set(by) <= set(INTERACTIONS):
        raise InputError(f"`by` must be among: {', '.join(INTERACTIONS)}.")
    return Settings(requested_scope().as_json(), by, choice("algorithm", ALGORITHMS, None))


def _address(settings: Settings) -> dict[str, Any]:
    """The parameters that lead back to this view."""
    if settings.view == MAIN:
        return {}
    return settings.scope | {"by": ",".join(settings.interactions), "algorithm": settings.algorithm}


def _stored(settings: Settings) -> Communities | None:
    view = find_view(case(), graph(), settings.view)
    return Communities(case(), graph(), view) if view else None


def _required() -> Communities:
    return Communities(case(), graph(), require_view(case(), graph(), _settings().view))


def _about(settings: Settings, stored: Communities | None) -> Data:
    return {
        "address": _address(settings),
        "scope": settings.scope,
        "scope_in_words": requested_scope().describe(graph()),
        "by": settings.interactions,
        "analysis": stored and stored.view.details | {"stale": stored.view.stale},
        "layouts": LAYOUTS,
    }


@page(blueprint, "/communities", "communities.html")
def index() -> Data:
    """Communities, and those that wait for review.

    sort: size or suspicion
    by: a comma-separated choice of retweet, reply, quote and mention
    algorithm: louvain, leiden or walktrap
    query: only posts that match; also claim, community, saved, since and until
    """
    settings, order = _settings(), choice("sort", ORDERS, "size")
    stored = _stored(settings)
    return _about(settings, stored) | {
        "communities": stored.listed(order, **window(page_number())) if stored else [],
        "total": stored.count() if stored else 0,
        "queue": stored.queue(_QUEUE) if stored else [],
        "sort": order,
        "page": page_number(),
        "algorithms": ALGORITHMS,
        "interactions": INTERACTIONS,
    }


@action(blueprint, "/communities")
def find() -> Data:
    """Queue the job that finds communities. It takes the fields of the list."""
    settings = _settings()
    return queued_for(steps_for(settings), url_for(".index", **_address(settings)))


@page(blueprint, "/communities/<community_id>", "community.html")
@remembered
def community(community_id: str) -> Data:
    """A community's members, sources, words, hours and evidence. It takes the fields of the list."""
    stored, seen = _required(), decisions.last_number(case())
    paging = {"page": page_number(), "page_rows": MEMBERS_A_PAGE, "seen": seen}
    return with_cards(stored.details(community_id, page_number())) | _about(_settings(), stored) | paging


@api(blueprint, "/maps/communities", "GET", "viewer")
@remembered
def drawing() -> Data:
    """Coordinates of the communities or, with `of`, of one's members. It takes the fields of the list.

    of: a community's id
    layout: fr, kk or circle
    """
    stored, layout, address = _required(), choice("layout", LAYOUTS, "fr"), _address(_settings())
    if opened := request.args.get("of"):
        drawn = stored.members_map(opened, layout)
        links = [url_for("accounts.account", account_id=node["id"]) for node in drawn["nodes"]]
    else:
        drawn = stored.map(layout)
        links = [url_for(".community", community_id=node["id"], **address) for node in drawn["nodes"]]
    return drawn | {
        "nodes": [node | {"page": link} for node, link in zip(drawn["nodes"], links, strict=True)]
    }


def _review() -> dict[str, Any]:
    if not (state := choice("state", flags.STATES, None)):
        raise InputError(f"Give a `state`: {' or '.join(flags.STATES)}.")
    form = request.form
    return {
        "state": state,
        "note": form.get("note", ""),
        "members": form.getlist("member"),
        "seen": form.get("seen", type=int),
    }


@action(blueprint, "/communities/<community_id>/review")
def review(community_id: str) -> Data:
    """Flag or clear the members of a community that were reviewed.

    state: flagged or cleared
    note: why
    member[]: an account's id
    seen: the page's `seen`, so that a colleague's later review is not overwritten
    """
    stored = _required()
    flag_id = flags.review_community(case(), graph(), stored.view, stored.row(community_id), **_review())
    return {
        "flag": flag_id,
        "next": url_for(".community", community_id=community_id, **_address(_settings())),
    }


@page(blueprint, "/flags", "flags.html")
def flag_list() -> Data:
    """Every review of a community."""
    return {"flags": flags.list_flags(case())}


@page(blueprint, "/flags/<flag_id>", "flag.html")
def flag(flag_id: str) -> Data:
    """A flag's members, its reviews with the evidence that each kept, and its community today."""
    seen, data, stored = decisions.last_number(case()), flags.get_flag(case(), flag_id), _stored(Settings())
    cards = account_cards(graph(), [member["id"] for member in data["members"]])
    return data | {
        "members": [member | {"account": cards.get(member["id"])} for member in data["members"]],
        "reviews": [with_cards(review) for review in data["reviews"]],
        "now": stored.continuing(flag_id) if stored else [],
        "seen": seen,
    }


@action(blueprint, "/flags/<flag_id>/review")
def review_again(flag_id: str) -> Data:
    """Clear members of a flag, or flag them again. It takes the fields of a community's review."""
    flags.review_again(case(), graph(), flag_id, **_review())
    return {"flag": flag_id, "next": url_for(".flag", flag_id=flag_id)}
