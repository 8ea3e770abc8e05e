"""Many conversations at once, and memory over many turns, on loopback."""

import asyncio
import random
import time
from contextlib import closing
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.clips import instant_model, synthetic
from benchmarks.figures import Figure
from benchmarks.stopwatch import address_of, percentile, time_clips
from tests.support.server import SAMPLE_AGENTS, Server

_CONVERSATIONS, _TURNS_EACH, _RECONNECTS = 200, 10, 500
_CROWDS = (4, 8, 12, 16, 24)
_LONGEST_P95_MS = 1500
# A command, which a reflex answers, and a question for the instant model, by turns.
_SPOKEN = (
    "Add two.",
    "What should I cook for dinner tonight?",
    "Add five.",
    "Why is the sea salty?",
)


def measure(data: Path) -> list[Figure]:
    with closing(instant_model()) as model:
        settings = {"MAATU_MAX_VOICE_CALLS": str(max(_CROWDS)), **model.environment}
        with Server(data, "--agents", str(SAMPLE_AGENTS), **settings) as server:
            return [*asyncio.run(_text(server)), *asyncio.run(_voice(server))]


async def _text(server: Server) -> list[Figure]:
    async def converse(web: httpx.AsyncClient, session_id: str, amount: int, turns: int) -> int:
        """Each adds its own amount, so a total shows any state that was mixed up."""
        flaws = 0
        for turn in range(1, turns + 1):
            body = {"session_id": session_id, "message": str(amount)}
            answer = await web.post("/v1/agents/counter/chat", json=body)
            flaws += not answer.is_success or answer.json()["state"] != {"total": amount * turn}
        return flaws

    async def crowd(name: str, turns: int, reconnects: int) -> int:
        limits = httpx.Limits(max_connections=_CONVERSATIONS, max_keepalive_connections=0)
        async with httpx.AsyncClient(base_url=server.url, timeout=120, limits=limits) as web:
            talks = (converse(web, f"{name}{n}", 100 + n, turns) for n in range(_CONVERSATIONS))
            flaws = sum(await asyncio.gather(*talks))
        for _ in range(reconnects):
            async with connect(address_of(server, "counter")) as socket:
                await socket.recv()
        return flaws

    memory = psutil.Process(server.process.pid).memory_info
    await crowd("warm", 3, 50)
    before, began = memory().rss, time.perf_counter()
    flaws = await crowd("timed", _TURNS_EACH, 0)
    turns = _CONVERSATIONS * _TURNS_EACH
    pace = turns / (time.perf_counter() - began)
    await crowd("", 0, _RECONNECTS)
    growth = memory().rss / before
    return [
        Figure(f"Errors or mixed-up states, {_CONVERSATIONS} conversations at once", flaws, "", 0),
        Figure("  turns each second", pace, ""),
        Figure(f"Memory after {turns:,} turns and {_RECONNECTS} reconnects", growth, "times", 1.05),
    ]


async def _voice(server: Server) -> list[Figure]:
    clips, offsets = synthetic(_SPOKEN * 2), random.Random(0)
    figures, held = [], 0
    for callers in _CROWDS:
        calls = (
            time_clips(address_of(server, "counter"), clips, offsets.uniform(0, 8))
            for _ in range(callers)
        )
        laps = [lap for own in await asyncio.gather(*calls) for lap in own]
        figures.append(Figure(f"{callers} voice conversations, p95", percentile(laps, 95), "ms"))
        if figures[-1].value >= _LONGEST_P95_MS or not all(lap.replies for lap in laps):
            break
        held = callers
    return [*figures, Figure("Voice conversations held with p95 under 1.5 s", held, "")]
