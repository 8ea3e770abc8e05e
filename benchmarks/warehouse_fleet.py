"""Twenty rovers work a pick list on each MovingAI map."""

import asyncio
import gc
import math
import random
import time
from functools import partial
from pathlib import Path

from agents.warehouse_orchestrator.saving import NAME, prepared
from agents.warehouse_orchestrator.simulation import handling, pick_list
from agents.warehouse_orchestrator.simulation.floor import Floor
from agents.warehouse_orchestrator.simulation.map_file import floor_from_map
from agents.warehouse_orchestrator.simulation.plan import Plan
from agents.warehouse_orchestrator.simulation.schedule import Job
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit
from benchmarks.figures import Figure
from benchmarks.talking import talking

_ROVERS, _JOBS = 20, 100
_SEEDS = range(3)
_FEW, _MANY = 30, 300


def measure(data: Path, public: Path) -> list[Figure]:
    """`public` holds `warehouse/*.map`."""
    figures = []
    for path in sorted((public / "warehouse").glob("*.map")):
        floor = floor_from_map(path.read_text(), _ROVERS, _JOBS)
        shares, travels, times = zip(*(worked(floor, seed) for seed in _SEEDS), strict=True)
        figures += [
            Figure(f"{path.stem}: planning {_JOBS} jobs, processor time", max(times), "s"),
            Figure("  all done, against one after another", max(shares), "times", at_most=1 / 8),
            Figure("  travel and waits, against each alone", max(travels), "times", at_most=1.3),
        ]
    # The last map has the wider aisles, where that many items leave a way through.
    stocked = floor_from_map(path.read_text(), _ROVERS, _MANY)
    few, many = (_started(stocked, _sheet(stocked, count, 0))[1] for count in (_FEW, _MANY))
    quiet, busy, planning = asyncio.run(_another_users_turns(data, floor))
    return [
        *figures,
        Figure(f"Planning {_MANY} jobs, against {_FEW}", many / few, "times", at_most=15),
        Figure("Another user's order, slowest of those in quiet", 1000 * quiet, "ms"),
        Figure("  while a pick list is planned, and planned again", 1000 * busy, "ms"),
        Figure("  against the time that those plans took", busy / planning, "times", at_most=0.1),
    ]


def worked(floor: Floor, seed: int) -> tuple[float, float, float]:
    """The two ratios, and the seconds of planning."""
    warehouse, seconds = _started(floor, _sheet(floor, len(floor.items), seed))
    alone, rolling = 0.0, floor.draft()
    for job in warehouse.jobs:
        alone += _alone(job, rolling)
        for step in job.steps:
            step.apply(rolling)
    steps = [step for job in warehouse.jobs for step in job.steps]
    began, lifting = min(one.start for one in steps), sum(s.duration for s in steps if s.transfer)
    # A rover is on the clock from the start until its last step, whether it drives or waits.
    ends = {step.robot: step.end - began for step in sorted(steps, key=lambda one: one.end)}
    return max(ends.values()) / (alone + lifting), (sum(ends.values()) - lifting) / alone, seconds


def _sheet(floor: Floor, count: int, seed: int) -> kit.Sheet:
    chance = random.Random(seed)
    items = chance.sample(list(floor.items), count)
    rows = [f"{item},{chance.choice(list(floor.zones))}" for item in items]
    return pick_list.read("\n".join(["item,to", *rows]).encode())


def _started(floor: Floor, sheet: kit.Sheet) -> tuple[Warehouse, float]:
    warehouse, began = Warehouse(floor=floor, layout=floor), time.thread_time()
    pick_list.start(sheet, False, warehouse, 0)
    return warehouse, time.thread_time() - began


def _alone(job: Job, floor: Floor) -> float:
    """How long the same rover drives for it, with no other robot on the floor."""
    last = job.steps[-1]
    assert last.transfer
    plan = Plan(floor.model_copy(update={"robots": {last.robot: floor.robots[last.robot]}}))
    handling.pick(plan, last.robot, last.transfer.item)
    handling.drop(plan, last.robot, last.transfer.item, last.transfer.target.position)
    return math.fsum(step.duration for step in plan.steps if not step.transfer)


async def _another_users_turns(data: Path, floor: Floor) -> tuple[float, float, float]:
    """The slowest in quiet, the slowest beside a shift lead's plans, and how long those took."""
    async with talking(data) as (meet, _model):
        user, lead = await meet(NAME), await meet(NAME)

        async def shift() -> float:
            began = time.perf_counter()
            start = partial(pick_list.start, _sheet(floor, _JOBS, 0), False)
            await kit.transaction(await prepared(lead.caller, start, new_jobs=_JOBS))
            await lead.says(f"do job {_JOBS} first")
            lead.expect("Moved to the front")
            return time.perf_counter() - began

        async def turn() -> float:
            began = time.perf_counter()
            await user.says(f"drone to {random.randrange(30)}, {random.randrange(30)}")
            return time.perf_counter() - began

        await kit.transaction(await prepared(lead.caller, lambda one, now: one.load(floor, now)))
        await lead.says("what is waiting?")  # fits the reader
        gc.freeze()  # as the server does once it has started
        quiet = [await turn() for _turn in range(21)][1:]
        planning = asyncio.create_task(shift())
        busy = [await turn()]
        while not planning.done():
            busy.append(await turn())
        return max(quiet), max(busy), await planning
