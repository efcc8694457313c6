import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.cases import tweet
from web.app import create_app
from whospread.processes import free_port
from whospread.stack_state import with_database

DOWN = "database is not answering"


@pytest.fixture
def cut_off(bench):
    """The case's web app, with nothing listening where its database should be."""
    return create_app(with_database(bench.case, f"bolt://127.0.0.1:{free_port()}"))


def test_every_page_and_panel_says_when_the_database_is_down(bench, cut_off):
    def says_so(address):
        headers = {"Authorization": f"Bearer {bench.case.secret('web')}"}
        response = cut_off.test_client().get(address, query_string={"q": "fog"}, headers=headers)
        return response.status_code == 503 and DOWN in response.text

    rules = [rule.rule for rule in cut_off.url_map.iter_rules() if "GET" in rule.methods]
    addresses = [re.sub(r"<any\((\w+).*?>|<.*?>", lambda part: part[1] or "1", rule) for rule in rules]
    pages = [address for address in addresses if not address.startswith(("/api/", "/static/"))]
    with ThreadPoolExecutor(len(pages)) as pool:
        silent = {address for address, said in zip(pages, pool.map(says_so, pages), strict=True) if not said}
    assert len(pages) > 30
    # Signing in needs no graph. The others look in the case's folder first, and find no such thing.
    assert silent == {"/login", "/imports/1", "/imports/1/skipped", "/flags/1", "/models/1/evaluations/1"}


def test_an_open_page_reports_an_outage_and_recovers(bench, app, cut_off, page):
    bench.load_tweets(tweet(2, "bo", retweets=tweet(1, "ann")))
    failing = ["/marks/", "/api/trees/", "/activity"]

    def answer(environ, start):
        return (cut_off if environ["PATH_INFO"].startswith(tuple(failing)) else app)(environ, start)

    server = make_server("127.0.0.1", 0, answer, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    try:
        page.goto(f"http://127.0.0.1:{server.port}/posts/1?token={bench.case.secret('web')}")
        for part in ("#outage", "#marks", "#tree"):
            expect(page.locator(part)).to_contain_text(DOWN)
        expect(page.locator("#outage")).to_be_visible()

        failing.clear()
        page.locator("#marks").get_by_role("button", name="Try again").click()
        expect(page.locator("#marks h2")).to_have_text("Casework")
        expect(page.locator("#outage")).to_be_hidden()
    finally:
        server.shutdown()
        server.server_close()
    page.context.set_offline(True)
    expect(page.locator("#outage:visible")).to_contain_text("whospread is not answering")
