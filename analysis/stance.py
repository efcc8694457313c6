"""Says which side posts take, and tests and improves that with a case's own labels. See docs/stance.md."""

from collections.abc import Callable, Sequence
from pathlib import Path
from shutil import rmtree
from typing import Any

import polars as pl

from core.case import Case
from core.errors import InputError
from core.progress import Progress
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries.stance import labelled_pairs, labelled_threads
from nlp.encoder import load_encoder
from nlp.stance.items import claim_items, reply_items
from nlp.stance.model import starter, stored
from nlp.stance.questions import CLAIM, REPLY, Question
from nlp.stance.training import Study


def claim_stances(case: Case, claim_text: str, texts: Sequence[str]) -> pl.DataFrame:
    """`stance` (expresses, denies or other) and `confidence` for each text. What is unsure is `other`."""
    pairs = pl.DataFrame(pl.Series("text", texts, pl.String)).with_columns(source=pl.lit(claim_text))
    return _stances(case, CLAIM, pairs)


def reply_stances(case: Case, replies: pl.DataFrame) -> pl.DataFrame:
    """`stance` (support, deny, query or comment) and `confidence` for each row.

    `source`, `parent` and `text` are the texts of the thread's first post, the post answered and the reply.
    """
    return _stances(case, REPLY, replies)


def evaluate_stance(
    case: Case, graph: Graph, progress: Progress, split: str | None, seed: int
) -> dict[str, Any]:
    return _each_question(case, graph, progress, split, seed, lambda study: {})


def train_stance(
    case: Case, graph: Graph, progress: Progress, split: str | None, seed: int
) -> dict[str, Any]:
    """Stores a new model for each question on whose held-out labels it beats the one in use."""
    return _each_question(case, graph, progress, split, seed, lambda study: _train(case, study))


def _stances(case: Case, question: Question, rows: pl.DataFrame) -> pl.DataFrame:
    encoder = load_encoder(case.settings)
    model = stored(question, _folder(case, question), encoder) or starter(question, encoder)
    return model.stances(rows, encoder)


def _folder(case: Case, question: Question) -> Path:
    return case.path / "models" / f"stance-{question.name}"


def _train(case: Case, study: Study) -> dict[str, Any]:
    folder = _folder(case, study.question)
    earlier = stored(study.question, folder, study.encoder)
    outdated = earlier is not None and not study.still_supports(earlier)
    if study.improves_on(None if outdated else earlier):
        study.final_model().save(folder, study.summary)
        return {"in_use": "new", "stored_in": folder.relative_to(case.path).as_posix()}
    if outdated:
        rmtree(folder)
    return {"in_use": "earlier" if earlier and not outdated else "starter", "stored_in": None}


def _each_question(
    case: Case,
    graph: Graph,
    progress: Progress,
    split: str | None,
    seed: int,
    finish: Callable[[Study], dict[str, Any]],
) -> dict[str, Any]:
    progress("Exporting stance labels")
    labels = {CLAIM: claim_items(labelled_pairs(graph)), REPLY: reply_items(labelled_threads(graph))}
    asked = sorted((each for each in labels if len(labels[each])), key=lambda each: -len(labels[each]))
    if not asked:
        raise InputError(
            "This case has no stance labels. Confirm and reject matches on three or more claims, or import "
            "a data set such as ArCOV19-Rumors or RumourEval."
        )
    encoder, synthetic = load_encoder(case.settings), case_node.is_synthetic(graph)
    done, sentences = {}, []
    for question in asked:
        base = starter(question, encoder)
        try:
            study = Study(base, labels[question], encoder, split=split, seed=seed, progress=progress)
        except InputError as reason:
            sentences.append(f"Stance of {question.noun}: {reason}")
            continue
        result = study.summary | finish(study)
        sentences.append(_sentence(question, result, synthetic))
        done[question.name] = result | {"summary": sentences[-1]}
    if not done:
        raise InputError(" ".join(sentences))
    whole = {"task": "stance", "synthetic": synthetic, "summary": " ".join(sentences), "questions": done}
    return next(iter(done.values())) | whole


def _sentence(question: Question, result: dict[str, Any], synthetic: bool) -> str:
    figure = f"macro-F1 {result['macro_f1']:.3f} (starter {result['baselines']['starter']['macro_f1']:.3f})"
    if synthetic:
        figure = "invented data, so no figure is quoted"
    leak = " This split leaks: it is only for comparing with papers." if result["leaks"] else ""
    outcome = {
        "new": " The new model is now in use.",
        "earlier": " The new model is no better, so the earlier one stays.",
        "starter": " The new model is no better, so the starter is in use.",
    }.get(result.get("in_use", ""), "")
    return (
        f"Stance of {result['items']:,} {question.noun}, split by {result['split']}: {figure}.{leak}{outcome}"
    )
