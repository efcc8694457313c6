"""The steps of forgetting. It is recorded first, so that whatever runs next finishes it after a crash."""

import shutil
from pathlib import Path
from typing import Any, Literal

import msgspec
import polars as pl

from core import decisions, sharing
from core.atomic import write_atomically
from core.case import Case
from core.decisions import Decision
from core.errors import InputError, NotFoundError
from core.progress import Progress
from core.scratch import scratch_folder
from ingest.forgetting.documents import SHORTEST_QUOTE, Scrubber
from ingest.forgetting.models import scrub_models
from ingest.forgetting.reach import Reach, accounts_called, extend, is_handle_only
from ingest.forgetting.register import MARKER, Register
from ingest.forgetting.tables import scrub_tables
from ingest.report import Report
from ingest.rows import Account, Post
from ingest.store import (
    LISTING,
    MANIFEST,
    SKIPPED,
    ImportStore,
    Manifest,
    count_collected,
    read_manifest,
    scan,
)

Thing = Literal["post", "account"]
Wanted = list[tuple[Thing, str]]


def resolve(case: Case, names: list[str], thing: Thing | None) -> Wanted:
    """Each name is an id or an @handle. With `thing`, an id need not be in the case."""
    folders = ImportStore(case).folders()
    rows: dict[Thing, pl.LazyFrame] = {"post": scan(folders, Post), "account": scan(folders, Account)}
    held = {
        kind: set(copies.select("id").filter(pl.col("id").is_in(names)).collect()["id"])
        for kind, copies in rows.items()
    }
    wanted: Wanted = []
    for name in names:
        kinds = [thing] if thing else [kind for kind in held if name in held[kind]]
        if not name or name.startswith(MARKER):
            raise InputError(f"{name!r} is no id of a post or an account, so nothing was forgotten.")
        if name.startswith("@"):
            wanted += [("account", account) for account in _one_account(folders, name)]
        elif len(kinds) > 1:
            raise InputError(f"{name} is both a post and an account. Say which with --as.")
        elif not kinds:
            raise NotFoundError(
                f"This case has no post or account {name}, so nothing was forgotten. To keep it out of "
                "later imports all the same, add --as post or --as account."
            )
        else:
            wanted.append((kinds[0], name))
    return wanted


def preview(case: Case, wanted: Wanted) -> dict[str, Any]:
    """Changes nothing."""
    return _describe(case, _plan(case, wanted)[1])


def forget(case: Case, wanted: Wanted, progress: Progress) -> dict[str, Any]:
    """Nothing else may be working on the case. Its graph is made again by the next load."""
    store = ImportStore(case)
    with store.lock:
        progress("Finding what has to go")
        store.admit_arrivals()
        sharing.sync(case)  # so that models trained elsewhere are cleaned here, and not lost
        register, reach = _plan(case, wanted)
        store.demand_rebuild()
        register.pending = True
        register.save(case)
        decisions.record(case, [Decision("forgotten", "", "", reach.counts)])
        return _describe(case, reach) | _erase(case, register, reach, progress)


def finish_forgetting(case: Case, progress: Progress) -> None:
    """Call with the store's lock held."""
    if (register := Register.of(case)).pending:
        _erase(case, register, extend(register, ImportStore(case).folders()), progress)


def keep_out(case: Case, draft: Path, manifest: Manifest) -> Manifest:
    """Cleans an import that is not in the store yet. Call with the store's lock held."""
    if not (register := Register.of(case)).digests:
        return manifest
    reach = extend(register, [draft])
    register.save(case)
    if count := len(reach.posts + reach.retweets):
        manifest.report.notes["forgotten posts and their retweets, left out"] = count
    return _scrub_import(draft, manifest, register)


def _plan(case: Case, wanted: Wanted) -> tuple[Register, Reach]:
    register = Register.of(case)
    for thing, name in wanted:
        register.add(thing, [name])
    return register, extend(register, ImportStore(case).folders())


def _describe(case: Case, reach: Reach) -> dict[str, Any]:
    uploads = sorted(path.name for path in case.path.glob("uploads/*/[!.]*"))
    return reach.counts | {"shared_handles": reach.shared_handles, "uploads_discarded": uploads}


def _one_account(folders: list[Path], name: str) -> list[str]:
    accounts = accounts_called(folders, name.removeprefix("@"))
    if not accounts:
        raise NotFoundError(f"This case has no account {name}, so nothing was forgotten.")
    by_id = [account for account in accounts if not is_handle_only(account)]
    if len(by_id or accounts) > 1:
        raise InputError(f"Several accounts have been called {name}: {', '.join(accounts)}. Give an id.")
    return by_id or accounts


def _erase(case: Case, register: Register, reach: Reach, progress: Progress) -> dict[str, Any]:
    """The imports go last: until then, they tell which words are being forgotten."""
    store = ImportStore(case)
    lost, kept = _texts(store.folders(), reach)
    repeated = kept.filter(pl.col("text").is_in(lost.implode())).unique().collect()["text"]
    quotable = lost.filter(~lost.is_in(repeated.implode()) & (lost.str.len_chars() >= SHORTEST_QUOTE))
    progress("Cleaning the history, collections and models")
    Scrubber(register, quotable.to_list()).history(case)
    for path in case.path.glob("collections/**/*.json"):
        Scrubber(register, []).file(path)
    outcome = {
        "models_deleted": scrub_models(case.folder("models"), reach, lost, kept, register),
        "copies_by_others": len(repeated),
        "storage_emptied": bool(case.settings.storage_url),
    }
    for name in ("uploads", "cache", "results", "search", "imports/retired"):
        shutil.rmtree(case.folder(name))
        case.folder(name)
    for log in case.folder("logs").iterdir():
        log.write_bytes(b"")
    with scratch_folder(case):  # which clears away what killed imports left
        for number, folder in enumerate(folders := store.folders()):
            progress("Cleaning imports", number / len(folders))
            manifest = _scrub_import(folder, read_manifest(folder), register)
            write_atomically(folder / MANIFEST, msgspec.json.encode(manifest))
    sharing.void_copies(case)
    register.pending = False
    register.save(case)
    return outcome


def _texts(folders: list[Path], reach: Reach) -> tuple[pl.Series, pl.LazyFrame]:
    """What the forgotten wrote, and the `id` and `text` of the other posts."""
    is_lost = pl.col("id").is_in(reach.posts + reach.retweets)
    posts = scan(folders, Post).drop_nulls("text")
    profiles = scan(folders, Account).filter(pl.col("id").is_in(reach.accounts))
    described = profiles.select(text=pl.concat_list("name", "description").explode().drop_nulls())
    lost = pl.concat([posts.filter(is_lost).select("text"), described]).unique().collect()["text"]
    return lost, posts.filter(~is_lost).select("id", "text")


def _scrub_import(folder: Path, manifest: Manifest, register: Register) -> Manifest:
    scrub_tables(folder, register)
    for path in (folder / SKIPPED, folder / LISTING):
        if path.exists():
            lines = pl.Series(path.read_text(encoding="utf-8").split("\n"))
            write_atomically(path, "\n".join(register.redact_column(lines)).encode())
    report = register.redact(msgspec.json.encode(manifest.report).decode())
    return msgspec.structs.replace(
        manifest,
        name=register.redact(manifest.name),
        report=msgspec.json.decode(report, type=Report),
        counts=count_collected([folder]),
    )
