"""Whether sounds that are not speech make a turn, and whether a hint puts words in a mouth."""

import asyncio
import itertools
import json
import sys
import uuid
from contextlib import closing
from pathlib import Path

import jiwer
import numpy as np
from whisper_normalizer.english import EnglishTextNormalizer

from app.speech.audio import SOCKET_RATE, Samples, from_pcm16, resample
from benchmarks import coffee
from benchmarks.clips import instant_model, recorded, transcribed
from benchmarks.figures import Figure
from benchmarks.utterances import line_to
from tests.support.server import Server

# Played faster or slower, a sound changes in pitch and speed together.
_SPEEDS, _PEAKS = (0.7, 0.85, 1, 1.2, 1.45), (0.1, 0.9)
_HINTED = ("chess_orchestrator", "fix_my_city", coffee.AGENT)
_EVERY_NTH_SENTENCE = 3
_AT_ONCE = 12


def varied(file: Path) -> list[Samples]:
    sound = from_pcm16(recorded(file))
    return [
        resample(sound, round(SOCKET_RATE * speed), SOCKET_RATE) * (peak / np.abs(sound).max())
        for speed, peak in itertools.product(_SPEEDS, _PEAKS)
    ]


def measure(data: Path, public: Path) -> list[Figure]:
    """Every other recording is kept aside: no threshold is tuned on it."""
    menu = json.loads((public / "coffee" / "orders.json").read_bytes())["menu"]
    coffee.write_agent(data / "agents", menu)
    files = sorted((public / "noise").glob("*.flac"))
    clips, words = zip(
        *transcribed(public / "speech" / "transcripts.tsv")[::_EVERY_NTH_SENTENCE], strict=True
    )
    figures = []
    with (
        closing(instant_model()) as model,
        Server(
            data, "--agents", str(data / "agents"), MAATU_MAX_VOICE_CALLS="99", **model.environment
        ) as server,
    ):
        for name, own in (("tuned on", files[::2]), ("kept aside", files[1::2])):
            sounds = [one for file in own for one in varied(file)]
            heard = asyncio.run(_heard(server, sounds, _HINTED, _AT_ONCE))
            if turns := list(filter(None, heard)):
                print(f"Noises {name} were heard as: {turns}", file=sys.stderr)
            figures.append(
                Figure(f"Noises that make a turn, {name}", len(turns), f"of {len(heard)}", 0)
            )
        normalise, speech = EnglishTextNormalizer(), list(map(from_pcm16, clips))
        bare, hinted = (
            100
            * jiwer.wer(
                [*map(normalise, words)],
                [*map(normalise, asyncio.run(_heard(server, speech, agents, 3)))],
            )
            for agents in (("llm",), _HINTED)
        )
    return [
        *figures,
        Figure("Word errors on speech that is off the menu, no hint", bare, "%"),
        Figure("  with an agent's hint", hinted, "%", bare + 3),
    ]


async def _heard(
    server: Server, sounds: list[Samples], agents: tuple[str, ...], at_once: int
) -> list[str]:
    room = asyncio.Semaphore(at_once)

    async def hear(sound: Samples, agent: str) -> str:
        async with room, line_to(server.url, agent, uuid.uuid4().hex, aloud=False) as line:
            return (await line.speak(sound)).heard

    return await asyncio.gather(*map(hear, sounds, itertools.cycle(agents)))
