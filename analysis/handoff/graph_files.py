"""GEXF and GraphML, a piece of text at a time.

`nodes` have an `id` and a `label`; `edges` a `source`, `target` and `weight`.
"""

from collections.abc import Iterator

import polars as pl

_FORBIDDEN_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_ELEMENTS_AT_ONCE = 50_000


def gexf(nodes: pl.DataFrame, edges: pl.DataFrame) -> Iterator[str]:
    def declared(kind: str, table: pl.DataFrame) -> str:
        names = (f'<attribute id="{kind}-{c.name}" title="{c.name}" type="{_type(c)}"/>' for c in table)
        return f'<attributes class="{kind}">{"".join(names)}</attributes>\n'

    def values(kind: str, table: pl.DataFrame) -> pl.Expr:
        each = (pl.format(f'<attvalue for="{kind}-{c.name}" value="{{}}"/>', _text(c)) for c in table)
        return pl.concat_str(pl.lit("<attvalues>"), *each, pl.lit("</attvalues>"), ignore_nulls=True)

    of_nodes, of_edges = nodes.drop("id", "label"), edges.drop("source", "target", "weight")
    edges = edges.with_row_index("id")
    node = pl.format(
        '<node id="{}" label="{}">{}</node>',
        *(_text(nodes[name]) for name in ("id", "label")),
        values("node", of_nodes),
    )
    edge = pl.format(
        '<edge id="{}" source="{}" target="{}" weight="{}">{}</edge>',
        *(_text(edges[name]) for name in ("id", "source", "target", "weight")),
        values("edge", of_edges),
    )
    yield _DECLARATION
    yield '<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2"><graph defaultedgetype="directed">\n'
    yield declared("node", of_nodes) + declared("edge", of_edges) + "<nodes>\n"
    yield from _lines(nodes, node)
    yield "</nodes>\n<edges>\n"
    yield from _lines(edges, edge)
    yield "</edges>\n</graph></gexf>\n"


def graphml(nodes: pl.DataFrame, edges: pl.DataFrame) -> Iterator[str]:
    def declared(kind: str, table: pl.DataFrame) -> str:
        return "".join(
            f'<key id="{kind}-{c.name}" for="{kind}" attr.name="{c.name}" attr.type="{_type(c)}"/>\n'
            for c in table
        )

    def values(kind: str, table: pl.DataFrame) -> pl.Expr:
        each = (pl.format(f'<data key="{kind}-{c.name}">{{}}</data>', _text(c)) for c in table)
        return pl.concat_str(each, ignore_nulls=True)

    of_nodes, of_edges = nodes.drop("id"), edges.drop("source", "target")
    node = pl.format('<node id="{}">{}</node>', _text(nodes["id"]), values("node", of_nodes))
    ends = (_text(edges["source"]), _text(edges["target"]))
    edge = pl.format('<edge source="{}" target="{}">{}</edge>', *ends, values("edge", of_edges))
    yield _DECLARATION + '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    yield declared("node", of_nodes) + declared("edge", of_edges) + '<graph edgedefault="directed">\n'
    yield from _lines(nodes, node)
    yield from _lines(edges, edge)
    yield "</graph></graphml>\n"


def _type(column: pl.Series) -> str:
    if column.dtype.is_numeric():
        return "long" if column.dtype.is_integer() else "double"
    return "boolean" if column.dtype == pl.Boolean else "string"


def _text(column: pl.Series) -> pl.Expr:
    value = pl.col(column.name)
    if column.dtype == pl.Datetime:
        return value.dt.to_string("%Y-%m-%dT%H:%M:%SZ")
    text = value.list.join(" ") if column.dtype == pl.List else value.cast(pl.String)
    return text.str.replace_all(_FORBIDDEN_IN_XML, "").str.replace_many(_ESCAPES)


def _lines(table: pl.DataFrame, element: pl.Expr) -> Iterator[str]:
    for part in table.iter_slices(_ELEMENTS_AT_ONCE):
        yield part.select(element.str.join("\n")).item() + "\n"
