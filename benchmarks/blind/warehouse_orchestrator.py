import math
from typing import Any

from agents.warehouse_orchestrator.simulation.layout import default_floor
from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

_WAYS = {"north": (0, 0, -1), "south": (0, 0, 1), "east": (1, 0, 0), "west": (-1, 0, 0)}
_TOLERANCE_M = 0.011
_TOOLS = {"stops": ["stop_robots"], "resets": ["reset"]}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    if situation == "moved":
        await user.says("Drive the rover three metres east")


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    after, values = user.state or before, case.values
    was, now = ({one["type"]: one["position"] for one in it["robots"]} for it in (before, after))
    moved = [name for name in now if now[name] != was[name]]
    is_still = not moved and after["items"] == before["items"]
    if case.outcome == "moves":
        way = zip(was[values["robot"]], _WAYS[values["direction"]], strict=True)
        goal = [start + share * values["metres"] for start, share in way]
        is_right = moved == [values["robot"]] and math.dist(now[moved[0]], goal) < _TOLERANCE_M
    elif case.outcome == "picks":
        held = [one["id"] for one in after["items"] if one["held_by"]]
        is_right = held == [f"item-{values['item']}"]
    elif case.outcome == "undoes":
        is_right = now == {one.type: list(one.position) for one in default_floor().robots.values()}
    else:
        is_right = is_still if case.outcome == "nothing" else user.tools == _TOOLS[case.outcome]
    return Verdict.RIGHT if is_right else Verdict.MISSED if is_still else Verdict.WRONG
