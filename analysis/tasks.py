"""What a model of cascades can be asked. Light enough for `--help` to import."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    name: str
    score_class: str  # `score_<name>` is this class's probability
    score_means: str
    needs: str


TASKS = {
    task.name: task
    for task in (
        Task("rumour", "rumour", "a rumour", "threads labelled rumour and non-rumour, as in PHEME"),
        Task(
            "thread",
            "false",
            "a false rumour",
            "threads labelled with four classes, as in PHEME or Twitter15",
        ),
        Task("veracity", "false", "false", "posts on both true and false claims"),
    )
}
# A post's own veracity, by its stance and its claim's verdict. Any other pair implies none.
VERACITY = {
    ("expresses", "true"): "true",
    ("expresses", "false"): "false",
    ("denies", "true"): "false",
    ("denies", "false"): "true",
}
TRAINABLE = (*TASKS, "stance")
MODELS = ("bigcn",)
SPLITS = ("event", "claim", "account", "time", "random", "published")
