from pathlib import Path
from urllib.parse import urljoin

from tests.web.team import PASSWORD
from web.logins import Logins

AXE = (Path(__file__).with_name("vendor") / "axe.js").read_text()
FAULTS = """async () => (await axe.run({resultTypes: ['violations']})).violations.map(
    ({id, nodes}) => `${location.pathname}: ${id}: ${nodes.slice(0, 3).map(n => n.target).join('; ')}`)"""
# A link to follow from the page before, to each kind of page that the header does not lead to.
TRAIL = ("td .claim-text", "#cascades a.strong", ".subject .account", ".figures a[href^='/communities/']")


def faults_on(page):
    page.wait_for_load_state()
    page.wait_for_function("() => !document.querySelector('[data-panel]')")
    page.evaluate(AXE)
    return page.evaluate(FAULTS)


def test_the_main_pages_pass_axe(demo, page):
    faults = []
    page.goto(demo.status["web"])
    sections = page.locator("nav[aria-label=Sections] a").evaluate_all(
        "links => links.map(link => link.href)"
    )
    for link in TRAIL:
        page.locator(link).first.click()
        faults += faults_on(page)
    for address in sections:
        page.goto(address)
        faults += faults_on(page)
    page.emulate_media(color_scheme="dark")
    page.goto(urljoin(page.url, "/console#question=claims/first-spreaders"))
    page.locator("#table td").first.wait_for()
    assert len(sections) >= 10
    assert faults + faults_on(page) == []


def test_the_pages_for_signing_in_pass_axe(bench, served, page):
    Logins(bench.case).add("ada", "admin", PASSWORD)
    page.goto(urljoin(served, "/team"))
    faults = faults_on(page)
    page.get_by_label("Name").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/team")
    assert faults + faults_on(page) == []
