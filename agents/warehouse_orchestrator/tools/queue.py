"""Asking about the queue, and changing it."""

import time
from collections.abc import Awaitable, Callable

from agents.warehouse_orchestrator.arguments import JobItem, JobRobot, Jobs, JobZone
from agents.warehouse_orchestrator.saving import WAREHOUSE, changed
from agents.warehouse_orchestrator.simulation import queueing, reporting
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, sentences
from agents.warehouse_orchestrator.simulation.singling_out import Mention, jobs_meant
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS
from app import kit


@kit.tool
async def list_jobs(
    turn: kit.Turn,
    jobs: Jobs | None = None,
    robot: JobRobot | None = None,
    zone: JobZone | None = None,
) -> kit.Result:
    """Say which jobs are under way, waiting or stopped."""

    def answer(warehouse: Warehouse, now: float) -> Note:
        mention = Mention.of(jobs, robot=robot, zone=zone)
        queue = mention.among(whole := warehouse.queue(now), warehouse.floor)
        if queue and jobs:
            queue = [job for job in jobs_meant(warehouse, mention, now, True) if job in queue]
        waiting = [job for job in queue if job.start > now] or queue
        warehouse.speak_of(waiting)
        return reporting.queue_report(queue, warehouse.floor, now, len(queue) == len(whole))

    return await changed(turn, answer)


@kit.tool
async def list_free(turn: kit.Turn) -> kit.Result:
    """Say which robots have no job."""
    return await changed(
        turn,
        lambda warehouse, now: reporting.free_robots(warehouse.queue(now), warehouse.floor, now),
    )


@kit.tool
async def finish_time(
    turn: kit.Turn,
    jobs: Jobs | None = None,
    item: JobItem | None = None,
    robot: JobRobot | None = None,
    zone: JobZone | None = None,
) -> kit.Result:
    """Say when a job, or all of the work, will be done."""
    mention = Mention.of(jobs, item, robot, zone)

    def answer(warehouse: Warehouse, now: float) -> Note:
        is_about_one = warehouse.focus.is_on_job and not mention.is_of_all
        if not mention.is_plain and not is_about_one:
            return reporting.ending(warehouse.queue(now), now)
        meant = jobs_meant(warehouse, mention, now, or_past=True)
        warehouse.speak_of(meant)
        words, queue = reporting.forecast(meant, warehouse.floor, now), warehouse.queue(now)
        is_plain = mention.is_plain or not queue[1:]  # otherwise it may be about everything
        return words if is_plain else sentences(words, reporting.ending(queue, now))

    return await changed(turn, answer)


@kit.writes
@kit.tool
async def do_first(
    turn: kit.Turn,
    jobs: Jobs | None = None,
    item: JobItem | None = None,
    robot: JobRobot | None = None,
    zone: JobZone | None = None,
) -> kit.Result:
    """Put a waiting job at the head of the queue."""
    return await _rearranged(
        turn, do_first, queueing.put_first, Mention.of(jobs, item, robot, zone)
    )


@kit.writes
@kit.tool
async def cancel_job(
    turn: kit.Turn,
    jobs: Jobs | None = None,
    item: JobItem | None = None,
    robot: JobRobot | None = None,
    zone: JobZone | None = None,
) -> kit.Result:
    """Cancel some jobs, and keep the rest."""
    return await _rearranged(turn, cancel_job, queueing.cancel, Mention.of(jobs, item, robot, zone))


@kit.writes
@kit.tool
async def clear_queue(turn: kit.Turn) -> kit.Result:
    """Halt the robots and cancel every job."""
    return await changed(turn, queueing.cancel_all)


async def _rearranged(
    turn: kit.Turn,
    tool: Callable[..., Awaitable[kit.Result]],
    change: Callable[[Warehouse, list[int], float], Note],
    mention: Mention,
) -> kit.Result:
    try:
        meant = jobs_meant(await WAREHOUSE.load(turn.caller), mention, time.time())
    except Refusal as reason:
        words = worded(reason.note, WORDS.code_for(turn))
        is_a_question = reason.note.key == "refused.which_job"
        return kit.asking(words, kit.Call(tool), "jobs") if is_a_question else kit.say(words)
    numbers = [job.number for job in meant]
    return await changed(turn, lambda warehouse, now: change(warehouse, numbers, now), replans=True)
