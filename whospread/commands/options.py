"""The options that every command shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.case import Case
from core.errors import InputError
from whospread.terminal import showing_progress

if TYPE_CHECKING:
    from whospread.workbench import Workbench

DEFAULT_CASE = Path("whospread-case")
DEMO_CASE = Path("whospread-demo")

case_option = click.option(
    "--case",
    "folder",
    envvar="WHOSPREAD_CASE",
    type=click.Path(path_type=Path),
    help=f"The case's folder.  [default: ./{DEFAULT_CASE}]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def existing_case(folder: Path | None) -> Case:
    """With none named, the demo's serves until there is a real one."""
    only_demo = DEMO_CASE.exists() and not DEFAULT_CASE.exists()
    return _ready_for_commands(Case.open(folder or (DEMO_CASE if only_demo else DEFAULT_CASE)))


def case_to_fill(folder: Path | None) -> Case:
    return _ready_for_commands(Case.open_or_create(folder or DEFAULT_CASE))


def check_destination(file: Path, force: bool, folder: Path | None) -> None:
    if file.resolve().is_relative_to(existing_case(folder).path):
        raise InputError(
            f"{file} is inside the case's folder, which is for the case alone. Name another place."
        )
    if not file.resolve().parent.is_dir():
        raise InputError(f"There is no folder {file.parent}.")
    if file.exists() and not (force and file.is_file()):
        raise InputError(f"{file} exists. Name another file, or add --force to replace it.")


@contextmanager
def workbench_for(folder: Path | None) -> Iterator[Workbench]:
    from whospread.workbench import open_workbench

    with showing_progress() as progress, open_workbench(existing_case(folder), progress) as workbench:
        yield workbench


def _ready_for_commands(case: Case) -> Case:
    import logging

    if case.is_remote:
        raise InputError(f"{case.path} is a remote worker's folder. Run commands on the case's own machine.")
    handler = logging.FileHandler(case.log_file("commands"), delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s %(message)s")
    return case
