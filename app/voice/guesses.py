"""The hearings of an utterance that is not over yet. One of them usually becomes its transcript."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from typing import Any, TypeVar

from app.kit.profile import Listening
from app.language.languages import Language
from app.speech.audio import Samples
from app.speech.engines import SpeechEngines
from app.speech.transcript import Speech, Transcript
from app.voice.end_of_turn import SoFar

T = TypeVar("T")


class Guess:
    """One hearing of the audio so far."""

    def __init__(self, hear: Callable[["Guess"], Coroutine[Any, Any, str]]) -> None:
        self.heard = Transcript()
        self.so_far = SoFar("", Listening().pause_ms)
        self.ready_at: float | None = None
        """By `time.monotonic`."""
        self.words = unwatched(hear(self))


class Guesser:
    def __init__(
        self,
        engines: Callable[[], SpeechEngines],
        listening: Callable[[], Awaitable[Listening]],
        language: Callable[[], Language],
    ) -> None:
        self._engines, self._listening, self._language = engines, listening, language
        self._latest = Transcript()
        self._utterances = 0
        self._ahead: asyncio.Task[object] | None = None
        self._one_at_a_time = asyncio.Lock()  # so that no client can fill the shared queue

    def begin_anew(self) -> None:
        self._latest = Transcript()
        self._utterances += 1

    def guess(self, audio: Samples, is_caption: bool = False) -> Guess:
        speech, utterance = Speech(audio, earlier=self._latest), self._utterances

        async def hear(guess: Guess) -> str:
            how, language = await self._listening(), self._language()
            how = replace(how, is_complete=None, meaning=None) if is_caption else how
            expected = replace(
                speech,
                language=language.code,
                hint=how.vocabulary,
                phrases=how.phrases,
                meaning=how.meaning,
            )
            async with self._one_at_a_time:
                heard = guess.heard = await self._engines().hear(expected)
            self._latest = heard if utterance == self._utterances else self._latest
            is_complete = await asyncio.to_thread(how.is_complete or _never, heard.text)
            guess.so_far = SoFar(heard.text, how.pause_ms, is_complete, heard.finality, language)
            guess.ready_at = time.monotonic()
            if how.foresee and not is_caption and (not self._ahead or self._ahead.done()):
                self._ahead = unwatched(how.foresee(heard.text))
            return heard.text

        return Guess(hear)

    async def hear_recording(self, audio: Samples) -> str:
        hint = (await self._listening()).vocabulary
        async with self._one_at_a_time:
            return await self._engines().transcribe_recording(audio, self._language(), hint)


def unwatched(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Its failure matters only if it becomes the final transcript, and is reported then."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return task


def _never(_text: str) -> bool:
    return False
