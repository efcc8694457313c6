"""The shares of some posts that people and each kind of machine wrote."""

from itertools import compress

import numpy as np
import polars as pl

from analysis.profiles.error_rates import corrected_shares, told_apart
from analysis.profiles.judged import Judged, Posts, Record, confusion
from analysis.tasks import TASKS
from core.case import Case
from core.learning.model import Array
from graph_models.graph import Graph
from graph_models.queries.posts import post_cards

TASK = "generated"
_DATED = (
    "The usual training data, TweepFake, is English and predates today's language models. Their posts may "
    "well pass for human."
)
_UNLIKE = (
    "The correction and its interval hold only for posts like those in the model's test. Its errors on other "
    "people and other machines may differ a lot, so a share is a lead and no finding by itself."
)
_SEEN = "The model was tested on accounts that it learnt from. On others it errs more than is corrected for."
_INVENTED = "Its error rates come from invented data."
_EXAMPLES = 3


def generated_shares(case: Case, graph: Graph, posts: Posts) -> Record | None:
    """Of those posts that have words of their own, which retweets lack. None if untrained.

    `shares` is empty if the model answered on none, or has no error rates to correct by. The kinds of
    machine that it cannot tell from people are `unrecognised`, and count in the share of those.
    """
    if not (judged := Judged.of(case, graph, TASK, posts, pl.col("id").filter(pl.col("text").is_not_null()))):
        return None
    errors = confusion(judged.used)
    shares = _shares(judged, errors) if errors is not None and len(judged.answered) else []
    estimated = {share["label"] for share in shares}
    unrecognised = [label for label in judged.used["classes"] if shares and label not in estimated]
    likeliest = judged.answered.filter(pl.col("score") > 0.5).select("id", "score").head(_EXAMPLES)
    cards = post_cards(graph, likeliest["id"].to_list())
    examples = [cards[row["id"]] | row for row in likeliest.to_dicts() if row["id"] in cards]
    found = {"shares": shares, "unrecognised": unrecognised, "examples": examples}
    return judged.described() | found | {"notes": _notes(judged.used)}


def _shares(judged: Judged, errors: Array) -> list[Record]:
    """People's first."""
    classes, people = judged.used["classes"], TASKS[TASK].score_class
    if people not in classes:
        return []
    human = classes.index(people)
    kept = told_apart(errors, human)
    merge = np.eye(len(classes))[np.where(kept, np.arange(len(classes)), human)][:, kept]
    counts = np.bincount(judged.answered["place"], minlength=len(classes))
    tested = np.sum(judged.used["confusion"], axis=1) / len(judged.used["seeds"])
    estimates = corrected_shares(merge.T @ errors @ merge, counts @ merge, tested @ merge)
    shares = [
        {"label": label, **each} for label, each in zip(compress(classes, kept), estimates, strict=True)
    ]
    return sorted(shares, key=lambda share: share["label"] != people)


def _notes(used: Record) -> list[str]:
    notes = {_DATED: True, _UNLIKE: True, _SEEN: used["split"] != "account", _INVENTED: used["synthetic"]}
    return [note for note, applies in notes.items() if applies]
