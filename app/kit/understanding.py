"""One agent's readers and policy, put to work on its turns."""

import asyncio
import json
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from google.adk.agents.context import Context
from google.adk.events import Event
from google.genai import types

from app.kit.agenda import Agenda
from app.kit.runtime import runtime
from app.kit.tools import READ_BACK, Call, Tool, signature_of
from app.kit.turn import Caller, Turn, turn_of, worded_in
from app.kit.words import Words
from app.language.gazetteer import gazetteer
from app.language.languages import find_language
from app.language.replies import check_replies
from app.language.text import plain_words
from app.understanding import common, pace
from app.understanding.decisions import Basis, Decision, Heard
from app.understanding.exchange import Exchange, Request, Situation
from app.understanding.policy import Deliberation
from app.understanding.reader import Candidate, Reader
from app.understanding.signatures import Signature

Understood: TypeAlias = Call | Sequence[Call] | str | None
Grammar: TypeAlias = Callable[[Turn], Awaitable[Understood]]

EXCHANGE = "maatu_exchange"
NOT_UNDERSTOOD = Basis.NONE.value
_CANDIDATES_TRACED = 3


class Understanding:
    """Making one checks the agent's `locales/`, and raises an error that names a mistake there."""

    def __init__(
        self,
        tools: Sequence[Tool | Signature],
        words: Words,
        *,
        grammar: Grammar | None = None,
        situation: Callable[[Turn], Awaitable[Situation]] | None = None,
        acts: Mapping[str, Tool] | None = None,
    ) -> None:
        self.words = words
        self._functions = {one.__name__: one for one in tools if not isinstance(one, Signature)}
        signatures = (one if isinstance(one, Signature) else signature_of(one) for one in tools)
        self.signatures = {one.name: one for one in signatures}
        self._grammar, self._situation = grammar, situation
        self._acts = {act: tool.__name__ for act, tool in (acts or {}).items()}
        self._readers: dict[str, Reader] = {}
        self._making = threading.Lock()
        check_replies(words.locales)
        self.reader("en").check()

    def reader(self, code: str) -> Reader:
        """Blocks the first time."""
        with self._making:
            if code not in self._readers:
                self._readers[code] = Reader(self.signatures, self.words.locales, code)
            return self._readers[code]

    def warm(self, code: str = "en") -> None:
        """Blocks while it learns, or loads what it learned before."""
        learner = runtime().learner()
        self.reader(code).model(learner)
        common.acts(learner, code)
        common.claims(learner, code)
        pace.pacings(learner, code)
        gazetteer()

    async def rank(self, text: str, code: str = "en", **leaning: float) -> list[Candidate]:
        """What the examples make of some words outside a turn, such as an imported row's."""
        return await asyncio.to_thread(
            lambda: self.reader(code).rank(runtime().learner(), text, leaning)
        )

    async def calls_in(self, turn: Turn, words: str) -> list[Call]:
        """What the examples surely make of those of a turn's words that a grammar has left."""
        heard = Heard(words, turn.caller.now())
        situation = replace(await self.situation(turn), question=None)  # the grammar answered it

        def requests() -> list[Request]:
            reader = self.reader(turn.caller.language.code)
            decision = Deliberation(
                reader, runtime().learner(), heard, Exchange(), situation
            ).decision
            return decision.waiting

        found = await runtime().reading.of(words, requests)
        return [Call(self._functions[one.tool], **one.arguments) for one in found]

    async def situation(self, turn: Turn) -> Situation:
        own = await self._situation(turn) if self._situation else Situation()
        return replace(own, acts={**self._acts, **own.acts})

    async def read(self, turn: Turn, events: Sequence[Event]) -> tuple[Deliberation, Decision]:
        """Once for each turn, whoever asks. `events` are the agent's own, from earlier turns."""
        key = (self, turn.text, turn.is_resumed)
        if key not in turn.memo:
            turn.memo[key] = await self._read(turn, events)
        reading: tuple[Deliberation, Decision] = turn.memo[key]
        return reading

    async def begin(self, context: Context) -> tuple[Agenda, Deliberation, Decision]:
        turn = turn_of(context)
        earlier = [
            one for one in context.session.events if one.invocation_id != context.invocation_id
        ]
        reading, decision = await self.read(turn, earlier)
        exchange = reading.exchange.model_copy(deep=True)

        async def read_back(request: Request) -> str | bool:
            return await self.read_back(context, request)

        agenda = Agenda(turn, self.words, reading.reader, reading.scene, exchange, read_back)
        agenda.said.append(reading.situation.preface)
        spoken = self.words.languages
        if (
            self.words.has_own_replies
            and turn.caller.language.code not in spoken
            and not exchange.has_told_languages
        ):
            names = [find_language(code).own_name for code in spoken]
            agenda.said.append(
                self.words.replies.reply(turn.caller.language.code, "languages", languages=names)
            )
            exchange.has_told_languages = True
        turn.notes += _notes(reading, decision)
        return agenda, reading, decision

    async def read_back(self, context: Context, request: Request) -> str | bool:
        if own := getattr(self._functions.get(request.tool), READ_BACK, None):
            return await own(turn_of(context), **request.arguments) or False
        return request.tool in self.signatures and self.signatures[request.tool].is_final

    async def answer(self, context: Context) -> AsyncGenerator[Event, None]:
        """A whole turn with no model, for a workflow's node to yield."""
        agenda, reading, decision = await self.begin(context)
        request = await agenda.follow(
            decision if decision.is_understood else giving_up(decision), reading.situation.question
        )
        while request:
            yield Event(**message_of(agenda, request))
            result = await self._functions[request.tool](tool_context=context, **request.arguments)
            part = types.Part.from_function_response(name=request.tool, response=result)
            yield Event(content=types.Content(role="user", parts=[part]))
            request = await agenda.take({"say": agenda.words.reply(agenda.turn, "failed")} | result)
        yield Event(**message_of(agenda, None))

    async def _read(self, turn: Turn, events: Sequence[Event]) -> tuple[Deliberation, Decision]:
        exchange, is_stale = exchange_in(events)
        situation = await self.situation(turn)
        heard = Heard(
            turn.text,
            turn.caller.now(),
            turn.is_murmur,
            is_stale or turn.is_resumed,
            turn.interrupted,
        )
        parsed = await self._grammar(turn) if self._grammar else None

        def deliberate() -> tuple[Deliberation, Decision]:
            reader = self.reader(turn.caller.language.code)
            reading = Deliberation(reader, runtime().learner(), heard, exchange, situation)
            if isinstance(parsed, str):
                reading.decision = Decision("the grammar", [], [("verbatim", {"words": parsed})])
                return reading, reading.decision
            calls = [parsed] if isinstance(parsed, Call) else parsed or []
            requests = [Request(tool=one.name, arguments=one.arguments) for one in calls]
            if calls:
                reading.decision = reading.adopting(requests, "the grammar")
            return reading, reading.decision

        return await runtime().reading.of(turn.text, deliberate)


