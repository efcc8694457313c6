"""Communities by size, and each one's members and claims."""

from flask import Blueprint

from graph_models.queries.communities import count_communities, get_community, list_communities
from web.routing import Data, found, graph, page, page_number

blueprint = Blueprint("communities", __name__)


@page(blueprint, "/communities", "communities.html")
def index() -> Data:
    communities = list_communities(graph(), page_number())
    return {"communities": communities, "total": count_communities(graph()), "page": page_number()}


@page(blueprint, "/communities/<community_id>", "community.html")
def community(community_id: str) -> Data:
    what = "such community now. A link names one exact set of members, and a later analysis may regroup them"
    return found(get_community(graph(), community_id, page_number()), what) | {"page": page_number()}
