"""Search queries as people write them for X, parsed into a tree. docs/trends.md describes the language."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

import polars as pl
from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from core.errors import InputError
from core.text import fold, marks_of_folded, words_of_folded

LONGEST = 4096  # characters, as at X
DEEPEST = 30  # parentheses

_QUOTE = '"“”„«»＂'
_COMMA = ",，،、"
_END = rf"\s()（）{_QUOTE}{_COMMA}"
_PHRASE = rf"[{_QUOTE}][^{_QUOTE}]*[{_QUOTE}]"
# AND binds tighter than OR, as in X's API. Only capitals make NOT an operator: claims are full of the word.
_GRAMMAR = rf"""
?any: all (_OR+ all)*
?all: _unit (_AND? _unit)*
_unit: _atom | none
none: _NOT _atom
_atom: WORD | PHRASE | ADDRESS | FILTER | _OPEN any _CLOSE
_OR.3: /[{_COMMA}]|or(?![^{_END}])/i
_AND.3: /and(?![^{_END}])/i
_NOT.3: /[-−–](?=\S)|NOT(?![^{_END}])/
ADDRESS.2: /(?:https?:\/\/|www\.)[^\s()]*[^{_END}]/i
FILTER.1: /[a-z_]+:(?:{_PHRASE}|[^{_END}]*)/i
PHRASE: /{_PHRASE}/
WORD: /(?:\d,(?=\d\d\d)|[^{_END}])+/
_OPEN: /[(（]/
_CLOSE: /[)）]/
%ignore /[\s\u200b-\u200f\u202a-\u202e\u2066-\u2069]+/
"""
_CHOICES = {"is": ("retweet", "reply", "quote"), "has": ("links", "hashtags", "mentions")}
_FILTERS = ("from", "to", "lang", "url", "since", "until", *_CHOICES)
# X's website spells these in its own way.
_SPELLINGS = {
    "is:repost": "is:retweet",
    "filter:retweets": "is:retweet",
    "filter:nativeretweets": "is:retweet",
    "filter:replies": "is:reply",
    "filter:quote": "is:quote",
    "filter:links": "has:links",
}
_UNDECODED = r"[\ud800-\udfff]"  # what Python makes of an argument's bytes that are not text
_AROUND = 40  # characters shown on each side of a mistake


@dataclass(frozen=True)
class Words:
    """Folded words in a row. A hashtag or cashtag holds its word."""

    words: tuple[str, ...]
    open_ended: bool = False  # the last may go on, as in vaccin*


@dataclass(frozen=True)
class Mark:
    """A folded #hashtag, $cashtag or @handle, with its sign."""

    text: str
    open_ended: bool = False


@dataclass(frozen=True)
class Filter:
    name: str
    value: str


@dataclass(frozen=True)
class Not:
    part: Query


@dataclass(frozen=True)
class All:
    parts: tuple[Query, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Query, ...]


Query = Words | Mark | Filter | Not | All | AnyOf


class QueryError(InputError):
    """Its message ends with two lines: the query, and a caret under the mistake."""

    def __init__(self, problem: str, query: str, position: int) -> None:
        start = max(position - _AROUND, 0)
        shown = re.sub(rf"\s|{_UNDECODED}", " ", query[start : position + _AROUND])
        super().__init__(f"At character {position + 1}: {problem}\n{shown}\n{' ' * (position - start)}^")
        self.problem, self.query, self.position = problem, query, position


class _MistakeError(Exception):
    """A problem and its position."""


def parse_query(text: str) -> Query:
    if len(text) > LONGEST:
        raise InputError(f"A query may have {LONGEST:,} characters, and this has {len(text):,}. Shorten it.")
    try:
        return _parse(text)
    except _MistakeError as mistake:
        raise QueryError(mistake.args[0], text, mistake.args[1]) from None


def _parse(text: str) -> Query:
    if undecoded := re.search(_UNDECODED, text):
        raise _MistakeError("this is not valid text. Type the query as UTF-8.", undecoded.start())
    parser, opened = _parser().parse_interactive(text), []
    try:
        for token in parser.iter_parse():
            if token.type == "_OPEN":
                opened.append(token.start_pos)
            elif token.type == "_CLOSE":
                if not opened:
                    raise _MistakeError("this parenthesis was never opened.", token.start_pos)
                opened.pop()
            if len(opened) > DEEPEST:
                raise _MistakeError(f"parentheses may be nested {DEEPEST} deep.", token.start_pos)
        if opened:
            raise _MistakeError("this parenthesis is never closed.", opened[-1])
        tree: Query = parser.feed_token(Token("$END", ""))
    except UnexpectedCharacters as error:
        raise _MistakeError("this quotation mark is never closed.", error.pos_in_stream) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise _MistakeError("a word is missing here.", len(text.rstrip())) from None
        raise _MistakeError("a word is missing before this.", error.token.start_pos) from None
    return tree


