"""The example case: invented accounts and claims, written as the files that an investigator would import."""

import json
import math
from pathlib import Path

import numpy as np
import polars as pl

from core.errors import InputError
from core.progress import Progress, silent
from ingest.example.cascades import POSTS_A_PUSH, Wave
from ingest.example.world import SERIALS, World, x_ids
from ingest.example.x_api import VERSIONS, published
from ingest.readers.data_sets.example import MARK
from ingest.rows import STANCES

MANIFEST = "whospread-example.json"
POSTS_A_FILE = 100_000


def write_example(
    folder: Path,
    posts: int = 20_000,
    seed: int = 0,
    api: str = "v1.1",
    progress: Progress = silent,
    own_words: int = 0,
) -> None:
    """The same arguments give the same bytes. An earlier example in the folder is replaced.

    The script has too few phrases for millions of posts to differ as real ones do. With `own_words`, each
    text but a campaign's ends in that many made-up words.
    """
    if api not in VERSIONS:
        raise InputError(f"The example comes as X API {' or '.join(VERSIONS)}, not {api}.")
    if posts < 1 or seed < 0:
        raise InputError("The example needs at least one post, and a seed of 0 or more.")
    _make_room(folder)
    rng = np.random.default_rng(seed)
    files = math.ceil(posts / POSTS_A_FILE)
    world = World(rng, posts, waves=files if posts >= POSTS_A_PUSH else 0)
    claims = _claims(world)
    # First, so that even half an example is marked as invented.
    _write_manifest(folder, world, claims, {"seed": seed, "posts": posts, "api": api, "files": files})

    languages = [circle.lang for circle in world.script.circles.values()]
    with (folder / "claims.csv").open("wb") as table:
        for number in range(files):
            first, end = (posts * edge // files for edge in (number, number + 1))
            progress(f"Inventing posts: {first:,} of {posts:,}", first / posts)
            campaigns = world.campaigns[number] if world.campaigns else []
            wave = Wave(rng, world, own_words).posts(end - first, campaigns)
            wave = wave.with_columns(
                id=_post_ids(wave, first, posts), lang=pl.Series(languages).gather(wave["circle"])
            )
            VERSIONS[api](published(wave, world.accounts)).to_frame().write_csv(
                folder / f"posts-{number:03}.jsonl", include_header=False, quote_style="never"
            )
            filed = wave.drop_nulls("stance")
            claims[filed["claim"]].with_columns(
                post_id=filed["id"], stance=pl.Series(STANCES).gather(filed["stance"])
            ).write_csv(table, include_header=number == 0)


def _make_room(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    in_the_way = [*folder.glob("posts-[0-9][0-9][0-9]*.jsonl"), *folder.glob("claims.csv")]
    if in_the_way and not (folder / MANIFEST).exists():
        raise InputError(f"The example would overwrite {in_the_way[0]}. Choose an empty folder.")
    for path in in_the_way:
        path.unlink()


def _claims(world: World) -> pl.DataFrame:
    return pl.DataFrame(
        {"claim_id": f"example:{number:02}", "claim": c.text, "verdict": c.verdict, "category": c.category}
        for number, c in enumerate(world.script.claims, 1)
    )


def _post_ids(wave: pl.DataFrame, first: int, posts: int) -> pl.Series:
    """Posts whose serial numbers are a lap apart never share a millisecond, so no id repeats."""
    serials, laps = first + np.arange(len(wave)), math.ceil(posts / SERIALS)
    times = wave["time"].to_numpy()
    return pl.Series(x_ids(times - times % laps + serials // SERIALS, serials))


def _write_manifest(folder: Path, world: World, claims: pl.DataFrame, sizes: dict[str, int | str]) -> None:
    campaigns = [
        {
            "members": world.accounts["id"].gather(campaign.members).cast(pl.String).to_list(),
            "claims": claims["claim_id"].gather(campaign.claims).to_list(),
        }
        for wave in world.campaigns
        for campaign in wave
    ]
    manifest = {MARK: True, **sizes, "campaigns": campaigns}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")
