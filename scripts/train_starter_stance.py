"""Rebuilds nlp/stance/starter from CC BY data and invented sentences: python -m scripts.train_starter_stance

It reads pheme9 and rumoureval2019-train from WHOSPREAD_DATA. docs/stance.md has the model card.
"""

import random
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from core import splits
from core.metrics import classification_report
from core.model_store import hashes
from core.settings import Settings
from nlp.encoder import Encoder, load_encoder
from nlp.stance.features import Array, bare
from nlp.stance.items import claim_items, reply_items
from nlp.stance.model import STARTERS, Model, cautious, probe
from nlp.stance.questions import CLAIM, REPLY, Question
from nlp.stance.training import listing, safe_cutoff
from tests.ingest.reading import Read
from tests.real_data import FOLDER

HELD_OUT_EVENTS = ["germanwings-crash", "gurlitt", "prince-toronto"]
WITHOUT_VECTORS = ("cues", "words")
PENALTIES = {
    CLAIM: {"cues": 3, "words": 3, "similarity": 3, "difference": 1, "distance": 3, "vector": 10},
    REPLY: REPLY.penalties,
}

# Replies far outnumber the posts that a trace finds, and are easy to tell from them.
IMPORTANCE = {"reply": 0.3}

# Both often repeat the claim: a post that the reader's word rule set aside, and a reply that quotes one.
DOUBTFUL = (pl.col("label") == "other") & (
    (pl.col("kind") == "filed")
    | ((pl.col("kind") == "reply") & pl.col("text").str.contains(r"@\w+ ?:|\b[RM]T @"))
)

Tables = dict[str, pl.DataFrame]


def read(name: str) -> Tables:
    return Read(FOLDER / f"{name}.tar.xz").frames


def filed_pairs(tables: Tables) -> pl.DataFrame:
    """The posts that a data set files under its claims."""
    return (
        tables["about"]
        .select(post="post_id", claim="claim_id", label="stance")
        .join(tables["posts"].select("text", "fold", "created_at", post="id"), on="post")
        .join(tables["claims"].select("event", claim="id", source="text"), on="claim")
    )


def threads(rumoureval: Tables) -> pl.DataFrame:
    return reply_items(
        rumoureval["posts"].select("id", "reply_to", "text", "event", "fold", label="label_stance")
    )


def pheme_pairs(pheme: Tables, replies: pl.DataFrame, encoder: Encoder) -> pl.DataFrame:
    """Posts against PHEME's claims. `kind` says where each label comes from."""
    filed = claim_items(filed_pairs(pheme))
    columns = ("post", "thread", "claim", "event", "source", "text", "label", "kind")
    answers = (
        replies.filter((pl.col("post") != pl.col("thread")) & (pl.col("label") != "support"))
        .select(
            "post",
            "thread",
            "text",
            label=pl.col("label").replace_strict({"deny": "denies"}, default="other"),
        )
        .join(filed.filter(label="expresses").select("thread", "claim", "event", "source"), on="thread")
    )
    # Later posts often repeat a claim without being filed under it, so only earlier ones count as `other`.
    pool = (
        pheme["posts"]
        .drop_nulls("label_rumour")
        .select("event", "text", "created_at", post="id")
        .sort("post")
    )
    vectors = encoder.encode(pool.select(bare(pl.col("text")))["text"].to_list())
    neighbours = []
    for (claim, event, source), posts in filed.group_by("claim", "event", "source", maintain_order=True):
        rows = (
            ((pool["event"] == event) & (pool["created_at"] < posts["created_at"].min()))
            .arg_true()
            .to_numpy()
        )
        nearest = rows[np.argsort(-vectors[rows] @ encoder.encode([source])[0])[: len(posts)]]
        constants = {"claim": pl.lit(claim), "source": pl.lit(source), "label": pl.lit("other")}
        neighbours.append(pool[nearest].with_columns(thread="post", **constants))
    parts = {"filed": filed, "reply": answers, "neighbour": pl.concat(neighbours)}
    return pl.concat(part.with_columns(kind=pl.lit(kind)).select(columns) for kind, part in parts.items())


def invented_pairs() -> pl.DataFrame:
    invented = tomllib.loads(Path(__file__).with_name("starter_stance.toml").read_text("utf-8"))
    chance, rows = random.Random(0), []
    for number, story in enumerate(invented["stories"]):
        sentences = {language: text.split(" | ") for language, text in story.items()}
        for language, own in sentences.items():
            frames = {kind: text.split(" | ") for kind, text in invented["frames"][language].items()}
            elsewhere = invented["stories"][number - 1].get(language, "").split(" | ")[1::3]
            unrelated = [(False, text, "other") for text in [*elsewhere, *frames["asides"][:3]] if text]
            for negated, text, label in [*_posts(own, frames, chance), *unrelated]:
                if chance.random() < 0.4:
                    text = f"{text}. {chance.choice(frames['asides'])}"
                wording = own if chance.random() < 0.7 else sentences[chance.choice(list(sentences))]
                rows.append((f"story {number}", wording[2 * negated], text, label))
    table = pl.DataFrame(rows, schema=["claim", "source", "text", "label"], orient="row")
    return table.with_columns(event="claim", kind=pl.lit("invented"), thread=pl.lit("invented"))


