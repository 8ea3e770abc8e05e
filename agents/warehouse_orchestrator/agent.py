"""The warehouse as an ADK agent, with a sub-agent for each robot."""

import time

from agents.warehouse_orchestrator import crew, routes, tools
from agents.warehouse_orchestrator.briefing import briefed_agent
from agents.warehouse_orchestrator.language import grounding
from agents.warehouse_orchestrator.language.finishing import is_finished
from agents.warehouse_orchestrator.language.lexicon import Tag
from agents.warehouse_orchestrator.language.wishes import Question, wish_in
from agents.warehouse_orchestrator.reflex import understand
from agents.warehouse_orchestrator.saving import NAME, WAREHOUSE, wish_of
from app import kit

root_agent = briefed_agent(
    NAME,
    description="Direct a drone, a ground robot and an arm around a 3D warehouse.",
    instruction=(
        "You direct warehouse robots. Transfer one robot's order to uav (the drone), ugv (the "
        "rover) or arm. Use only the places and items that the user names."
    ),
    tools=[tools.run_job, tools.stop_robots],
    reflex=understand,
    undo=tools.go_back,
)
root_agent.sub_agents = list(crew.members())
for _member in root_agent.sub_agents:
    _member.parent_agent = root_agent

# No whole order and no position, which would be heard in place of the user's own.
_WORDS = (
    "Arm, rover, drone, UAV, UGV. Move north, south, east, west. "
    "Pick up item 1, drop it, give, bring, scan, undo. Stack 2"
)
_MOST_ZONES_HINTED = 4


async def _listening(caller: kit.Caller) -> kit.Listening:
    warehouse = await WAREHOUSE.load(caller)
    vocabulary = ", ".join([_WORDS, *list(warehouse.floor.zones)[:_MOST_ZONES_HINTED]])

    def is_complete(text: str) -> bool:
        return is_finished(text, wish_in(text, warehouse, time.time()))

    return kit.Listening(f"{vocabulary}.", 800, is_complete)


async def _claims(turn: kit.Turn) -> bool:
    warehouse, wish = await wish_of(turn)
    if grounding.is_about_the_warehouse(turn.text, warehouse.floor):
        return True
    if isinstance(wish, Question):
        return any(token.tag is Tag.ZONE for token in wish.about) or "status" in turn.text.lower()
    # After small talk, a "yes" or a "thank you" is meant for whoever spoke last.
    return wish is not None and not (turn.is_resumed and isinstance(wish, str))


profile = kit.Profile(
    title="Warehouse",
    examples=(
        "Fly the drone east",
        "Put item one on stack one",
        "Bring item two to the dock",
        "Scan the warehouse",
    ),
    topics=(
        "Open the warehouse and control the robots",
        "Fly the drone east",
        "move uav north",
        "ugv north",
        "ugv 10 5",
        "Send the rover to ten, twenty",
        "Drive the ground robot to the charging zone",
        "move towards arm",
        "pick item-1",
        "Grab the first item",
        "drop item-1 at 10 5",
        "arm pick from stack-1",
        "Take the top item off the stack",
        "Put item one on stack two",
        "Bring item three to the dock",
        "Scan the warehouse with the drone",
        "Where is item one in the warehouse?",
        "What is the robot arm holding?",
        "Stop the robots",
    ),
    claims=_claims,
    listening=_listening,
    state=routes.state,
    state_field="warehouse_state",
    routes=routes.routes,
    tab="Warehouse",
    tab_comes_forward=True,
)
