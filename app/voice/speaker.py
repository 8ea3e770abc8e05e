"""Speaks a reply sentence by sentence while it is still being written."""

import asyncio
from collections.abc import AsyncIterator

from app.speech.audio import SOCKET_BYTES_PER_MS
from app.speech.engines import SpeechEngines
from app.speech.sentences import SentenceCutter

# An opening clause this long lasts until the rest of the sentence is ready.
_SHORTEST_FIRST_CLAUSE = 24


class Speaker:
    def __init__(self, engines: SpeechEngines) -> None:
        self._engines = engines
        self._cutter = SentenceCutter(_SHORTEST_FIRST_CLAUSE)
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()  # one reply's worth at most
        self._spoken: list[tuple[str, float]] = []

    @property
    def duration_ms(self) -> float:
        return sum(length for _sentence, length in self._spoken)

    def add(self, text: str) -> None:
        for sentence in self._cutter.feed(text):
            self._waiting.put_nowait(sentence)

    def flush(self) -> None:
        """Speak what there is, without waiting to see whether the sentence goes on."""
        for rest in self._cutter.finish():
            self._waiting.put_nowait(rest)

    def finish(self) -> None:
        self.flush()
        self._waiting.put_nowait(None)

    async def audio(self) -> AsyncIterator[bytes]:
        while (sentence := await self._waiting.get()) is not None:
            pcm = await self._engines.speak(sentence)
            self._spoken.append((sentence, len(pcm) / SOCKET_BYTES_PER_MS))
            if pcm:
                yield pcm

    def heard_by(self, played_ms: float) -> str:
        """The words played by then, taking those within a sentence to be evenly spaced."""
        heard = ""
        for sentence, length in self._spoken:
            if played_ms < length:
                words = sentence.split()
                return (heard + " ".join(words[: int(len(words) * played_ms / length)])).strip()
            heard += sentence
            played_ms -= length
        return heard.strip()
