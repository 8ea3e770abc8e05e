"""A turn's ADK events as short lines, the same in the terminal and on the page."""

import json
from collections.abc import Iterator
from typing import Any

from google.adk.events import Event
from google.genai import types
from typing_extensions import TypedDict  # the one that pydantic can read on Python 3.11

from app.kit.turn import UNHEARD

MOST_LINES = 100
_LONGEST_VALUE = 300


class Line(TypedDict):
    ms: int
    """Since the turn began."""
    author: str
    kind: str
    text: str


def lines_of(event: Event, ms: int) -> Iterator[Line]:
    is_unheard = event.custom_metadata == UNHEARD
    for part in (event.content and event.content.parts) or []:
        for kind, text in _described(part, is_unheard):
            yield Line(ms=ms, author=event.author, kind=kind, text=shortened(text))
    if event.error_code:
        text = shortened(event.error_message or event.error_code)
        yield Line(ms=ms, author=event.author, kind="error", text=text)


def shortened(text: str) -> str:
    text = text.encode(errors="replace").decode().replace("\0", "")
    hidden = len(text) - _LONGEST_VALUE
    return f"{text[:_LONGEST_VALUE]}… ({hidden} more characters)" if hidden > 0 else text


def _described(part: types.Part, is_unheard: bool) -> Iterator[tuple[str, str]]:
    if part.text and not part.thought:
        yield "draft" if is_unheard else "reply", part.text
    if call := part.function_call:
        yield "tool call", f"{call.name}({_compact(call.args) if call.args else ''})"
    if result := part.function_response:
        yield "tool result", f"{result.name}: {_compact(result.response)}"
    if code := part.executable_code:
        yield "code", code.code or ""
    if run := part.code_execution_result:
        yield "code output", run.output or str(run.outcome)
    if blob := part.inline_data:
        yield "inline data", f"{blob.mime_type}, {len(blob.data or b'')} bytes"
    if file := part.file_data:
        yield "file", f"{file.file_uri} ({file.mime_type})"


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
