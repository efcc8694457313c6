import json

from playwright.sync_api import expect

from tests.analysis.test_tracing import CLAIM, POSTS
from tests.ingest.reading import write_lines

CHECK = {
    "@type": "ClaimReview",
    "url": "https://example.org/dam",
    "datePublished": "2024-03-02",
    "claimReviewed": "The Ossery dam has cracked and the valley has been evacuated",
    "reviewRating": {"alternateName": "Fabricated"},
}


def test_from_a_pasted_sentence_to_confirmed_spreaders_and_a_verdict(cli, page, tmp_path):
    (tmp_path / "checks.json").write_text(json.dumps(CHECK))
    files = write_lines(tmp_path / "posts.jsonl", *POSTS), tmp_path / "checks.json"
    page.goto(cli.json("up", *files, "--detach")["web"])
    page.get_by_label("Claim to trace").fill(CLAIM)
    page.keyboard.press("Enter")
    expect(page.locator("#matches .post")).to_have_count(3)
    expect(page.locator("#checks")).to_contain_text("Fabricated")
    page.get_by_role("button", name="Save and find all").click()

    def press(*keys):
        page.wait_for_selector("#review[data-ready]")
        with page.expect_navigation():
            for key in keys:
                page.keyboard.press(key)

    expect(page.locator(".match")).to_have_count(2)
    is_echo_first = "@echo" in page.locator(".match").first.inner_text()
    press(*([] if is_echo_first else ["j"]), "r")
    press("a", "e")
    expect(page.locator(".match")).to_have_count(0)

    page.get_by_role("link", name="See its spread").click()
    expect(page.locator("#list .account")).to_have_text(["@origin", "@fan"])
    expect(page.locator("#list .score")).to_have_count(0)
    page.get_by_role("button", name="It checks this claim").click()
    expect(page.locator("#spread")).to_contain_text("first checked on 2024-03-02")
    page.get_by_label("Verdict", exact=True).select_option("false")
    page.get_by_role("button", name="Record").click()
    expect(page.locator(".eyebrow .tag")).to_have_text("false")
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("slider").press("Home")
    expect(page.locator("#player output")).to_contain_text("1 of 4")

    traced = cli.json("trace", CLAIM)
    assert [(row["id"], row["candidate"]) for row in traced["spreaders"]] == [
        ("origin", False),
        ("fan", False),
    ]
    cli.json("review", traced["claim"], "expresses", "3")
    cli.json("verdict", traced["claim"], "misleading", "--date", "2024-03-05")
    shown = cli.json("claim", traced["claim"])
    assert [row["id"] for row in shown["spreaders"]] == ["origin", "fan", "echo"]
    assert [past["verdict"] for past in shown["verdicts"]] == ["misleading", "false"]
    assert cli.json("match", CLAIM)[0]["rating"] == "Fabricated"
    assert "does not hold the post" in cli.run("trace", "123456789012").stderr
    (tmp_path / "texts.txt").write_text(f"{CLAIM}\r\n\r\nLovely soup\r\n")
    found = cli.json("match", "--file", tmp_path / "texts.txt")
    assert [[check["likely"] for check in checks] for checks in found] == [[True], [], [False]]
