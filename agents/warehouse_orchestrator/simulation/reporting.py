"""What there is to say about the queue."""

import math
from collections.abc import Sequence

from agents.warehouse_orchestrator.simulation.floor import Floor, coordinates
from agents.warehouse_orchestrator.simulation.notes import Note, listed, note, sentences
from agents.warehouse_orchestrator.simulation.schedule import Job

_MOST_JOBS_SAID = 3
_LONGEST_IN_SECONDS = 90


def queue_report(queue: Sequence[Job], floor: Floor, now: float, is_whole: bool) -> Note:
    if not queue:
        return note("queue.empty" if is_whole else "refused.no_such_job")
    due = [job for job in queue if job.is_due(now)]
    stages = {
        "running": [job for job in due if job.start <= now],
        "waiting": sorted((job for job in due if job.start > now), key=lambda job: job.start),
        "stopped": [job for job in queue if job.is_held],
    }
    said = []
    for stage, jobs in stages.items():
        names: list[Note] = [named([job], floor) for job in jobs[:_MOST_JOBS_SAID]]
        if more := len(jobs) - len(names):
            names.append(note("list.more", count=more))
        said += [note(f"queue.{stage}", count=len(jobs), jobs=listed(names))] * bool(jobs)
    if not queue[1:] and queue[0].robots:
        said.append(note("queue.given_to", robots=listed(map(floor.called, queue[0].robots))))
    if due:
        said.append(note("queue.ends" if is_whole else "done_in", time=_from_now(due, now)))
    return sentences(*said)


def free_robots(queue: Sequence[Job], floor: Floor, now: float) -> Note:
    """A robot whose job is stopped is not free: it may be holding the item."""
    taken = {robot for job in queue for robot in job.robots}
    if free := [floor.called(robot) for robot in floor.robots if robot not in taken]:
        return note("queue.free", robots=listed(free))
    return sentences(note("queue.none_free"), ending(queue, now))


def forecast(jobs: Sequence[Job], floor: Floor, now: float) -> Note:
    name = named(jobs, floor)
    if any(job.is_held for job in jobs):
        return note("forecast.stopped", job=name)
    if not any(job.is_due(now) for job in jobs):
        return note("forecast.dropped" if jobs[0].outcome else "forecast.done", job=name)
    return note("forecast.due", job=name, time=_from_now(jobs, now))


def done_in(jobs: Sequence[Job], now: float) -> Note:
    return note("done_in", time=_from_now(jobs, now))


def ending(queue: Sequence[Job], now: float) -> Note:
    due = [job for job in queue if job.is_due(now)]
    said = [note("queue.ends", time=_from_now(due, now))] if due else []
    if held := len(queue) - len(due):
        said = [note("queue.rest_ends", time=_from_now(due, now))] if due else []
        said.insert(0, note("queue.held", count=held))
    return sentences(*said) if said else note("queue.empty")


def named(jobs: Sequence[Job], floor: Floor) -> Note:
    """One job with what it is for, or several by their numbers."""
    if jobs[1:]:
        return note("job.several", numbers=listed(map(str, sorted(job.number for job in jobs))))
    return note("job.one", number=jobs[0].number, what=purpose(jobs[0], floor))


def purpose(job: Job, floor: Floor) -> Note:
    steps = [step for step in (*job.steps, *job.left) if step.action != "make_way"]
    lifts = [step.transfer for step in steps if step.transfer]
    if job.undoes or not steps:
        return note("job.undo", number=job.undoes) if job.undoes else note("name.nothing")
    if not lifts:
        kind = "scan" if any(step.action == "scan" for step in steps) else "move"
        spot = coordinates(steps[-1].poses[-1].position)
        return note(f"job.{kind}", thing=floor.called(steps[-1].robot), place=spot)
    target = lifts[-1].target
    zones = (name for name, zone in floor.zones.items() if zone.covers(target.position))
    name = target.held_by or target.stack_id or next(zones, None)
    place = floor.called(name) if name else coordinates(target.position)
    return note("job.move", thing=lifts[-1].item, place=place)


def time_of(seconds: float) -> Note:
    if seconds <= _LONGEST_IN_SECONDS:
        return note("time.seconds", count=max(1, math.ceil(seconds)))
    return note("time.minutes", count=round(seconds / 60))


def _from_now(jobs: Sequence[Job], now: float) -> Note:
    return time_of(max(job.end for job in jobs) - now)
