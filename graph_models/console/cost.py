"""Refuses expressions that could outgrow the server.

Neo4j applies its time and memory limits between rows, never inside one expression. A string doubled forty
times fills the heap, and loops within loops run on after a timeout. So each expression's size and rounds
are estimated from the text, with nominal sizes for what comes from the graph.
"""

import math
import sys
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from core.errors import InputError
from graph_models.console.tokens import Token, nested

MOST_BYTES = 128e6
MOST_ROUNDS = 1e8

_SLOT_BYTES = 32
_MOST_COPIED_BYTES = 1e11
_COLLECTED_ITEMS = 5000
_CLAUSES = {"match", "with", "return", "unwind", "where", "call", "yield", "order", "skip", "limit", "union"}
_COMPARISONS = {"=", "<", ">", "in", "and", "or", "xor", "contains"}
_QUANTIFIERS = {"any", "all", "none", "single"}
_MEASURES = {"size", "length"}
_SCALARS = {"count", "exists", "sum", "avg", "tointeger", "tofloat", "isempty", *_QUANTIFIERS}

Tokens = Sequence[Token]


class Extent(NamedTuple):
    """An estimate of how large a value can be."""

    size: float  # bytes
    items: float = 1  # rounds of a loop over it
    item: Extent | None = None  # the largest of those
    magnitude: float = math.inf  # if it is a number

    @property
    def element(self) -> Extent:
        return self.item or self


_SCALAR = Extent(8)
_STORED = Extent(64, 10)
_PROBE = Extent(1e7, 10, Extent(1e5))


def check_cost(tokens: list[Token], parameters: dict[str, Any], collected: float = 0) -> None:
    """`collected` is how many items a collect() is expected to hold, once the planner has said."""
    try:
        known = {f"${name}": _of_value(value) for name, value in parameters.items()}
        _Estimator(known, max(collected, _COLLECTED_ITEMS)).clauses(nested(tokens))
    except RecursionError:
        raise InputError("The query, or one of its parameters, nests too deeply.") from None


