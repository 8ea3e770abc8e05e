"""From the last voiced sample to the first reply audio: Maatu against Pipecat."""

import asyncio
import itertools
import random
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import chess
import httpx
import numpy as np

from benchmarks import pipecat
from benchmarks.clips import instant_model, recorded, synthetic
from benchmarks.commands import COMMANDS
from benchmarks.figures import Figure
from benchmarks.stopwatch import STAGES, Lap, address_of, percentile, time_clips
from tests.support.server import SAMPLE_AGENTS, Server

_AGENTS = Path(__file__).with_name("agents")
_BUILT_IN, _PLAIN = "commands, built-in agents", "commands, plain agent"
_TARGETS = (
    (_BUILT_IN, "Pipecat", 50, 1 / 6),
    (_PLAIN, "Pipecat", 50, 1 / 6),
    (_BUILT_IN, "Pipecat tuned", 50, 1 / 4),
    (_PLAIN, "Pipecat tuned", 50, 1 / 4),
    ("sentences", "Pipecat tuned", 50, 0.6),
    ("sentences", "Pipecat tuned", 95, 0.6),
)
_EVERY_NTH_SENTENCE = 8
_WARM_UP = "Hello, can you hear me?"
_AMOUNTS = ("Add two.", "Add five.", "Add seven.") * 4
_CALLERS = 4


def measure(data: Path, public: Path | None = None) -> list[Figure]:
    """Without the public data, there are only the commands."""
    [warm_up] = synthetic([_WARM_UP])
    commands = {agent: synthetic(texts) for agent, texts in COMMANDS.items()}
    files = sorted((public / "speech" / "en").iterdir()) if public else []
    sentences = [recorded(file) for file in files[::_EVERY_NTH_SENTENCE]]

    def laps(address: str, clips: Sequence[bytes]) -> list[Lap]:
        return asyncio.run(time_clips(address, [warm_up, *clips]))[1:] if clips else []

    runs: dict[tuple[str, str], list[Lap]] = defaultdict(list)
    with closing(instant_model()) as model:
        with Server(data, "--agents", str(_AGENTS), **model.environment) as server:
            game = {"fen": chess.STARTING_FEN, "mode": "human_vs_human"}
            httpx.post(f"{server.url}/v1/chess/position?session_id=chess_orchestrator", json=game)
            for agent, clips in commands.items():
                runs["Maatu", _kind_of(agent)] += laps(address_of(server, agent, agent), clips)
            runs["Maatu", "sentences"] = laps(address_of(server, "llm"), sentences)
        base = model.environment["LITELLM_API_BASE"]
        for name, tuned in (("Pipecat", False), ("Pipecat tuned", True)):
            with pipecat.running(base, tuned) as address:
                every = iter(laps(address, [*itertools.chain(*commands.values()), *sentences]))
            for agent, clips in commands.items():
                runs[name, _kind_of(agent)] += itertools.islice(every, len(clips))
            runs[name, "sentences"] = list(every)
    runs = {key: run for key, run in runs.items() if run}
    described = [one for key, run in runs.items() for one in _describe(", ".join(key), run)]
    return [*described, *_ratios(runs)]


def measure_reflexes(data: Path) -> list[Figure]:
    clips = synthetic(_AMOUNTS)
    offsets = random.Random(0)

    async def together(server: Server, callers: int) -> list[Lap]:
        calls = (
            time_clips(address_of(server, "counter"), clips, offsets.uniform(0, 3))
            for _ in range(callers)
        )
        return [lap for laps in await asyncio.gather(*calls) for lap in laps]

    with (
        closing(instant_model()) as model,
        Server(data, "--agents", str(SAMPLE_AGENTS), **model.environment) as server,
    ):
        alone, crowd = (asyncio.run(together(server, callers)) for callers in (1, _CALLERS))
    slowing = percentile(crowd, 50) / percentile(alone, 50)
    return [
        *_describe("Spoken reflex turns", alone),
        *_describe(f"Spoken reflex turns, {_CALLERS} callers", crowd),
        Figure(f"{_CALLERS} callers against one, p50", slowing, "times", 2),
    ]


def _describe(name: str, laps: list[Lap]) -> list[Figure]:
    figures = [Figure(f"{name}: p{rank}", percentile(laps, rank), "ms") for rank in (50, 95)]
    for stage in list(STAGES.values())[:-1]:
        times = [lap.stages[stage] for lap in laps if stage in lap.stages]
        figures.append(Figure(f"  until the {stage}, p50", float(np.median(times)), "ms"))
    flawed = sum(lap.replies != 1 or lap.was_cut_off for lap in laps)
    return [*figures, Figure("  split or unanswered", flawed, f"of {len(laps)}")]


def _kind_of(agent: str) -> str:
    return _PLAIN if (_AGENTS / agent).is_dir() else _BUILT_IN


def _ratios(runs: dict[tuple[str, str], list[Lap]]) -> list[Figure]:
    return [
        Figure(
            f"Against {rival}, p{rank}, {kind}",
            percentile(runs["Maatu", kind], rank) / percentile(runs[rival, kind], rank),
            "times",
            most,
        )
        for kind, rival, rank, most in _TARGETS
        if ("Maatu", kind) in runs
    ]
