"""Fuses ties into groups, and tests each account against the occasions on which a group acted as one.

Two part-time members may seldom meet, yet each turns up at too many of the group's pushes for chance.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from analysis.coordination.chance import Activity, at_least, binomial_tail, is_discovery, stretches
from analysis.coordination.options import FEWEST_OCCASIONS
from analysis.coordination.pairs import Numbers
from analysis.coordination.seeds import Seed, fringe, recurring_crowds, tied_accounts
from core.ranges import places_of

_QUORUM = 0.15  # the share of a group that makes a push
_PART_TIME = 0.25  # a member joins at least this share of what the typical member joins
_SURPRISE = 0.01
_ROUNDS = 8
_SETTLED = 0.05  # the share of members that may still change in the last round
_SHARP_FRINGE = 0.6


@dataclass(frozen=True)
class Group:
    members: Numbers
    window: float
    acts: pl.DataFrame  # the members' acts in its pushes, each with its `push`
    fringe: float

    def stands_out(self) -> bool:
        """Shared interests also make crowds recur, so a group that has no ties must be sharply drawn."""
        return self.fringe < _SHARP_FRINGE and len(self.acts) >= (FEWEST_OCCASIONS + 1) * len(self.members)


class _Occasions:
    """`Activity.occasions`, indexed so that the work on a group follows the group's size."""

    def __init__(self, activity: Activity, window: float) -> None:
        self.window, self.shares = window, activity.shares
        self.acts = activity.occasions(window)
        self._objects, account = self.acts["object"].to_numpy(), self.acts["account"].to_numpy()
        self._by_account = account.argsort(kind="stable")
        self._accounts = account[self._by_account]
        self.candidates = int((np.bincount(account) > 1).sum())

    def pushes(self, members: Numbers) -> pl.DataFrame:
        """Everyone's acts at the times when a quorum of the members acted on one object."""
        theirs = self.acts[np.sort(self._by_account[places_of(self._accounts, members)])]
        quorum = max(min(3, len(members)), _QUORUM * len(members))
        spans = (
            theirs.with_columns(push=stretches(self.window))
            .filter(pl.len().over("push") >= quorum)
            # Posts that share both a text and a link are one push, which the larger of the two stands for.
            .with_columns(size=pl.len().over("push"))
            .sort("size", "action", "push", descending=[True, False, False])
            .filter(pl.col("node").is_first_distinct())
            .group_by("push", "object")
            .agg(start=pl.col("time").min(), end=pl.col("time").max(), size=pl.len())
            .filter(pl.col("size") >= quorum)
        )
        margin = (pl.col("end") - pl.col("start")) / (pl.col("size") - 1) + 1000
        around = self.acts[places_of(self._objects, spans["object"].unique().to_numpy())].join(
            spans, on="object"
        )
        within = around.filter(pl.col("time").is_between(pl.col("start") - margin, pl.col("end") + margin))
        # Active accounts meet at popular posts anyway, and that is no push.
        crowds = within.group_by("push").agg(pl.col("size").first(), crowd=pl.len())
        by_chance = binomial_tail(crowds["size"], crowds["crowd"], self.shares[members].sum())
        within = within.join(crowds.filter(by_chance < _SURPRISE), on="push", how="semi")
        return within.sort("action", "push").unique("node", keep="first").drop("start", "end", "size")

    def group_around(self, members: Numbers) -> Group | None:
        for _ in range(_ROUNDS):
            acts = self.pushes(members)
            if (pushes := acts["push"].n_unique()) < FEWEST_OCCASIONS:
                return None
            is_member = pl.col("account").is_in(members)
            # One more at each push, since a push that no outsider happened to join could have drawn one.
            outsiders = len(acts.filter(~is_member)) + pushes
            joined = acts.group_by("account").agg(hits=pl.col("push").n_unique().cast(pl.Int64))
            expected = outsiders * self.shares[joined["account"].to_numpy()]
            joined = joined.with_columns(p=at_least(joined["hits"].to_numpy(), pushes, expected))
            fewest = (_PART_TIME * pl.col("hits").filter(is_member).median()).clip(2)
            passed = joined.filter(pl.col("hits") >= fewest).filter(is_discovery(self.candidates))
            before, members = members, passed["account"].sort().to_numpy()
            if len(members) < 2:
                return None
            if len(np.setxor1d(before, members)) <= _SETTLED * len(members):
                break
        theirs = acts.filter(pl.col("account").is_in(members))
        typical = float(np.median(passed["hits"].to_numpy()))
        return Group(members, self.window, theirs, fringe(joined["hits"].to_numpy(), typical))


def groups(activity: Activity, ties: pl.DataFrame, windows: Sequence[float]) -> list[Group]:
    """Those of the shortest window come first, so that an audience does not swallow a campaign within it."""
    occasions = {window: _Occasions(activity, window) for window in windows}
    found: list[Group] = []
    is_taken = np.zeros(len(activity.shares), bool)

    def is_known(members: Numbers) -> bool:
        return bool(is_taken[members].mean() > 0.5)

    def grow(seeds: Iterable[Seed], is_sound: Callable[[Group], bool]) -> None:
        for members, window in seeds:
            group = None if is_known(members) else occasions[window].group_around(members)
            if group and is_sound(group) and not is_known(group.members):
                is_taken[group.members] = True
                found.append(group)

    grow(tied_accounts(ties), lambda group: True)
    for window, each in occasions.items():
        grow(
            recurring_crowds(each.acts.filter(~is_taken[each.acts["account"].to_numpy()]), window),
            Group.stands_out,
        )
    return found
