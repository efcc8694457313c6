"""Retakes the pictures in docs/images, by following docs/tour.md through a running example case.

    ./run demo --case /tmp/example --detach
    python -m scripts.screenshots LINK [CHROMIUM]

Use a new example: the last step saves a claim and stops tracing it, which outdates the scores.
"""

import io
import shutil
import sys
from pathlib import Path
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PASTED = "The Ossery dam has cracked and the valley is being evacuated"
WIDTH = 1200
_STILL_LOADING = "[data-panel][hx-get], #map:not([data-drawn]), #tree:not([data-drawn]), .activity progress"


def take(page: Page, name: str, height: int) -> None:
    page.set_viewport_size({"width": WIDTH, "height": height})
    page.wait_for_load_state()
    expect(page.locator(_STILL_LOADING)).to_have_count(0)
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(IMAGES / f"{name}.png", optimize=True)


def read_a_claim(page: Page) -> None:
    page.get_by_role("link", name=PASTED).first.click()
    take(page, "claim", 900)
    page.locator("#cascades a.strong").first.click()
    take(page, "cascade", 860)


def trace_a_claim(page: Page) -> None:
    page.goto(urljoin(page.url, "/"))
    page.get_by_label("Claim to trace").fill(PASTED)
    page.get_by_role("button", name="Trace").click()
    take(page, "trace", 740)
    page.get_by_role("button", name="Save and find all").click()
    page.wait_for_url("**/review/*")
    while any(job["cancellable"] for job in page.request.get(urljoin(page.url, "/api/jobs")).json()["jobs"]):
        page.wait_for_timeout(1000)
    page.reload()
    take(page, "review", 600)
    page.get_by_role("link", name="See its spread").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Stop tracing").click()
    expect(page.locator("h1")).to_have_text("Claims")


def look_for_campaigns(page: Page) -> None:
    page.get_by_role("link", name="Communities", exact=True).click()
    take(page, "communities", 900)
    page.locator("#queue a").first.click()
    take(page, "community", 1000)


def ask_questions(page: Page) -> None:
    page.goto(urljoin(page.url, "/trends?query=dam"))
    take(page, "trends", 900)
    page.goto(urljoin(page.url, "/console#question=accounts/repeat-spreaders"))
    page.locator("#table td").first.wait_for()
    take(page, "console", 720)


def main(link: str, browser: str = "chromium") -> None:
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which(browser), args=["--enable-unsafe-swiftshader"]
        )
        page = chromium.new_page(locale="en-GB")
        page.set_default_timeout(120_000)
        page.goto(link)
        if not page.locator(".synthetic").count():
            raise SystemExit("That is not the example case, and the manual shows no real people.")
        for job in (read_a_claim, look_for_campaigns, ask_questions, trace_a_claim):
            job(page)


if __name__ == "__main__":
    main(*sys.argv[1:])
