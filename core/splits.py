"""Which labelled items a model may learn from, stop on and be tested on. See docs/models.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.errors import InputError
from core.groupings import GROUPINGS

Rows = NDArray[np.int64]
Division = tuple[Rows, Rows]  # rows to learn from, and rows held out

FOLDS = 5
INNER_FOLDS = 3
HOLDOUT_FOLDS = 8
MOST_GROUPS_LEFT_OUT_SINGLY = 10
FEWEST_GROUPS = 3  # one each to learn from, to stop on and to test on
TOLERATED_OVERLAP = 0.05

_TEST_PARTS = ("test", "validation", "dev")


@dataclass(frozen=True)
class Fold:
    """Row numbers in `Plan.items`."""

    train: Rows
    test: Rows
    inner: list[Division]  # ways to divide `train` into rows to learn from and rows to validate on
    until: datetime | None = None  # in a split by time, training may see no post from this moment on
    holdout: Division | None = None  # one more way, which validates on few


@dataclass(frozen=True)
class Plan:
    items: pl.DataFrame  # the labelled items that have a group, by id
    classes: list[str]
    truth: Rows  # each item's place in `classes`
    groups: Rows  # a number for each item's group
    folds: list[Fold]
    final: Fold  # trains on everything and tests nothing
    ungrouped: int  # labelled items left out
    story_overlap: float  # the share of tested items whose claim, or else event, was also in training
    leaks: bool


def default_split(items: pl.DataFrame, choices: Sequence[str] = ("event", "claim")) -> str | None:
    """The first that the labelled items allow, or None."""
    for split in choices:
        try:
            plan(items, split)
        except InputError:
            continue
        return split
    return None


def plan(items: pl.DataFrame, split: str, seed: int = 0, posts: pl.DataFrame | None = None) -> Plan:
    """With `posts` (cascade, id), nothing is learnt from an item that shares a post with a held-out one."""
    if split not in GROUPINGS:
        raise InputError(f"There is no split called {split!r}. Choose one of {', '.join(GROUPINGS)}.")
    noun = GROUPINGS[split].noun
    items = items.cast(dict.fromkeys(("id", "label", "event", "claim", "account", "fold"), pl.String))
    labelled = items.drop_nulls("label").with_columns(group=_group(split))
    usable = labelled.drop_nulls("group").sort("id")
    if split == "published" and (test := _test_part(usable["fold"])):
        usable = usable.with_columns(tested=pl.col("fold") == test, group=pl.coalesce(_group("claim"), "id"))
    classes = usable["label"].unique().sort().to_list()
    if len(classes) < 2 or usable["group"].n_unique() < FEWEST_GROUPS:
        raise InputError(
            f"The {split} split needs two or more labels among {FEWEST_GROUPS} or more {noun}. The "
            f"{len(labelled):,} labelled items have {len(classes)} among {usable['group'].n_unique():,}. "
            "Label more, or choose another split."
        )
    divider = _Divider(usable, split, seed, posts)
    folds = divider.outer_folds()
    everything = np.arange(len(usable))
    final = divider.fold(everything, everything[:0])
    if not (folds and final.inner and all(fold.inner for fold in folds)):
        raise InputError(
            f"The {split} split leaves only one label to learn from once some {noun} are held out. "
            f"Label items so that two labels each occur in {FEWEST_GROUPS} or more {noun}, "
            "or choose another split."
        )
    if "derived" in usable.columns:
        folds = testing_only(~usable["derived"].to_numpy(), folds)
    overlap = _story_overlap(usable, folds)
    leaks = split == "random" or (split == "published" and overlap > TOLERATED_OVERLAP)
    ungrouped = len(labelled) - len(usable)
    return Plan(usable, classes, divider.truth, divider.groups, folds, final, ungrouped, overlap, leaks)


def testing_only(testable: NDArray[np.bool_], folds: list[Fold]) -> list[Fold]:
    folds = [replace(fold, test=fold.test[testable[fold.test]]) for fold in folds]
    return [fold for fold in folds if len(fold.test)]


def _group(split: str) -> pl.Expr:
    names = GROUPINGS[split].columns
    return pl.coalesce(f"{name}:" + pl.col(name) for name in names) if names[1:] else pl.col(names[0])


def _test_part(folds: pl.Series) -> str | None:
    """Where a data set names its parts, one is for testing and the others for training."""
    names = set(folds)
    return next((name for name in _TEST_PARTS if name in names), None) if "train" in names else None


class _Divider:
    def __init__(self, items: pl.DataFrame, split: str, seed: int, posts: pl.DataFrame | None) -> None:
        self.items, self.split = items, split
        self.random, self.holdout_random = (np.random.default_rng(each) for each in (seed, [seed, 1]))
        self.truth = _ranks(items["label"])
        self.groups = _ranks(items["group"])
        self.sharing_rows = self.shared_posts = np.zeros(0, np.int64)
        if posts is not None:
            shared = (
                posts.select("cascade", "id")
                .join(items.select(cascade="id").with_row_index("row"), on="cascade")
                .filter(pl.col("id").is_duplicated())
            )
            self.sharing_rows, self.shared_posts = shared["row"].to_numpy(), _ranks(shared["id"])

    def outer_folds(self) -> list[Fold]:
        rows = np.arange(len(self.items))
        if self.split == "time":
            folds = [
                self.fold(train, test, self.items["group"].gather(test).sort()[0])
                for train, test in self._forwards(rows)
            ]
            # The earliest period may hold one label only; it then just lengthens the first training set.
            return [fold for fold in folds if fold.inner]
        if "tested" in self.items.columns:
            tested = self.items["tested"].to_numpy()
            return [self.fold(*self._apart(rows[~tested], rows[tested]))]
        groups = int(self.groups.max()) + 1
        singly = self.split == "published" or (
            self.split == "event" and groups <= MOST_GROUPS_LEFT_OUT_SINGLY
        )
        divisions = self._across_groups(rows, groups if singly else FOLDS, self.random)
        return [self.fold(train, test) for train, test in divisions]

    def fold(self, train: Rows, test: Rows, until: datetime | None = None) -> Fold:
        inner = self._inner_folds(train, INNER_FOLDS, self.random)

        def merit(division: Division) -> tuple[int, int, int]:
            """Every class on both sides if possible, and then the nearest to its due size."""
            learnt, held_out = (len(_present(self.truth[rows])) for rows in division)
            return learnt, held_out, -abs(len(division[1]) * HOLDOUT_FOLDS - len(train))

        choices = self._inner_folds(train, HOLDOUT_FOLDS, self.holdout_random) + inner
        return Fold(train, test, inner, until, max(choices, key=merit, default=None))

    def _inner_folds(self, rows: Rows, folds: int, random: np.random.Generator) -> list[Division]:
        by_time = self.split == "time"
        divisions = self._forwards(rows)[-1:] if by_time else self._across_groups(rows, folds, random)
        return [(fit, validation) for fit, validation in divisions if len(_present(self.truth[fit])) > 1]

    def _forwards(self, rows: Rows) -> list[Division]:
        """Equal periods by count, each after the first paired with all before it. Ties stay together."""
        times = self.groups[rows]
        period = np.searchsorted(np.sort(times), times) * FOLDS // max(len(rows), 1)
        return [self._apart(rows[period < each], rows[period == each]) for each in np.unique(period)[1:]]

    def _across_groups(self, rows: Rows, folds: int, random: np.random.Generator) -> list[Division]:
        """Whole groups, largest first, each to the fold that has least of the group's commonest class.

        StratifiedGroupKFold does the like, but does not promise to spread a class with few groups.
        """
        names, group = np.unique(self.groups[rows], return_inverse=True)
        counts = np.zeros((len(names), self.truth.max() + 1), np.int64)
        np.add.at(counts, (group, self.truth[rows]), 1)
        order = np.lexsort((random.random(len(names)), -counts.sum(axis=1)))
        fold_of = np.zeros(len(names), np.int64)
        fold_of[order] = (_deal_singles if len(names) == len(rows) else _deal)(counts[order], folds)
        fold = fold_of[group]
        return [self._apart(rows[fold != each], rows[fold == each]) for each in _present(fold)]

    def _apart(self, train: Rows, test: Rows) -> Division:
        held_out_posts = self.shared_posts[np.isin(self.sharing_rows, test)]
        return train[~np.isin(train, self.sharing_rows[np.isin(self.shared_posts, held_out_posts)])], test


def _deal(counts: Rows, folds: int) -> list[int]:
    """A fold for each row of class counts. Ties go to the smallest fold, and then to the first."""
    # For each class, one number ranks each fold: by its items of that class, then by size, then by place.
    ranks, dealt = [list(range(folds)) for _ in range(counts.shape[1])], []
    rises = (counts * (counts.sum() + 1) + counts.sum(axis=1, keepdims=True)) * folds
    for commonest, rise in zip(counts.argmax(axis=1).tolist(), rises.tolist(), strict=True):
        dealt.append(fold := min(ranks[commonest]) % folds)
        for label, each in enumerate(rise):
            ranks[label][fold] += each
    return dealt


def _deal_singles(counts: Rows, folds: int) -> list[int]:
    """As `_deal`, where every group is one item. Each class then goes round the folds, here sets of bits."""
    every, smallest = 2**folds - 1, 0
    waiting, of_size, dealt = [every] * counts.shape[1], [every] + [0] * len(counts), []
    for label in counts.argmax(axis=1).tolist():
        size = smallest = smallest if of_size[smallest] else smallest + 1
        while not (choices := of_size[size] & waiting[label]):
            size += 1
        first = choices & -choices
        of_size[size] ^= first
        of_size[size + 1] |= first
        waiting[label] = waiting[label] ^ first or every
        dealt.append(first.bit_length() - 1)
    return dealt


def _present(numbers: Rows) -> Rows:
    """As `np.unique`, but far quicker for small numbers."""
    return np.flatnonzero(np.bincount(numbers))


def _ranks(values: pl.Series) -> Rows:
    return (values.rank("dense").cast(pl.Int64) - 1).to_numpy()


def _story_overlap(items: pl.DataFrame, folds: list[Fold]) -> float:
    stories = items.select(_group("claim")).to_series()
    seen = sum(stories.gather(fold.test).is_in(stories.gather(fold.train).implode()).sum() for fold in folds)
    return float(seen) / max(sum(len(fold.test) for fold in folds), 1)
