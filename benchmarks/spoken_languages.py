"""How each language's recogniser hears the desk's suggestions in espeak-ng's robotic voice."""

import asyncio
import time
from pathlib import Path

import jiwer

from app.language.languages import LANGUAGES, Language
from app.language.locales import Locales
from app.language.text import plain_words
from app.resources import locate
from app.settings import Settings
from app.speech.audio import HEARING_RATE, SOCKET_RATE, from_pcm16, resample
from app.speech.engines import SpeechEngines
from app.web.words import page_words
from benchmarks.figures import Figure
from tests.support.speech import spoken_by_espeak

_DESK = Locales(locate("agents") / "fix_my_city" / "locales")


def measure(_data: Path) -> list[Figure]:
    async def in_turn() -> list[Figure]:
        engines = SpeechEngines(Settings())
        return [one for language in LANGUAGES[1:] for one in await _heard(engines, language)]

    return asyncio.run(in_turn())


async def _heard(engines: SpeechEngines, language: Language) -> list[Figure]:
    fetch = engines.prepare_to_hear(language)
    while fetch and fetch.status.state == "fetching":  # noqa: ASYNC110
        await asyncio.sleep(1)
    sentences = list(page_words(_DESK, language.code)["examples"])
    clips = [from_pcm16(spoken_by_espeak(one, language.code)) for one in sentences]
    began = time.monotonic()
    heard = [
        await engines.transcribe(resample(clip, SOCKET_RATE, HEARING_RATE), language)
        for clip in clips
    ]
    seconds = (time.monotonic() - began) / len(clips)
    errors = jiwer.cer(list(map(plain_words, sentences)), list(map(plain_words, heard)))
    by = ", by the stand-in" if fetch and fetch.status.state == "unavailable" else ""
    return [
        Figure(f"Character errors, {language.name}{by}", 100 * errors, "%"),
        Figure(f"Time to hear a sentence, {language.name}{by}", seconds, "s"),
    ]
