"""An API's protos from the googleapis repository.

A user's words only choose among the entries of its index; they are never part of an address.
"""

import asyncio
import hashlib
import json
import re
import time
from dataclasses import dataclass
from pathlib import Path

import httpx

from agents.code_sample_writer.api import squashed, words_of
from agents.code_sample_writer.excerpts import excerpt

MOST_FILES = 12
LARGEST_PROTO = 400 * 1024

_LARGEST_PUBLISHED_PROTO = 16 * 1024 * 1024  # Compute's has 4 MB
_LARGEST_INDEX = 32 * 1024 * 1024
_FRESH_S = 7 * 24 * 3600
_TIMEOUT_S = 15
_DIRECTORY = re.compile(r"\w+(?:/\w+)+", re.ASCII)
_PROTO = re.compile(r'"(\w+\.proto)"', re.ASCII)
_BRAND = re.compile(r"\b(?:google|cloud|api)\b", re.IGNORECASE)
_VERSION = re.compile(r"v(\d+)(.*)")


class Unreachable(Exception):
    """With the key of the reply that says why."""

    def __init__(self, key: str, **values: int) -> None:
        super().__init__(key)
        self.key, self.values = key, values


@dataclass(frozen=True)
class Entry:
    title: str
    directory: str


class Repository:
    def __init__(self, base: str, cache: Path) -> None:
        self._base = base.rstrip("/")
        self._cache = cache

    async def find(self, request: str) -> Entry | None:
        index = await self._get("api-index-v1.json", _LARGEST_INDEX)
        return await asyncio.to_thread(_named_in, request, index)

    async def protos(self, entry: Entry, request: str) -> dict[str, str]:
        """Of a large API, the files whose names suit the request."""
        listed = _PROTO.findall(await self._get(f"{entry.directory}/BUILD.bazel", LARGEST_PROTO))
        wanted = {word.removesuffix("s") for word in words_of(request)}

        def rank(name: str) -> tuple[int, bool]:
            words = {word.removesuffix("s") for word in words_of(name)}
            return -len(words & wanted), not words & {"service", "resource"}

        names = sorted(dict.fromkeys(listed), key=rank)[:MOST_FILES]
        files = {}
        for name in names:
            text = await self._get(f"{entry.directory}/{name}", _LARGEST_PUBLISHED_PROTO)
            is_large = len(text) > LARGEST_PROTO
            files[name] = await asyncio.to_thread(excerpt, text, wanted) if is_large else text
        return files

    async def _get(self, path: str, largest: int) -> str:
        """From the cache while it is fresh, and when there is no network."""
        url = f"{self._base}/{path}"
        file = self._cache / hashlib.sha256(url.encode()).hexdigest()
        kept, age_s = await asyncio.to_thread(_cached, file)
        if kept is None or age_s > _FRESH_S:
            try:
                kept = await _download(url, largest)
                await asyncio.to_thread(_store, file, kept)
            except Unreachable:
                if kept is None:
                    raise
        return kept.decode(errors="replace")


def _named_in(request: str, index: str) -> Entry | None:
    """The longest title that was said, in its latest stable version."""
    words = re.findall(r"[a-z0-9]+", request.lower())
    said = {"".join(words[at : at + n]) for at in range(len(words)) for n in range(1, 7)}
    found = []
    try:
        for api in json.loads(index)["apis"]:
            name, directory = squashed(_BRAND.sub("", api.get("title", ""))), api["directory"]
            version = _VERSION.fullmatch(directory.rpartition("/")[2])
            if name in said and version and _DIRECTORY.fullmatch(directory):
                merit = (len(name), not version[2], int(version[1]), -len(directory))
                found.append((merit, Entry(api["title"], directory)))
    except (ValueError, KeyError, TypeError):
        raise Unreachable("index") from None
    return max(found, key=lambda one: one[0])[1] if found else None


def _cached(file: Path) -> tuple[bytes | None, float]:
    return (file.read_bytes(), time.time() - file.stat().st_mtime) if file.exists() else (None, 0)


def _store(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(f".{time.monotonic_ns()}")
    partial.write_bytes(content)
    partial.replace(file)


async def _download(url: str, largest: int) -> bytes:
    content = bytearray()
    client = await asyncio.to_thread(httpx.AsyncClient, timeout=_TIMEOUT_S)
    try:
        async with client, client.stream("GET", url) as response:
            if not response.is_success:
                raise Unreachable("status", status=response.status_code)
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > largest:
                    raise Unreachable("too_large", size=largest // 1024)
    except httpx.HTTPError:
        raise Unreachable("network") from None
    return bytes(content)
