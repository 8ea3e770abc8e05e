"""A client that directs the plain model itself, as it would direct OpenAI's."""

import asyncio
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from google.genai import types

from app.conversation.brief import Brief
from app.conversation.plain import SPOKEN_STYLE
from app.conversation.reply import UNSTORABLE
from app.errors import BadInput
from app.llm.messages import message, text_of
from app.web.realtime.fields import Directions, NamedTool
from app.web.realtime.ledger import Item, Ledger, new_item, words_in
from app.web.realtime.outbox import new_id

_HISTORY_CHARACTERS = 64_000
_NO_RESULT = json.dumps({"error": "No result has come from the application."})
# Chat templates need the user to have the first word and the last.
_OPENING = "(The conversation has just begun. Speak first.)"
_GOING_ON = "(Go on, as your instructions say.)"


class Steering:
    def __init__(self, ledger: Ledger, patience_s: float) -> None:
        self.is_on = False
        """From the first time that the client does more than talk."""
        self.directions = Directions()
        self.earlier: list[types.Content] | None = None
        """What was said before this socket."""
        self._ledger = ledger
        self._patience_s = patience_s
        self._waiting: dict[str, asyncio.TimerHandle] = {}

    def direct(self, changes: Directions) -> None:
        self.directions = self.directions.changed_by(changes)
        self.is_on |= self.directions != Directions()

    def await_result(self, call_id: str) -> None:
        """If none comes in time, an output says so. A later one still takes its place."""

        def give_up() -> None:
            del self._waiting[call_id]
            about = [item["type"] for item in self._ledger if item.get("call_id") == call_id]
            if about == ["function_call"]:
                fields = {"call_id": call_id, "output": _NO_RESULT}
                self._ledger.add_finished(
                    new_item(new_id("item"), "function_call_output", **fields)
                )

        self._waiting[call_id] = asyncio.get_running_loop().call_later(self._patience_s, give_up)

    def briefing(
        self, changes: Directions, context: list[Item] | None = None, is_aside: bool = False
    ) -> Callable[[str], Brief]:
        """Makes the brief once the words are known, given any that are not in an item yet."""
        directions = self.directions.changed_by(changes)
        tools, choice = directions.tools or [], directions.tool_choice
        if isinstance(choice, NamedTool):
            tools = [tool for tool in tools if tool.name == choice.name]
        must_call = choice not in (None, "auto", "none")
        declared = [
            types.FunctionDeclaration(
                name=tool.name, description=tool.description, parameters_json_schema=tool.parameters
            )
            for tool in tools
            if choice != "none"
        ]
        limit = directions.max_output_tokens

        def brief(unlisted: str) -> Brief:
            if must_call and not tools:
                raise BadInput("tool_choice asks for a tool that is not in tools.")
            items = list(self._ledger if context is None else context)
            instructions = [directions.instructions or ""]
            while items and items[0].get("role") == "system":
                instructions.append(words_in(items.pop(0)))
            contents = [*((context is None and self.earlier) or []), *_contents_of(items)]
            return Brief(
                instruction="\n".join(instructions).strip() or SPOKEN_STYLE,
                contents=_answerable([*contents, *([message("user", unlisted)] * bool(unlisted))]),
                tools=declared,
                must_call=must_call,
                speaks_first=not (contents or unlisted),
                most_tokens=limit if isinstance(limit, int) else None,
                is_aside=is_aside,
            )

        return brief

    def close(self) -> None:
        for timer in self._waiting.values():
            timer.cancel()


def _contents_of(items: list[Item]) -> Iterable[types.Content]:
    """A model wants each call and its result together, so the call moves to where the result is."""
    calls = {item["call_id"]: item for item in items if item["type"] == "function_call"}
    latest = {item["call_id"]: item for item in items if "call_id" in item}
    for item in items:
        words = UNSTORABLE.sub("", words_in(item))
        if item["type"] == "message" and words:
            role = "model" if item["role"] == "assistant" else "user"
            yield message(
                role, f"(From the system: {words})" if item["role"] == "system" else words
            )
        elif (call := calls.get(item.get("call_id"))) and latest[call["call_id"]] is item:
            named = {"id": call["call_id"], "name": call["name"]}
            asked = types.FunctionCall(**named, args=_as_object(call["arguments"], "arguments"))
            result = _as_object(_NO_RESULT if item is call else words, "result")
            returned = types.FunctionResponse(**named, response=result)
            yield types.Content(role="model", parts=[types.Part(function_call=asked)])
            yield types.Content(role="user", parts=[types.Part(function_response=returned)])


def _as_object(text: str, name: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), dict):
            return value
    return {name: text}


def _answerable(contents: list[types.Content]) -> list[types.Content]:
    """The latest whole turns that fit."""
    start, size = len(contents), 0
    for at in reversed(range(len(contents))):
        size += len(contents[at].model_dump_json(exclude_none=True))
        if size > _HISTORY_CHARACTERS and start < len(contents):
            break
        if at == 0 or (contents[at].role == "user" and text_of(contents[at])):
            start = at
    kept = contents[start:]
    if not kept or kept[0].role != "user":
        kept.insert(0, message("user", _OPENING))
    return kept if kept[-1].role == "user" else [*kept, message("user", _GOING_ON)]
