"""Accounts by rank, and each account's part in claims."""

from flask import Blueprint, request

from analysis.cascade import paths_to_origin
from analysis.filtered import account_posts_in, accounts_in
from analysis.spread.repeaters import repeat_spreaders
from graph_models.queries.accounts import account_cards, find_accounts, get_account
from graph_models.queries.cards import PAGE_ROWS
from web.remembering import remembered
from web.routing import Data, case, found, graph, page, page_number
from web.scope import requested_scope

blueprint = Blueprint("accounts", __name__)


@page(blueprint, "/accounts", "accounts.html")
@remembered
def index() -> Data:
    """Accounts by PageRank.

    q: An id, or part of a name or of a present or former handle.
    page: From 1.
    """
    search = request.args.get("q", "").strip()
    scope = requested_scope()
    accounts = find_accounts(graph(), search, page_number(), accounts_in(case(), graph(), scope))
    return {
        "scope": scope.as_json(),
        "accounts": accounts[:PAGE_ROWS],
        "more": len(accounts) > PAGE_ROWS,
        "q": search,
        "page": page_number(),
    }


@page(blueprint, "/accounts/<id:account_id>", "account.html")
def account(account_id: str) -> Data:
    """An account, its part in claims, and a page of its posts.

    page: From 1.
    """
    scope = requested_scope()
    listed = account_posts_in(case(), graph(), scope, account_id)
    data = found(get_account(graph(), account_id, page_number(), listed), f"account {account_id}")
    paths = paths_to_origin(graph(), [row["role"]["first_post"] for row in data["claims"]])
    authors = account_cards(graph(), [step["author"] for path in paths.values() for step in path])
    for row in data["claims"]:
        row["path"] = [
            step | {"author": authors.get(step["author"])}
            for step in paths.get(row["role"]["first_post"], [])
        ]
    posts_listed = data["posts_held"] if listed is None else len(listed)
    return data | {"page": page_number(), "scope": scope.as_json(), "posts_listed": posts_listed}


@page(blueprint, "/spreaders", "spreaders.html")
@remembered
def spreaders() -> Data:
    """Accounts confirmed to have spread two or more false or misleading claims.

    page: From 1.
    """
    scope = requested_scope()
    accounts = repeat_spreaders(case(), graph(), page_number(), accounts_in(case(), graph(), scope))
    return {
        "accounts": accounts[:PAGE_ROWS],
        "more": len(accounts) > PAGE_ROWS,
        "page": page_number(),
        "scope": scope.as_json(),
    }
