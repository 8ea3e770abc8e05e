"""How much six senders of long, repetitive messages slow another user's turn."""

import itertools
import random
import statistics
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.figures import Figure
from tests.support.long_messages import STATES, long_message
from tests.support.server import Server

_SENDERS = 6
_TURNS = 150
_PAUSE_S = 0.1
_PATIENCE_S = 300


def measure(data: Path, settings: dict[str, str]) -> list[Figure]:
    stopped, numbers = threading.Event(), itertools.count(1)
    with (
        Server(data, "--no-voice", **settings) as server,
        httpx.Client(base_url=server.url, timeout=_PATIENCE_S) as web,
        ThreadPoolExecutor(_SENDERS) as senders,
    ):

        def say(agent: str, session_id: str, message: str) -> float:
            body = {"session_id": session_id, "message": message}
            return web.post(f"/v1/agents/{agent}/chat", json=body).elapsed.total_seconds()

        def residents_turns() -> list[float]:
            seconds = []
            for number in itertools.islice(numbers, _TURNS):
                words = f"There is a pothole at {number} Mill Road"
                seconds.append(say("orchestrator", uuid.uuid4().hex, words))
                time.sleep(_PAUSE_S)
            return seconds

        def send(seed: int) -> None:
            chance = random.Random(seed)
            while not stopped.is_set():
                agent, session_id = chance.choice(list(STATES)), uuid.uuid4().hex
                for words in chance.choice(STATES[agent]):
                    say(agent, session_id, words)
                for _ in range(10):
                    if not stopped.is_set():
                        say(agent, session_id, long_message(chance))

        alone = residents_turns()
        sending = [senders.submit(send, seed) for seed in range(_SENDERS)]
        try:
            beside = residents_turns()
        finally:
            stopped.set()
        for one in sending:
            one.result()
    usual = statistics.median(alone)
    return [
        Figure("A resident's turn alone, p50", 1000 * usual, "ms"),
        Figure("  beside six senders, p50", statistics.median(beside) / usual, "times", at_most=5),
        Figure("  beside six senders, slowest", max(beside), "s"),
    ]
