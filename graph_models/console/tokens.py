"""Splits Cypher into words and brackets, which is all that the checks need of its grammar."""

import re
from typing import NamedTuple

from core.errors import InputError

_DEEPEST = 60
_ESCAPE = re.compile(r"\\\\|\\u([0-9a-fA-F]{4})")
_TOKEN = re.compile(
    r"""//[^\n\r]*|/\*.*?(?:\*/|\Z)
    |(?P<text>'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?)
    |(?P<number>\d[\d_]*(?:\.\d+)?\w*)
    |(?P<name>\$?(?:`(?:[^`]|``)*`?|[^\W\d][\w$]*)|\$\d+)
    |(?P<sign>\.\.|\|\||\S)""",
    re.DOTALL | re.VERBOSE,
)


class Token(NamedTuple):
    kind: str  # text, number, name or sign; for a group, its opening bracket or "case"
    text: str = ""  # without quotes
    inner: tuple[Token, ...] = ()

    @property
    def word(self) -> str:
        """What keywords, functions and signs are compared by."""
        return self.text.lower() if self.kind in ("name", "sign") else ""


def tokens_of(cypher: str) -> list[Token]:
    # The server decodes \u0027 before it parses, so an escape can end what looks like a string.
    decoded = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else escape[0], cypher)
    return [
        Token(found.lastgroup, found[0][1:-1] if found.lastgroup == "text" else found[0].replace("`", ""))
        for found in _TOKEN.finditer(decoded)
        if found.lastgroup
    ]


def parameter_names(cypher: str) -> list[str]:
    names = [token.text for token in tokens_of(cypher) if token.kind == "name"]
    return list(dict.fromkeys(name[1:] for name in names if name.startswith("$")))


def nested(tokens: list[Token]) -> tuple[Token, ...]:
    """Each pair of brackets, and each CASE to its END, becomes one token. The server reports stray ones."""
    levels: list[tuple[str, list[Token]]] = [("", [])]
    for token in tokens:
        current = levels[-1][1]
        if token.kind == "sign" and token.text in "([{":
            levels.append((token.text, []))
        elif token.kind == "sign" and token.text in ")]}" and len(levels) > 1:
            bracket, inner = levels.pop()
            levels[-1][1].append(Token(bracket, inner=tuple(inner)))
        elif token.word == "end" and (start := _open_case(current)) is not None:
            current[start:] = [Token("case", inner=tuple(current[start + 1 :]))]
        else:
            current.append(token)
        if len(levels) > _DEEPEST:
            raise InputError(f"The query nests more than {_DEEPEST} levels deep.")
    return tuple(levels[0][1])


def _open_case(tokens: list[Token]) -> int | None:
    """`end` and `case` are also common as names, so only a THEN between them makes them a pair."""
    has_then = False
    for place in reversed(range(len(tokens))):
        has_then |= tokens[place].word == "then"
        if tokens[place].word == "case":
            return place if has_then else None
    return None