def parse_time(text: str) -> datetime:
    """From 2022-03-01, 2022-03-01T14:30 or X's 2022-03-01_14:30:00_UTC. In UTC unless it names an offset."""
    try:
        time = datetime.fromisoformat(text.upper().removesuffix("_UTC"))
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except ValueError, OverflowError:
        raise InputError(f"{text!r} is not a date. Write it as 2022-03-01 or 2022-03-01T14:30.") from None


def requirements(query: Query) -> list[Query]:
    """The parts that every match must meet."""
    return (
        [each for part in query.parts for each in requirements(part)] if isinstance(query, All) else [query]
    )


def spelt_out(query: Query, is_inner: bool = False) -> str:
    """The same query with every AND and parenthesis written, to show how it was read."""
    match query:
        case Words(words, open_ended):
            is_plain = len(words) == 1 and words[0] not in ("or", "and")
            joined = " ".join(words) + "*" * open_ended
            return joined if is_plain else f'"{joined}"'
        case Mark(text, open_ended):
            return text + "*" * open_ended
        case Filter(name, value):
            if re.search(f"[{_QUOTE}]", value):  # only a bare address can hold one
                return value
            return f'{name}:"{value}"' if re.search(f"[{_END}]", value) else f"{name}:{value}"
        case Not(Not() as part):
            return f"NOT ({spelt_out(part)})"
        case Not(part):
            return f"NOT {spelt_out(part, is_inner=True)}"
    joined = (" AND " if isinstance(query, All) else " OR ").join(spelt_out(p, True) for p in query.parts)
    return f"({joined})" if is_inner else joined


def _term(token: Token) -> Query:
    text = token[1:-1] if token.type == "PHRASE" else str(token)
    folded, open_ended = fold(pl.lit(text)), text.endswith("*")
    marks, words = pl.select(marks=marks_of_folded(folded), words=words_of_folded(folded)).row(0)
    if len(marks) == 1 and words == _words_of(marks[0]):
        return Mark(marks[0], open_ended)
    if marks:  # as in #covid-19 or "thanks @ann"
        return All((*map(Mark, marks), *[Words(tuple(words), open_ended)] * bool(words)))
    if not words:
        is_minus = text in ("-", "−", "–")
        problem = (
            "a minus must touch what it leaves out." if is_minus else f"{token} holds no word to look for."
        )
        raise _MistakeError(problem, token.start_pos)
    return Words(tuple(words), open_ended)


def _words_of(mark: str) -> list[str]:
    return list(pl.select(words_of_folded(pl.lit(mark))).item())


def _filter(token: Token) -> Filter:
    name, _, value = _SPELLINGS.get(token.lower(), token).partition(":")
    name, value = name.lower(), value.strip(f"{_QUOTE} ")
    value_at = (token.start_pos or 0) + len(name) + 1
    if name not in _FILTERS:
        known = ", ".join(f"{known}:" for known in _FILTERS)
        raise _MistakeError(
            f"{name}: is not one of {known}. Put it in quotes to look for it.", token.start_pos
        )
    if not value:
        raise _MistakeError(f"{name}: needs a value, with no space before it.", value_at)
    if name in _CHOICES and value.lower() not in _CHOICES[name]:
        raise _MistakeError(f"{name}: takes {', '.join(_CHOICES[name])}.", value_at)
    if name in ("since", "until"):
        try:
            parse_time(value)
        except InputError as error:
            raise _MistakeError(str(error), value_at) from None
        return Filter(name, value)
    return Filter(name, value.lower())


def _node(child: Token | Query) -> Query:
    if not isinstance(child, Token):
        return child
    if child.type == "ADDRESS":
        return Filter("url", child.lower())
    is_label = child.endswith(":") and child.partition(":")[0].lower() not in _FILTERS  # as in "Breaking:"
    return _filter(child) if child.type == "FILTER" and not is_label else _term(child)


class _Tree(Transformer[Token, Any]):
    def start(self, children: list[Any]) -> Query:
        return _node(children[0])

    def any(self, children: list[Any]) -> Query:
        return AnyOf(tuple(map(_node, children)))

    def all(self, children: list[Any]) -> Query:
        return All(tuple(map(_node, children)))

    def none(self, children: list[Any]) -> Query:
        return Not(_node(children[0]))


@cache
def _parser() -> Lark:
    return Lark(f"start: any{_GRAMMAR}", parser="lalr", lexer="basic", transformer=_Tree())
