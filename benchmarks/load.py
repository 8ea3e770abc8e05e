"""Many conversations at once, and memory over many turns, on loopback."""

import asyncio
import random
import time
from collections.abc import Sequence
from contextlib import closing

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.builds import Build
from benchmarks.clips import instant_model, synthetic
from benchmarks.figures import Figure, beside
from benchmarks.stopwatch import address_of, percentile, time_clips
from tests.support.server import Server

_CONVERSATIONS, _TURNS_EACH, _RECONNECTS = 200, 10, 500
_CLIENTS, _CONVERSATIONS_EACH = 8, 5
_CALLERS = 4
# A command, which a reflex answers, and a question for the instant model, by turns.
_SPOKEN = (
    "Add two.",
    "What should I cook for dinner tonight?",
    "Add five.",
    "Why is the sea salty?",
)


def measure(pair: Sequence[Build]) -> list[Figure]:
    now, then = pair
    with closing(instant_model()) as model:
        settings = {"MAATU_MAX_VOICE_CALLS": str(2 * _CALLERS), **model.environment}
        with then.server(**settings) as server:
            earlier_pace = asyncio.run(_pace(server))
            earlier_p95 = asyncio.run(_p95(server, _CALLERS))
        with now.server(**settings) as server:
            pace, p95 = asyncio.run(_pace(server)), asyncio.run(_p95(server, 2 * _CALLERS))
            crowded = asyncio.run(_text(server))
    callers = f"First audio at p95, {2 * _CALLERS} callers, and earlier {_CALLERS}"
    return [
        *beside(
            f"Typed turns, {_CLIENTS} clients", pace, earlier_pace, "/s", then.name, at_least=3
        ),
        *beside(callers, p95, earlier_p95, "ms", then.name, at_most=1),
        *crowded,
    ]


async def _pace(server: Server) -> float:
    async def converse(web: httpx.AsyncClient, session_id: str) -> None:
        for _ in range(_TURNS_EACH):
            body = {"session_id": session_id, "message": "2"}
            (await web.post("/v1/agents/counter/chat", json=body)).raise_for_status()

    async def client(web: httpx.AsyncClient, number: int) -> None:
        for conversation in range(_CONVERSATIONS_EACH):
            await converse(web, f"pace-{number}-{conversation}")

    async with httpx.AsyncClient(base_url=server.url, timeout=120) as web:
        await converse(web, "warm")
        began = time.perf_counter()
        await asyncio.gather(*(client(web, number) for number in range(_CLIENTS)))
    return _CLIENTS * _CONVERSATIONS_EACH * _TURNS_EACH / (time.perf_counter() - began)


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


async def _p95(server: Server, callers: int) -> float:
    clips, offsets = synthetic(_SPOKEN * 3), random.Random(0)
    calls = (
        time_clips(address_of(server, "counter"), clips, offsets.uniform(0, 8))
        for _ in range(callers)
    )
    laps = [lap for own in await asyncio.gather(*calls) for lap in own]
    if not all(lap.replies for lap in laps):
        raise RuntimeError(f"with {callers} callers, some got no answer")
    return percentile(laps, 95)
