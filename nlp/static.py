"""Static embeddings: the mean of a text's rows in the encoder's own word table, with no layers run.

They are rough, but cheap enough to compute for every text in a case, and they cross languages.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from nlp.encoder import Encoder, unit
from nlp.transformer import Floats


def static_vectors(encoder: Encoder, texts: Sequence[str]) -> Floats:
    """A row of unit length for each text."""
    tokens = [text.ids for text in encoder.transformer.tokenize(texts, special=False)]
    used, columns = np.unique(np.fromiter(chain.from_iterable(tokens), np.int32), return_inverse=True)
    starts = np.cumsum([0, *map(len, tokens)])
    counts = csr_array((np.ones(len(columns), np.float32), columns, starts), (len(texts), len(used)))
    counts.sum_duplicates()
    return unit(counts.sign() @ encoder.transformer.word_vectors(used.tolist()))
