"""Small invented sets in the layouts of the real ones."""

import json


def x_id(minutes):
    """The id of a tweet sent this many minutes into 2020."""
    return str((1577836800000 + round(minutes * 60_000) - 1288834974657) << 22)


def tweet(tweet_id, text="A lynx is loose in the park", user="7", **fields):
    return {"id_str": tweet_id, "text": text, "user": {"id_str": user, "screen_name": f"u{user}"}, **fields}


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


def stances(read):
    return {post_id: row["stance"] for (post_id, _), row in read.about.items()}


def tally(read, table, column):
    return dict(read.frames[table][column].drop_nulls().value_counts().rows())
