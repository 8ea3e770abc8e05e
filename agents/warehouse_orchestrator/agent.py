"""The warehouse as an ADK agent."""

from agents.warehouse_orchestrator import routes
from agents.warehouse_orchestrator.saving import NAME
from agents.warehouse_orchestrator.situation import grammar, listening, situation
from agents.warehouse_orchestrator.tools import control, ordering, questions, queue
from agents.warehouse_orchestrator.words import WORDS
from app import kit

_OPENINGS = (ordering.move_robot, ordering.pick_up, ordering.bring_item, ordering.scan)
_FOLLOW_UPS = (
    ordering.give_orders,
    ordering.replace_orders,
    ordering.repeat_orders,
    ordering.accept_offer,
    ordering.put_down,
    control.stop_robots,
    control.resume,
    control.undo,
    control.reset,
    queue.list_jobs,
    queue.list_free,
    queue.finish_time,
    queue.do_first,
    queue.cancel_job,
    queue.clear_queue,
    questions.describe,
    questions.explain,
)

root_agent = kit.voice_agent(
    NAME,
    description="Direct a drone, a ground robot and an arm around a 3D warehouse.",
    instruction="You direct warehouse robots. Use only the places and items that the user names.",
    tools=[*_OPENINGS, *_FOLLOW_UPS],
    words=WORDS,
    grammar=grammar,
    situation=situation,
    acts={"undo": control.undo, "cancel": control.call_off, "wait": control.stop_robots},
    fallback=kit.Call(questions.explain),
)

profile = kit.Profile(
    title="Warehouse",
    examples=(
        "Fly the drone east",
        "Put item one on stack one",
        "Bring item two to the dock",
        "Scan the warehouse",
    ),
    follow_ups=tuple(tool.__name__ for tool in _FOLLOW_UPS),
    listening=listening,
    state=routes.state,
    state_field="warehouse_state",
    routes=routes.routes,
    tab="Warehouse",
    tab_comes_forward=True,
)
