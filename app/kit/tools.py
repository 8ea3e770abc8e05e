"""Decorators that turn `async def name(turn, ...)` into an ADK tool."""

import functools
import inspect
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Concatenate, TypeAlias

import sqlalchemy as sa
from google.adk.tools import ToolContext
from google.genai import types
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from app.kit.runtime import runtime
from app.kit.turn import Turn, turn_of
from app.storage.tables import receipts
from app.understanding.signatures import Signature

Result: TypeAlias = dict[str, Any]
ToolBody: TypeAlias = Callable[Concatenate[Turn, ...], Awaitable[Result]]
Tool: TypeAlias = Callable[..., Awaitable[Result]]
ReadBack: TypeAlias = Callable[Concatenate[Turn, ...], Awaitable[str | None]]

SAY = "say"
THEN = "then"
UNDOABLE = "undoable"
NEEDS_YES = "needs_yes"
ASKING = "asking"
# Attributes of a tool.
SIGNATURE = "maatu_signature"
READ_BACK = "maatu_read_back"

_RECEIPT = sa.select(receipts.c.result).filter_by(
    **{name: sa.bindparam(name) for name in ("conversation_id", "turn_id", "step")}
)
_NEW_RECEIPT = receipts.insert()


class Call:
    """A tool call that needs no model."""

    def __init__(self, tool: Tool, /, **arguments: Any) -> None:
        self.name = tool.__name__
        self.arguments = {name: value for name, value in arguments.items() if value is not None}

    @property
    def part(self) -> types.Part:
        return types.Part.from_function_call(name=self.name, args=self.arguments)


def say(words: str, *, then: Tool | None = None, undoable: bool = False, **facts: Any) -> Result:
    """A result that is the reply, word for word. Any other result goes back to the model.

    `then` is another of the agent's tools, which runs without arguments while the words are being
    spoken. `undoable` lets a quick correction take this effect back, through the agent's `undo`.
    """
    extras = {THEN: then and then.__name__, UNDOABLE: undoable}
    return {SAY: words, **facts, **{key: value for key, value in extras.items() if value}}


def asking(words: str, call: Call, wants: str | None = None) -> Result:
    """A reply that is a question. The call is made on a yes or, with `wants`, with that answer."""
    arguments = to_jsonable_python(call.arguments)
    return {SAY: words, ASKING: {"tool": call.name, "arguments": arguments, "wants": wants}}


def signature_of(function: Tool) -> Signature:
    found: Signature = getattr(function, SIGNATURE, None) or Signature.of(function)
    return found


def tool(body: ToolBody) -> Tool:
    """A tool that only reads. Arguments of the wrong type never reach it."""
    _turn, *parameters = inspect.signature(body, eval_str=True).parameters.values()
    checks = {parameter.name: TypeAdapter(parameter.annotation) for parameter in parameters}

    @functools.wraps(body)
    async def run(*, tool_context: ToolContext, **arguments: Any) -> Result:
        checked = {}
        for name, value in arguments.items():
            try:
                checked[name] = checks[name].validate_python(value)
            except ValidationError as error:
                return {"error": f"{name}: {error.errors()[0]['msg']}"}
        turn = turn_of(tool_context)
        async with turn.calling:  # ADK runs the calls of one model reply at the same time
            return await body(turn, **checked)

    # ADK reads these to describe the tool to the model, which must not see `turn`.
    context = inspect.Parameter(
        "tool_context", inspect.Parameter.KEYWORD_ONLY, annotation=ToolContext
    )
    shown = [*parameters, context]
    del run.__wrapped__
    run.__signature__ = inspect.Signature(shown)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    setattr(run, SIGNATURE, replace(Signature.of(run), only_reads=True))
    return run


def effect(body: ToolBody) -> Tool:
    """A tool that writes, exactly once.

    Its writes and a receipt are one transaction, which an interruption cannot split. It holds the
    database's write lock, so do slow work before it, and call no model in it.
    """

    @functools.wraps(body)
    async def once(turn: Turn, /, **arguments: Any) -> Result:
        return await commit(turn, body, **arguments)

    return writes(tool(once))


def writes(function: Tool) -> Tool:
    """Marks a `tool` that changes something through `commit`."""
    signature_of(function).only_reads = False
    return function


def final(read_back: ReadBack | None = None) -> Callable[[Tool], Tool]:
    """Marks a tool that cannot be undone, so that it runs only on a yes.

    `read_back` takes the tool's arguments and words the question; None means that nothing is at
    stake this time. Without it, the kit reads the arguments back.
    """

    def mark(function: Tool) -> Tool:
        signature_of(function).is_final = True
        setattr(function, READ_BACK, read_back)
        return writes(function)

    return mark


async def commit(turn: Turn, body: ToolBody, /, **arguments: Any) -> Result:
    """Run `body` as an effect, from a tool that has slow work to do first."""
    database = runtime().database
    turn.steps += 1
    key = {"conversation_id": turn.caller.conversation, "turn_id": turn.id, "step": turn.steps}

    async def write() -> Result:
        if earlier := await database.query(_RECEIPT, key):
            return dict(earlier[0].result)
        result = await body(turn, **arguments)
        receipt = {"agent": turn.agent, "tool": body.__name__, "result": result}
        await database.execute(_NEW_RECEIPT, key | receipt)
        return result

    async with turn.writing:
        return await database.transaction(write)
