import json

import pytest
from playwright.sync_api import expect

from analysis.communities import flags
from analysis.communities.reading import main_communities
from analysis.communities.update import update_communities
from core import decisions
from core.errors import InputError
from core.progress import silent
from graph_models.decided import apply_decisions
from ingest.example import MANIFEST, write_example
from tests.analysis.campaigns import CAMPAIGN, Crowd


def flagged(bench):
    return [account for (account,) in bench.rows("MATCH (u)-[:FLAGGED]->(:Flag) RETURN u.id ORDER BY u.id")]


def test_a_flag_covers_those_reviewed_keeps_its_evidence_and_is_found_again(bench):
    case, graph, crowd = bench.case, bench.graph, Crowd().push(CAMPAIGN)
    bench.load_tweets(*crowd.tweets)
    update_communities(case, graph, silent)
    found = main_communities(case, graph)
    row = found.row(found.queue(1)[0]["id"])
    with pytest.raises(InputError, match="outlet0 is not a member"):
        flags.review_community(case, graph, found.view, row, "flagged", "why", ["outlet0"])
    flag = flags.review_community(case, graph, found.view, row, "flagged", "One operator", CAMPAIGN[:6])
    assert (flagged(bench), found.queue(1)[0]["newcomers"]) == (CAMPAIGN[:6], 2)

    seen = decisions.last_number(case)
    assert (
        flags.review_community(case, graph, found.view, found.row(row["id"]), "flagged", "Too", CAMPAIGN[6:])
        == flag
    )
    flags.review_again(case, graph, flag, "cleared", "A reporter who follows them", CAMPAIGN[:1])
    with pytest.raises(decisions.ConflictError):
        flags.review_again(case, graph, flag, "flagged", "Unaware", CAMPAIGN[:1], seen)
    assert (flagged(bench), found.queue(1)) == (CAMPAIGN[1:], [])

    bench.load_tweets(*crowd.push(["recruit1", "recruit2"]).tweets)
    update_communities(case, graph, silent)
    (again,) = main_communities(case, graph).queue(5)
    assert again["id"] != row["id"]
    assert [again[name] for name in ("flag", "flagged", "cleared", "newcomers")] == [flag, 7, 1, 2]
    first = flags.get_flag(case, flag)["reviews"][-1]
    assert (first["note"], [len(push["posts"]) for push in first["pushes"]]) == ("One operator", [8] * 8)
    graph.write("MATCH (f:Flag) DETACH DELETE f")
    apply_decisions(case, graph, again=True)
    assert flagged(bench) == CAMPAIGN[1:]


def test_an_analyst_finds_inspects_and_flags_the_examples_campaign(demo, page, tmp_path):
    write_example(tmp_path, posts=3000)
    manifest = tmp_path / MANIFEST
    planted = [set(campaign["members"]) for campaign in json.loads(manifest.read_text())["campaigns"]]
    suspicious = [
        set(group["members"]) for group in demo.json("coordination")["groups"] if group["suspicious"]
    ]
    for group, campaign in zip(sorted(suspicious, key=len), sorted(planted, key=len), strict=True):
        assert group <= campaign and len(group) >= 0.9 * len(campaign)

    page.goto(demo.status["web"])
    page.get_by_role("link", name="Communities", exact=True).first.click()
    expect(page.locator("#queue article")).to_have_count(len(planted))
    expect(page.locator("#map-caption")).to_contain_text("communities")
    page.locator("#queue article a").first.click()
    expect(page.locator("#reasons")).to_contain_text("Neither chance nor an ordinary audience")
    page.wait_for_load_state()
    members = {box.get_attribute("value") for box in page.locator("#members [name=member]:checked").all()}
    assert members in suspicious
    expect(page.locator("#map")).to_have_attribute("data-drawn", str(len(members)))
    page.locator("#reasons .post-links a").first.click()
    expect(page.locator(".subject .account").first).to_be_visible()
    page.go_back()

    page.locator("#members [name=member]").first.uncheck()
    page.get_by_label("Why", exact=True).fill("<b>Same</b> words, same minute")
    page.get_by_role("button", name="Flag those ticked").click()
    expect(page.locator(".eyebrow").first).to_contain_text("1 to review")
    page.get_by_role("link", name=f"{len(members) - 1} flagged").click()
    expect(page.locator("#reviews")).to_contain_text("<b>Same</b> words, same minute")
    page.locator("#members [name=member]").first.check()
    page.get_by_label("Why", exact=True).fill("A reporter")
    page.get_by_role("button", name="Clear them of suspicion").click()
    expect(page.locator("#members .tag.cleared")).to_have_count(1)
    assert [(flag["flagged"], flag["cleared"]) for flag in demo.json("flags")] == [(len(members) - 2, 1)]

    page.goto(page.url.partition("/flags")[0] + "/communities")
    page.get_by_text("Another scope").click()
    page.get_by_label("Posts that match").fill("lang:en")
    page.get_by_label("Algorithm").select_option("walktrap")
    page.get_by_role("button", name="Find communities").click()
    expect(page.locator(".heading")).to_contain_text("Walktrap on the whole graph")
    expect(page.locator(".heading")).to_contain_text("lang:en")