def _posts(
    story: list[str], frames: dict[str, list[str]], chance: random.Random
) -> Iterator[tuple[bool, str, str]]:
    """Posts with their stance, each against the story's claim (False) or its negation (True)."""
    says, opposes, beside = story[:2], story[2:4], story[4:]

    def framed(kind: str, sentences: list[str], count: int) -> list[str]:
        chosen = chance.sample(frames[kind], min(count, len(frames[kind])))
        return [frame.format(chance.choice(sentences)) for frame in chosen]

    sides = {
        ("expresses", "denies"): [*says, *framed("asserts", says, 8)],
        ("denies", "expresses"): [*opposes, *framed("corrects", opposes, 3), *framed("debunks", says, 7)],
        ("other", "other"): [*beside, *framed("asserts", beside, 3), *framed("wonders", says, 5)],
    }
    for (stance, stance_to_negation), texts in sides.items():
        for text in texts:
            yield False, text, stance
            if chance.random() < 0.4:
                yield True, text, stance_to_negation
    yield from ((True, text, "expresses") for text in [opposes[0], *framed("asserts", opposes, 3)])
    yield from ((True, text, "denies") for text in framed("debunks", opposes, 2))
    yield from ((False, text, "other") for text in framed("debunks", beside, 1))


def build(question: Question, items: pl.DataFrame, encoder: Encoder) -> None:
    """Stores the starter, and one that reads no vectors, each with a cut-off from held-out events."""
    items = items.with_columns(id=pl.int_range(pl.len()).cast(pl.String).str.zfill(6))
    features = question.features(items, encoder)
    truth = np.array([question.classes.index(label) for label in items["label"]])
    importance = items["kind"].replace_strict(IMPORTANCE, default=1.0).to_numpy()
    real = (items["kind"] != "invented").to_numpy()
    folds = splits.plan(items, "event").final.inner
    held_out = np.concatenate([held[real[held]] for _, held in folds])
    seen = np.unique(hashes(pl.concat([items["thread"], items["event"]]).filter(np.tile(real, 2))))

    def fit(rows: Array, penalties: dict[str, float]) -> Model:
        return Model(question, {}).fitted(features.take(rows), truth[rows], penalties, importance[rows])

    penalties = PENALTIES[question]
    words_only = {name: penalties[name] for name in WITHOUT_VECTORS}
    for suffix, chosen, vector in (("", penalties, probe(encoder)), ("-words", words_only, None)):
        probabilities = np.concatenate(
            [fit(rows, chosen).probabilities(features.take(held[real[held]])) for rows, held in folds]
        )
        model = replace(fit(np.arange(len(items)), chosen), probe=vector, seen=seen)
        report = classification_report(truth[held_out], probabilities, question.classes)
        summary = {
            "trained_on": dict(sorted(items["kind"].value_counts().rows())),
            "macro_f1": report["macro_f1"],
        }
        if question is CLAIM:
            tested = features.take(held_out)
            model = replace(model, cutoff=safe_cutoff(truth[held_out], probabilities, tested))
            summary["listing"] = listing(truth[held_out], cautious(probabilities, tested, model.cutoff))
        folder = STARTERS / f"{question.name}{suffix}"
        model.save(folder, summary)
        (folder / ".lock").unlink(missing_ok=True)
        print(folder.name, model.cutoff, summary)


def main(pheme: Tables, rumoureval: Tables, encoder: Encoder) -> None:
    replies = threads(rumoureval)
    dev_threads = replies.filter(fold="dev")["thread"].implode()
    allowed = ~pl.col("event").is_in(HELD_OUT_EVENTS) & ~pl.col("thread").is_in(dev_threads)
    pairs = pheme_pairs(pheme, replies, encoder).filter(allowed, ~DOUBTFUL)
    pairs = pl.concat([pairs, invented_pairs()], how="diagonal")
    build(CLAIM, pairs.with_columns(account=None, fold=None, created_at=None), encoder)
    build(REPLY, replies.filter(allowed).with_columns(kind=pl.lit("thread")), encoder)


if __name__ == "__main__":
    main(read("pheme9"), read("rumoureval2019-train"), load_encoder(Settings()))
