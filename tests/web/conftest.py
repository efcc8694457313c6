import pytest
from playwright.sync_api import expect

from web.app import create_app

expect.set_options(timeout=90_000)


@pytest.fixture
def app(bench):
    return create_app(bench.case)


@pytest.fixture
def client(app, bench):
    """Signed in."""
    client = app.test_client()
    client.get("/", query_string={"token": bench.case.secret("web")})
    return client
