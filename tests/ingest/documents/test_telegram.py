from datetime import UTC, datetime


def message(number, text="The bridge is closed", **fields):
    return {
        "id": number,
        "type": "message",
        "date": "2026-06-19T15:26:50",
        "date_unixtime": "1781868410",
        "from": "Town news",
        "from_id": "channel5",
        "text": text,
        **fields,
    }


def chat(*messages, kind="public_channel", number=5):
    return {"name": "Town news", "type": kind, "id": number, "messages": messages}


def test_a_channel(read):
    spans = ["See ", {"type": "text_link", "text": "this", "href": "https://a.example/x"}, " "]
    found = read(
        chat(
            {"id": 1, "type": "service", "text": ""},
            message(2, [*spans, {"type": "hashtag", "text": "#Fog"}], reply_to_message_id=1),
            message(3, "", photo="(File not included)", reply_to_message_id=2),
            message(-4, forwarded_from="Rumours", forwarded_from_id="channel6"),
            message(5, ""),
        )
    )
    first, photo, forward = (found.posts[f"telegram:5/{number}"] for number in (2, 3, -4))
    assert (first["text"], first["links"], first["hashtags"]) == (
        "See this #Fog",
        ["https://a.example/x"],
        ["fog"],
    )
    assert first["created_at"] == datetime(2026, 6, 19, 11, 26, 50, tzinfo=UTC)
    assert "reply_to" not in first and "is_retweet" not in first
    assert (photo["reply_to"], found.media[photo["media"][0]]["kind"]) == ("telegram:5/2", "photo")
    assert forward["is_retweet"]
    assert found.amplifications["telegram:channel5", "telegram:channel6"]["count"] == 1
    assert (found.count("posts"), found.report.skipped) == (3, 1)


def test_a_local_time_alone_is_doubtful(read):
    assert read(chat(message(1, date_unixtime=None))).posts["telegram:5/1"]["time_doubtful"]


def test_an_account_export_gives_only_its_public_chats(read):
    secret = message(1, "secret", from_id="user9")
    private = [
        chat(secret, kind=kind, number=9)
        for kind in ("personal_chat", "private_supergroup", "saved_messages")
    ]
    found = read(
        {"personal_information": {"phone_number": "1"}, "chats": {"list": [*private, chat(message(1))]}}
    )
    assert (set(found.posts), set(found.accounts)) == ({"telegram:5/1"}, {"telegram:channel5"})
    assert [skip.cause for skip in found.report.skips] == ["a chat that is not a public channel or group"] * 3


def test_forwards_are_summed_over_the_public_chats_of_an_export(read):
    forward = message(1, from_id="user9", forwarded_from="Rumours", forwarded_from_id="channel6")
    kinds = ("public_supergroup", "public_supergroup", "private_supergroup")
    chats = [chat(forward, kind=kind, number=number) for number, kind in enumerate(kinds, 1)]
    found = read({"chats": {"list": chats}})
    assert found.amplifications["telegram:user9", "telegram:channel6"]["count"] == 2
