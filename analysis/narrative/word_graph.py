"""Itemsets or rules as a graph: a circle for each, tied to its words."""

from collections import Counter

import numpy as np

from analysis.narrative.captions import query_for, tip_for, words_of
from analysis.narrative.drawing import FAINT, INK, MUTED, WIDTH, Drawing, Link, depths, radii, text_width
from analysis.narrative.layout import places
from analysis.narrative.timeline import Values
from nlp.itemsets.patterns import Row

_HEIGHT = 540
_CIRCLES = 36
_TIES_OF_A_WORD = 6


def word_graph(title: str, rows: list[Row], supports: dict[str, float], link: Link | None) -> Drawing:
    """A rule's arrow points at its consequent."""
    rows = _varied(rows)
    words = sorted({word for row in rows for word in words_of(row["shown"])})
    ties = [[words.index(word) for word in words_of(row["shown"])] for row in rows]
    fonts = 9 + radii([supports[word] for word in words], 8)
    circles = radii([row["support"] for row in rows], 13)
    boxes = [(text_width(word, font) + 4, font + 3) for word, font in zip(words, fonts, strict=True)]
    sizes = np.array([*boxes, *zip(2 * circles, 2 * circles, strict=True)])
    edges = [(circle, word) for circle, tied in enumerate(ties, len(words)) for word in tied]
    at = places(edges, sizes, np.array([WIDTH, _HEIGHT], float))

    drawing = Drawing(WIDTH, _HEIGHT, title, link)
    colours = depths([row["lift"] for row in rows])
    for row, tied, centre, radius, depth in zip(rows, ties, at[len(words) :], circles, colours, strict=True):
        group = drawing.clickable(query_for(words_of(row)), tip_for(row))
        for word in tied:
            tip = _edge_of_box(at[word], sizes[word], centre)
            drawing.add("line", group, x1=centre[0], y1=centre[1], x2=tip[0], y2=tip[1], stroke=FAINT)
            if words[word] in row.get("consequent", ()):
                drawing.add("path", group, d=_arrowhead(centre, tip), fill=MUTED, class_="arrow")
        drawing.balloon(group, centre, radius, depth)
    for name, font, (x, y) in zip(words, fonts, at, strict=False):
        group = drawing.clickable(query_for([name]), f"{name}: in {supports[name]:.1%} of the texts")
        drawing.add("text", group, name, x=x, y=y + font / 3, font_size=font, text_anchor="middle", fill=INK)
    return drawing


def _varied(rows: list[Row]) -> list[Row]:
    """So that one cluster of words does not fill the picture."""
    ties: Counter[str] = Counter()
    chosen: dict[frozenset[str], Row] = {}
    for row in rows:
        words = words_of(row["shown"])
        is_full = [ties[word] >= _TIES_OF_A_WORD for word in words]
        is_crowded = sum(is_full) > 1 or (any(is_full) and all(ties[word] for word in words))
        if len(chosen) < _CIRCLES and not is_crowded and frozenset(words) not in chosen:
            ties.update(words)
            chosen[frozenset(words)] = row
    return list(chosen.values())


def _edge_of_box(centre: Values, size: Values, towards: Values) -> Values:
    way = towards - centre
    return centre + way * min(1.0, float((size / 2 / (np.abs(way) + 1e-9)).min()))


def _arrowhead(start: Values, tip: Values) -> str:
    back = (start - tip) / (np.linalg.norm(start - tip) + 1e-9)
    aside = np.array([-back[1], back[0]])
    corners = (tip, tip + 7 * back + 3 * aside, tip + 7 * back - 3 * aside)
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"
