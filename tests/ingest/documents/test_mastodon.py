from tests.ingest.reading import Read, write_lines


def uri(name):
    return f"https://one.example/statuses/{name}"


def status(name, local_id, acct="ann", **fields):
    return {
        "id": local_id,
        "uri": uri(name),
        "visibility": "public",
        "content": "<p>The bridge is closed</p>",
        "account": {"id": "1", "acct": acct, "url": "https://one.example/@ann"},
        **fields,
    }


def test_markup_becomes_text_and_links(read):
    content = (
        '<p>A &amp;amp; B<br><a href="https://one.example/fog" class="mention hashtag">#<b>fog</b></a></p>'
        '<p><a href="https://a.example/x"><span class="invisible">https://</span>a.example/x</a></p>'
    )
    found = read(
        status(
            "a", "1", content=content, tags=[{"name": "Fog"}], spoiler_text="Traffic", visibility="unlisted"
        )
    )
    post = found.posts[uri("a")]
    assert post["text"] == "Traffic\n\nA &amp; B\n#fog\n\nhttps://a.example/x"
    assert (post["links"], post["hashtags"]) == (["https://a.example/x"], ["fog"])
    assert found.accounts[post["author_id"]]["handle"] == "ann@one.example"


def test_only_public_statuses_are_read_wherever_they_appear(read):
    hidden = status("p", "9", visibility="private")
    found = read(
        hidden,
        status("d", "1", visibility="direct"),
        status("boost", "2", reblog=hidden),
        status("quote", "3", quote={"quoted_status": hidden}),
    )
    assert (set(found.posts), found.report.skipped) == ({uri("quote")}, 3)


def test_boosts_and_quotes(read):
    posts = read(status("b", "2", reblog=status("q", "3", quote={"quoted_status": status("a", "1")}))).posts
    assert (posts[uri("b")]["retweet_of"], posts[uri("q")]["quote_of"]) == (uri("q"), uri("a"))


def test_local_ids_are_resolved_within_each_server(tmp_path):
    remote = "ann@one.example"
    write_lines(
        tmp_path / "context.json", {"ancestors": [], "descendants": [status("b", "2", in_reply_to_id="1")]}
    )
    write_lines(tmp_path / "asked.json", status("a", "1"))
    write_lines(
        tmp_path / "elsewhere.json",
        status("b", "7", remote, in_reply_to_id="6"),
        status("d", "8", remote, in_reply_to_id="1"),
        status("c", "1", remote),
    )
    found = Read(tmp_path)
    assert (found.posts[uri("b")]["reply_to"], found.posts[uri("d")]["reply_to"]) == (uri("a"), uri("c"))
    assert found.count("posts") == 4


def test_replies_to_an_absent_status_share_one_stub(read):
    posts = read({"descendants": [status(name, name, in_reply_to_id="1") for name in "ab"]}).posts
    assert posts[uri("a")]["reply_to"] == posts[uri("b")]["reply_to"]
    assert len(posts) == 3
