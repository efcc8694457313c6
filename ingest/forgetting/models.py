"""Takes what has been forgotten out of trained models, as far as it can be read there."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from core.atomic import replacing, write_atomically
from core.model_store import DESCRIPTION
from core.text import fold
from ingest.forgetting.reach import Reach
from ingest.forgetting.register import BLANK, Register

_VOCABULARY = re.compile(r"(vocab|tokens|terms|words|grams)\S*$")


def scrub_models(
    models: Path, reach: Reach, lost: pl.Series, kept: pl.LazyFrame, register: Register
) -> list[str]:
    """`lost` texts are being forgotten, and `kept` has the `text` of the rest. Returns the models deleted.

    A word that only the lost texts had is blanked in a vocabulary, where it keeps its place, so the model
    still works. A model that holds an id in any other file cannot be mended.
    """
    ids = {*reach.handles, *reach.accounts, *reach.posts, *reach.retweets}
    for path in models.glob("scores/*.parquet"):
        with replacing(path) as draft:
            pl.read_parquet(path, glob=False).filter(~pl.col("id").is_in(ids)).write_parquet(draft)
    paths = [*models.rglob(DESCRIPTION), *models.glob("evaluations/*.json"), *models.glob("choices/*.json")]
    words = _words_only_in(lost, kept) | ids if paths else ids
    for path in paths:
        held = json.loads(path.read_bytes())
        if (cleaned := _blanked(held, words, ids, register)) != held:
            write_atomically(path, json.dumps(cleaned, indent=1).encode())
    naming = {
        path.parent if (path.parent / DESCRIPTION).exists() else path
        for path in _files_naming(models, reach.tokens)
    }
    for path in naming:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    return sorted(str(path.relative_to(models)) for path in naming)


def _words_only_in(lost: pl.Series, kept: pl.LazyFrame) -> set[str]:
    words = fold(pl.col("text")).str.extract_all(r"\w+").explode().drop_nulls()
    theirs = lost.to_frame("text").select(words.unique()).to_series()
    shared = kept.select(words).filter(pl.col("text").is_in(theirs.implode())).unique()
    return set(theirs) - set(shared.collect(engine="streaming").to_series())


def _blanked(value: Any, words: set[str], ids: set[str], register: Register, field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _blanked(item, words, ids, register, f"{field} {name}") for name, item in value.items()}
    if isinstance(value, list):
        items = (_blanked(item, words, ids, register, field) for item in value)
        # Numbered, because no two entries of a vocabulary may be the same.
        return [f"{BLANK}{place}" if item == BLANK else item for place, item in enumerate(items)]
    if not isinstance(value, str):
        return value
    is_word = _VOCABULARY.search(field) and words & {value, *re.findall(r"\w+", value.lower())}
    is_labelled = "labels" in field and ids & {value, value.lower().removeprefix("@")}
    return BLANK if is_word or is_labelled else register.redact(value)


def _files_naming(models: Path, tokens: list[str]) -> Iterator[Path]:
    # Digits after a decimal point are some other number.
    whole = re.compile(rb"(?<![0-9a-z.])[0-9a-z]{8,}")
    wanted = {token.encode() for token in tokens}
    for path in models.rglob("*") if wanted else ():
        if path.is_file() and wanted.intersection(whole.findall(path.read_bytes())):
            yield path
