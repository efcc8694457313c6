"""A case whose posts mark their stance with words that the starter cannot know."""

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer

THINGS = ("bridge", "library", "stadium", "market", "tunnel", "airport")
SLANG = {"expresses": "zorp zorp", "denies": "blick blick", "other": "quaffle quaffle"}


def claim_of(thing):
    return f"The {thing} burnt down"


def slang_posts(each=8):
    """Rows of (post, claim, label, the claim's text, the post's text)."""
    wordings = [
        (thing, label, claim_of(thing), f"{claim_of(thing)} {word} {number}")
        for thing in THINGS
        for label, word in SLANG.items()
        for number in range(each)
    ]
    return [(str(post), *row) for post, row in enumerate(wordings, 1)]


class Letters:
    """Another encoder, for which a word is its letter pairs."""

    def __init__(self, dimensions=32):
        self.transformer = self
        self.pairs = HashingVectorizer(
            analyzer="char", ngram_range=(2, 2), n_features=dimensions, dtype=np.float32
        )

    def encode(self, texts):
        return self.pairs.transform(texts).toarray()

    def states(self, texts):
        return (self.encode(["", *text.split(), ""]) for text in texts)
