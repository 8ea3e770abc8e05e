"""The orchestrator as an ADK agent."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import lru_cache

from google.adk.agents import LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event

from agents.orchestrator.honesty import vet
from agents.orchestrator.routing import Router
from agents.orchestrator.thread import THREAD, Thread, asks_for_help, goes_back_to, picked
from app import kit

# Every specialist's hint together would be slow, and would put words in the user's mouth.
_OPENING_WORDS = "Pothole, streetlight, viva, chess, drone. Mumbai, Delhi, Bangalore, Chennai."


@lru_cache(maxsize=1)
def router_for(specialists: tuple[kit.Specialist, ...]) -> Router:
    return Router(specialists)


class Orchestrator(LlmAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        turn = kit.turn_of(ctx)
        thread = await THREAD.load(turn.caller)
        turn.is_resumed = thread.is_aside
        now, words = await _route(turn, thread, router_for(await kit.specialists()))
        if (now.specialist or now.offered or thread.offered) and now != thread:
            await THREAD.save(turn.caller, now)
        chosen = None if now.is_aside else now.specialist
        if words:
            turn.agent = chosen or turn.agent
            about = {"invocation_id": ctx.invocation_id, "author": chosen or self.name}
            yield kit.progress(words).model_copy(update=about)
            return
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


async def _route(turn: kit.Turn, thread: Thread, router: Router) -> tuple[Thread, str]:
    """The thread after this turn, and the reply if the routing itself is the answer."""
    known = router.specialists
    if chosen := picked(turn.text, [known[name] for name in thread.offered if name in known]):
        turn.text = thread.request
        return thread.after(chosen), ""
    if asks_for_help(turn.text):
        *titles, last = [one.profile.title for one in known.values()] or ["nobody"]
        team = f"{', '.join(titles)} or {last}" if titles else last
        offer = f"I can bring in {team}. Say what you need, such as a pothole to report."
        return thread.after(None), f"{offer} Or just ask me a question."
    if (what := goes_back_to(turn.text)) is not None and (
        back := await _way_back(what, turn, thread, router)
    ):
        profile = known[back].profile
        words = await profile.resume(turn) if profile.resume else None
        return thread.after(back), words or f"We're back with {profile.title}. Go ahead."
    fitting = await router.choose(turn, thread.specialist)
    if len(fitting) < 2:
        return thread.after(fitting[0] if fitting else None), ""
    asking = thread.after(None).model_copy(update={"offered": fitting, "request": turn.text})
    return asking, "Is that for {} or for {}?".format(
        *(known[one].profile.title for one in fitting)
    )


async def _way_back(what: str, turn: kit.Turn, thread: Thread, router: Router) -> str | None:
    """None if the words may be meant for the specialist at hand, as a robot's "go back" is."""
    visited = [one for one in (thread.specialist, *thread.earlier) if one in router.specialists]
    others = [one for one in visited if one and (thread.is_aside or one != thread.specialist)]
    if what:
        meant = await router.meant_by(what, [one for one in visited if one])
        return meant if meant in others else None
    is_plain = thread.is_aside or kit.plain_words(turn.text).endswith("where were we")
    claims = router.specialists[visited[0]].profile.claims if visited and visited[0] else None
    return others[0] if others and (is_plain or not (claims and await claims(turn))) else None


async def _listening(caller: kit.Caller) -> kit.Listening:
    thread = await THREAD.load(caller)
    ways = {one.name: how for one in await kit.specialists() if (how := one.profile.listening)}
    if thread.specialist in ways:
        return await ways[thread.specialist](caller)
    return kit.Listening(_OPENING_WORDS)


root_agent = Orchestrator(
    name="orchestrator",
    description="Say what you need, and the right specialist takes over.",
    instruction=(
        "You are Maatu, a friendly voice assistant. Your words are spoken aloud, so answer in one "
        "or two short, plain sentences. You can only talk; you cannot take actions."
    ),
    model=kit.Model(vet=vet),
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
)
