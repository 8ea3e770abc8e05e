"""The planner as an ADK agent: a root that gives each turn to one of two sub-agents."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing

from google.adk.agents import BaseAgent, LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event, EventActions

from agents.travel_planner import reflex
from agents.travel_planner.records import TRIP, public_state
from agents.travel_planner.routes import routes
from agents.travel_planner.tools import brainstorming, common, destination, listing, planning
from app import kit

_LONGEST_VOCABULARY = 200

_Tools = list[Callable[..., Awaitable[kit.Result]]]

_SHARED: _Tools = [common.answer_question, common.start_over, common.explain]
_BRAINSTORMING: _Tools = [brainstorming.note_tastes, brainstorming.suggest_countries]
_PLANNING: _Tools = [
    destination.choose_place,
    destination.suggest_attractions,
    listing.save_attractions,
    listing.remove_attractions,
    listing.settle_choice,
    listing.read_list,
    planning.note_details,
    planning.plan_days,
    planning.move_attraction,
]


def _sub_agent(name: str, description: str, tools: _Tools) -> LlmAgent:
    agent = kit.voice_agent(
        name,
        description=description,
        instruction="You plan trips. Choose the tool for the traveller's last message.",
        tools=[*tools, *_SHARED],
        reflex=reflex.understand,
        fallback=kit.Call(common.explain),
    )
    # The trip is the memory: ADK would quote the other sub-agent's turns at great length.
    agent.include_contents = "none"
    # So that every turn begins at the root again.
    agent.disallow_transfer_to_parent = agent.disallow_transfer_to_peers = True
    return agent


brainstormer = _sub_agent(
    "travel_brainstormer", "Helps an undecided traveller to choose a country.", _BRAINSTORMING
)
attractions_planner = _sub_agent(
    "attractions_planner", "Suggests things to see, saves them and plans the days.", _PLANNING
)


class TravelPlanner(BaseAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        turn = kit.turn_of(ctx)
        async with aclosing((await _sub_agent_for(turn)).run_async(ctx)) as events:
            async for event in events:
                yield event
        trip = await TRIP.load(turn.caller)
        chosen = {"country": trip.country, "attractions": [one.name for one in trip.saved]}
        if any(ctx.session.state.get(name) != value for name, value in chosen.items()):
            actions = EventActions(state_delta=dict(chosen))
            yield Event(invocation_id=ctx.invocation_id, author=self.name, actions=actions)


async def _sub_agent_for(turn: kit.Turn) -> LlmAgent:
    """The one that has the tool which the words call for; otherwise, by how far the trip is."""
    understood = await reflex.understand(turn)
    wanted = understood.name if isinstance(understood, kit.Call) else None
    for agent, tools in ((brainstormer, _BRAINSTORMING), (attractions_planner, _PLANNING)):
        if any(tool.__name__ == wanted for tool in tools):
            return agent
    trip = await TRIP.load(turn.caller)
    return attractions_planner if trip.country and not trip.is_brainstorming else brainstormer


root_agent = TravelPlanner(
    name="travel_planner",
    description="Choose where to travel, collect things to see, and plan each day.",
    sub_agents=[brainstormer, attractions_planner],
)


async def _listening(caller: kit.Caller) -> kit.Listening:
    trip = await TRIP.load(caller)
    names = [idea.country for idea in trip.ideas] or [one.name for one in trip.suggestions]
    return kit.Listening(", ".join(names)[:_LONGEST_VOCABULARY], pause_ms=800)


profile = kit.Profile(
    title="Travel planner",
    examples=(
        "Plan four days in Japan",
        "I want a warm beach holiday in December, on a low budget",
        "What should I see in Lisbon?",
    ),
    topics=(
        "Plan a vacation abroad",
        "Plan four days in Japan",
        "I want to go to Italy",
        "I'd like to visit India with my family",
        "I need a holiday and can't decide on a country",
        "Suggest a travel destination",
        "Go back to my holiday trip",
        "I want a beach holiday",
        "What should I see in Lisbon?",
        "What tourist things are there to do in Paris?",
        "Fun things to do in Dallas as a tourist",
        "Things to do in Denver",
        "What is there for a visitor to do in San Francisco?",
        "What activities can tourists enjoy in Texas?",
        "Sightseeing and tourist attractions in Delhi",
    ),
    claims=reflex.claims,
    insists=reflex.insists,
    resume=reflex.resume,
    listening=_listening,
    state=public_state,
    routes=routes,
    pages=(kit.Page("/trip", "Trip plan", "printed.js"),),
)
