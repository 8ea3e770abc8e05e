"""A client of MediaWiki's Action API, within Wikimedia's rules for clients."""

import asyncio
import logging
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import Any

import httpx
from pydantic import BaseModel, Field

MOST_TITLES = 50  # the API's own limit
_BETWEEN_REQUESTS_S = 0.25
_TIMEOUT_S = 12
_MOST_WAITING = 16
_MOST_CONTINUATIONS = 10
_LARGEST_ANSWER = 16 * 2**20
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 5, 3600
# No `maxlag`: the API's manual lets a client leave it out while a person is waiting.
_QUERY = {
    "action": "query",
    "format": "json",
    "formatversion": "2",
    "redirects": "1",
    "prop": "revisions|pageprops",
    "rvprop": "content|timestamp",
    "rvslots": "main",
    "ppprop": "disambiguation",
}

_log = logging.getLogger(__name__)


class Unreachable(Exception):
    """The guide gave no answer that can be used, or has asked to be left alone for now."""


class Page(BaseModel):
    title: str
    wikitext: str
    revised: str
    is_disambiguation: bool


class _Renaming(BaseModel):
    old: str = Field(alias="from")
    to: str


class _Slot(BaseModel):
    content: str = ""  # absent where a revision is hidden


class _Revision(BaseModel):
    timestamp: str = ""
    slots: dict[str, _Slot]


class _Entry(BaseModel):
    title: str = ""
    revisions: list[_Revision] = []
    pageprops: dict[str, Any] = {}


class _Query(BaseModel):
    normalized: list[_Renaming] = []
    redirects: list[_Renaming] = []
    pages: list[_Entry] = []


class _Answer(BaseModel):
    """An error comes with status 200, and no `query`."""

    query: _Query
    rest: dict[str, str] = Field({}, alias="continue")


class Api:
    """One request at a time. After a failure it waits as long as it was told, or longer."""

    def __init__(self, url: str, contact: str) -> None:
        self._url = url
        agent = f"Maatu/{version('maatu')} ({contact or 'self-hosted travel planner'})"
        self._headers = {"User-Agent": f"{agent} httpx/{httpx.__version__}"}
        self._turn = asyncio.Lock()
        self._waiting = self._failures = 0
        self._next_at = self._paused_until = 0.0

    async def pages(self, titles: list[str]) -> dict[str, Page | None]:
        """By the title that was asked for. None is a page that does not exist."""
        if self._waiting >= _MOST_WAITING:
            raise Unreachable
        self._waiting += 1
        try:
            async with self._turn:
                return await self._politely(titles)
        finally:
            self._waiting -= 1

    async def _politely(self, titles: list[str]) -> dict[str, Page | None]:
        if time.monotonic() < self._paused_until:
            raise Unreachable
        try:
            web = await asyncio.to_thread(httpx.AsyncClient, headers=self._headers, timeout=None)
            async with web, asyncio.timeout(_TIMEOUT_S):
                parts = await self._parts(web, titles)
        except (httpx.HTTPError, ValueError, TimeoutError) as error:
            _log.warning("The travel guide gave no answer: %s", type(error).__name__)
            self._pause(_FIRST_PAUSE_S * 2 ** min(self._failures, 6))
            self._failures += 1
            raise Unreachable from error
        self._failures = 0
        return _by_title(titles, parts)

    async def _parts(self, web: httpx.AsyncClient, titles: list[str]) -> list[_Query]:
        """An answer that would be too large is cut off, and says how to continue."""
        parts, asked = [], _QUERY | {"titles": "|".join(titles)}
        rest: dict[str, str] = {}
        for _ in range(_MOST_CONTINUATIONS):
            await asyncio.sleep(self._next_at - time.monotonic())
            self._next_at = time.monotonic() + _BETWEEN_REQUESTS_S
            body = await self._body(web, rest | asked)
            answer = await asyncio.to_thread(_Answer.model_validate_json, body)
            parts.append(answer.query)
            if not (rest := answer.rest):
                return parts
        raise ValueError("the answer has no end")

    async def _body(self, web: httpx.AsyncClient, asked: dict[str, str]) -> bytearray:
        body = bytearray()
        async with web.stream("GET", self._url, params=asked) as answer:
            self._pause(_seconds_in(answer.headers.get("Retry-After", "")))
            async for chunk in answer.raise_for_status().aiter_bytes():
                body += chunk
                if len(body) > _LARGEST_ANSWER:
                    raise ValueError("the answer is too large")
        return body

    def _pause(self, seconds: float) -> None:
        until = time.monotonic() + min(seconds, _LONGEST_PAUSE_S)
        self._paused_until = max(self._paused_until, until)


def _seconds_in(retry_after: str) -> float:
    """It is a number of seconds, or a date."""
    with suppress(ValueError):
        return int(retry_after)
    with suppress(ValueError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0


def _by_title(titles: list[str], parts: list[_Query]) -> dict[str, Page | None]:
    renamed = {one.old: one.to for part in parts for one in (*part.normalized, *part.redirects)}
    entries = [one for part in parts for one in part.pages]
    ambiguous = {one.title for one in entries if "disambiguation" in one.pageprops}
    pages = {
        one.title: Page(
            title=one.title,
            wikitext=revision.slots.get("main", _Slot()).content,
            revised=revision.timestamp[:10],
            is_disambiguation=one.title in ambiguous,
        )
        for one in entries
        for revision in one.revisions[:1]
    }

    def final(title: str) -> str:
        for _ in renamed:
            title = renamed.get(title, title)
        return "" if title in renamed else title  # redirects can form a loop

    return {title: pages.get(final(title)) for title in titles}
