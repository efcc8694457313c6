"""Finds each table in a file: its delimiter, its header and the layout that the header belongs to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from core.errors import InputError
from ingest.files import File
from ingest.output import BATCH_ROWS
from ingest.readers.tables.fields import MAPPABLE_FIELDS
from ingest.readers.tables.grids import Extent, Grid, grids
from ingest.readers.tables.layout import Header, Layout, familiar_keys
from ingest.readers.tables.layouts import LAYOUTS

_FAMILIAR = familiar_keys(LAYOUTS)
# Mapping one of these says what kind of table it is.
_KIND_OF_FIELD = {
    "claim": ("claims", "fact-checks"),
    "claim_id": ("claims",),
    "amplifier": ("edges",),
    "amplified": ("edges",),
    "follower": ("follows",),
    "followed": ("follows",),
}


@dataclass(frozen=True)
class Table:
    file: File
    grid: Grid
    header_line: int
    header: Header
    layout: Layout | None = None
    columns: dict[str, list[int]] = field(default_factory=dict)  # several where the header is repeated
    mapped: bool = False  # it has every column that the user named

    @property
    def name(self) -> str:
        return f"{self.file.name}, sheet {self.grid.sheet}" if self.grid.sheet else self.file.name

    def extent(self, positions: dict[str, int], batch_rows: int = BATCH_ROWS) -> Extent:
        return Extent(self.header_line, len(self.header.cells), positions, batch_rows)


def tables_in(file: File, mapping: dict[str, str]) -> Iterator[Table]:
    if unknown := [name for name in mapping if name not in MAPPABLE_FIELDS]:
        raise InputError(
            f"--map knows no field {unknown[0]!r}. The fields are: {', '.join(MAPPABLE_FIELDS)}."
        )
    for ways in grids(file):
        known = [table for grid in ways for table in _known_tables(file, grid, mapping)]
        unknown_tables = [table for grid in ways if (table := _unknown_table(file, grid))]
        if candidates := known or unknown_tables:
            yield max(candidates, key=lambda table: (table.mapped, len(table.columns), table.header.named))


def _known_tables(file: File, grid: Grid, mapping: dict[str, str]) -> Iterator[Table]:
    widest_above = 0
    for line, cells in grid.top.items():
        header = Header(cells)
        # A title is narrower than the header, so one familiar word further down is only a value.
        fields_needed = 1 if header.named > widest_above else 2
        widest_above = max(widest_above, header.named)
        if header.named < fields_needed or not (mapping or header.has_any(_FAMILIAR)):
            continue
        given = {name: header.find(column) for name, column in mapping.items()}
        given = given if all(given.values()) else {}
        layout, columns = _layout_of(header, given)
        if len(columns) >= fields_needed:
            yield Table(file, grid, line, header, layout, columns, mapped=bool(given))
            if len(columns) > 2:
                return


def _layout_of(header: Header, given: dict[str, list[int]]) -> tuple[Layout | None, dict[str, list[int]]]:
    for layout in LAYOUTS:
        is_allowed = all(layout.kind in _KIND_OF_FIELD.get(name, layout.kind) for name in given)
        if is_allowed and (columns := header.match(layout, given)):
            return layout, columns
    return None, given


def _unknown_table(file: File, grid: Grid) -> Table | None:
    """Rows that mostly have one width make a table, headed by the first that fills most of that width."""
    rows = {line: cells for line, cells in grid.top.items() if any(cells)}
    if not rows:
        return None
    width, agreeing = Counter(map(len, rows.values())).most_common(1)[0]
    if not grid.typed and (width < 2 or agreeing < 2 or agreeing < len(rows) / 3):
        return None
    headers = {line: Header(cells) for line, cells in rows.items() if len(cells) == width}
    line = next((line for line, header in headers.items() if header.named > width / 2), min(headers))
    return Table(file, grid, line, headers[line])
