"""Start-up time, and peak memory over a spoken workload."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import encode_mp3
from app.speech.synthesiser import Synthesiser
from benchmarks.figures import Figure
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


def measure(label: str, data: Path, settings: dict[str, str], most_gb: float) -> list[Figure]:
    voice = Synthesiser(ModelFiles(Settings()).voice("en_US-john-medium"), threads=1)
    clips = [(agent, encode_mp3(voice.speak(text))) for agent, text in _WORKLOAD]
    with Server(data, **settings):
        pass  # fetches what is missing, so that the timed start is a warm one
    began = time.perf_counter()
    with Server(data, **settings) as server, httpx.Client(base_url=server.url, timeout=300) as web:
        if web.get("/ready").json()["status"] != "ok":
            raise RuntimeError("the server started, but is not ready")
        start_s = time.perf_counter() - began
        with _resident_bytes(psutil.Process(server.process.pid)) as samples:
            for conversation in range(_CONVERSATIONS):
                for agent, clip in clips:
                    query = {"mode": "agent", "agent_name": agent, "session_id": str(conversation)}
                    answer = web.post("/v1/speech_to_speech", params=query, files={"file": clip})
                    answer.raise_for_status()
    return [
        Figure(f"Warm start, {label}", start_s, "s", 30),
        Figure(f"Peak memory, {label}", max(samples) / 1e9, "GB", most_gb),
    ]


@contextmanager
def _resident_bytes(server: psutil.Process) -> Iterator[list[int]]:
    samples: list[int] = []
    done = threading.Event()
    family = [server, *server.children(recursive=True)]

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
