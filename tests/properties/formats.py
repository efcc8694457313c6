"""Writes invented posts as each platform does, with none of the readers' code."""

import csv
import gzip
import html
import io
import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta, timezone

import polars as pl
import xlsxwriter
from hypothesis import strategies as st

from tests.properties.invented import PARENTS


def _escaped(text):
    return html.escape(text, quote=False)


def _iso(time):
    return time.strftime("%Y-%m-%dT%H:%M:%S.000Z")


def _x_time(time):
    return time.strftime("%a %b %d %H:%M:%S +0000 %Y")


def _x_text(post):
    return _escaped(post.text or f"RT @{post.parent.author.handle}: {post.parent.text}")


def x_v1(post):
    who = post.author
    record = {
        "created_at": _x_time(post.time),
        "id": int(post.id),
        "id_str": post.id,
        "full_text": _x_text(post),
        "in_reply_to_status_id_str": post.parent.id if post.pointer == "reply_to" else None,
        "user": {"id_str": who.id, "screen_name": who.handle, "name": who.name},
    }
    record["user"]["followers_count"] = who.followers
    if post.pointer == "retweet_of":
        record["retweeted_status"] = x_v1(post.parent)
    if post.pointer == "quote_of":
        record |= {"quoted_status_id_str": post.parent.id, "quoted_status": x_v1(post.parent)}
    return record


def x_v2(post):
    def item(post):
        fields = {"id": post.id, "text": _x_text(post), "author_id": post.author.id}
        how = dict(zip(PARENTS, ("retweeted", "replied_to", "quoted"), strict=True)).get(post.pointer)
        parents = {"referenced_tweets": [{"type": how, "id": post.parent.id}]} if how else {}
        return fields | {"created_at": _iso(post.time)} | parents

    def user(who):
        counts = {"followers_count": who.followers}
        return {"id": who.id, "username": who.handle, "name": who.name, "public_metrics": counts}

    included = [post.parent] if post.parent else []
    users = [user(shown.author) for shown in (post, *included)]
    return {"data": [item(post)], "includes": {"users": users, "tweets": [*map(item, included)]}}


def _did(who):
    return f"did:plc:{who.id}"


def _at_uri(post):
    return f"at://{_did(post.author)}/app.bsky.feed.{'post' if post.text else 'repost'}/{post.id}"


def _bluesky_record(post):
    parent = post.parent and {"uri": _at_uri(post.parent)}
    pointers = {
        "retweet_of": {"subject": parent},
        "reply_to": {"reply": {"root": parent, "parent": parent}},
        "quote_of": {"embed": {"$type": "app.bsky.embed.record", "record": parent}},
    }
    words = {"text": post.text} if post.text else {}
    return words | {"createdAt": _iso(post.time)} | pointers.get(post.pointer, {})


def bluesky(post):
    who, seen = post.author, {"uri": _at_uri(post), "indexedAt": _iso(post.time)}
    profile = {"did": _did(who), "handle": f"{who.handle}.example", "displayName": who.name}
    if not post.text:
        return {"feed": [bluesky(post.parent)["feed"][0] | {"reason": seen | {"by": profile}}]}
    return {"feed": [{"post": seen | {"author": profile, "record": _bluesky_record(post)}}]}


def jetstream(post):
    *_, collection, key = _at_uri(post).split("/")
    commit = {"operation": "create", "collection": collection, "rkey": key, "record": _bluesky_record(post)}
    return {"did": _did(post.author), "time_us": int(post.time.timestamp()) * 10**6, "commit": commit}


def _profile_url(who):
    return f"https://social.example/@{who.handle}"


def _status_uri(post):
    return f"https://social.example/users/{post.author.handle}/statuses/{post.id}"


def mastodon(post):
    who = post.author
    account = {"id": who.id, "acct": who.handle, "url": _profile_url(who), "display_name": who.name}
    markup = html.escape(post.text or "").replace("\n", "<br />")
    return {
        "id": post.id,
        "uri": _status_uri(post),
        "visibility": "public",
        "created_at": _iso(post.time),
        "account": account | {"followers_count": who.followers},
        "content": markup and f"<p>{markup}</p>",
        "in_reply_to_id": post.parent.id if post.pointer == "reply_to" else None,
        "reblog": mastodon(post.parent) if post.pointer == "retweet_of" else None,
        "quote": {"quoted_status": mastodon(post.parent)} if post.pointer == "quote_of" else None,
    }


