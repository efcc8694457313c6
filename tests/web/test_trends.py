import io
import json

from playwright.sync_api import expect

from analysis.marks import set_tag
from analysis.spread.update import update_spread
from core.progress import silent
from tests.analysis.narrative.invented import price_file, story
from tests.cases import tweet


def test_from_a_query_to_its_pictures_posts_and_market_impact(bench, served, page, tmp_path):
    bench.load_tweets(*story())
    page.goto(served)
    page.get_by_role("link", name="Trends", exact=True).click()

    def ask(query):
        page.get_by_label("Query", exact=True).fill(query)
        page.get_by_role("button", name="Show", exact=True).click()

    ask("fog (<b>poison")
    expect(page.get_by_role("alert")).to_contain_text("never closed")
    expect(page.locator(".spot")).to_have_text("fog (<b>poison")
    expect(page.locator(".spot mark")).to_have_text("(")
    ask("mayor until:2024-03-05")
    expect(page.locator("#structure")).to_contain_text("too small to mine")
    page.get_by_label("The field's name").fill("The mayor")
    page.get_by_role("button", name="Save as a field").click()
    expect(page.locator("#series tbody bdi")).to_have_text(["The mayor"])

    ask("FOG")
    expect(page.locator("#series tbody bdi")).to_have_text(["FOG", "The mayor"])
    expect(page.locator("#series .burst")).to_have_text(["2024-03-21"])
    expect(page.locator(".picture svg")).to_have_count(3)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download rule-graph.svg").click()
    assert b">poison</text>" in download.value.path().read_bytes()
    for picture in ("itemset-graph", "rule-graph", "rule-matrix"):
        page.locator(f"#{picture} a", has_text="poison").locator(".balloon").first.click()
        expect(page.locator("#posts h2")).to_have_text("100 posts")
        expect(page.locator(".post").first).to_contain_text("posted 61 times")
        page.go_back()

    plot = page.locator("#chart .u-over")
    plot.scroll_into_view_if_needed()
    box = plot.bounding_box()
    page.mouse.move(box["x"] + box["width"] * 18 / 40, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 23 / 40, box["y"] + 20, steps=3)
    page.mouse.up()
    expect(page.get_by_role("button", name="Show the whole time")).to_be_visible()
    plot.click(position={"x": box["width"] * 0.7, "y": 20})
    expect(page.locator("#posts h2")).to_have_text("2 posts")
    expect(page.get_by_label("Since")).to_have_value("2024-03-22")

    page.goto(served.replace("/?", "/trends/impact?query=fog&"))
    (tmp_path / "ACME.csv").write_text(price_file())
    page.get_by_label("Add a file of prices").set_input_files(tmp_path / "ACME.csv")
    expect(page.locator("#finding")).to_contain_text("shows no link")
    expect(page.locator("#chart")).to_have_attribute("data-drawn", "36")
    expect(page.locator("#diagnostics .tag")).to_have_text("converged")


def test_counts_are_kept_plotted_and_removed_and_bad_input_is_explained(bench, app):
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {bench.case.secret('web')}"

    def add(kind, name, text):
        return client.post(f"/api/trends/files/{kind}", data={"file": (io.BytesIO(text.encode()), name)})

    assert add("counts", "../../x.csv", "time,count\n2024-03-01,7\n").json["name"] == "x.csv"
    assert add("counts", "x.csv", "time,count\n2024-03-01,8\n").json["name"] == "x (2).csv"
    assert add("prices", "x.csv", "time,count\n2024-03-01,7\n").status_code == 400
    collection = bench.case.folder("collections", "x-counts-abcd-1", "pages")
    (collection.parent / "collection.json").write_text('{"query": {"query": "=fog"}}')
    (collection / "000001.json").write_text(json.dumps({"data": [{"start": "2024-03-01", "tweet_count": 9}]}))
    names = client.get("/api/trends").json["count_files"]
    rows = client.get("/api/trends/counts.csv", query_string={"counts": names}).text.splitlines()
    assert [row.split(",")[::2] for row in rows[1:]] == [
        ["x (2).csv", "8"],
        ["x.csv", "7"],
        ["'=fog at X (abcd-1)", "9"],
    ]
    both = client.get("/trends?counts=x.csv&counts=x+(2).csv").text
    assert 'href="/api/trends?counts=x.csv&amp;counts=x' in both
    assert client.post("/api/trends/remove/counts", data={"name": "x.csv"}).status_code == 200

    refused = {
        "/trends?counts=x.csv": 404,
        "/trends?field=none": 404,
        "/trends/impact?prices=../../case.json": 404,
        "/trends/structure/rules.csv": 404,
        "/trends?window=0": 400,
        "/trends?split=1": 400,
        "/trends/structure?support=nan": 400,
        "/trends/structure?longest=x": 400,
        "/trends/posts?having=(": 400,
    }
    assert {address: client.get(f"/api{address}").status_code for address in refused} == refused


def test_the_lists_take_a_query_as_a_filter(bench, client):
    fog, sun = tweet(1, "ann", "green fog"), tweet(2, "ann", "blue sun")
    retweets = [tweet(3, "bo", retweets=fog), tweet(4, "bo", retweets=sun), tweet(5, "cy", retweets=sun)]
    bench.load_tweets(fog, sun, *retweets)
    bench.load_claims(("f", "false", "1", "expresses"), ("s", "false", "2", "expresses"))
    update_spread(bench.case, bench.graph, silent)
    set_tag(bench.case, bench.graph, "account", ["cy"], "seen")

    def ids(address, key, **scope):
        assert client.get(address, query_string=scope).status_code == 200
        return sorted(row["id"] for row in client.get(f"/api{address}", query_string=scope).json[key])

    assert ids("/", "claims", query="fog") == ["f"]
    assert ids("/", "claims", saved="seen") == ["s"]
    assert ids("/accounts", "accounts", query="fog") == ["ann", "bo"]
    assert ids("/accounts/bo", "posts", query="-fog") == ["4"]
    assert ids("/claims/s", "rows", query="is:retweet") == ["bo", "cy"]
    assert ids("/claims/s", "rows", query="fog") == []
    assert ids("/spreaders", "accounts", since="2024-03-01T00:03") == ["bo"]
    assert "never closed" in client.get("/accounts?query=(fog").text
