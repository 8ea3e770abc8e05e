"""The planner as an ADK agent: a root that gives each turn to one of two sub-agents."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from google.adk.agents import BaseAgent, LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event, EventActions

from agents.travel_planner.records import TRIP
from agents.travel_planner.routes import routes
from agents.travel_planner.situation import listening, resume, situation
from agents.travel_planner.state import public_state
from agents.travel_planner.tools import (
    common,
    details,
    listing,
    planning,
    recalling,
    suggesting,
    telling,
)
from agents.travel_planner.words import WORDS
from app import kit

_TOOLS = (
    details.plan_trip,
    details.read_details,
    suggesting.suggest_more,
    listing.save_attractions,
    listing.remove_attractions,
    listing.replace_attraction,
    listing.read_list,
    planning.plan_days,
    listing.move_attraction,
    planning.swap_days,
    planning.move_day,
    planning.free_day,
    planning.order_stops,
    recalling.read_changes,
    suggesting.use_guide,
    suggesting.stop_guide,
    telling.answer_question,
    telling.tell_listed,
    telling.tell_way,
    telling.look_up_way,
    telling.read_costs,
    telling.tell_fact,
    common.start_over,
    common.leave_as_is,
    common.explain,
)

attractions_planner = kit.voice_agent(
    "attractions_planner",
    description="Suggests things to see, saves them and plans the days.",
    instruction="You plan trips. Choose the tool for the traveller's last message.",
    tools=_TOOLS,
    words=WORDS,
    situation=situation,
    undo=recalling.undo_change,
    acts={"undo_call": recalling.undo_call},
    fallback=kit.Call(common.explain),
)
# The trip is the memory: ADK would quote the other sub-agent's turns at great length.
attractions_planner.include_contents = "none"
# So that every turn begins at the root again.
attractions_planner.disallow_transfer_to_parent = True
attractions_planner.disallow_transfer_to_peers = True
# A clone shares the reader, so a turn is read once, and one breath can hold requests for both.
brainstormer = attractions_planner.clone(
    {"name": "travel_brainstormer", "description": "Helps a traveller to choose a country."}
)
_UNDERSTANDING = kit.understanding_of(attractions_planner)


class TravelPlanner(BaseAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        turn = kit.turn_of(ctx)
        async with aclosing((await _sub_agent_for(turn, ctx)).run_async(ctx)) as events:
            async for event in events:
                yield event
        trip = await TRIP.load(turn.caller)
        chosen = {"country": trip.country, "attractions": [one.name for one in trip.saved]}
        if any(ctx.session.state.get(name) != value for name, value in chosen.items()):
            actions = EventActions(state_delta=dict(chosen))
            yield Event(invocation_id=ctx.invocation_id, author=self.name, actions=actions)


async def _sub_agent_for(turn: kit.Turn, ctx: InvocationContext) -> LlmAgent:
    """The planner once a place is named, and the brainstormer while none is."""
    earlier = [one for one in ctx.session.events if one.invocation_id != ctx.invocation_id]
    _reading, decision = await _UNDERSTANDING.read(turn, earlier)
    said = decision.waiting[0].arguments if decision.waiting else {}
    is_planning = (await TRIP.load(turn.caller)).is_planning and said.get("ideas") != "countries"
    return attractions_planner if is_planning or said.get("places") else brainstormer


root_agent = TravelPlanner(
    name="travel_planner",
    description="Choose where to travel, collect things to see, and plan each day.",
    sub_agents=[brainstormer, attractions_planner],
)


profile = kit.Profile(
    title="Travel planner",
    examples=(
        "Plan four days in Japan",
        "I want a warm beach holiday in December, on a low budget",
        "What should I see in Lisbon?",
    ),
    # Its openings are the `topics` of its examples: "four days" alone brings nobody here.
    follow_ups=tuple(tool.__name__ for tool in _TOOLS),
    understanding=_UNDERSTANDING,
    resume=resume,
    listening=listening,
    state=public_state,
    routes=routes,
    pages=(kit.Page("/trip", "Trip plan", "printed.js"),),
)
