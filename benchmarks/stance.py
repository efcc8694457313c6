"""Stance on the research data in WHOSPREAD_DATA. docs/stance.md describes each protocol.

python -m benchmarks.stance [shipped|arcov|rumoureval|few|speed]
"""

import json
import sys
import time
from functools import cache

import numpy as np
import polars as pl

from core.errors import InputError
from core.metrics import classification_report
from core.settings import Settings
from nlp.encoder import load_encoder
from nlp.stance.items import claim_items
from nlp.stance.model import STARTERS, Model, cautious, starter
from nlp.stance.questions import CLAIM, EXPRESSES, OTHER, REPLY
from nlp.stance.training import Study, listing
from scripts import train_starter_stance as sources

read = cache(sources.read)


def arcov_items():
    return claim_items(sources.filed_pairs(read("arcov19-rumors")))


def scored(model, features, labels):
    truth = np.array([model.question.classes.index(label) for label in labels])
    probabilities = model.probabilities(features)
    figures = {"macro_f1": classification_report(truth, probabilities, model.question.classes)["macro_f1"]}
    if model.question is CLAIM:
        figures |= listing(truth, cautious(probabilities, features, model.cutoff))
    return figures


def shipped(encoder):
    """The starter on data that it never saw, beside listing every match and a rule on cue words."""
    pheme = sources.pheme_pairs(read("pheme9"), sources.threads(read("rumoureval2019-train")), encoder)
    pheme = pheme.filter(pl.col("event").is_in(sources.HELD_OUT_EVENTS))
    sets = {
        "ArCOV": arcov_items(),
        "PHEME, filed posts and labelled replies": pheme.filter(pl.col("kind") != "neighbour"),
        "PHEME, with the nearest earlier posts": pheme,
    }
    for name, items in sets.items():
        features = CLAIM.features(items, encoder)
        truth = np.array([CLAIM.classes.index(label) for label in items["label"]])
        yield f"{name}: every match", listing(truth, np.full(len(truth), EXPRESSES))
        yield (
            f"{name}: no debunking word",
            listing(truth, np.where(features.blocks["barred"], OTHER, EXPRESSES)),
        )
        for model in ("claim-words", "claim"):
            yield (
                f"{name}: starter {model}",
                scored(Model.load(CLAIM, STARTERS / model), features, items["label"]),
            )


def arcov(encoder):
    yield (
        "ArCOV, folds by claim",
        Study(starter(CLAIM, encoder), arcov_items(), encoder, split="claim").summary,
    )


def rumoureval(encoder):
    items = sources.threads(read("rumoureval2019-train"))
    yield "RumourEval dev", Study(starter(REPLY, encoder), items, encoder, split="published").summary


def few(encoder, draws=10, claims=4, each=12):
    """A few dozen labels on some ArCOV claims, then whichever model is in use on all the other claims."""
    items, base = arcov_items(), starter(CLAIM, encoder)
    features, names = CLAIM.features(items, encoder), items["claim"].unique().sort()
    for seed in range(draws):
        known = items.filter(pl.col("claim").is_in(names.sample(claims, seed=seed).implode()))
        labelled = known.filter(pl.int_range(pl.len()).shuffle(seed).over("claim") < each)
        rest = (~items["post"].is_in(known["post"].implode())).arg_true().to_numpy()
        try:
            study = Study(base, labelled, encoder)
            model = study.final_model() if study.improves_on(None) else base
        except InputError:
            model = base
        before, after = (
            scored(one, features.take(rest), items["label"].gather(rest)) for one in (base, model)
        )
        yield f"{len(labelled)} labels, draw {seed}", {"starter": before, "in use": after}


def speed(encoder):
    """Seconds for 200 posts, encoding included."""
    model = starter(CLAIM, encoder)
    for name, items in (
        ("ArCOV", arcov_items()),
        ("PHEME", claim_items(sources.filed_pairs(read("pheme9")))),
    ):
        pairs = items.sample(200, seed=0).with_columns(pl.col("source").first())
        model.stances(items.head(2), encoder)
        start = time.perf_counter()
        model.stances(pairs, encoder)
        yield f"200 {name} posts", time.perf_counter() - start


PARTS = {part.__name__: part for part in (shipped, arcov, rumoureval, few, speed)}


def main(parts, encoder):
    for part in parts:
        for name, figures in PARTS[part](encoder):
            rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 3))
            print(name, json.dumps(rounded), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS, load_encoder(Settings()))
