"""What a table holds and how it would be read, for someone about to map its columns."""

from dataclasses import dataclass

from ingest.files import File
from ingest.output import ReadOptions
from ingest.readers.tables.fields import MAPPABLE_FIELDS
from ingest.readers.tables.recognise import tables_in

PREVIEWED_ROWS = 5


@dataclass(frozen=True)
class Preview:
    layout: str | None
    headers: list[str]  # each names one column, and can be given back in `ReadOptions.columns`
    mapping: dict[str, str]  # field -> header; a field whose header is ambiguous is left out
    rows: list[list[str]]


def preview(file: File, options: ReadOptions) -> Preview | None:
    """Of a workbook, the first sheet that would be read. None if the file is no table."""
    tables = list(tables_in(file, options.columns))
    if not tables:
        return None
    table = max(tables, key=lambda table: (table.mapped, table.layout is not None))
    labels = table.header.labels
    extent = table.extent({str(position): position for position in range(len(labels))}, PREVIEWED_ROWS)
    first = next(table.grid.batches(extent, lambda line, cause: None), None)
    return Preview(
        layout=table.layout.name if table.layout else None,
        headers=labels,
        mapping={
            field: labels[positions[0]]
            for field, positions in table.columns.items()
            if len(positions) == 1 and field in MAPPABLE_FIELDS
        },
        rows=[] if first is None else [list(row) for row in first.drop("line").fill_null("").rows()],
    )
