"""Speaks a reply sentence by sentence while it is still being written."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from app.errors import SpeechFailed
from app.language.languages import ENGLISH, Language
from app.language.sentences import SentenceCutter
from app.speech.engines import SpeechEngines
from app.speech.synthesiser import BREATH_S, USUAL, Manner

# An opening clause this long lasts until the rest of the sentence is ready.
_SHORTEST_FIRST_CLAUSE = 12
# A first sentence that takes longer than this to write is begun before it is finished.
_SLOW_WRITING_S = 0.3
# A speech endpoint refuses less.
_LEAST_SPEED = 0.25


class Speaker:
    def __init__(
        self, engines: SpeechEngines, notice: Callable[[str], None], manner: Manner = USUAL
    ) -> None:
        """`notice` is told, once, why some of the reply cannot be spoken."""
        self._engines = engines
        self._notice = notice
        self._manner, self._own_speed = manner, manner.speed
        self._language = ENGLISH
        self._cutter: SentenceCutter | None = None
        self._began = 0.0
        # One reply's worth at most.
        self._waiting: asyncio.Queue[tuple[str, Language] | None] = asyncio.Queue()
        self._spoken: list[tuple[str, float]] = []

    @property
    def duration_ms(self) -> float:
        return sum(length for _sentence, length in self._spoken)

    def go_at(self, pace: float) -> None:
        """The listener's wish, on top of the speed that their client has set."""
        self._manner = replace(self._manner, speed=max(self._own_speed * pace, _LEAST_SPEED))

    def add(self, text: str, language: Language = ENGLISH) -> None:
        if self._cutter is None or language != self._language:
            self.flush()
            self._cutter = SentenceCutter(_SHORTEST_FIRST_CLAUSE, language)
            self._language, self._began = language, time.monotonic()
        self._queue(self._cutter.feed(text))
        self._queue(self._cutter.opening(time.monotonic() - self._began > _SLOW_WRITING_S))

    def withdraw(self, characters: int) -> None:
        """Leave the last of the text unspoken, as far as it has not been spoken yet."""
        unspoken = [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
        unspoken += (
            [(rest, self._language) for rest in self._cutter.finish()] if self._cutter else []
        )
        room = sum(len(piece[0]) for piece in unspoken if piece) - characters
        for sentence, language in filter(None, unspoken):
            if room > 0:
                self._waiting.put_nowait((sentence[:room], language))
            room -= len(sentence)

    def flush(self) -> None:
        """Speak what there is, without waiting to see whether the sentence goes on."""
        if self._cutter:
            self._queue(self._cutter.finish())

    def finish(self) -> None:
        self.flush()
        self._waiting.put_nowait(None)

    async def audio(self) -> AsyncIterator[bytes]:
        voiceless: set[Language] = set()
        while piece := await self._waiting.get():
            sentence, language = piece
            is_first = not self._spoken
            self._spoken.append((sentence, 0))
            if language in voiceless:
                continue
            try:
                async for sound in self._engines.sounds(sentence, language, is_first, self._manner):
                    self._spoken[-1] = (sentence, sound.sentence_ms)
                    yield sound.pcm
            except SpeechFailed as failure:
                voiceless.add(language)
                self._notice(f"{failure} The reply is in text only.")

    def heard_by(self, played_ms: float) -> str:
        """The words played by then, taking those within a sentence to be evenly spaced."""
        heard = ""
        for index, (sentence, length) in enumerate(self._spoken):
            if played_ms < length or (not length and index == len(self._spoken) - 1):
                words = sentence.split()
                share = played_ms / max(length - 1000 * BREATH_S, 1) if length else 0
                return (heard + " ".join(words[: int(len(words) * share)])).strip()
            heard += sentence
            played_ms -= length
        return heard.strip()

    def _queue(self, pieces: list[str]) -> None:
        for piece in pieces:
            self._waiting.put_nowait((piece, self._language))
