"""A collection's folder in the case, and the loop that fills it and can be stopped at any point."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import httpx
import msgspec
from filelock import FileLock, Timeout

from core.atomic import write_atomically
from core.case import Case
from core.errors import InputError
from core.progress import Progress, silent
from ingest.collect.service import FetchError, Json
from ingest.collect.source import Mills, Request, Source
from ingest.ids import content_id
from ingest.readers.documents.retrieval import RETRIEVAL_KEY

_ATTEMPTS = 5


class State(msgspec.Struct):
    """Saved as collection.json, before and after every request."""

    path: str
    query: Json
    pages: int = 0
    items: int = 0
    cursor: str | None = None
    ended: bool = False
    why_partial: str | None = None
    earliest: str | None = None
    latest: str | None = None
    spent_mills: Mills = 0
    # The most that the request under way can cost. If its page is never saved, this counts as spent.
    reserved_mills: Mills = 0


@dataclass
class Collection:
    source: Source
    folder: Path
    state: State
    failed: bool = False  # this run was stopped before it saved a page

    @property
    def pages_folder(self) -> Path:
        return self.folder / "pages"

    def page_file(self, number: int) -> Path:
        return self.pages_folder / f"{number:06}.json"

    def saved_page(self, number: int) -> Json:
        return dict(json.loads(self.page_file(number).read_bytes()))

    def as_json(self) -> Json:
        state = self.state
        return {
            "folder": str(self.folder),
            "complete": state.ended and not state.why_partial,
            "why_partial": state.why_partial,
            "resumable": not state.ended,
            "pages": state.pages,
            "items": state.items,
            "unit": self.source.unit,
            "earliest": state.earliest,
            "latest": state.latest,
            "spent_usd": (state.spent_mills + state.reserved_mills) / 1000,
            "caveats": list(self.source.caveats),
        }

    def save(self) -> None:
        write_atomically(self.folder / "collection.json", msgspec.json.encode(self.state))


def collect(
    case: Case,
    source: Source,
    cap: Mills = 0,
    again: bool = False,
    progress: Progress = silent,
    sleep: Callable[[float], None] = time.sleep,
) -> Collection:
    """Goes on with the latest collection of this source, unless `again`. `cap` is for all of its runs."""
    identity = content_id(source.kind, source.path, json.dumps(source.query, sort_keys=True)).replace(
        ":", "-"
    )
    collections = case.folder("collections")
    try:
        with FileLock(collections / f".{identity}.lock", timeout=0), httpx.Client() as client:
            unused = next(n for n in count(1) if not (collections / f"{identity}-{n}").exists())
            folder = collections / f"{identity}-{unused if again else max(unused - 1, 1)}"
            collection = _open(source, folder)
            _Run(collection, client, cap, progress, sleep).fill()
            return collection
    except Timeout:
        raise InputError("Another command is running this very collection. Wait for it to end.") from None


def _open(source: Source, folder: Path) -> Collection:
    saved = folder / "collection.json"
    state = msgspec.json.decode(saved.read_bytes(), type=State) if saved.exists() else None
    collection = Collection(source, folder, state or State(source.path, source.query))
    collection.pages_folder.mkdir(parents=True, exist_ok=True)
    return collection


@dataclass
class _Run:
    collection: Collection
    client: httpx.Client
    cap: Mills
    progress: Progress
    sleep: Callable[[float], None]
    fetched: int = 0

    def fill(self) -> None:
        collection, state = self.collection, self.collection.state
        try:
            while not state.ended:
                # It exists already if the last run died just after saving it.
                if not collection.page_file(state.pages + 1).exists():
                    self._fetch()
                self._take_in(collection.saved_page(state.pages + 1))
        except FetchError as error:
            state.why_partial, collection.failed = str(error), not self.fetched
            collection.save()

    def _fetch(self) -> None:
        source, state = self.collection.source, self.collection.state
        self.progress(f"Collecting from {source.service.name}: {state.items:,} {source.unit}")
        if self.fetched:
            self.sleep(source.pause_seconds)
        else:
            source.sign_in(self.client)
        for attempt in count(1):
            request = self._reserve()
            try:
                page = source.service.fetch(self.client, request.path, request.query)
                break
            except FetchError as error:
                if not error.may_be_billed:
                    state.reserved_mills = 0
                    self.collection.save()
                if error.retry_after is None or attempt == _ATTEMPTS:
                    raise
                wait = max(error.retry_after, 2 ** (attempt - 1))
                self.progress(f"{error} Trying again in {wait:.0f} s")
                self.sleep(wait)
        url, now = str(httpx.URL(request.path, params=request.query)), datetime.now(UTC)
        page[RETRIEVAL_KEY] = {"url": url, "retrieved_at": now.isoformat(timespec="seconds")}
        write_atomically(self.collection.page_file(state.pages + 1), json.dumps(page).encode() + b"\n")
        self.fetched += 1

    def _reserve(self) -> Request:
        state = self.collection.state
        state.spent_mills, state.reserved_mills = state.spent_mills + state.reserved_mills, 0
        request = self.collection.source.request(state.cursor, self.cap - state.spent_mills)
        if (needed := state.spent_mills + request.most_cost) > self.cap:
            raise FetchError(
                f"The next page could pass the spending cap of ${self.cap / 1000:.2f}. "
                f"To go on, raise --max-spend to {-(-needed // 10) / 100:.2f} or more."
            )
        state.reserved_mills, state.why_partial = request.most_cost, "It was interrupted."
        self.collection.save()
        return request

    def _take_in(self, saved: Json) -> None:
        source, state = self.collection.source, self.collection.state
        try:
            page = source.read(saved, httpx.URL(saved[RETRIEVAL_KEY]["url"]).params)
        except msgspec.ValidationError as error:
            state.pages, state.ended = state.pages + 1, True
            raise FetchError(f"{source.service.name} sent a page of an unknown shape ({error}).") from None
        is_stuck = bool(page.cursor) and page.cursor == state.cursor
        state.pages, state.items = state.pages + 1, state.items + page.items
        state.spent_mills, state.reserved_mills = state.spent_mills + page.cost, 0
        state.cursor, state.ended = page.cursor, is_stuck or not page.cursor
        times = [time for time in (state.earliest, state.latest, *page.times) if time]
        state.earliest, state.latest = min(times, default=None), max(times, default=None)
        if state.ended:
            stuck = f"{source.service.name} kept sending the same page."
            state.why_partial = stuck if is_stuck else source.gap(page, state.items, state.earliest)
        self.collection.save()
