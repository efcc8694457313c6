import pytest

from web.app import create_app


@pytest.fixture
def app(bench):
    return create_app(bench.case)


@pytest.fixture
def client(app, bench):
    """Signed in."""
    client = app.test_client()
    client.get("/", query_string={"token": bench.case.secret("web")})
    return client