class _Estimator:
    def __init__(self, names: dict[str, Extent], rows: float, rounds: float = 1) -> None:
        self.names, self.rows, self.rounds = names, rows, rounds

    def clauses(self, tokens: Tokens) -> list[Extent]:
        """Of each comma-separated part. What AS names is remembered."""
        extents = []
        for opener, part in self._split(tokens, {",", "|", *_CLAUSES}):
            name = part[-1].text if len(part) > 2 and part[-2].word == "as" else None
            part = part[:-2] if name else part
            if opener == "unwind" and len(part) == 2 and part[0].word == "range":
                extent = self._range(part[1].inner)  # streamed as rows, which the server can stop
                self.rows = max(self.rows, extent.items if extent.items < math.inf else 0)
            else:
                extent = self.expression(part)
            if name:
                bound = extent.element if opener == "unwind" else extent
                self.names[name] = _largest([bound, self.names.get(name, bound)])
            extents.append(extent)
        return extents

    def expression(self, tokens: Tokens) -> Extent:
        """No operator gives more than its operands together."""
        operands: list[Extent] = []
        for before, token, after in zip([Token(""), *tokens], tokens, [*tokens[1:], Token("")], strict=False):
            if token.kind == "[" and operands and self._is_operand(before):
                operands[-1] = self._subscript(operands[-1], token.inner)
            elif token.kind in ("(", "[", "{", "case"):
                operands.append(_checked(self._group(before.word, token)))
            elif token.kind in ("text", "number"):
                operands.append(_of_literal(token))
            elif token.kind == "name" and before.word == "." and operands:
                operands[-1] = operands[-1].element
            elif token.kind == "name" and after.kind != "(" and after.word != ":":
                operands.append(self.names.get(token.text, _STORED))
        total, words = _checked(_total(operands)), {self._keyword(token) for token in tokens}
        if words & {"*", "^"}:
            product = math.prod(max(operand.magnitude, 1) for operand in operands)
            total = total._replace(magnitude=math.inf if "^" in words else product)
        return _SCALAR if words & _COMPARISONS else total

    def _group(self, function: str, group: Token) -> Extent:
        inner = group.inner
        if group.kind == "case":
            branches = [
                (word, self.expression(part)) for word, part in self._split(inner, {"when", "then", "else"})
            ]
            return _largest([_SCALAR, *(extent for word, extent in branches if word in ("then", "else"))])
        if len(inner) > 2 and inner[1].word == "in" and (group.kind == "[" or function in _QUANTIFIERS):
            kept, made = self._loop(inner, {})
            return _SCALAR if group.kind == "(" else _list_of(made, kept.items) if made else kept
        if group.kind == "(" and function == "reduce":
            return self._reduce(inner)
        if group.kind == "(" and function == "range":
            return self._range(inner)
        parts = self.clauses(inner)
        is_literal = group.kind == "[" or (group.kind == "{" and function not in {"collect", *_SCALARS})
        return _listed(parts) if is_literal else self._call(function, parts, inner)

    def _call(self, function: str, arguments: list[Extent], inner: Tokens) -> Extent:
        whole = _total(arguments)
        if function in _SCALARS:
            return _SCALAR._replace(magnitude=self.rows if function == "count" else math.inf)
        if function in _MEASURES:
            return _SCALAR._replace(magnitude=whole.items)
        if function == "collect":  # the server does limit the memory that this takes
            item = _largest(arguments)
            return Extent(max(item.size, self.rows * _SLOT_BYTES), self.rows, item)
        if function in ("head", "last"):
            return whole.element
        if function == "split":
            return Extent(whole.size + whole.items * _SLOT_BYTES, whole.items, whole)
        if function == "replace" and len(arguments) == len(written := self._split(inner, {","})) == 3:
            text, old, new = arguments
            is_literal = [token.kind for token in written[1][1]] == ["text"]
            growth = new.size / old.size if is_literal and old.size else new.size + (new.size > 0)
            return Extent(text.size * max(growth, 1), text.items * max(growth, 1))
        return whole._replace(magnitude=math.inf) if function.isidentifier() else whole

    def _loop(self, tokens: Tokens, names: dict[str, Extent]) -> tuple[Extent, Extent | None]:
        """For `x IN list WHERE test | result`: the list, and the result if there is one."""
        (_, source), *rest = self._split(tokens[2:], {"where", "|"})
        items = self.expression(source)
        rounds = self.rounds * max(items.items, 5)
        if rounds > MOST_ROUNDS:
            raise _refusal(f"loop over {MOST_ROUNDS:,.0f} times")
        body = _Estimator(self.names | names | {tokens[0].text: items.element}, self.rows, rounds)
        results = [(word, body.expression(part)) for word, part in rest]
        return items, results[-1][1] if results and results[-1][0] == "|" else None

    def _reduce(self, tokens: Tokens) -> Extent:
        parts = [part for _, part in self._split(tokens, {","})]
        if len(parts) != 2 or min(map(len, parts)) < 3:
            return _total(self.clauses(tokens))
        name, start = parts[0][0].text, self.expression(parts[0][2:])
        # One round on nothing tells what each adds; one on something, how many copies of it each makes.
        items, added = self._loop(parts[1], {name: Extent(0, 0)})
        probe = _PROBE if start.item else _PROBE._replace(item=None)
        _, probed = self._loop(parts[1], {name: probe})
        added, probed = added or _SCALAR, probed or _SCALAR
        copies = max(
            round((probed.size - added.size) / probe.size),
            round((probed.element.size - added.element.size) / probe.element.size),
            1,
        )
        factor = float(copies) ** min(items.items, 30)
        size, count = start.size + added.size * items.items, start.items + added.items * items.items
        if parts[0][2].kind == "text" and size * items.items > _MOST_COPIED_BYTES:
            raise _refusal("copy a growing text for minutes")
        return Extent(max(size, 1) * factor, count * factor, _largest([start.element, added.element]))

    def _range(self, tokens: Tokens) -> Extent:
        parts = [part for _, part in self._split(tokens, {","})]
        first, last, step, *_ = [self.expression(part).magnitude for part in parts] + [1, 1]
        is_exact = all(len(part) == 1 and (part[0].kind == "number" or "$" in part[0].text) for part in parts)
        count = abs(last - first) / max(step, 1) + 1 if is_exact else first + last + 1
        count = math.inf if math.isnan(count) else count
        return Extent(count * _SCALAR.size, count, _SCALAR._replace(magnitude=max(first, last)))

    def _subscript(self, whole: Extent, tokens: Tokens) -> Extent:
        ends = [self.expression(part) for _, part in self._split(tokens, {".."})]
        if len(ends) == 1:
            return whole.element
        has_end = tokens[-1].word != ".." and "-" not in [token.word for token in tokens]
        return whole._replace(items=min(whole.items, ends[-1].magnitude)) if has_end else whole

    def _is_operand(self, token: Token) -> bool:
        return token.kind in ("(", "[") or (token.kind == "name" and self._keyword(token) not in _COMPARISONS)

    def _keyword(self, token: Token) -> str:
        return "" if token.text in self.names else token.word

    def _split(self, tokens: Tokens, words: Collection[str]) -> list[tuple[str, list[Token]]]:
        """Each stretch, with the word before it."""
        parts: list[tuple[str, list[Token]]] = [("", [])]
        for before, token in zip([Token(""), *tokens], tokens, strict=False):
            is_a_name = token.kind == "name" and before.word in (".", "as", "starts", "ends")
            if self._keyword(token) in words and not is_a_name:
                parts.append((token.word, []))
            else:
                parts[-1][1].append(token)
        return parts


