"""A conversation in the terminal."""

import asyncio
import json
import logging
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from app.conversation.events import End, State, Text, Traced, TurnEvent
from app.conversation.opening import opened
from app.conversation.trace import shortened
from app.conversation.turn import Conversations
from app.errors import BadInput, MaatuError
from app.kit.runtime import Runtime
from app.kit.turn import Caller
from app.settings import load_settings
from app.specs.agent import SpecAgent
from app.specs.approval import Decision, decide

Style = Literal["plain", "verbose", "quiet", "json"]


@dataclass(frozen=True)
class Chat:
    agent: str
    messages: list[str]
    """With none, they are read from standard input."""
    agents: Path | None = None
    session: str | None = None
    user: str = "me"
    style: Style = "plain"


def run(chat: Chat) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("google_adk").setLevel(logging.CRITICAL)
    runtime = Runtime(load_settings())
    try:
        sys.exit(asyncio.run(_converse(runtime, chat)))
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        if runtime.endpoint.embedded:
            runtime.endpoint.embedded.stop()


async def _converse(runtime: Runtime, chat: Chat) -> bool:
    """True if a turn failed."""
    if len(chat.user) > 64 or len(chat.session or "") > 128:
        raise BadInput("--user has 64 characters at most, and --session 128.")
    async with opened(runtime, chat.agents) as conversations:
        conversations.catalogue.find(chat.agent)
        person = f"terminal:{chat.user}"
        found = await conversations.records.conversation(person, chat.session or uuid.uuid4().hex)
        terminal = _Terminal(conversations, chat, Caller(found.id, person))
        has_failed = False
        for text in chat.messages or _typed("you> "):
            has_failed |= not await terminal.answer(text)
        return has_failed


def _typed(prompt: str) -> Iterator[str]:
    """It blocks the event loop, which has nobody else to serve."""
    while True:
        try:
            line = input(prompt if sys.stdin.isatty() else "").strip()
        except EOFError:
            return
        if line in ("exit", "quit"):
            return
        if line:
            yield line


def _show(text: str, end: str = "\n") -> None:
    """A model's text must not steer the terminal."""
    safe = (one if one in "\n\t" or not _is_control(one) else ascii(one)[1:-1] for one in text)
    print("".join(safe), end=end, flush=True)


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f"


class _Terminal:
    def __init__(self, conversations: Conversations, chat: Chat, caller: Caller) -> None:
        self._conversations, self._chat, self._caller = conversations, chat, caller
        self._speaker = ""

    async def answer(self, text: str) -> bool:
        chat, began = self._chat, time.monotonic()
        if chat.style in ("plain", "verbose") and (chat.messages or not sys.stdin.isatty()):
            _show(f"you> {text}")
        error: MaatuError | None = None
        try:
            turn = self._conversations.take_turn(chat.agent, self._caller, text, may_switch=True)
            async with aclosing(turn) as events:
                async for event in events:
                    self._tell(event, began)
                    error = event.error if isinstance(event, End) else error
        except MaatuError as refusal:
            error = refusal
        if error:
            print(f"maatu: {error}", file=sys.stderr)
        await self._ask_for_approvals()
        return error is None

    def _tell(self, event: TurnEvent, began: float) -> None:
        match self._chat.style, event:
            case "json", Traced(event=whole) if whole:
                print(whole.model_dump_json(exclude_none=True), flush=True)
            case "verbose", Traced(lines=lines):
                for line in (line for line in lines if line["kind"] != "reply"):
                    _show("  {ms:>6} ms  {author}  {kind}: {text}".format(**line))
            case "verbose", State(value=value):
                _show(f"{'state':>11}  {shortened(json.dumps(value, default=str))}")
            case "verbose", End():
                ms = round(1000 * (time.monotonic() - began))
                _show(
                    f"  {ms:>6} ms  model calls: {event.model_calls}\n{event.agent}> {event.reply}"
                )
            case "quiet", End():
                _show(event.reply)
            case "plain", Text():
                _show(" […] " * bool(event.withdraws), end="")
                _show(("" if self._speaker else f"{event.agent}> ") + event.delta, end="")
                self._speaker = event.agent
            case "plain", End():
                self._speaker = ""
                _show("")

    async def _ask_for_approvals(self) -> None:
        """Here the terminal stands in for the page."""
        name, caller = self._chat.agent, self._caller
        agent = self._conversations.catalogue.find(name).app.root_agent
        if not isinstance(agent, SpecAgent) or self._chat.messages:
            return
        for one in (await agent.sessions.load(caller)).saved.ledger.operations.values():
            if one.status == "awaiting_approval":
                _show(f"Approve {one.tool} with {json.dumps(one.arguments)}? [y/N]")
                agrees = next(_typed("approve> "), "").lower() in ("y", "yes")
                decision = Decision(operation=one.id, verdict="approve" if agrees else "decline")
                act = partial(self._conversations.act, caller, uuid.uuid4().hex)
                await decide(name, agent.sessions, caller, act, decision)
                after = (await agent.sessions.load(caller)).tasks.operation(one.id)
                _show(f"{one.tool}: {after.status}")
