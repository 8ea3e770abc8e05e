"""Articles by title: from the disk while they are fresh, and otherwise from the guide."""

import asyncio
import hashlib
import io
import logging
import time
import uuid
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from agents.travel_planner.guide.api import MOST_TITLES, Api, Page, Unreachable
from agents.travel_planner.guide.wikitext import Article, article_in
from app import kit

Vectors = NDArray[np.float32]

_FRESH_S, _FRESH_IF_MISSING_S = 7 * 86_400, 86_400
_MOST_FILES = 4000
_PROBE = "museum"

_log = logging.getLogger(__name__)


class _Kept(BaseModel):
    article: Article | None
    fetched_at: float

    @property
    def is_fresh(self) -> bool:
        return time.time() - self.fetched_at < (_FRESH_S if self.article else _FRESH_IF_MISSING_S)


class Archive:
    def __init__(self, folder: Path, api: Api) -> None:
        self._folder, self._api = folder, api

    async def articles(self, titles: list[str]) -> list[Article]:
        """Those that exist. An old copy serves while the guide cannot be reached."""
        titles = [one for one in titles if "|" not in one][:MOST_TITLES]
        kept = await asyncio.to_thread(self._read, titles)
        if wanted := [one for one in titles if not (one in kept and kept[one].is_fresh)]:
            try:
                kept |= await asyncio.to_thread(self._keep, await self._api.pages(wanted))
            except Unreachable:
                if len(kept) < len(set(titles)):
                    raise
        found = (article for one in titles if (article := kept[one].article))
        return list({one.title: one for one in found}.values())

    def vectors(self, texts: list[str]) -> Vectors:
        """It blocks. A first row of known meaning shows whether the same encoder made the rest."""
        file = self._file("\n".join(texts), "npy")
        with suppress(OSError, ValueError, EOFError):
            kept: Vectors = np.load(file)
            if np.allclose(kept[0], kit.embeddings([_PROBE])[0], atol=0.01):
                return kept[1:]
        np.save(content := io.BytesIO(), made := kit.embeddings([_PROBE, *texts]))
        self._write(file, content.getvalue())
        return made[1:]

    def _read(self, titles: list[str]) -> dict[str, _Kept]:
        kept = {}
        for title in titles:
            with suppress(OSError, ValueError):
                kept[title] = _Kept.model_validate_json(self._file(title, "json").read_bytes())
        return kept

    def _keep(self, pages: dict[str, Page | None]) -> dict[str, _Kept]:
        kept = {}
        for title, page in pages.items():
            kept[title] = _Kept(article=article_in(page) if page else None, fetched_at=time.time())
            self._write(self._file(title, "json"), kept[title].model_dump_json().encode())
        with suppress(OSError):  # another server may be clearing up too
            by_age = sorted(self._folder.iterdir(), key=lambda one: one.stat().st_mtime)
            for file in by_age[:-_MOST_FILES]:
                file.unlink()
        return kept

    def _write(self, file: Path, content: bytes) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            (draft := file.with_name(uuid.uuid4().hex)).write_bytes(content)
            draft.replace(file)
        except OSError as error:
            _log.warning("The travel guide's cache cannot be written: %s", error.strerror)

    def _file(self, name: str, ending: str) -> Path:
        return self._folder / f"{hashlib.sha256(name.encode()).hexdigest()}.{ending}"
