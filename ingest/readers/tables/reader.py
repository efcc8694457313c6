"""The one reader of tables: it finds each table's layout and hands it to the code for its kind."""

from collections.abc import Callable, Sequence

from core.errors import InputError
from ingest.files import File
from ingest.output import Output
from ingest.reader import Reader
from ingest.readers.tables import claims, edges, fact_checks, posts
from ingest.readers.tables.grids import is_binary_table
from ingest.readers.tables.layout import Kind
from ingest.readers.tables.layouts import LAYOUTS
from ingest.readers.tables.recognise import Table, tables_in
from ingest.readers.tables.source import Source

_NAME = "tables (CSV, TSV, xlsx, Parquet)"
_READ_KIND: dict[Kind, Callable[[Sequence[Source]], None]] = {
    "posts": posts.read_posts,
    "claims": claims.read_claims,
    "fact-checks": fact_checks.read_fact_checks,
    "notes": fact_checks.read_notes,
    "note statuses": fact_checks.read_note_statuses,
    "note ratings": fact_checks.note_ratings,
    "edges": edges.read_edges,
    "follows": edges.read_edges,
}


def _select(files: Sequence[File]) -> list[File]:
    """Every table, since one with unknown columns may have been mapped."""
    return [file for file in files if is_binary_table(file) or any(tables_in(file, {}))]


def _read(files: Sequence[File], out: Output) -> None:
    tables = [table for file in files for table in tables_in(file, out.options.columns)]
    _check_mapping(tables, out.options.columns)
    sources = [Source(table, table.layout, out) for table in tables if table.layout]
    if not sources and not out.report.formats:
        raise InputError(_unknown(files, tables))
    for kind, read in _READ_KIND.items():
        if of_kind := [source for source in sources if source.layout.kind == kind]:
            read(of_kind)

    # Files are reported under their layouts, in place of this reader's own name.
    out.report.formats[_NAME] -= len(files)
    for _, layout in dict.fromkeys((source.table.file, source.layout.name) for source in sources):
        out.report.formats[layout] += 1
    out.report.unread_files += [table.name for table in tables if not table.layout]
    with_tables = {table.file for table in tables}
    out.report.unread_files += [file.name for file in files if file not in with_tables]


def _check_mapping(tables: list[Table], mapping: dict[str, str]) -> None:
    """A mapping applies to the tables that have all its columns, and must be of use to one."""
    if not mapping or not tables or any(table.mapped and table.layout for table in tables):
        return
    table = max(tables, key=lambda table: sum(bool(table.header.find(name)) for name in mapping.values()))
    if missing := [name for name in mapping.values() if not table.header.find(name)]:
        raise InputError(f"{table.name} has no column {missing[0]!r}. {_its_columns(table)}")
    raise InputError(
        f"{table.name}: --map must also name a post's text or parent, a claim, or both accounts of an edge. "
        f"{_its_columns(table)}"
    )


def _unknown(files: Sequence[File], tables: list[Table]) -> str:
    if not tables:
        return f"{files[0].name} holds no table."
    tried = ", ".join(dict.fromkeys(layout.name for layout in LAYOUTS))
    return (
        f"{tables[0].name} is a table in no format that whospread knows. Tried: {tried}. "
        f"{_its_columns(tables[0])} If it holds posts, name its columns with --map, as in "
        "--map id=post_id --map text=body."
    )


def _its_columns(table: Table) -> str:
    return f"Its columns are: {', '.join(label[:60] for label in table.header.labels[:200])}."


READER = Reader(_NAME, _select, _read)
