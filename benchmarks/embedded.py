"""Spoken turns on the embedded model, and how soon an interruption frees it."""

import asyncio
import statistics
import time
from collections.abc import Sequence

import psutil

from benchmarks.builds import Build
from benchmarks.clips import synthetic
from benchmarks.figures import Figure, beside
from benchmarks.stopwatch import Lap, address_of, percentile, speak_over, time_clips
from tests.support.server import Server

_QUESTIONS = (
    "Hello, can you hear me?",
    "Why is the sky blue?",
    "What do bees eat in winter?",
    "Give me a name for a bakery.",
    "How far away is the moon?",
    "What should I cook tonight?",
    "Who wrote Pride and Prejudice?",
    "Tell me something about owls.",
    "How do I keep basil alive?",
)
_ORDERS = tuple(f"Please put {amount} more on the total." for amount in (11, 12, 30, 40, 15))
_INTERRUPTIONS = 5
_SAMPLE_S = 0.05
_WAIT_S = 60


def measure(pair: Sequence[Build]) -> list[Figure]:
    now, then = pair
    with now.server() as server:
        chat, tools = spoken_turns(server)
        standard, pausing = (
            [asyncio.run(_freed_ms(server, can_pause)) for _ in range(_INTERRUPTIONS)]
            for can_pause in (False, True)
        )
    with then.server() as server:
        earlier_chat, earlier_tools = spoken_turns(server)

    def against(name: str, laps: list[Lap], earlier: list[Lap], most: float) -> list[Figure]:
        both = (percentile(laps, 50), percentile(earlier, 50))
        return beside(f"Embedded model, {name}, p50", *both, "ms", then.name, at_most=most)

    return [
        *against("first audio", chat, earlier_chat, 0.6),
        Figure("Embedded model, first audio, p95", percentile(chat, 95), "ms"),
        *against(f"{len(tools)} tool turns", tools, earlier_tools, 1 / 3),
        Figure("Embedded model freed by speech, p50", statistics.median(standard), "ms", 500),
        Figure("  for a client that can pause", statistics.median(pausing), "ms", 500),
    ]


def spoken_turns(server: Server) -> tuple[list[Lap], list[Lap]]:
    """Questions, and orders that only the model can turn into a tool call."""
    chat, tools = (
        asyncio.run(time_clips(address_of(server, agent), synthetic(texts), wait_s=_WAIT_S))[1:]
        for agent, texts in (("llm", _QUESTIONS), ("counter", _ORDERS))
    )
    return chat, [lap for lap in tools if lap.used_a_tool]


async def _freed_ms(server: Server, can_pause: bool) -> float:
    """From the first sound of the user's speech until the model's process stops computing."""
    family = psutil.Process(server.process.pid).children()
    [model] = [child for child in family if "app.models.llama_server" in child.cmdline()]
    [objection] = synthetic(["Wait a moment, I have a completely different question for you."])
    address = address_of(server, "llm")
    async with speak_over(address, "Tell me a long story.", objection, can_pause) as began:
        while True:
            used, at = model.cpu_times().user, time.perf_counter()
            await asyncio.sleep(_SAMPLE_S)
            if model.cpu_times().user == used:
                return 1000 * (at - began)
