"""Small invented records. Ids are too low to hold a time."""


def user(number, handle=None, **fields):
    return {"id_str": str(number), "screen_name": handle or f"user{number}", **fields}


def tweet(number, text="The bridge is closed", by=1, **fields):
    time = "Wed Mar 11 21:19:43 +0000 2020"
    return {"id_str": str(number), "text": text, "user": user(by), "created_at": time, **fields}


def post(number, text="The bridge is closed", by=1, **fields):
    time = "2020-03-11T21:19:43.000Z"
    return {"id": str(number), "text": text, "author_id": str(by), "created_at": time, **fields}


def bluesky_view(key, text="The bridge is closed", by="ann", indexed="2025-03-01T10:00:01Z", **record):
    return {
        "uri": f"at://did:plc:{by}/app.bsky.feed.post/{key}",
        "author": {"did": f"did:plc:{by}", "handle": f"{by}.example"},
        "record": {"text": text, "createdAt": "2025-03-01T10:00:00Z", **record},
        "indexedAt": indexed,
    }
