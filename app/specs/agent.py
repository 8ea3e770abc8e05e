"""A spec as an ADK agent."""

import logging
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.agents.invocation_context import InvocationContext
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.events import Event
from google.adk.models import LlmRequest, LlmResponse

from app import kit
from app.kit.runtime import runtime
from app.llm.messages import message, offer_only, text_of
from app.specs import approval, prompt
from app.specs.bindings import Bindings
from app.specs.extraction import extracted
from app.specs.honesty import HonestModel
from app.specs.reading import load
from app.specs.sitting import Sitting, Sittings
from app.specs.stages import spoken_key
from app.specs.toolbox import Toolbox

logger = logging.getLogger(__name__)


class SpecAgent(LlmAgent):
    sittings: Sittings

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        turn = kit.turn_of(ctx)
        heard = await extracted((await self.sittings.load(turn.caller)).procedure, turn, _said(ctx))

        def begin(sitting: Sitting) -> None:
            sitting.saved.turns += 1
            sitting.procedure.write(heard)
            sitting.procedure.pass_turn()

        await self.sittings.change(turn.caller, begin)
        async for event in self._exact_words(ctx):
            yield event
        async with aclosing(super()._run_async_impl(ctx)) as events:
            async for event in events:
                yield event
        async for event in self._exact_words(ctx):
            yield event

    async def _exact_words(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        caller = kit.turn_of(ctx).caller
        while stages := (await self.sittings.load(caller)).procedure.unspoken:
            words = message("model", " ".join(stage.verbatim for stage in stages))
            yield Event(invocation_id=ctx.invocation_id, author=self.name, content=words)
            await self.sittings.change(caller, _mark_spoken)


def _mark_spoken(sitting: Sitting) -> None:
    procedure = sitting.procedure
    procedure.write(dict.fromkeys(map(spoken_key, procedure.unspoken), True))


def _said(ctx: InvocationContext) -> list[tuple[str, str]]:
    turns: list[tuple[str, str]] = []
    for event in ctx.session.events:
        if (words := text_of(event.content)) and event.author == "user":
            turns.append((words, ""))
        elif words and turns:
            turns[-1] = (turns[-1][0], f"{turns[-1][1]} {words}".strip())
    return turns


def build(file: Path, name: str) -> tuple[SpecAgent, kit.Profile]:
    """Raises `BadSpec`."""
    spec, warnings = load(file)
    for warning in warnings:
        logger.warning("%s: %s", file, warning)
    bindings = Bindings(file.parent, runtime().settings.tool_timeout)
    sittings = Sittings(name, spec, bindings)
    box = Toolbox(sittings)
    reply_from_tools = kit.before_model(None)

    async def instruction(context: ReadonlyContext) -> str:
        return prompt.instruction(spec, await sittings.load(kit.turn_of(context).caller))

    async def before_model(
        callback_context: CallbackContext, llm_request: LlmRequest
    ) -> LlmResponse | None:
        contents = llm_request.contents
        while len(contents) > 1 and contents[-1].role == "model":
            contents.pop()  # words said verbatim, which it must not try to continue
        if kit.uses_embedded_model() and not spec.model:
            # It does not learn from a refusal, so it is offered only what would be admitted.
            sitting = await sittings.load(kit.turn_of(callback_context).caller)
            offer_only(box.open_in(sitting), llm_request)
        return await reply_from_tools(callback_context, llm_request)

    async def state(caller: kit.Caller) -> dict[str, Any]:
        return approval.public_state(name, await sittings.load(caller))

    async def claims(turn: kit.Turn) -> bool:
        sitting = await sittings.load(turn.caller)
        return bool(sitting.saved.ledger.foreground or sitting.procedure.active)

    @asynccontextmanager
    async def lifespan() -> AsyncIterator[None]:
        try:
            yield
        finally:
            await bindings.close()

    agent = SpecAgent(
        name=name,
        description=spec.description,
        instruction=instruction,
        model=HonestModel(other=spec.model, sittings=sittings),
        tools=list(box.tools),
        before_model_callback=before_model,
        sittings=sittings,
    )
    title = (spec.name or name).replace("-", " ").replace("_", " ")
    return agent, kit.Profile(
        title=title[:1].upper() + title[1:],
        topics=tuple(filter(None, (unit.description for unit in spec.units.values()))),
        claims=claims,
        state=state,
        routes=approval.routes(name, sittings),
        lifespan=lifespan,
        panel="/static/js/spec-panel.js",
    )
