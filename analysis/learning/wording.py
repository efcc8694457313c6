"""An evaluation in a sentence."""

from typing import Any

from analysis.learning.catalogue import title
from analysis.learning.request import Request
from analysis.scope import Scope
from analysis.tasks import TASKS


def sentence(summary: dict[str, Any]) -> str:
    task = TASKS[summary["task"]]
    opening = f"{title(task.name, summary['model'])} for {task.name}"
    if not summary["items"]:
        return f"{opening}: untested, since all its labels follow from accounts or hashtags, which it reads."
    figure = "invented data, so no figure is quoted" if summary["synthetic"] else _figures(summary)
    folds, planned, ungrouped = summary["folds"], summary["folds_in_split"], summary["ungrouped"]
    notes = {
        "This split leaks: it is only for comparing with papers.": summary["leaks"],
        "The labels were shuffled, so this should be no better than chance.": summary["shuffled"],
        f"Only {folds} of {planned} folds {'was' if folds == 1 else 'were'} tested.": folds < planned,
        f"It leaves out {ungrouped:,} labelled, which this split cannot place.": ungrouped,
    }
    main = f"{opening} on {summary['items']:,} {task.noun}, split by {summary['split']}: {figure}."
    return " ".join([main, *(note for note, applies in notes.items() if applies)])


def _figures(summary: dict[str, Any]) -> str:
    spread = summary["spread"]["macro_f1"]
    parts = [f"macro-F1 {summary['macro_f1']:.3f}"]
    if spread is not None:
        parts[0] += f" (± {spread:.3f} over {len(summary['seeds'])} seeds)"
    if binary := summary.get("binary"):
        parts.append(f"accuracy {binary['accuracy']:.3f} for {' or '.join(binary['per_class'])}")
    languages = summary.get("by_language", {})
    parts += [f"accuracy {each['accuracy']:.3f} in {language}" for language, each in languages.items()]
    return ", ".join(parts)


def conditions(request: Request) -> list[str]:
    """Whatever sets an evaluation apart from the plain one."""
    phrases = {
        f"first {request.first_posts} posts": request.first_posts,
        f"first {request.first_minutes or 0:g} minutes": request.first_minutes is not None,
        "with earlier posts on the claim": request.with_earlier,
        Scope(**request.scope).describe(): request.scope,
        f"{len(request.labels):,} labels given": request.labels,
        "with communities": request.communities,
        "labels shuffled": request.shuffled,
        f"up to fold {request.folds}": request.folds,
        f"seed {request.seed}": request.seed,
    }
    options = [f"{name}={value}" for name, value in request.options.items()]
    return options + [phrase for phrase, applies in phrases.items() if applies]