def _of_literal(token: Token) -> Extent:
    if token.kind == "number":
        with suppress(ValueError):
            return _of_value(int(token.text, 0))
        return _SCALAR
    return _of_value(token.text)


def _of_value(value: Any) -> Extent:
    if isinstance(value, str):
        return Extent(len(value), len(value))
    if isinstance(value, list | dict):
        return _listed([_of_value(inner) for inner in (value.values() if isinstance(value, dict) else value)])
    # Python's whole numbers can be too large for a float.
    is_number = isinstance(value, int | float) and abs(value) <= sys.float_info.max
    return _SCALAR._replace(magnitude=float(abs(value))) if is_number else _SCALAR


def _total(parts: Sequence[Extent]) -> Extent:
    items = [part.item for part in parts if part.item]
    return Extent(
        sum(part.size for part in parts),
        sum(part.items for part in parts),
        _largest(part.element for part in parts) if items else None,
        sum(part.magnitude for part in parts),
    )


def _largest(parts: Iterable[Extent]) -> Extent:
    parts = list(parts)
    return max(parts, key=lambda part: part.size)._replace(
        items=max(part.items for part in parts), magnitude=max(part.magnitude for part in parts)
    )


def _listed(parts: Sequence[Extent]) -> Extent:
    return Extent(
        sum(part.size + _SLOT_BYTES for part in parts), len(parts), _largest([*parts, Extent(0, 0, None, 0)])
    )


def _list_of(item: Extent, count: float) -> Extent:
    return Extent((item.size + _SLOT_BYTES) * count, count, item)


def _checked(extent: Extent) -> Extent:
    if not extent.size <= MOST_BYTES:
        raise _refusal(f"build a value of over {MOST_BYTES / 1e6:g} MB")
    return extent


def _refusal(risk: str) -> InputError:
    return InputError(
        f"One expression in this query could {risk}, and the server cannot stop an expression midway. "
        "Turn its loops into rows, with UNWIND, and gather them with sum() or collect()."
    )
