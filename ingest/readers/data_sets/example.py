"""The example's manifest, which marks the import as invented."""

from collections.abc import Sequence

from ingest.files import File
from ingest.output import Output
from ingest.reader import Reader

MARK = "whospread_example"


def _select(files: Sequence[File]) -> list[File]:
    opening = f'{{"{MARK}":'
    return [
        file
        for file in files
        if file.name.endswith(".json") and "".join(file.head_text(64).split()).startswith(opening)
    ]


def _read(files: Sequence[File], out: Output) -> None:
    out.report.synthetic = True


READER = Reader("whospread example", _select, _read)
