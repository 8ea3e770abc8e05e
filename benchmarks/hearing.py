"""What the socket makes of recorded speech, beside stock faster-whisper."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import jiwer
from faster_whisper import WhisperModel
from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

from app.language.languages import find_language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import HEARING_RATE, SOCKET_RATE, from_pcm16, resample
from app.speech.recognisers import whispers_for
from benchmarks.clips import instant_model, transcribed
from benchmarks.figures import Figure
from benchmarks.stopwatch import Lap, address_of, time_clips
from tests.support.server import Server

_CALLERS = 3
_GERMAN_WAIT_S = 4


def measure(data: Path, public: Path) -> list[Figure]:
    english, digits, german = (
        transcribed(public / "speech" / f"transcripts{kind}.tsv")
        for kind in ("", "_digits", "_other_languages")
    )
    ModelFiles(Settings()).whisper_graphs(
        _whisper_for("de")
    )  # so that no clip is heard by the stand-in while it is fetched
    with closing(instant_model()) as model, Server(data, **model.environment) as server:

        def play(
            clips: list[tuple[bytes, str]], agent: str = "llm", **how: float | str
        ) -> list[Lap]:
            return asyncio.run(_shared_out(server, agent, [pcm for pcm, _ in clips], how))

        spoken = play(english)
        for (_, words), lap in zip(english, spoken, strict=True):
            if not _is_whole(lap):
                print(f"{lap.replies} replies: {words} | {lap.transcripts}", file=sys.stderr)
        figures = [
            _share("Clips with one reply to the whole", spoken, _is_whole),
            _share("Single digits that make a turn", play(digits), lambda lap: lap.replies > 0),
        ]
        in_german = play(german, language="de", wait_s=_GERMAN_WAIT_S)
    return [
        *figures,
        *_word_errors("English", "en", english, spoken, EnglishTextNormalizer(), margin=0),
        *_word_errors("German", "de", german, in_german, BasicTextNormalizer(), margin=None),
    ]


async def _shared_out(
    server: Server, agent: str, clips: Sequence[bytes], how: dict[str, float | str]
) -> list[Lap]:
    calls = (
        time_clips(address_of(server, agent), clips[caller::_CALLERS], **how)  # type: ignore[arg-type]
        for caller in range(_CALLERS)
    )
    laps = await asyncio.gather(*calls)
    return [laps[index % _CALLERS][index // _CALLERS] for index in range(len(clips))]


def _whisper_for(code: str) -> Path:
    settings = Settings()
    return ModelFiles(settings).whisper(whispers_for(find_language(code), settings)[0])


def _is_whole(lap: Lap) -> bool:
    return lap.replies == len(lap.transcripts) == 1 and not lap.was_cut_off


def _share(name: str, laps: list[Lap], is_right: Callable[[Lap], bool]) -> Figure:
    count = sum(map(is_right, laps))
    return Figure(f"{name} ({count} of {len(laps)})", 100 * count / len(laps), "%", at_least=95)


def _word_errors(
    name: str,
    code: str,
    clips: list[tuple[bytes, str]],
    laps: list[Lap],
    normalise: Callable[[str], str],
    margin: float | None,
) -> list[Figure]:
    whisper = WhisperModel(str(_whisper_for(code)), "cpu", compute_type="int8")

    def stock(pcm: bytes) -> str:
        audio = resample(from_pcm16(pcm), SOCKET_RATE, HEARING_RATE)
        return " ".join(segment.text for segment in whisper.transcribe(audio, language=code)[0])

    def rate(heard: list[str]) -> float:
        return 100 * jiwer.wer(
            [normalise(words) for _, words in clips], list(map(normalise, heard))
        )

    theirs = rate([stock(pcm) for pcm, _ in clips])
    ours = rate([" ".join(lap.transcripts) for lap in laps])
    return [
        Figure(f"Word errors, {name}, stock faster-whisper", theirs, "%"),
        Figure(
            f"Word errors, {name}, Maatu", ours, "%", None if margin is None else theirs + margin
        ),
    ]
