"""PAN 2020, profiling fake news spreaders: an XML file of masked tweets for each author."""

import re
from collections import Counter
from collections.abc import Sequence
from xml.etree import ElementTree

from ingest.files import File
from ingest.ids import content_id
from ingest.output import Output
from ingest.reader import Reader
from ingest.readers.data_sets.text_files import matched_lines
from ingest.rows import REFERENCE, Account, Post

_OPENINGS = {
    "xml": re.compile(r"\s*(<\?xml[^>]*>\s*)?<author\b[^>]*>\s*<documents\b"),
    "txt": re.compile(r"\s*\w+:::[01]\s*$", re.MULTILINE),
}


def _select(files: Sequence[File]) -> list[File]:
    return [
        file
        for file in files
        if (opening := _OPENINGS.get(file.name.rpartition(".")[2])) and opening.match(file.head_text(300))
    ]


def _read(files: Sequence[File], out: Output) -> None:
    for file in files:
        if file.name.endswith(".xml"):
            _add_author(file, out)
            continue
        for author_id, spreads in matched_lines(file, r"(\w+):::([01])", "id:::0 or id:::1", out):
            label = "spreader" if spreads == "1" else "other"
            out.add(Account(id=author_id, label_spreader=label, richness=REFERENCE))


def _add_author(file: File, out: Output) -> None:
    try:
        author = ElementTree.fromstring(file.read_text())
    except (ElementTree.ParseError, UnicodeError) as error:
        out.skip(file, None, f"damaged XML ({error})")
        return
    author_id, lang = file.basename.removesuffix(".xml"), author.get("lang")
    out.add(Account(id=author_id, platform="x", lang=lang))
    # Masking makes different tweets alike, and repeating oneself is itself a trait.
    seen: Counter[str] = Counter()
    for document in author.iter("document"):
        if not (text := document.text or "").strip():
            out.skip(file, None, "an empty document")
            continue
        seen[text] += 1
        out.add(
            Post(
                id=content_id("pan", author_id, text, str(seen[text])),
                platform="x",
                author_id=author_id,
                text=text,
                escaped=True,
                lang=lang,
                is_retweet=text.startswith("RT #USER#") or None,
                hashtags=[],
                links=[],
            )
        )


READER = Reader("PAN 2020", _select, _read)
