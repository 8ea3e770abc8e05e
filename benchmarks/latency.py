"""From the last voiced sample to the first reply audio: Maatu against Pipecat."""

import asyncio
import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks import pipecat
from benchmarks.clips import instant_model, recorded, synthetic
from benchmarks.commands import COMMANDS, HINT
from benchmarks.figures import Figure
from benchmarks.stopwatch import STAGES, Lap, address_of, percentile, time_clips
from tests.support.server import SAMPLE_AGENTS, Server

_ROOT = Path(__file__).parent.parent
_EVERY_NTH_SENTENCE = 8
_WARM_UP = "Hello, can you hear me?"
_AMOUNTS = ("Add two.", "Add five.", "Add seven.") * 4
_CALLERS = 4


def measure(data: Path, public: Path | None = None) -> list[Figure]:
    """Without the public data, there are only the commands that an agent expects."""
    warm_up, *commands = synthetic([_WARM_UP, *COMMANDS])
    files = sorted((public / "speech" / "en").iterdir()) if public else []
    sentences = [recorded(file) for file in files[::_EVERY_NTH_SENTENCE]]

    def laps(address: str, clips: Sequence[bytes]) -> list[Lap]:
        return asyncio.run(time_clips(address, [warm_up, *clips]))[1:]

    runs: dict[tuple[str, str], list[Lap]] = {}
    with closing(instant_model()) as model:
        agents = ("--agents", str(_ROOT / "benchmarks" / "agents"))
        with Server(data, *agents, PYTHONPATH=str(_ROOT), **model.environment) as server:
            for kind, agent, clips in (
                ("commands, hint", "orders", commands),
                ("commands", "unhinted_orders", commands),
                ("commands that no agent expects", "llm", commands[::3] if public else []),
                ("sentences", "llm", sentences),
                ("sentences, hint", "orders", sentences[::3]),
            ):
                runs["Maatu", kind] = laps(address_of(server, agent), clips) if clips else []
        base = model.environment["LITELLM_API_BASE"]
        for name, tuned in (("Pipecat", False), ("Pipecat tuned", True)):
            with pipecat.running(base, tuned) as address:
                both = laps(address, [*commands, *sentences])
            runs[name, "commands"] = both[: len(commands)]
            runs[name, "sentences"] = both[len(commands) :]
        with pipecat.running(base, tuned=True, hint=HINT) as address:
            runs["Pipecat tuned", "commands, hint"] = laps(address, commands)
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


def _ratios(runs: dict[tuple[str, str], list[Lap]]) -> list[Figure]:
    def against(ours: str, rival: str, theirs: str, most: float) -> Figure:
        ratio = percentile(runs["Maatu", ours], 50) / percentile(runs[rival, theirs], 50)
        return Figure(f"Against {rival}, p50, {ours}", ratio, "times", most)

    def p95(name: str) -> float:
        return percentile(runs[name, "commands"] + runs[name, "sentences"], 95)

    on_commands = [
        against("commands, hint", "Pipecat", "commands", 1 / 4),
        against("commands", "Pipecat", "commands", 1 / 4),
        against("commands, hint", "Pipecat tuned", "commands, hint", 1 / 3),
        against("commands", "Pipecat tuned", "commands", 1 / 3),
    ]
    if ("Maatu", "sentences") not in runs:
        return on_commands
    return [
        *on_commands,
        against("sentences", "Pipecat", "sentences", 2 / 3),
        Figure("Against Pipecat, p95, all clips", p95("Maatu") / p95("Pipecat"), "times", 1 / 2),
    ]
