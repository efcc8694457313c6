"""CheckThat! 2020, task 2: fact-checked claims, tweets, and which claim answers which tweet."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from ingest.files import File
from ingest.output import BadRecordError, Output
from ingest.reader import Reader
from ingest.readers.data_sets.text_files import header, matched_lines, name_of, read_rows
from ingest.rows import REFERENCE, FactCheck, Post

# The first column, of ids, has no header.
_TABLES = {("vclaim", "title"): "claims", ("tweet_content",): "tweets"}
_FOLDS = ("train", "dev", "test")


def _part(file: File) -> str | None:
    if file.name.endswith(".qrels"):
        return "pairs" if "vclaim" in file.basename else None
    first, *others = header(file)
    return _TABLES.get(tuple(others)) if first in ("", "vclaim_id") else None


def _read(files: Sequence[File], out: Output) -> None:
    answered = defaultdict(set)
    for file in files:
        if (part := _part(file)) == "claims":
            read_rows(file, partial(_add_claim, out), out)
        elif part == "tweets":
            fold = name_of(file.folder)
            read_rows(file, partial(_add_tweet, fold if fold in _FOLDS else None, out), out)
        else:
            form = "a tweet, 0, a claim and a relevance"
            for tweet, claim, relevance in matched_lines(file, r"(\d+)\s+\w+\s+(\d+)\s+(\d+)", form, out):
                if int(relevance):
                    answered[claim].add(_id("tweet:", tweet))
    for claim, post_ids in answered.items():
        out.add(FactCheck(id=_id("", claim), post_ids=sorted(post_ids), richness=REFERENCE))


def _id(kind: str, number: str) -> str:
    """Claims and tweets are both numbered from 0."""
    if not number.strip().isdecimal():
        raise BadRecordError("the first column holds no number")
    return f"checkthat:{kind}{number.strip()}"


def _add_claim(out: Output, row: list[str]) -> None:
    number, claim, title = row
    out.add(FactCheck(id=_id("", number), kind="fact-check", claim=claim, title=title, lang="en"))


def _add_tweet(fold: str | None, out: Output, row: list[str]) -> None:
    number, text = row
    out.add(Post(id=_id("tweet:", number), platform="x", text=text, fold=fold))


READER = Reader("CheckThat 2020", lambda files: [file for file in files if _part(file)], _read)
