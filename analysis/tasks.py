"""What a model can be asked. Light enough for `--help` to import."""

from dataclasses import dataclass

from core.groupings import GROUPINGS

_POSTS = "analysis.learning.cascades"
_PHEME = "Download PHEME from https://doi.org/10.6084/m9.figshare.6392078, import it"


@dataclass(frozen=True)
class Task:
    name: str
    question: str
    classes: tuple[str, ...]
    score_class: str  # `score_<name>` is this class's probability
    score_means: str
    needs: str
    obtain: str  # where to find labels, and how to train on them
    source: str = f"{_POSTS}:Cascades"  # `module:class` of what makes its tables
    thing: str = "post"  # what an item is: a post, a claim or an account
    noun: str = "cascades"
    splits: tuple[str, ...] = ("event", "claim")  # the default is the first that the labels allow
    seeds: int = 1  # that an evaluation averages by default
    inverted: bool = False  # the score is the probability of any other class than `score_class`
    sensitive: bool = False  # a score can wrong a person, so only a person starts its scoring


TASKS = {
    task.name: task
    for task in (
        Task(
            "rumour",
            "Is a thread a rumour?",
            ("non-rumour", "rumour"),
            "rumour",
            "a rumour",
            "threads labelled rumour and non-rumour, as in PHEME",
            f"{_PHEME} and run `whospread train rumour`.",
        ),
        Task(
            "thread",
            "Is a thread no rumour, or a true, false or unverified one?",
            ("false", "non-rumour", "true", "unverified"),
            "false",
            "a false rumour",
            "threads labelled with four classes, as in PHEME or Twitter15",
            f"{_PHEME} and run `whospread train thread`.",
        ),
        Task(
            "veracity",
            "Is a post true or false?",
            ("false", "true"),
            "false",
            "false",
            "posts on both true and false claims",
            "Give verdicts to true and false claims and confirm their posts, or import ArCOV19-Rumors from "
            "https://gitlab.com/bigirqu/ArCOV-19. Then run `whospread train veracity`.",
            f"{_POSTS}:Veracity",
        ),
        Task(
            "claim",
            "Is a claim true or false, by all its posts?",
            ("false", "true"),
            "false",
            "a false claim",
            "both true and false claims that have posts",
            "Give verdicts to true and false claims, or import ArCOV19-Rumors from "
            "https://gitlab.com/bigirqu/ArCOV-19. Then run `whospread train claim`.",
            f"{_POSTS}:Claims",
            thing="claim",
            noun="claims",
        ),
        Task(
            "spreader",
            "Is an account prone to spread fake news?",
            ("other", "spreader"),
            "spreader",
            "a likely spreader",
            "accounts labelled spreader and other, as in PAN 2020, or accounts with five or more other posts "
            "that spread or denied claims with a verdict",
            "Ask for the PAN 2020 set, Profiling Fake News Spreaders on Twitter, at "
            "https://zenodo.org/records/4039435 (research use only), import it and run `whospread train "
            "spreader`. Accounts that spread or denied claims with a verdict also serve.",
            "analysis.profiles.timelines:Timelines",
            thing="account",
            noun="accounts",
            splits=("account",),
            seeds=5,
            sensitive=True,
        ),
        Task(
            "generated",
            "Did a machine write a post, and of which kind?",
            ("gpt2", "human", "others", "rnn"),
            "human",
            "machine-written",
            "posts labelled human, gpt2, rnn or others, as in TweepFake",
            "Download TweepFake from https://github.com/tizfa/tweepfake_deepfake_text_detection, import it "
            "and run `whospread train generated`. Its machines predate today's language models.",
            f"{_POSTS}:Posts",
            noun="posts",
            splits=("account",),
            inverted=True,
            sensitive=True,
        ),
    )
}
# A post's own veracity, by its stance and its claim's verdict. Any other pair implies none.
VERACITY = {
    ("expresses", "true"): "true",
    ("expresses", "false"): "false",
    ("denies", "true"): "false",
    ("denies", "false"): "true",
}
STANCE = "stance"  # its models build on a starter, one for each question; see analysis/stance.py
TRAINABLE = (*TASKS, STANCE)
SPLITS = tuple(GROUPINGS)
