"""The fixed-layout text files that data sets come in."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from core.wording import counted
from ingest.files import File
from ingest.json_records import NOT_UTF8
from ingest.output import BadRecordError, Output

_UNDECODED = re.compile("[\udc80-\udcff]")


def matched_lines(file: File, pattern: str, form: str, out: Output) -> Iterator[tuple[str, ...]]:
    """The pattern's groups on each line. Other lines are skipped, as not being `form`."""
    match = re.compile(pattern).fullmatch
    for number, line in enumerate(file.read_text().split("\n"), 1):
        if _UNDECODED.search(line):
            out.skip(file, number, NOT_UTF8)
        elif found := match(line.strip()):
            yield found.groups()
        elif line.strip():
            out.skip(file, number, f"not {form}")


def header(file: File) -> list[str]:
    return file.head_text(200).partition("\n")[0].split("\t")


def read_rows(file: File, convert: Callable[[list[str]], None], out: Output) -> None:
    """Convert each row below the header of a tab-separated file whose quoted fields may span lines."""
    rows = csv.reader(io.StringIO(file.read_text()), delimiter="\t")
    width = len(next(rows))
    while True:
        line = rows.line_num + 1
        try:
            if (row := next(rows, None)) is None:
                return
            if not any(row):
                continue
            if len(row) != width:
                raise BadRecordError(f"{counted(len(row), 'field')}, where the header has {width}")
            if any(map(_UNDECODED.search, row)):
                raise BadRecordError(NOT_UTF8)
            convert(row)
        except (BadRecordError, csv.Error) as error:
            out.skip(file, line, str(error))


def side_files(files: Sequence[File], folders: Iterable[str], *names: str) -> list[File]:
    """A set's own papers: the files of these names in these folders."""
    wanted = {f"{folder}/{name}" for folder in folders for name in names}
    return [file for file in files if file.name in wanted]


def parent_of(folder: str) -> str:
    return folder.rpartition("/")[0]


def name_of(folder: str) -> str:
    """Its last part, less the suffix of an archive that stands for it."""
    return re.sub(r"\.(zip|tar|tgz)$", "", folder.rpartition("/")[2])
