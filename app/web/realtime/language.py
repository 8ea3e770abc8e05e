"""One socket's language, and the news of its speech models while they are fetched."""

import asyncio
from dataclasses import asdict, replace
from typing import Any

from app.kit.turn import Caller
from app.language.languages import Language
from app.speech.fetch import Fetch
from app.web.realtime.outbox import Outbox
from app.web.services import Services

_REPORT_EVERY_S = 0.5


class SessionLanguage:
    def __init__(self, services: Services, outbox: Outbox, caller: Caller) -> None:
        self.current = caller.language
        self.is_chosen = False
        self._caller = caller
        self._services = services
        self._outbox = outbox
        self._fetches: dict[str, Fetch[Any]] = {}
        self._reporting: asyncio.Task[None] | None = None

    def choose(self, language: Language) -> None:
        self.is_chosen = True
        self._become(language)
        self.prepare_to_hear()
        self.prepare_to_speak()

    async def leave_open(self, default: Language | None = None) -> None:
        """The conversation's language, or else the default, until a message switches it."""
        self.is_chosen = False
        self._caller = replace(self._caller, language=default or self._caller.language)
        self._become(await self._services.conversations.languages.current(self._caller))

    def switch_to(self, language: Language) -> None:
        if not self.is_chosen:
            self._become(language)
            self._outbox.send("maatu.language", language=language.code)

    def prepare_to_hear(self) -> None:
        if speech := self._services.speech_engines:
            self._watch("recogniser", speech.prepare_to_hear(self.current))

    def prepare_to_speak(self) -> None:
        if speech := self._services.speech_engines:
            self._watch("voice", speech.prepare_to_speak(self.current))

    def close(self) -> None:
        if self._reporting:
            self._reporting.cancel()

    def _become(self, language: Language) -> None:
        if language != self.current:
            self.close()
            self.current, self._fetches = language, {}

    def _watch(self, part: str, fetch: Fetch[Any] | None) -> None:
        if fetch and fetch is not self._fetches.get(part):
            self._fetches[part] = fetch
            self.close()
            self._reporting = asyncio.create_task(self._report())

    async def _report(self) -> None:
        told = None
        while True:
            parts = {part: asdict(one.status) for part, one in self._fetches.items()}
            if parts != told:
                self._outbox.send("maatu.speech_status", language=self.current.code, **parts)
            if all(one["state"] != "fetching" for one in parts.values()):
                return
            told = parts
            await asyncio.sleep(_REPORT_EVERY_S)
