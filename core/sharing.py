"""Keeps the machines of one case in step.

The case's home holds the truth, and is its only writer. A remote worker has a working folder, with a copy
of the history. Models are made on either side, so they go both ways.
"""

import hashlib
import secrets
import shutil
from pathlib import Path

import msgspec
from filelock import FileLock

from core import decisions
from core.atomic import replacing, write_atomically
from core.case import Case
from core.errors import InputError, OutageError
from core.storage import Storage

_HISTORY = Path("shared", "history.sqlite")
_EXCHANGED = ("models", "shared")
_RUNS = ("results", "search/runs")  # sent as they are made, and fetched when they are read


class _Label(msgspec.Struct):
    """What the storage says of itself."""

    case: str
    epoch: str  # changes when it is emptied, and then every copy is void


class _Ledger(msgspec.Struct):
    """What this machine last exchanged, which tells a file that is new here from one deleted there."""

    url: str | None = None
    epoch: str | None = None
    decided: int | None = None
    files: dict[str, tuple[str | None, str | None]] = {}  # its version here and there


def sync(case: Case, discard_own: bool = False) -> str | None:
    """Returns the storage's epoch, if there is a storage. `discard_own` drops what was not sent before."""
    storage = Storage(case)
    if not storage.url:
        if url := _read_ledger(case).url:
            raise InputError(
                f"This case keeps files in {url}. Set WHOSPREAD_STORAGE_URL or, to stop sharing, empty that "
                f"storage and delete {_ledger_file(case)}."
            )
        return None
    with FileLock(_ledger_file(case).with_suffix(".lock")):
        before, label = _read_ledger(case), _label(storage)
        ledger = msgspec.structs.replace(before)
        if ledger.epoch != label.epoch:
            _start_epoch(storage)
            ledger = _Ledger(storage.url, label.epoch)
        if not case.is_remote and (last := decisions.last_number(case)) != ledger.decided:
            case.folder("shared")
            with replacing(case.path / _HISTORY) as draft:
                decisions.copy_history(case, draft)
            ledger.decided = last
        ledger.files = _exchange(storage, ledger, discard_own)
        if ledger != before:
            if case.is_remote and (case.path / _HISTORY).exists():
                write_atomically(case.database, (case.path / _HISTORY).read_bytes())
            write_atomically(_ledger_file(case), msgspec.json.encode(ledger))
        return label.epoch


def void_copies(case: Case) -> None:
    """Empties the storage. Each remote worker empties its folder when it sees that."""
    storage = Storage(case)
    shutil.rmtree(case.path / "shared", ignore_errors=True)
    if storage.url:
        with FileLock(_ledger_file(case).with_suffix(".lock")):
            _label(storage)
            _new_label(storage)
            storage.delete(storage.versions(case.path).keys() - {_label_key(case)})


def _label(storage: Storage) -> _Label:
    case = storage.case
    if held := storage.read(_label_key(case)):
        label = msgspec.json.decode(held, type=_Label)
        if case.is_remote or label.case == _identity(case):
            return label
    elif case.is_remote:
        raise OutageError(f"No case uses {storage.url} yet. Give its home the same WHOSPREAD_STORAGE_URL.")
    elif not storage.versions(case.path):
        return _new_label(storage)
    raise InputError(f"{storage.url} holds other files. Give each case a bucket or prefix of its own.")


def _new_label(storage: Storage) -> _Label:
    label, path = _Label(_identity(storage.case), secrets.token_hex(8)), _label_key(storage.case)
    write_atomically(path, msgspec.json.encode(label))
    storage.send(path, path)
    return label


def _start_epoch(storage: Storage) -> None:
    case = storage.case
    if case.is_remote:
        case.database.unlink(missing_ok=True)
        for name in (*_EXCHANGED, "results", "search", "cache", "scratch"):
            shutil.rmtree(case.path / name, ignore_errors=True)
    for name in _RUNS:
        storage.send(case.path / name, case.path / name)


def _exchange(
    storage: Storage, ledger: _Ledger, discard_own: bool
) -> dict[str, tuple[str | None, str | None]]:
    """Where a file has changed on both sides, the storage's stands."""
    root = storage.case.path
    here, there = _here(root), _there(storage)
    # A model's description is the switch to its new weights, so it goes after them, and deletions last.
    names = sorted(
        {*here, *there, *ledger.files}, key=lambda name: (name in ledger.files, name.endswith(".json"))
    )
    sent, gone_here, gone_there = [], [], []
    for name in names:
        was_here, was_there = ledger.files.get(name, (None, None))
        is_own = here.get(name) != was_here
        if there.get(name) != was_there or (is_own and discard_own):
            if name in there:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                with replacing(root / name) as draft:
                    storage.receive(root / name, draft)
                here[name] = _version(root / name)
            else:
                gone_here.append(name)
        elif is_own and name in here:
            storage.send(root / name, root / name)
            sent.append(name)
        elif is_own:
            gone_there.append(name)
    for name in gone_here:
        (root / name).unlink(missing_ok=True)
    storage.delete([root / name for name in gone_there])
    if sent:
        now = _there(storage)
        there |= {name: now[name] for name in sent if name in now}
    return {name: (here.get(name), there[name]) for name in there.keys() - gone_there}


def _here(root: Path) -> dict[str, str]:
    files = (file for name in _EXCHANGED for file in (root / name).rglob("[!.]*") if file.is_file())
    return {file.relative_to(root).as_posix(): _version(file) for file in files}


def _there(storage: Storage) -> dict[str, str]:
    root = storage.case.path
    return {
        file.relative_to(root).as_posix(): version
        for name in _EXCHANGED
        for file, version in storage.versions(root / name).items()
    }


def _version(file: Path) -> str:
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _identity(case: Case) -> str:
    return hashlib.sha256(f"storage {case.secret('broker')}".encode()).hexdigest()[:16]


def _label_key(case: Case) -> Path:
    return case.path / "storage.json"


def _ledger_file(case: Case) -> Path:
    return case.folder("run") / "sharing.json"


def _read_ledger(case: Case) -> _Ledger:
    path = _ledger_file(case)
    return msgspec.json.decode(path.read_bytes(), type=_Ledger) if path.exists() else _Ledger()
