"""Accounts by rank, and each account's part in claims."""

from flask import Blueprint, request

from graph_models.queries.accounts import find_accounts, get_account
from graph_models.queries.cards import PAGE_ROWS
from web.routing import Data, found, graph, page, page_number

blueprint = Blueprint("accounts", __name__)


@page(blueprint, "/accounts", "accounts.html")
def index() -> Data:
    search = request.args.get("q", "").strip()
    accounts = find_accounts(graph(), search, page_number())
    return {
        "accounts": accounts[:PAGE_ROWS],
        "more": len(accounts) > PAGE_ROWS,
        "q": search,
        "page": page_number(),
    }


@page(blueprint, "/accounts/<id:account_id>", "account.html")
def account(account_id: str) -> Data:
    return found(get_account(graph(), account_id, page_number()), f"account {account_id}") | {
        "page": page_number()
    }
