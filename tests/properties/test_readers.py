import json
import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from tests.ingest.reading import Read
from tests.properties import formats
from tests.properties.formats import PLATFORMS, TABLE, json_lines
from tests.properties.invented import PARENTS, conversation_of, conversations
from tests.properties.profiles import examples
from tests.properties.texts import any_texts

SAMPLE = conversation_of(["The dam, they say", 'has "burst"', "שלום & 🌴", "two\nlines", "No, it has not"])


def read(*contents, as_folder=False):
    """Each as an import of its own, or all as one."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.dat") for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        return Read(*([Path(folder)] if as_folder else paths))


def as_written(posts, platform):
    return {
        platform.post_id(post): (
            platform.account_id(post.author),
            post.time,
            post.text,
            {post.pointer: platform.post_id(post.parent)} if post.parent else {},
        )
        for post in posts
    }


def as_read(result):
    return {
        post_id: (
            *map(row.get, ("author_id", "created_at", "text")),
            {name: row[name] for name in PARENTS if name in row},
        )
        for post_id, row in result.posts.items()
    }


def assert_read_whole(result, posts, platform):
    assert as_read(result) == as_written(posts, platform)
    assert (result.report.skips, result.report.unread_files) == ([], [])
    if platform.record is not formats.jetstream:  # which has no profiles
        names = {platform.account_id(post.author): post.author.name for post in posts}
        assert {account: row.get("name") for account, row in result.accounts.items()} == names


@pytest.mark.parametrize("name", PLATFORMS)
@examples(5)
@given(conversations(), st.data())
def test_a_platforms_json_reads_back_however_it_was_saved(name, posts, data):
    platform = PLATFORMS[name]
    records = [platform.record(post) for post in data.draw(st.permutations(posts))]
    assert_read_whole(read(data.draw(formats.saved_json(records))), posts, platform)


@pytest.mark.parametrize("kind", ["text", "xlsx", "parquet"])
@examples(6)
@given(conversations(), st.data())
def test_a_table_reads_back_however_it_was_saved(kind, posts, data):
    assert_read_whole(read(data.draw(formats.saved_table(posts, kind))), posts, TABLE)


_WRITERS = {
    "x_v1": lambda posts: json_lines(map(formats.x_v1, posts)),
    "x_v2": lambda posts: json_lines(map(formats.x_v2, posts)),
    "table": lambda posts: formats.delimited(formats.table_of(posts)),
}


@st.composite
def rival_copies(draw):
    """Of the same posts in several formats. They disagree, as captures from different days do."""
    posts, copies = draw(conversations(fewest=2, most=4)), []
    for post in draw(st.lists(st.sampled_from(posts), min_size=4, max_size=12)):
        who = replace(
            post.author, handle=draw(st.sampled_from(["ann", "Ann", "bo"])), followers=draw(st.integers(0, 2))
        )
        text = post.text and post.text + draw(st.sampled_from(["", " a", " b", "… https://t.co/a"]))
        copies.append((draw(st.sampled_from([*_WRITERS])), replace(post, author=who, text=text)))
    return copies


def files_of(copies):
    by_format = {name: [post for kind, post in copies if kind == name] for name, _ in copies}
    return [_WRITERS[name](posts) for name, posts in by_format.items()]


@examples(5)
@given(rival_copies(), st.data())
def test_order_splitting_and_repeats_never_change_the_merged_result(copies, data):
    shuffled = data.draw(st.permutations(copies + copies[: data.draw(st.integers(0, 2))]))
    cut = data.draw(st.integers(1, len(copies) - 1))
    files = data.draw(st.permutations(files_of(shuffled[:cut]) + files_of(shuffled[cut:])))
    whole, split = read(*files_of(copies)), read(*files, as_folder=data.draw(st.booleans()))
    for table in whole.frames:
        assert getattr(split, table) == getattr(whole, table)


@st.composite
def damaged(draw, content):
    """Cut short, or with a byte lost, added or changed. Also the place of the damage."""
    place = draw(st.randoms(use_true_random=True)).randrange(1, len(content))
    before, after = content[:place], content[place:]
    byte = bytes([draw(st.sampled_from(b'\0\xff\x80"\\\n,{}[]e9'))])
    kinds = [before, before + after[1:], before + byte + after, before + byte + after[1:]]
    return draw(st.sampled_from(kinds)), place


@examples(25)
@given(st.sampled_from([*PLATFORMS]), st.data())
def test_damage_to_json_lines_costs_only_its_own_line_and_is_reported(name, data):
    platform = PLATFORMS[name]
    content = json_lines(map(platform.record, SAMPLE))
    broken, place = data.draw(damaged(content))
    lines = content.splitlines()
    whole = [post for post, line in zip(SAMPLE, lines, strict=True) if line in broken.split(b"\n")]
    try:
        result = read(broken)
    except InputError:
        assert not whole
        return
    assert result.posts.keys() >= {platform.post_id(post) for post in whole}
    begun = len(broken.splitlines()) if len(broken) == place else len(SAMPLE)
    assert result.count("posts") >= begun or result.report.skipped or result.report.notes


@examples(10)
@given(st.sampled_from(",\t"), st.data())
def test_a_damaged_table_is_refused_or_accounts_for_its_rows(delimiter, data):
    rows = formats.table_of(SAMPLE)
    broken, place = data.draw(damaged(formats.delimited(rows, delimiter=delimiter)))
    starts = (len(formats.delimited(rows[:count], delimiter=delimiter)) for count in range(1, len(rows)))
    begun = sum(start < place for start in starts) if len(broken) == place else len(SAMPLE)
    with suppress(InputError):
        result = read(broken)
        assert result.count("posts") >= begun or result.report.skipped


_CONTAINERS = {
    "gzip": lambda: formats.gzipped(_WRITERS["x_v1"](SAMPLE)),
    "zip": lambda: formats.zipped(_WRITERS["x_v1"](SAMPLE)),
    "utf-16": lambda: _WRITERS["x_v1"](SAMPLE).decode().encode("utf-16"),
    "xlsx": lambda: formats.workbook(formats.table_of(SAMPLE)),
    "parquet": lambda: formats.parquet(formats.table_of(SAMPLE)),
}


@cache
def _container(kind):
    return _CONTAINERS[kind]()


@examples(20)
@given(st.sampled_from([*_CONTAINERS]), st.data())
def test_a_damaged_container_is_refused_or_read_without_a_traceback(kind, data):
    broken, _ = data.draw(damaged(_container(kind)))
    with suppress(InputError):
        result = read(broken)
        if kind in ("gzip", "zip", "xlsx"):  # these have checksums
            assert as_read(result) == as_written(SAMPLE, TABLE)


def _places(value):
    """Every object or list within, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *_places(value[key])]]


_odd_values = any_texts | st.sampled_from(
    [None, True, -1, 1.6e18, 10**30, float("nan"), [], [None], [[]], {}, "\ud83d", "0001-01-01T00:00+14:00"]
)


@examples(10)
@given(st.sampled_from([*PLATFORMS]), st.data())
def test_a_value_of_the_wrong_type_costs_at_most_its_own_record(name, data):
    platform, spoilt = PLATFORMS[name], []
    for post in SAMPLE[1:] * 4:
        spoilt.append(record := json.loads(json.dumps(platform.record(post))))
        holder, key = data.draw(st.sampled_from(_places(record)))
        holder[key] = data.draw(_odd_values)
    first, last = conversation_of(["a", "b", "c", "d", "e", "f", "g", "h"])[-3:-1]
    lines = map(json.dumps, [platform.record(first), *spoilt, platform.record(last)])
    found = as_read(read("\n".join(lines).encode()))
    assert [found[platform.post_id(post)][2] for post in (first, last)] == [first.text, last.text]
