"""The files that let a search glance at every distinct text of a case."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.progress import Progress
from graph_models.queries.search import ARABIC
from nlp import ngrams
from nlp.encoder import Encoder
from nlp.static import static_vectors
from nlp.transformer import Floats

Rows = NDArray[np.int64]

_WRITE_ROWS = 20_000
_READ_ROWS = 2_000  # as floats, these stay in the processor's cache
_STATIC_SCALE = 400  # no part of a unit vector of this length comes near 127 / 400
_SCRIPTS = ("Arabic", "Cyrillic", "Han", "Hangul", "Devanagari", "Hebrew", "Greek", "Thai")
_SMALLEST_LANGUAGE = 50


class Corpus:
    """Items (posts or fact-checks) with the same wording share a `row` of `wordings` and of the vectors."""

    def __init__(self, folder: Path) -> None:
        self.items = _mapped(folder / "items.arrow")  # id, text, row; sorted by row
        distinct = _mapped(folder / "wordings.arrow")
        self.wordings = distinct["wording"]
        self.usual_length = float(self.wordings.str.len_chars().sum()) / max(len(distinct), 1)
        self.languages = distinct["language"].to_numpy()
        self.has_arabic = bool(distinct["arabic"].any())
        self.static: NDArray[np.int8] = np.load(folder / "static.npy", mmap_mode="r")
        self.rarity: Floats = np.load(folder / "rarity.npy")

    def __len__(self) -> int:
        return len(self.wordings)

    def rows_of(self, ids: pl.Series) -> Rows:
        """In the order of `ids`, without repeats or items that are not here."""
        held = self.items.select("id", "row").filter(pl.col("id").is_in(ids.implode()))
        found = ids.to_frame("id").join(held, on="id", maintain_order="left")
        return found["row"].unique(maintain_order=True).to_numpy()

    def scored_items(self, rows: Rows, scores: NDArray[Any]) -> pl.DataFrame:
        """`id`, `text` and `score`, best first."""
        scored = pl.DataFrame({"row": rows, "score": scores}, {"row": pl.Int64, "score": pl.Float64})
        found = self.items.join(scored, on="row").sort("score", "id", descending=[True, False])
        return found.select("id", "text", "score")

    def static_at(self, rows: Rows | slice) -> Floats:
        return np.multiply(self.static[rows], 1 / _STATIC_SCALE, dtype=np.float32)

    def static_cosines(self, vectors: Floats) -> Iterator[Floats]:
        """With each row in turn, a block of rows at a time."""
        scaled = np.divide(vectors.T, _STATIC_SCALE, dtype=np.float32)
        for start in range(0, len(self), _READ_ROWS):
            yield self.static[start : start + _READ_ROWS].astype(np.float32) @ scaled


def write_corpus(
    folder: Path, items: pl.DataFrame, earlier: Corpus | None, encoder: Encoder, progress: Progress
) -> Corpus:
    """`items` has `id`, `text`, `wording` and `lang`. Vectors that `earlier` holds are copied from it."""
    folder.mkdir(parents=True)
    wording = pl.col("wording")
    script = pl.coalesce(pl.when(wording.str.contains(rf"\p{{{s}}}")).then(pl.lit(s)) for s in _SCRIPTS)
    distinct = (
        items.group_by("wording")
        .agg(pl.col("lang").min())
        .sort("wording")
        .with_columns(lang=pl.coalesce("lang", script), arabic=wording.str.contains(ARABIC))
        .with_columns(lang=pl.when(pl.len().over("lang") >= _SMALLEST_LANGUAGE).then("lang"))
        .select("wording", "arabic", language=pl.col("lang").rank("dense").fill_null(0).cast(pl.Int32))
    )
    distinct.write_ipc(folder / "wordings.arrow")
    numbered = items.join(_numbered(distinct["wording"]), on="wording")
    numbered.select("id", "text", "row").sort("row", "id").write_ipc(folder / "items.arrow")
    np.save(folder / "rarity.npy", ngrams.rarities(distinct["wording"]))

    before = _numbered(earlier.wordings if earlier else distinct["wording"].clear())
    sources = distinct.join(before, on="wording", how="left", maintain_order="left")
    width = encoder.transformer.word_vectors([]).shape[1]
    with (folder / "static.npy").open("wb") as file:  # in parts, since the whole can be gigabytes
        header = {"descr": "|i1", "fortran_order": False, "shape": (len(distinct), width)}
        np.lib.format.write_array_header_1_0(file, header)
        for number, part in enumerate(sources.iter_slices(_WRITE_ROWS)):
            progress("Indexing texts", number * _WRITE_ROWS / len(distinct))
            is_new, vectors = part["row"].is_null(), np.empty((len(part), width), np.int8)
            fresh = static_vectors(encoder, part["wording"].filter(is_new).to_list())
            vectors[is_new.to_numpy()] = np.rint(fresh * _STATIC_SCALE).clip(-127, 127)
            if earlier:
                vectors[~is_new.to_numpy()] = earlier.static[part["row"].drop_nulls().to_numpy()]
            file.write(vectors.tobytes())
    return Corpus(folder)


def _mapped(path: Path) -> pl.DataFrame:
    """`pl.read_ipc` would give each process its own copy of every text."""
    import pyarrow  # slow to import, and the web app's start passes through this module

    return pl.DataFrame(
        pl.from_arrow(pyarrow.ipc.open_file(pyarrow.memory_map(str(path))).read_all(), rechunk=False)
    )


def _numbered(wordings: pl.Series) -> pl.DataFrame:
    return wordings.to_frame().with_columns(row=pl.int_range(pl.len()))
