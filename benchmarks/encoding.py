"""Time the encoder beside sentence-transformers' default, with the same model on the same posts.

python -m benchmarks.encoding ARCHIVE_OR_EXPORT...    (needs sentence-transformers)
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

from sentence_transformers import SentenceTransformer

from benchmarks.retrieval import read_tables
from core.settings import Settings
from ingest.rows import Post
from nlp.encoder import load_encoder

_FIRST_TEXT = "from nlp.encoder import *; load_encoder(Settings.from_environment()).encode(['a'])"


def seconds(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(texts: list[str], ours, theirs, repeats: int) -> dict[str, float]:
    cosines = (ours.encode(texts) * theirs.encode(texts, normalize_embeddings=True)).sum(axis=1)
    # Turn and turn about, so that a busy moment does not fall on one side alone.
    turns = [[seconds(lambda e=e: e.encode(texts)) for e in (ours, theirs)] for _ in range(repeats)]
    our_seconds, their_seconds = map(min, zip(*turns, strict=True))
    return {
        "texts": len(texts),
        "per_second": round(len(texts) / our_seconds),
        "sentence_transformers_per_second": round(len(texts) / their_seconds),
        "times_as_fast": round(their_seconds / our_seconds, 2),
        "mean_cosine": round(float(cosines.mean()), 4),
        "lowest_cosine": round(float(cosines.min()), 4),
        "share_from_0.99": round(float((cosines >= 0.99).mean()), 4),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--texts", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=2)
    arguments, settings = parser.parse_args(), Settings.from_environment()
    ours, theirs = load_encoder(settings), SentenceTransformer(settings.encoder_model, device="cpu")
    start = seconds(lambda: subprocess.run([sys.executable, "-c", _FIRST_TEXT], check=True))
    print(json.dumps({"seconds_to_first_vector": round(start, 1)}))
    for path in arguments.paths:
        # Distinct texts, so that skipping repeats earns nothing here.
        texts = read_tables(path, Post)[0]["text"].drop_nulls().unique().sort()
        sample = texts.sample(min(arguments.texts, len(texts)), seed=0, shuffle=True).to_list()
        print(json.dumps({"data": path.name} | compare(sample, ours, theirs, arguments.repeats)), flush=True)


if __name__ == "__main__":
    main()
