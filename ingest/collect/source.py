"""What a collector is: something that says which page comes next, and what a page held."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

import httpx

from ingest.collect.service import Json, Service

Mills = int  # thousandths of a US dollar, in which X's prices are whole


@dataclass(frozen=True)
class Request:
    path: str
    query: Json
    most_cost: Mills = 0


@dataclass(frozen=True)
class Page:
    items: int
    cursor: str | None  # of the next page; None after the last
    times: Sequence[str] = field(default_factory=list)  # ISO 8601 in UTC
    cost: Mills = 0
    promised: int | None = None  # how many items the service says there are in all
    problem: str | None = None  # an error that came in place of data


@dataclass
class Source(ABC):
    service: Service
    kind: str  # names the collection's folder
    path: str
    query: Json  # with the path, what makes two commands the same collection
    unit: str = "posts"
    caveats: Sequence[str] = ()  # what even a complete collection lacks
    pause_seconds: float = 0

    def sign_in(self, client: httpx.Client) -> None:  # noqa: B027
        """Called once, before the first request. Most services need only a header."""

    @abstractmethod
    def request(self, cursor: str | None, funds: Mills) -> Request:
        """The largest request that `funds` covers at worst, or else the smallest there is."""

    @abstractmethod
    def read(self, page: Json, asked: httpx.QueryParams) -> Page: ...

    def gap(self, last: Page, items: int, earliest: str | None) -> str | None:
        """Why a collection that ran to its last page is still partial."""
        if last.promised and items < last.promised:
            return f"{self.service.name} counts {last.promised:,} {self.unit} but served {items:,}."
        return last.problem


def given(**query: object) -> Json:
    """A query without its absent values, and with times as every service takes them."""
    return {
        name: value.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if isinstance(value, datetime) else value
        for name, value in query.items()
        if value is not None
    }
