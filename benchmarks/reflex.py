"""What a reflex turn adds to an HTTP request, in a short conversation and in a long one."""

import itertools
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import httpx

from benchmarks.builds import Build
from benchmarks.figures import Figure
from tests.support.server import Server

_EVENTS_PER_TURN = 4  # the message, a tool call, its result, the reply
_EARLIER_EVENTS = (10, 1000)
_ROUNDS = 40


def measure(data: Path, settings: dict[str, str]) -> list[Figure]:
    # No two messages are alike, so that no cache of embeddings can answer for one.
    messages = (f"There is a pothole at {number} Mill Road" for number in itertools.count(1))
    figures = []
    with Server(data, **settings) as server, httpx.Client(base_url=server.url) as web:
        for agent in ("fix_my_city", "orchestrator"):
            added = _added_ms(web, agent, messages)
            few, many = (added[events] for events in _EARLIER_EVENTS)
            figures += [
                Figure(f"Reflex turn, {agent}, {events:,} earlier events", ms, "ms", 60)
                for events, ms in added.items()
            ]
            figures.append(Figure("  long conversation against short", many / few, "times"))
    return figures


def beside_an_earlier(pair: Sequence[Build], settings: dict[str, str]) -> list[Figure]:
    """Both servers run at once, and take the same turns by turns."""
    servers = [build.server("--no-voice", **settings) for build in pair]
    figures = []
    with servers[0], servers[1], httpx.Client() as web:
        for agent in ("fix_my_city", "orchestrator"):
            seconds = defaultdict(list)
            for number, server in itertools.product(range(1, _ROUNDS), servers):
                words = (f"There is a pothole at {number} Mill Road", "Leeds", "yesterday", "noon")
                for message in words:
                    body = {"session_id": f"{agent}-{number}", "message": message}
                    answer = web.post(f"{server.url}/v1/agents/{agent}/chat", json=body)
                    seconds[server].append(answer.raise_for_status().elapsed.total_seconds())
            now, then = (statistics.median(seconds[server]) for server in servers)
            figures += [
                Figure(f"Typed turn, {agent}", 1000 * now, "ms"),
                Figure(f"  against {pair[1].name}", now / then, "times", at_most=1),
            ]
    return figures


def _added_ms(web: httpx.Client, agent: str, messages: Iterator[str]) -> dict[int, float]:
    """The median turn less the median `/health`, with the cases interleaved."""

    def turn(session_id: str) -> float:
        body = {"session_id": f"{agent}-{session_id}", "message": next(messages)}
        began = time.perf_counter()
        answer = web.post(f"/v1/agents/{agent}/chat", json=body).raise_for_status().json()
        if answer["model_calls"] or answer["agent"] != "fix_my_city":
            raise RuntimeError(f"that was not a reflex turn: {answer}")
        return time.perf_counter() - began

    def fill(session_id: str, events: int) -> str:
        for _ in range(-(-events // _EVENTS_PER_TURN)):
            turn(session_id)
        return session_id

    few, many = _EARLIER_EVENTS
    long = fill("long", many)
    seconds: dict[int, list[float]] = defaultdict(list)
    bare = []
    for round_number in range(_ROUNDS):
        seconds[few].append(turn(fill(f"short-{round_number}", few)))
        seconds[many].append(turn(long))
        bare.append(web.get("/health").elapsed.total_seconds())
    floor = statistics.median(bare)
    return {events: 1000 * (statistics.median(times) - floor) for events, times in seconds.items()}
