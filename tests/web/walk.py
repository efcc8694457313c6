from playwright.sync_api import expect

expect.set_options(timeout=90_000)


def walk_from_claim_to_community(page, link):
    """Claim, cascade, spreader, community: each page must agree with the one before it."""
    page.goto(link)
    claim = page.locator("td .claim-text").first
    claim_text = claim.inner_text()
    claim.click()
    expect(page.locator("h1")).to_have_text(claim_text)
    expect(page.locator(".chart rect").first).to_be_attached()
    page.wait_for_load_state()
    spreaders = page.locator("#list .account").all_inner_texts()

    cascade = page.locator("#cascades tr", has=page.locator(".expresses"))
    cascade = next(row for row in cascade.all() if row.locator(".account").inner_text() in spreaders)
    author, size = cascade.locator(".account").inner_text(), cascade.locator("a.strong").inner_text()
    cascade.locator("a.strong").click()
    expect(page.locator("#tree")).to_have_attribute("data-drawn", size.split()[0].replace(",", ""))
    page.locator("#tree .stage").hover()  # the root is at the centre
    page.locator("#tree .stage").click(delay=100)
    expect(page.locator("#picked .account")).to_have_text(author)

    page.locator("#picked .account").click()
    expect(page.locator("h1")).to_contain_text(author)
    expect(page.locator("#claims tr", has_text=claim_text).first).to_contain_text("spread")

    community = page.locator(".figures a")
    name = community.inner_text()
    community.click()
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator("#members .account").first).to_be_visible()
