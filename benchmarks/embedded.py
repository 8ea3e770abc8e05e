"""Spoken turns on the embedded model, and how soon an interruption frees it."""

import asyncio
import statistics
import time
from pathlib import Path

import psutil

from benchmarks.clips import synthetic
from benchmarks.figures import Figure
from benchmarks.stopwatch import address_of, percentile, speak_over, time_clips
from tests.support.server import SAMPLE_AGENTS, Server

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


def measure(data: Path) -> list[Figure]:
    with Server(data, "--agents", str(SAMPLE_AGENTS)) as server:
        chat, tools = (
            asyncio.run(time_clips(address_of(server, agent), synthetic(texts), wait_s=_WAIT_S))[1:]
            for agent, texts in (("llm", _QUESTIONS), ("counter", _ORDERS))
        )
        standard, pausing = (
            [asyncio.run(_freed_ms(server, can_pause)) for _ in range(_INTERRUPTIONS)]
            for can_pause in (False, True)
        )
    tools = [lap for lap in tools if lap.used_a_tool]
    return [
        Figure("Embedded model, first audio, p50", percentile(chat, 50), "ms", 2000),
        Figure("Embedded model, first audio, p95", percentile(chat, 95), "ms"),
        Figure(f"Embedded model, {len(tools)} tool turns, p50", percentile(tools, 50), "ms"),
        Figure("Embedded model freed by speech, p50", statistics.median(standard), "ms", 500),
        Figure("  for a client that can pause", statistics.median(pausing), "ms", 500),
    ]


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
