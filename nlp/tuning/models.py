"""A transformer fine-tuned on the text of an item's first post."""

from dataclasses import replace

import polars as pl

from core.calibration import balanced_weights
from core.learning.model import Array, HeldOut, Lesson, Model, State
from core.learning.tables import Tables
from core.splits import Division, Rows
from nlp.tuning import loop
from nlp.tuning.bodies import new_body
from nlp.tuning.cleaning import CLEANINGS
from nlp.tuning.network import Inputs, Network
from nlp.tuning.options import AraBert, Distilled, MarBert, Tuning

NO_TEXT = "It has no text that this model can read."


class FineTuned(Model[pl.DataFrame]):
    """A subclass adds branches through `features`, `fit_branches` and `inputs`."""

    options_type = Tuning
    network: Network

    def features(self, tables: Tables) -> pl.DataFrame:
        return pl.DataFrame({"text": CLEANINGS[self.options.cleaning](tables.roots["text"])})

    def division(self, features: pl.DataFrame, lesson: Lesson) -> Division:
        """The rows to learn from, and those to calibrate on."""
        return lesson.holdout

    def fit_branches(self, learnt: pl.DataFrame, seed: int) -> None:
        """Finds whatever `inputs` needs, such as a vocabulary."""

    def inputs(self, features: pl.DataFrame) -> Inputs:
        return Inputs.of(features["text"].to_list())

    def fit(self, features: pl.DataFrame, lesson: Lesson) -> list[HeldOut]:
        learnt, held_out = division = self.division(features, lesson)
        body = new_body(self.options, self.workspace)
        body.prepare(features["text"].to_list(), lesson.progress)
        self.fit_branches(features[learnt], lesson.seed)
        inputs, weights = self.inputs(features[learnt]), balanced_weights(lesson.truth[learnt])
        self.network = loop.tune(body, inputs, weights, self.options, replace(lesson, rows=learnt))
        return [HeldOut(division, self.logits(features, held_out))]

    def logits(self, features: pl.DataFrame, rows: Rows) -> Array:
        return loop.apply(self.network, self.inputs(features[rows]), self.workspace.progress)

    def doubts(self, features: pl.DataFrame, rows: Rows) -> list[str | None]:
        return [None if text.strip() else NO_TEXT for text in features["text"][rows]]

    def state(self) -> State:
        return self.network.state()

    def restore(self, state: State) -> None:
        self.network = Network.restored(state, self.options, self.workspace)


class AraBertModel(FineTuned):
    options_type = AraBert


class MarBertModel(FineTuned):
    options_type = MarBert


class DistilBertModel(FineTuned):
    options_type = Distilled