@dataclass(frozen=True)
class Platform:
    record: Callable
    post_id: Callable = lambda post: post.id
    account_id: Callable = lambda who: who.id


PLATFORMS = {
    "x_v1": Platform(x_v1),
    "x_v2": Platform(x_v2),
    "bluesky": Platform(bluesky, _at_uri, _did),
    "jetstream": Platform(jetstream, _at_uri, _did),
    "mastodon": Platform(mastodon, _status_uri, _profile_url),
}
TABLE = Platform(None)


def json_lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode()


def zipped(content):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("export/posts"), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def gzipped(content):
    return gzip.compress(content, mtime=0)


_encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
_line_ends = st.sampled_from(["\n", "\r\n"])
_packings = st.sampled_from([bytes, bytes, gzipped, zipped])


@st.composite
def saved_json(draw, records):
    """One a line, as a list or one after another; indented or not."""
    spelling = {"ensure_ascii": draw(st.booleans()), "indent": draw(st.sampled_from([None, 2, "\t"]))}
    documents = [records] if draw(st.booleans()) else records
    text = "\n".join(json.dumps(document, **spelling) for document in documents) + "\n" * draw(st.booleans())
    return draw(_packings)(text.replace("\n", draw(_line_ends)).encode(draw(_encodings)))


TIME_SPELLINGS = (
    _iso,
    _x_time,
    lambda time: str(int(time.timestamp())),
    lambda time: str(int(time.timestamp()) * 1000),
    lambda time: time.astimezone(timezone(timedelta(hours=-3, minutes=-30))).isoformat(" "),
    lambda time: time.strftime("%d.%m.%Y %H:%M:%S"),
    lambda time: time.strftime("%m/%d/%Y %I:%M:%S %p"),
    lambda time: time.strftime("%B %d, %Y at %H:%M:%S UTC"),
)
_HEADER = ("post_id", "author_id", "screen_name", "display_name", "followers", "created_at", "text", *PARENTS)


def table_of(posts, spell_time=_iso):
    """It names no platform, so a time cannot be made good from the id."""

    def row(post):
        who, parents = post.author, (post.parent.id if post.pointer == name else "" for name in PARENTS)
        cells = (who.id, who.handle, who.name, str(who.followers), spell_time(post.time), post.text or "")
        return [post.id, *cells, *parents]

    return [list(_HEADER), *map(row, posts)]


def delimited(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(rows):
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            for place, cell in enumerate(row):
                if cell:
                    sheet.write_string(number, place, cell)
    return content.getvalue()


def parquet(rows):
    pl.DataFrame(rows[1:], dict.fromkeys(rows[0], pl.String), orient="row").write_parquet(out := io.BytesIO())
    return out.getvalue()


@st.composite
def saved_table(draw, posts, kind):
    """With its columns in any order, and as a spreadsheet or a script on any system would leave it."""
    header, *rows = table_of(posts, draw(st.sampled_from(TIME_SPELLINGS)))
    order = draw(st.permutations(range(len(header))))
    spell = draw(st.sampled_from([str, str.upper, lambda name: name.replace("_", " ").title()]))
    rows = [[row[place] for place in order] for row in [[*map(spell, header)], *rows]]
    if kind == "parquet":
        return parquet(rows)
    blank = [""] * len(header)
    rows = (
        draw(st.sampled_from([[], [["Posts about the dam"], blank]])) + rows + [blank] * draw(st.booleans())
    )
    if kind == "xlsx":
        return workbook(rows)
    dialect = {
        "delimiter": draw(st.sampled_from(",;\t")),
        "quoting": draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
        "lineterminator": draw(_line_ends),
    }
    return draw(_packings)(delimited(rows, draw(_encodings), **dialect))
