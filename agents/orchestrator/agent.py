"""The orchestrator as an ADK agent."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import lru_cache

from google.adk.agents import LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event
from pydantic import BaseModel

from agents.orchestrator.honesty import vet
from agents.orchestrator.routing import Router
from app import kit

_LONGEST_VOCABULARY = 200
_ASKS_FOR_HELP = re.compile(
    r"(?:(?:hi|hello|hey|so) )?(?:help(?: me)?|what (?:else )?can (?:you|i) (?:do|help"
    r"(?: me)? with)"
    r"(?: here| for me)?|what do you do|how can you help(?: me)?)"
)


class Thread(BaseModel):
    specialist: str | None = None
    """Whose exchange the next turn may continue."""
    is_aside: bool = False
    """Small talk has come in between."""


THREAD = kit.Stored("orchestrator.thread", Thread)


@lru_cache(maxsize=1)
def _router_for(specialists: tuple[kit.Specialist, ...]) -> Router:
    return Router(specialists)


class Orchestrator(LlmAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        turn = kit.turn_of(ctx)
        thread = await THREAD.load(turn.caller)
        turn.is_resumed = thread.is_aside
        router = _router_for(await kit.specialists())
        chosen = None if _asks_for_help(turn) else await router.choose(turn, thread.specialist)
        now = Thread(specialist=chosen or thread.specialist, is_aside=chosen is None)
        if now.specialist and now != thread:
            await THREAD.save(turn.caller, now)
        if chosen:
            events = kit.hand_over(chosen, turn, ctx)
        else:
            events = super()._run_async_impl(self._with_own_turns_only(ctx))
        async with aclosing(events):
            async for event in events:
                yield event

    def _with_own_turns_only(self, ctx: InvocationContext) -> InvocationContext:
        """ADK's own runners keep the specialists' turns too, and quote them to the model at length.

        A small model is slow to read that, and then imitates it.
        """
        events = ctx.session.events
        theirs = {one.invocation_id for one in events if one.author not in ("user", self.name)}
        own = [one for one in events if one.invocation_id not in theirs]
        return ctx.model_copy(update={"session": ctx.session.model_copy(update={"events": own})})


def _asks_for_help(turn: kit.Turn) -> bool:
    return bool(_ASKS_FOR_HELP.fullmatch(kit.plain_words(turn.text)))


async def _offer_help(turn: kit.Turn) -> str | None:
    if not _asks_for_help(turn):
        return None
    offers = [one.description or f"{one.profile.title}." for one in await kit.specialists()]
    return " ".join(["Here is what you can do.", *offers, "Or just ask me a question."])


async def _listening(caller: kit.Caller) -> kit.Listening:
    thread = await THREAD.load(caller)
    ways = {one.name: how for one in await kit.specialists() if (how := one.profile.listening)}
    if thread.specialist in ways:
        return await ways[thread.specialist](caller)
    hints = " ".join([(await how(caller)).vocabulary for how in ways.values()])
    return kit.Listening(hints[:_LONGEST_VOCABULARY])


root_agent = Orchestrator(
    name="orchestrator",
    description="Say what you need, and the right specialist takes over.",
    instruction=(
        "You are Maatu, a friendly voice assistant. Your words are spoken aloud, so answer in one "
        "or two short, plain sentences. You can only talk; you cannot take actions."
    ),
    model=kit.Model(vet=vet),
    before_model_callback=kit.before_model(_offer_help),
)

profile = kit.Profile(
    title="Orchestrator",
    examples=(
        "There's a big pothole on MG Road in Bangalore",
        "What's the status of my complaint?",
        "What can you do?",
    ),
    routed=False,
    front_door=True,
    listening=_listening,
)
