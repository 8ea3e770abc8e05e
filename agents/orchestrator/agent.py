"""The orchestrator as an ADK agent."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from google.adk.agents import LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event

from agents.orchestrator.routing import route, router_for
from agents.orchestrator.thread import THREAD
from agents.orchestrator.words import WORDS
from app import kit


class Orchestrator(LlmAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        turn = kit.turn_of(ctx)
        thread = await THREAD.load(turn.caller)
        turn.is_resumed = thread.is_aside
        way = await route(turn, thread)
        now, words, turn.text = way.thread, way.words, way.request or turn.text
        if (now.specialist or now.offered or thread.offered) and now != thread:
            await THREAD.save(turn.caller, now)
        chosen = None if now.is_aside else now.specialist
        if words:
            turn.agent = chosen or turn.agent
            about = {"invocation_id": ctx.invocation_id, "author": chosen or self.name}
            yield kit.progress(words, WORDS.code_for(turn)).model_copy(update=about)
            return
        if chosen:
            events = kit.hand_over(chosen, turn, ctx)
        else:
            turn.vet = _vet_for(turn.caller)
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


def _vet_for(caller: kit.Caller) -> Callable[[str], str | None]:
    """Small talk has no tools, so any claim or promise of a deed in it is false."""
    admission = WORDS.reply(caller, "admission")
    return lambda sentence: admission if kit.claims_a_deed(sentence, caller.language.code) else None


async def _warm() -> None:
    await router_for(await kit.specialists()).warm()


async def _listening(caller: kit.Caller) -> kit.Listening:
    thread = await THREAD.load(caller)
    for one in await kit.specialists():
        if one.name == thread.specialist and one.profile.listening:
            return await one.profile.listening_to(caller)
    # Every specialist's hint together would be slow, and would put words in the user's mouth.
    return kit.Listening(WORDS.reply(caller, "hint"))


root_agent = Orchestrator(
    name="orchestrator",
    description="Say what you need, and the right specialist takes over.",
    instruction=(
        "You are Maatu, a friendly voice assistant. Your words are spoken aloud, so answer in one "
        "or two short, plain sentences. You can only talk; you cannot take actions."
    ),
    model=kit.Model(),
)

profile = kit.Profile(
    title="Orchestrator",
    examples=(
        "There's a big pothole on MG Road in Bangalore",
        "Help me choose where to go on holiday",
        "Let's play chess",
        "What can you do?",
    ),
    routed=False,
    front_door=True,
    listening=_listening,
    warm=_warm,
)
