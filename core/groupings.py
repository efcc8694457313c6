"""What each split keeps together. Light enough for `--help` to import."""

from typing import NamedTuple


class Grouping(NamedTuple):
    columns: tuple[str, ...]  # an item's group is named by the first of these that it has
    noun: str  # how a message calls the groups


GROUPINGS = {
    "event": Grouping(("event",), "events"),
    "claim": Grouping(("claim", "event"), "claims"),  # non-rumours have no claim
    "account": Grouping(("account",), "accounts"),
    "time": Grouping(("created_at",), "posting times"),
    "random": Grouping(("id",), "cascades"),
    "published": Grouping(("fold",), "published folds"),
}
