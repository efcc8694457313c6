"""One remote service: where it is, how to sign in, and what its refusals mean."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import httpx

from core.errors import InputError
from core.settings import PREFIX

Json = dict[str, Any]

_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_TIMEOUT_SECONDS = 60
_LONGEST_WAIT_SECONDS = 16 * 60  # X's windows last 15 minutes


class FetchError(Exception):
    """A request that gave no page."""

    def __init__(self, reason: str, may_be_billed: bool = False, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.may_be_billed = may_be_billed
        self.retry_after = retry_after  # None: trying again will not help


@dataclass
class Service:
    name: str
    address: str
    sign_in_advice: str
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    secrets: list[str] = field(default_factory=list, repr=False)

    def fetch(
        self, client: httpx.Client, path: str, query: Mapping[str, Any], body: Json | None = None
    ) -> Json:
        try:
            response = client.request(
                "POST" if body else "GET",
                self.address + path,
                params=query,
                json=body,
                headers=self.headers,
                timeout=_TIMEOUT_SECONDS,
            )
        except httpx.RequestError as error:
            was_sent = not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
            raise FetchError(f"{self.name} did not answer ({type(error).__name__}).", was_sent, 0) from None
        if not response.is_success:
            raise self._refusal(response)
        try:
            page = response.json()
        except ValueError:
            page = None
        if not isinstance(page, dict):
            raise FetchError(f"{self.name} answered with something other than a JSON object.", True)
        return page

    def _refusal(self, response: httpx.Response) -> FetchError:
        status, said = response.status_code, response.text
        for secret in self.secrets:
            said = said.replace(secret, "…")
        reason = f"{self.name} answered {status} ({' '.join(said.split())[:300]})."
        if status in (401, 403):
            return FetchError(f"{reason} {self.sign_in_advice}")
        if status == 402 or "usage-capped" in said:
            return FetchError(f"{reason} The account's own allowance is used up, which waiting does not fix.")
        wait = _seconds_to_wait(response.headers) if status == 429 else 0
        can_retry = (status == 429 or status >= 500) and wait <= _LONGEST_WAIT_SECONDS
        return FetchError(reason, retry_after=wait if can_retry else None)


def _seconds_to_wait(headers: httpx.Headers) -> float:
    if (seconds := headers.get("retry-after", "")).isdecimal():
        return int(seconds)
    reset = headers.get("x-rate-limit-reset") or headers.get("ratelimit-reset") or ""
    return int(reset) + 1 - time.time() if reset.isdecimal() else 60


def address_of(variable: str, default: str) -> str:
    """The environment may name another address, such as a relay's."""
    address = os.environ.get(PREFIX + variable) or default
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        url = httpx.URL()
    if not (url.scheme == "https" or (url.scheme == "http" and url.host in _LOOPBACK)):
        raise InputError(f"{PREFIX}{variable} must be an https address, because credentials are sent to it.")
    return address.rstrip("/")


def credential(variable: str, what: str) -> str:
    """Only ever from the environment: other users of a machine can read a command line."""
    value = os.environ.get(PREFIX + variable, "").strip()
    if not (value and value.isascii() and value.isprintable()):
        raise InputError(f"Set the environment variable {PREFIX}{variable} to {what}.")
    return value
