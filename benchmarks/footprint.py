"""Start-up time, and peak memory over a spoken workload."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import httpx
import psutil

from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import encode_mp3
from app.speech.synthesiser import Synthesiser
from benchmarks.builds import Build
from benchmarks.figures import Figure, beside
from tests.support.server import Server

_SAMPLE_EVERY_S = 0.05
_CONVERSATIONS = 3
_WORKLOAD = (
    ("orchestrator", "The street light on Mill Road in Leeds has been out since Monday evening."),
    ("orchestrator", "Yes, please file it."),
    ("orchestrator", "Who wrote Pride and Prejudice?"),
    ("llm", "Why does the moon change its shape?"),
    ("llm", "I would like to hear more about that, and about the tides. " * 8),
)


def measure(pair: Sequence[Build], remote: dict[str, str]) -> list[Figure]:
    now, then = pair
    start_s, peak_gb = start_and_peak(now, {})
    earlier_s, _ = start_and_peak(then, {}, conversations=0)
    remote_s, remote_gb = start_and_peak(now, remote)
    return [
        *beside("Warm start, default models", start_s, earlier_s, "s", then.name, at_most=0.5),
        Figure("Peak memory, default models", peak_gb, "GB", 4),
        Figure("Warm start, remote model", remote_s, "s"),
        Figure("Peak memory, remote model", remote_gb, "GB", 1.2),
    ]


def start_and_peak(
    build: Build, settings: dict[str, str], conversations: int = _CONVERSATIONS
) -> tuple[float, float]:
    """In seconds and gigabytes."""
    voice = Synthesiser(ModelFiles(Settings()).voice("en_US-john-medium"), threads=1)
    clips = [(agent, encode_mp3(voice.speak(text))) for agent, text in _WORKLOAD]
    with build.server(**settings):
        pass  # fetches what is missing, so that the timed start is a warm one
    began = time.perf_counter()
    with build.server(**settings) as server, httpx.Client(base_url=server.url, timeout=300) as web:
        if web.get("/ready").json()["status"] != "ok":
            raise RuntimeError("the server started, but is not ready")
        start_s = time.perf_counter() - began
        with resident_bytes(server) as samples:
            for conversation in range(conversations):
                for agent, clip in clips:
                    query = {"mode": "agent", "agent_name": agent, "session_id": str(conversation)}
                    answer = web.post("/v1/speech_to_speech", params=query, files={"file": clip})
                    answer.raise_for_status()
    return start_s, max(samples, default=0) / 1e9


@contextmanager
def resident_bytes(server: Server) -> Iterator[list[int]]:
    samples: list[int] = []
    done = threading.Event()
    parent = psutil.Process(server.process.pid)
    family = [parent, *parent.children(recursive=True)]

    def sample() -> None:
        while not done.wait(_SAMPLE_EVERY_S):
            samples.append(sum(process.memory_info().rss for process in family))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()