def giving_up(decision: Decision) -> Decision:
    """What is left when no model can do better: a guess to agree to, or the question again."""
    if decision.guess:
        is_offered = decision.guess[0].needs_yes  # what only reads is tried at once
        return Decision("a guess", decision.guess, [("did_you_mean", {})] * is_offered)
    return replace(decision, replies=[("not_understood", {})])


def message_of(agenda: Agenda, request: Request | None) -> dict[str, Any]:
    """An event's fields. The exchange rides on it, so it is kept and forgotten with its turn."""
    parts = [types.Part(text=words)] if (words := agenda.flush()) else []
    if request:
        parts.append(types.Part.from_function_call(name=request.tool, args=request.arguments))
    return {
        "content": types.Content(role="model", parts=parts),
        "custom_metadata": worded_in(agenda.words.code_for(agenda.turn)) | kept(agenda),
    }


def kept(agenda: Agenda) -> dict[str, Any]:
    return {EXCHANGE: agenda.exchange.model_dump(mode="json", exclude_defaults=True)}


def exchange_in(events: Sequence[Event]) -> tuple[Exchange, bool]:
    """The latest, and whether a turn that left none has come since."""
    is_stale = False
    for event in reversed(events):
        if (stored := (event.custom_metadata or {}).get(EXCHANGE)) is not None:
            exchange = Exchange.model_validate(stored)
            # Calls that an interruption left unmade must not run at some later word.
            exchange.waiting = exchange.waiting if exchange.question else []
            for request in exchange.waiting:
                request.is_agreed = False
            return exchange, is_stale
        is_stale |= event.author == "user"
    return Exchange(), False


def idle_turn(caller: Caller) -> Turn:
    """Stands for the turn to come, when only the situation is wanted."""
    return Turn(caller, "", "", "")


def _notes(reading: Deliberation, decision: Decision) -> list[tuple[str, str]]:
    notes = []
    if "candidates" in vars(reading):
        likely = [one for one in reading.candidates[:_CANDIDATES_TRACED] if one.chance >= 0.01]
        act = [f"the act {reading.act}"] if vars(reading).get("act") else []
        notes.append(
            ("candidates", ", ".join([*act, *(f"{one.name} {one.chance:.2f}" for one in likely)]))
        )
    for one in decision.waiting or decision.guess:
        notes.append(
            (
                "arguments",
                f"{one.tool} {json.dumps(one.arguments, ensure_ascii=False, default=str)}",
            )
        )
    if leftover := reading.filling and reading.filling.leftover_words:
        notes.append(("leftover", plain_words(leftover)))
    return [*notes, ("decision", str(decision.why))]
