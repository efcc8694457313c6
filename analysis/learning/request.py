"""What to train or evaluate. As JSON it is a job's parameters, and a stored model's recipe."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

import msgspec

from analysis.learning.catalogue import CASCADES, DEFAULT, STARTER, find
from analysis.tasks import SPLITS, STANCE, TASKS, TRAINABLE
from core.errors import InputError

By = Literal["id", "account", "hashtag"]
KINDS_OF_LABEL: tuple[By, ...] = get_args(By)
_EARLY = ("first_posts", "first_minutes")
_ON_CASCADES = (*_EARLY, "over_time", "communities")


class Label(NamedTuple):
    by: By
    value: str
    label: str

    @classmethod
    def parse(cls, text: str) -> Label:
        label, _, value = (part.strip() for part in text.partition("="))
        if not (label and value.lstrip("@#")):
            raise InputError(f"Write a label as LABEL=ID, LABEL=@ACCOUNT or LABEL=#HASHTAG, not as {text!r}.")
        return cls("account" if value[0] == "@" else "hashtag" if value[0] == "#" else "id", value, label)


class Request(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    task: str
    model: str = DEFAULT
    options: dict[str, Any] = {}
    split: str | None = None
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] = 0
    seeds: Annotated[int, msgspec.Meta(ge=1, le=100)] | None = None
    folds: Annotated[int, msgspec.Meta(ge=1)] | None = None  # test only so many of the split's folds
    shuffled: bool = False
    over_time: bool = False
    first_posts: Annotated[int, msgspec.Meta(ge=1, le=10**9)] | None = None
    first_minutes: Annotated[float, msgspec.Meta(ge=0, le=10**7)] | None = None
    earlier: bool | None = None
    communities: bool = False
    scope: dict[str, str] = {}
    labels: list[Label] = []

    @classmethod
    def of(cls, given: dict[str, Any]) -> Self:
        """Values may be text, as a form gives them. An empty one counts as not given."""
        values = {name: value for name, value in given.items() if value not in (None, "")}
        try:
            request = msgspec.convert(values, cls, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"{error}.") from error
        request._check()
        return request

    def as_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    @property
    def with_earlier(self) -> bool:
        """Early verification reads earlier posts on the claim unless told not to."""
        is_early = self.first_posts is not None or self.first_minutes is not None
        return self.task == "veracity" and (is_early if self.earlier is None else self.earlier)

    def _check(self) -> None:
        given = self.as_json()
        for name, allowed in (("task", TRAINABLE), ("split", SPLITS)):
            if given.get(name, allowed[0]) not in allowed:
                raise InputError(f"`{name}` must be one of: {', '.join(allowed)}.")
        if self.task == STANCE:
            if extra := sorted(given.keys() - {"task", "model", "split", "seed"}):
                raise InputError(f"The stance task takes only a split and a seed, not `{extra[0]}`.")
            return
        if (self.task, self.model) != ("rumour", STARTER):
            find(self.task, self.model)
        if self.earlier and self.task != "veracity":
            raise InputError("Only the veracity task reads earlier posts on the same claim.")
        if self.task not in CASCADES and (extra := [name for name in _ON_CASCADES if name in given]):
            raise InputError(f"The {self.task} task reads no cascades, so `{extra[0]}` does not apply.")
        looks_back = self.split == "time" or "until" in self.scope or given.keys() & {*_EARLY, "over_time"}
        if self.communities and looks_back:
            raise InputError("Communities are found in all the data, so they would let later posts leak in.")
        classes = TASKS[self.task].classes
        if unknown := [each.label for each in self.labels if each.label not in classes]:
            raise InputError(f"The {self.task} task has no label {unknown[0]}. Use {', '.join(classes)}.")


def parse_options(pairs: Sequence[str]) -> dict[str, str]:
    if faulty := [pair for pair in pairs if "=" not in pair]:
        raise InputError(f"Write an option as NAME=VALUE, not as {faulty[0]!r}.")
    return {name: value for name, _, value in (pair.partition("=") for pair in pairs)}
