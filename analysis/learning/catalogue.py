"""Every model. Light enough for `--help` to import."""

import pkgutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.errors import InputError

if TYPE_CHECKING:
    from core.learning.model import Model

DEFAULT = "default"
STARTER = "starter"  # a default model for `rumour` that comes trained
STARTER_FOLDER = Path(__file__).parents[2] / "gnn" / "starter" / "rumour"
UNASKED = "bigcn"  # what `analyze` trains
QUICK = (DEFAULT, "bigcn", "ppc")  # what is trained again unasked once its labels change
CASCADES = ("rumour", "thread", "veracity", "claim")


@dataclass(frozen=True)
class Entry:
    name: str
    tasks: tuple[str, ...]
    source: str  # `module:class`
    title: str
    options: str = ""  # an example, for the Models page

    @property
    def kind(self) -> type[Model[Any]]:
        kind: type[Model[Any]] = pkgutil.resolve_name(self.source)
        return kind


MODELS = (
    Entry(DEFAULT, CASCADES[:3], "gnn.default.model:DefaultModel", "The default model", "without=story"),
    Entry(DEFAULT, ("claim",), "gnn.default.model:ClaimModel", "The default model", "without=accounts"),
    Entry(
        "bigcn", CASCADES, "gnn.model:BiGcnModel", "Bi-GCN", "input=embeddings features=time,profile,stance"
    ),
    Entry("ppc", CASCADES, "gnn.ppc:PpcModel", "PPC", "n=17"),
    Entry(
        "transformer",
        (*CASCADES, "generated"),
        "nlp.tuning.models:FineTuned",
        "Fine-tuned transformer",
        "pretrained=FacebookAI/xlm-roberta-base layers=all",
    ),
    Entry("arabert", CASCADES, "nlp.tuning.models:AraBertModel", "AraBERT v1", "epochs=8"),
    Entry("marbert", CASCADES, "nlp.tuning.models:MarBertModel", "MARBERT", "epochs=5"),
    Entry(
        "retweeters", CASCADES, "nlp.tuning.retweeters:RetweeterModel", "Text and retweeters", "threshold=5"
    ),
    Entry("itemsets", CASCADES, "nlp.itemsets.model:ItemsetModel", "Itemset supports", "sets=300"),
    Entry(
        DEFAULT, ("generated",), "nlp.generated.model:Blend", "RoBERTa, formatting and n-grams", "epochs=2"
    ),
    Entry("distilbert", ("generated",), "nlp.tuning.models:DistilBertModel", "DistilBERT", "layers=all"),
    Entry(
        "distilbert-username",
        ("generated",),
        "nlp.generated.usernames:UsernameModel",
        "DistilBERT with usernames",
        "layers=all",
    ),
    Entry("default", ("spreader",), "nlp.spreader.default:DefaultModel", "The default model"),
    Entry("tfidf", ("spreader",), "nlp.spreader.tfidf:TfidfModel", "The TF-IDF system", "classifier=ridge"),
    Entry(
        "behaviour",
        ("spreader",),
        "nlp.spreader.behaviour:BehaviourModel",
        "The behaviour system",
        "classifier=svm groups=psychological,linguistic,actions,headline",
    ),
)


def models_for(task: str) -> list[Entry]:
    return [entry for entry in MODELS if task in entry.tasks]


def title(task: str, name: str) -> str:
    return "The starter" if name == STARTER else find(task, name).title


def find(task: str, name: str) -> Entry:
    entries = {entry.name: entry for entry in models_for(task)}
    if name not in entries:
        raise InputError(f"The {task} task has no model called {name}. Choose one of: {', '.join(entries)}.")
    return entries[name]
