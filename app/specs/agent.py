"""A spec as an ADK agent."""

import logging
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.events import Event

from app import kit
from app.kit.listening import listening_for
from app.kit.runtime import runtime
from app.llm.messages import message, text_of
from app.specs import approval, prompt
from app.specs.bindings import Bindings
from app.specs.callbacks import SpecCallbacks, has_capable_model
from app.specs.claims import HonestModel
from app.specs.extraction import extracted
from app.specs.forms import Forms
from app.specs.problems import CallFailed
from app.specs.reading import load
from app.specs.session import Session, Sessions
from app.specs.shape import Spec
from app.specs.toolbox import Toolbox
from app.specs.understanding import SpecUnderstanding, is_correction
from app.specs.wording import SpecWords
from app.understanding.decisions import Basis
from app.understanding.exchange import Request

logger = logging.getLogger(__name__)


class SpecAgent(LlmAgent):
    sessions: Sessions
    understanding: SpecUnderstanding

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        await self._begin(ctx)
        async for event in self._exact_words(ctx):
            yield event
        async with aclosing(super()._run_async_impl(ctx)) as events:
            async for event in events:
                yield event
        async for event in self._exact_words(ctx):
            yield event

    async def _begin(self, ctx: InvocationContext) -> None:
        """Writes what was said before the turn is counted, or an answer would count as a stall."""
        turn, forms = kit.turn_of(ctx), self.understanding.forms
        earlier = [one for one in ctx.session.events if one.invocation_id != ctx.invocation_id]
        reading, decision = await self.understanding.read(turn, earlier)
        procedure, more = (await self.sessions.load(turn.caller)).procedure, []
        if form := forms.details_of(procedure.unit):
            is_capable = has_capable_model(self.sessions.spec)
            values = await extracted(procedure, form, reading, decision, _said(ctx), is_capable)
            more = [Request(tool=form.signature.name, arguments=values)] if values else []

        def begin(session: Session) -> None:
            session.saved.turns += 1
            session.saved.heard = session.saved.heard or {}
            for request in (*decision.waiting, *more):
                if request.tool in forms.all:
                    forms.note(session, request, is_correction(reading))
            session.procedure.pass_turn()
            if more or session.procedure.active != procedure.active:  # the question has lapsed
                reading.question, decision.asks_again, decision.guess = None, False, []
                decision.holds = decision.keeps_quiet = False
                if not decision.is_understood and forms.due(session):
                    decision.basis, decision.why = Basis.ANSWER, "the spec's extract"

        await self.sessions.change(turn.caller, begin)

    async def _exact_words(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        caller = kit.turn_of(ctx).caller
        while stages := (await self.sessions.load(caller)).procedure.unspoken:
            words = message("model", " ".join(stage.verbatim for stage in stages))
            yield Event(invocation_id=ctx.invocation_id, author=self.name, content=words)
            await self.sessions.change(caller, lambda one: one.procedure.mark_spoken())


def _said(ctx: InvocationContext) -> list[tuple[str, str]]:
    turns: list[tuple[str, str]] = []
    for event in ctx.session.events:
        if (words := text_of(event.content)) and event.author == "user":
            turns.append((words, ""))
        elif words and turns:
            turns[-1] = (turns[-1][0], f"{turns[-1][1]} {words}".strip())
    return turns


async def _compile(file: Path, spec: Spec, bindings: Bindings) -> None:
    """Before anyone is waiting for an answer. A failure must not keep the other agents down."""
    one_for_each_server = {tool.mcp: tool for unit in spec.units.values() for tool in unit.tools}
    for tool in one_for_each_server.values():
        try:
            await bindings.compile(tool)
        except CallFailed as failure:
            logger.warning("%s: %s", file, failure)
            return  # a project's skills would each fail the same way, and calls try again


def build(file: Path, name: str) -> tuple[SpecAgent, kit.Profile]:
    """Raises `BadSpec`, or `BadLocale` for a mistake in its examples or replies."""
    spec, warnings = load(file)
    for warning in warnings:
        logger.warning("%s: %s", file, warning)
    bindings = Bindings(file.parent, runtime().settings.tool_timeout)
    sessions = Sessions(name, spec, bindings)
    words = SpecWords(file)
    box = Toolbox(sessions, words)
    forms = Forms(spec, box)
    understanding = SpecUnderstanding(forms, sessions, words)

    async def instruction(context: ReadonlyContext) -> str:
        return prompt.instruction(spec, await sessions.load(kit.turn_of(context).caller))

    async def state(caller: kit.Caller) -> dict[str, Any]:
        return approval.public_state(name, await sessions.load(caller))

    async def claims(turn: kit.Turn) -> bool:
        session = await sessions.load(turn.caller)
        return bool(session.saved.ledger.foreground or session.procedure.active)

    @asynccontextmanager
    async def lifespan() -> AsyncIterator[None]:
        try:
            await _compile(file, spec, bindings)
            yield
        finally:
            await bindings.close()

    agent = SpecAgent(
        name=name,
        description=spec.description,
        instruction=instruction,
        model=HonestModel(other=spec.model, sessions=sessions, forms=forms, words=words),
        tools=list(box.tools),
        sessions=sessions,
        understanding=understanding,
    )
    SpecCallbacks(understanding).attach_to(agent)
    title = (spec.name or name).replace("-", " ").replace("_", " ")
    return agent, kit.Profile(
        title=title[:1].upper() + title[1:],
        topics=tuple(filter(None, (unit.description for unit in spec.units.values()))),
        claims=claims,
        understanding=understanding,
        listening=partial(listening_for, name, understanding),
        follow_ups=tuple(understanding.described),
        state=state,
        routes=approval.routes(name, sessions),
        lifespan=lifespan,
        panel="/static/js/spec-panel.js",
    )
