"""A scripted stand-in for a model: an OpenAI-compatible endpoint on loopback."""

import json
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

DEFAULT_REPLY = "This is the model speaking."


@dataclass
class ToolUse:
    name: str
    arguments: dict[str, Any] | str


@dataclass
class Refusal:
    status: int
    message: str


@dataclass
class Delta:
    """A chunk as a provider sends it, for what the other steps cannot say."""

    fields: dict[str, Any]
    finish_reason: str | None = None


# Text, a tool call, an HTTP status to fail with, or an event to wait for before going on.
Step = str | ToolUse | int | threading.Event | Delta


class ScriptedModel:
    def __init__(self, usual_reply: Callable[[], str] = lambda: DEFAULT_REPLY) -> None:
        self._usual_reply = usual_reply
        self.requests: list[dict[str, Any]] = []
        self.audio_requests: list[tuple[str, str, bytes]] = []
        self.audio_answers: dict[str, bytes] = {}
        """What `transcriptions` and `speech` return."""
        self.manners: Callable[[dict[str, Any]], Refusal | None] = lambda _request: None
        """Sees each request first, and may refuse it as a provider would."""
        self._script: deque[tuple[Step, ...]] = deque()
        self._gates: list[threading.Event] = []
        fake = self

        class Handler(BaseHTTPRequestHandler):
            disable_nagle_algorithm = True

            def do_POST(self) -> None:
                with suppress(ConnectionError):  # the caller may hang up in mid-answer
                    fake._answer(self)

            def log_message(self, *_: Any, **__: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    @property
    def environment(self) -> dict[str, str]:
        base = f"http://127.0.0.1:{self._server.server_port}/v1"
        return {"LITELLM_MODEL_NAME": "stand-in", "LITELLM_API_BASE": base}

    def will(self, *steps: Step, times: int = 1) -> None:
        """Queue the answer to the next request."""
        self._script.extend([steps] * times)

    def gate(self) -> threading.Event:
        self._gates.append(threading.Event())
        return self._gates[-1]

    def history(self) -> list[tuple[str, str]]:
        """The roles and words of the latest prompt, without its instruction."""
        return [(one["role"], one.get("content", "")) for one in self.requests[-1]["messages"][1:]]

    def reset(self) -> None:
        while self._gates:
            self._gates.pop().set()
        self._script.clear()
        self.manners = lambda _request: None
        self.requests.clear()
        self.audio_requests.clear()
        self.audio_answers.clear()

    def close(self) -> None:
        self.reset()
        self._server.shutdown()
        self._server.server_close()

    def _answer_with_audio(self, http: BaseHTTPRequestHandler, body: bytes) -> None:
        job = http.path.rpartition("/")[2]
        self.audio_requests.append((job, http.headers["Authorization"], body))
        if job not in self.audio_answers:
            http.send_error(503)
            return
        http.send_response(200)
        http.end_headers()
        http.wfile.write(self.audio_answers[job])

    def _answer(self, http: BaseHTTPRequestHandler) -> None:
        body = http.rfile.read(int(http.headers["Content-Length"]))
        if "/audio/" in http.path:
            self._answer_with_audio(http, body)
            return
        self.requests.append(json.loads(body))
        if refusal := self.manners(self.requests[-1]):
            http.send_response(refusal.status)
            http.send_header("Content-Type", "application/json")
            http.end_headers()
            http.wfile.write(json.dumps({"error": {"message": refusal.message}}).encode())
            return
        steps = self._script.popleft() if self._script else (self._usual_reply(),)
        if steps and isinstance(steps[0], int):
            http.send_error(steps[0])
            return
        http.send_response(200)
        http.send_header("Content-Type", "text/event-stream")
        http.end_headers()

        def send(delta: dict[str, Any], finish: str | None = None) -> None:
            choice = {"index": 0, "delta": delta, "finish_reason": finish}
            chunk = {"id": "1", "object": "chat.completion.chunk", "choices": [choice]}
            http.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

        calls, has_finished = 0, False
        for step in steps:
            if isinstance(step, threading.Event):
                step.wait(timeout=120)
            elif isinstance(step, Delta):
                send(step.fields, step.finish_reason)
                has_finished = step.finish_reason is not None
            elif isinstance(step, ToolUse):
                raw = (
                    step.arguments
                    if isinstance(step.arguments, str)
                    else json.dumps(step.arguments)
                )
                call = {
                    "index": calls,
                    "id": f"call{len(self.requests)}-{calls}",
                    "type": "function",
                }
                send({"tool_calls": [call | {"function": {"name": step.name, "arguments": raw}}]})
                calls += 1
            else:
                send({"role": "assistant", "content": step})
        if not has_finished:
            send({}, "tool_calls" if calls else "stop")
        http.wfile.write(b"data: [DONE]\n\n")
