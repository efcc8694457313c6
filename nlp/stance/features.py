"""What the model sees of a text and of what it answers: vectors, cue words, overlap and polarity."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array, issparse, vstack
from sklearn.feature_extraction.text import HashingVectorizer

from nlp.encoder import Encoder, unit
from nlp.stance import cues

Array = NDArray[Any]

LONGEST_TEXT = 1_000
WORD_BUCKETS = 2**14
_LINK = r"https?://\S+"
_MENTION = r"\B@\w+(?:[.@-]\w+)*"
_SIMILARITY_STEPS = (0.3, 0.45, 0.6, 0.75)
_OVERLAP_STEPS = (0.15, 0.35, 0.6)
_VERBATIM = 0.9

# Runs of letters, and not words, so that inflected forms and unspaced scripts overlap too.
_RUNS = HashingVectorizer(
    analyzer="char_wb", ngram_range=(4, 4), binary=True, norm=None, alternate_sign=False, dtype=np.float32
)
_WORDS = HashingVectorizer(
    token_pattern=r"\w+(?:'\w+)?|[^\w\s]",
    ngram_range=(1, 2),
    n_features=WORD_BUCKETS,
    binary=True,
    dtype=np.float32,
)


@dataclass(frozen=True)
class Features:
    """Blocks of columns by name, each with a row for every text."""

    blocks: dict[str, Any]

    def __len__(self) -> int:
        return len(self.blocks["cues"])

    def take(self, rows: Array) -> Features:
        return Features({name: block[rows] for name, block in self.blocks.items()})

    @classmethod
    def joined(cls, parts: Sequence[Features]) -> Features:
        stack = {
            name: vstack if issparse(block) else np.concatenate for name, block in parts[0].blocks.items()
        }
        return cls({name: stack[name]([part.blocks[name] for part in parts]) for name in stack})


def bare(text: pl.Expr) -> pl.Expr:
    """Without links and mentions, and with hashtags as words."""
    return text.str.replace_all(f"{_LINK}|{_MENTION}", " ").str.replace_all(r"[#_\s]+", " ").str.strip_chars()


class _Texts:
    """A column of texts. Each distinct one is read once, since a claim or a source repeats on every row."""

    def __init__(self, column: pl.Series, encoder: Encoder | None) -> None:
        column = column.fill_null("").str.slice(0, LONGEST_TEXT)
        rows = column.rank("dense").to_numpy().astype(int) - 1
        raw, text = pl.col("raw"), pl.col("text")
        table = (
            pl.DataFrame({"raw": column.unique().sort()})
            .with_columns(bare=bare(raw))
            .with_columns(text=cues.searchable(pl.col("bare")))
            .with_columns(
                *(cues.found(text, kind).alias(kind) for kind in cues.KINDS),
                length=text.str.len_chars().log1p() - 4,
                link=raw.str.contains(_LINK),
                mentions=raw.str.count_matches(_MENTION).log1p(),
                hashtags=raw.str.count_matches(r"#\w").log1p(),
                exclaims=text.str.contains("!", literal=True),
                quotes=text.str.contains('["“«]'),
                digits=text.str.contains(r"\d"),
                numbers=text.str.extract_all(r"\d+"),
                ends_asking=text.str.contains(r"[?؟]\W*$"),
            )
        )
        self.table = table[rows]
        if encoder:
            states = list(encoder.transformer.states(table["bare"].to_list()))
            self.vectors = unit(np.array([each.mean(axis=0) for each in states]))[rows]
            # Without the two tokens that open and close every text, unless it has no others.
            tokens = [unit(each[1:-1] if len(each) > 2 else each) for each in states]
            self.tokens = [tokens[row] for row in rows]
        self.runs = csr_array(_RUNS.transform(table["text"].str.replace_all(r"\W+", " ")))[rows]

    def has(self, *kinds: str) -> Array:
        return np.asarray(self.table.select(pl.any_horizontal(pl.col(kinds).list.len() > 0)).to_series())

    def style(self) -> Array:
        style = pl.col("^(length|link|mentions|hashtags|exclaims|quotes|digits|ends_asking)$")
        return np.asarray(self.table.select(style).to_numpy())

    def cosine(self, other: _Texts) -> Array:
        return np.asarray((self.vectors * other.vectors).sum(axis=1))

    def covers(self, other: _Texts) -> Array:
        """The share of the other text's letter runs that this one holds."""
        return np.asarray((self.runs * other.runs).sum(axis=1) / np.maximum(other.runs.sum(axis=1), 1))

    def echoes(self, other: _Texts) -> Array:
        """How well each of the other text's tokens is matched by one of this text's, in any language.

        A post on the same topic that lacks the claim's point has a close vector, but leaves tokens unmatched.
        """
        figures = []
        for own, others in zip(self.tokens, other.tokens, strict=True):
            cosines = others @ own.T
            best = np.sort(cosines.max(axis=1))
            figures.append([best.mean(), best[0], best[len(best) // 4], best[-1], cosines.max(axis=0).mean()])
        return np.array(figures)

    def words(self) -> csr_array:
        return csr_array(_WORDS.transform(self.table["text"]))


def claim_features(pairs: pl.DataFrame, encoder: Encoder) -> Features:
    """`pairs` has the claim's wording in `source`, and the post's in `text`."""
    post, claim = _Texts(pairs["text"], encoder), _Texts(pairs["source"], encoder)
    # A cue that the claim itself holds ("the video is fake") is part of repeating it.
    own = {
        kind: post.table[kind].list.set_difference(claim.table[kind]).list.len().to_numpy() > 0
        for kind in cues.KINDS
    }
    negated, disputes = claim.has("negation"), claim.has("debunk")
    plain = ~negated & ~disputes
    signs = np.column_stack([own["debunk"], own["scorn"], own["rumour"], post.has("negation")])
    signs = np.column_stack([signs, signs[:, 0] & signs[:, 3], ~signs.any(axis=1)])
    polarity = np.column_stack([signs * each[:, None] for each in (plain, negated, disputes)])
    doubts = own["debunk"] | own["scorn"] | own["rumour"] | own["question"]
    agrees = ~doubts & (post.has("negation") == negated) & (post.has("debunk") == disputes)
    cosine, overlap = post.cosine(claim), post.covers(claim)

    def by_agreement(columns: Array) -> Array:
        return np.column_stack([columns, columns * agrees[:, None]])

    lacks_number = claim.table["numbers"].list.set_difference(post.table["numbers"]).list.len() > 0
    closeness = np.column_stack(
        [_steps(overlap, _OVERLAP_STEPS), overlap > _VERBATIM, claim.covers(post), lacks_number]
    )
    similarities = [_steps(each, _SIMILARITY_STEPS) for each in (cosine, *post.echoes(claim).T)]
    return Features(
        {
            "cues": np.column_stack(
                [np.ones(len(pairs)), *own.values(), polarity, agrees, post.style(), by_agreement(closeness)]
            ),
            "words": post.words(),
            "similarity": by_agreement(np.column_stack(similarities)),
            "difference": (post.vectors - claim.vectors) * np.where(negated, -1, 1)[:, None],
            "distance": np.abs(post.vectors - claim.vectors),
            "vector": post.vectors,
            # No weights apply to this: a post that calls something false, or is empty, is never listed.
            "barred": own["debunk"] | (post.table["bare"] == "").to_numpy(),
        }
    )


def reply_features(replies: pl.DataFrame, encoder: Encoder | None) -> Features:
    """`replies` has the texts `source`, `parent` and `text`. A source has no parent, and is its own text.

    Without an encoder, there are only the blocks that the words give.
    """
    replies = replies.select(pl.col("source", "parent", "text").cast(pl.String))
    opens = (replies["parent"].is_null() & replies["text"].eq_missing(replies["source"])).to_numpy()
    replies = replies.with_columns(pl.col("parent").fill_null(pl.col("source")))
    reply, source, parent = (_Texts(replies[name], encoder) for name in ("text", "source", "parent"))
    direct = replies["parent"].eq_missing(replies["source"]).to_numpy()
    own = np.column_stack([reply.has(kind) for kind in cues.KINDS])
    context = [each.has(kind) for each in (source, parent) for kind in ("debunk", "negation", "question")]
    overlaps = [_steps(reply.covers(source), _OVERLAP_STEPS), source.covers(reply), reply.covers(parent)]
    answers = ~opens[:, None]
    signs = [np.ones(len(replies)), opens, direct, own, own * direct[:, None], *context, reply.style()]
    blocks = {"cues": np.column_stack([*signs, np.column_stack(overlaps) * answers]), "words": reply.words()}
    if not encoder:
        return Features(blocks)
    similarities = [
        _steps(reply.cosine(source), _SIMILARITY_STEPS),
        reply.cosine(parent),
        parent.cosine(source),
    ]
    return Features(
        {
            **blocks,
            "similarity": np.column_stack(similarities) * answers,
            "distance": np.abs(reply.vectors - source.vectors),
            "vector": reply.vectors,
        }
    )


def _steps(values: Array, steps: Sequence[float]) -> Array:
    """The values and their excess over each step, so that a linear model can bend."""
    return np.asarray(3 * np.maximum(values[:, None] - np.array([0, *steps]), 0))
