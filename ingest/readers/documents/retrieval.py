"""What a collector writes into a saved response: which request it answers, and when."""

from msgspec import Struct

RETRIEVAL_KEY = "__retrieval"


class Retrieval(Struct, gc=False):
    url: str = ""
    retrieved_at: str | None = None
