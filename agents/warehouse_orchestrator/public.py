"""`warehouse_state`: where everything will end up, and the routes that take it there."""

import math
from collections.abc import Iterator
from typing import Any

from agents.warehouse_orchestrator.simulation.jobs import Deed
from agents.warehouse_orchestrator.simulation.pick_list import Picking
from agents.warehouse_orchestrator.simulation.reporting import purpose
from agents.warehouse_orchestrator.simulation.schedule import Job
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded


def warehouse_state(warehouse: Warehouse, now: float, code: str) -> dict[str, Any]:
    floor = warehouse.floor
    # Measured from the last change, so that the state stays the same while nothing is asked of it.
    changed_at = warehouse.log[-1][0] if warehouse.log else now
    routes = [one for job in warehouse.jobs if job.end > changed_at for one in _routes(job)]
    routes.sort(key=lambda route: route["start"])
    scanning = {one["robot"] for one in routes if one["action"] == "scan" and one["end"] > now}
    robots = []
    for name, robot in floor.robots.items():
        load, verb = floor.load_of(name), "holding" if robot.type == "arm" else "carrying"
        task = f"{verb}_{load}" if load else "scanning_area" if name in scanning else None
        robots.append(
            {
                "id": name,
                "type": robot.type,
                "position": list(robot.position),
                "orientation": [0.0, round(robot.heading % math.tau, 6), 0.0],
                "status": "working" if task else "idle",
                "current_task": task,
            }
        )
    return {
        "warehouse": floor.size.model_dump(),
        "robots": robots,
        "items": [
            {"id": name, **place.model_dump(), "position": list(floor.position_of(name))}
            for name, place in floor.items.items()
        ],
        "stacks": [
            {"id": name, "position": list(base), "items": floor.pile(name)}
            for name, base in floor.stacks.items()
        ],
        "shelves": [shelf.model_dump() for shelf in floor.shelves],
        "zones": [zone.model_dump() for zone in floor.zones.values()],
        "routes": [route for route in routes if route["end"] > changed_at],
        "jobs": [
            job.model_dump(include={"number", "start", "outcome", "after"})
            | {"summary": worded(job.summary, code), "end": job.end}
            | {"purpose": worded(purpose(job, floor), code), "robots": job.robots}
            | {"held": job.is_held}
            for job in warehouse.jobs
        ],
        "log": [{"at": at, "text": worded(text, code)} for at, text in warehouse.log],
    }


def preview(picking: Picking, ignored: list[str], now: float, code: str) -> dict[str, Any]:
    rows = []
    for line, item, to, outcome in picking.rows:
        row = {
            "line": line,
            "item": item,
            "to": to,
            "robot": None,
            "seconds": None,
            "problem": None,
        }
        if isinstance(outcome, Deed):
            last = outcome.steps[-1]
            row |= {"robot": last.robot, "seconds": round(last.end - now)}
        else:
            row["problem"] = worded(outcome, code)
        rows.append(row)
    return {"rows": rows, "ignored": ignored}


def _routes(job: Job) -> Iterator[dict[str, Any]]:
    for step in job.steps:
        transfer = step.transfer and step.transfer.model_dump(mode="json", exclude={"is_stack_new"})
        yield {
            "job": job.number,
            "robot": step.robot,
            "action": step.action,
            "start": step.start,
            "end": step.end,
            "waypoints": [
                {"at": step.start + seconds, "position": list(position), "heading": heading}
                for seconds, position, heading in step.poses
            ],
            "transfer": transfer,
        }
