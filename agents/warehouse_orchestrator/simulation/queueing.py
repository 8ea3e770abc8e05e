"""Changes to the queue. Each plans the waiting jobs afresh, and lets the running ones run on."""

from collections.abc import Sequence

from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note, sentences
from agents.warehouse_orchestrator.simulation.orders import Order
from agents.warehouse_orchestrator.simulation.reporting import done_in, named
from agents.warehouse_orchestrator.simulation.schedule import Job
from agents.warehouse_orchestrator.simulation.steps import backwards
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse


def put_first(warehouse: Warehouse, numbers: Sequence[int], now: float) -> Note:
    """Ahead of all that has not begun, along with whatever has to come before them."""
    with warehouse.trial() as trial:
        queue, jobs = trial.queue(now), _open(trial, numbers, now)
        ahead = {job.number for job in _with_forerunners(jobs, queue)}
        name = named(jobs, trial.floor)
        trial.speak_of(jobs)
        if all(job.is_due(now) and job.start <= now for job in jobs):
            return sentences(note("under_way", job=name), done_in(jobs, now))
        trial.former_queue, trial.halted_at = [job.number for job in queue], None

        def rank(job: Job) -> tuple[bool, bool]:
            return not job.steps, job.number not in ahead

        if any(job.is_held for job in jobs):
            held = sorted((job for job in queue if job.is_held), key=rank)
            trial.jobs = [*(job for job in trial.jobs if not job.is_held), *held]
            return trial.logged(note("first_on_resuming", job=name), now)
        ready = trial.once_planned(len(queue), now)
        waiting = trial.withdraw([job for job in queue if job.start > ready], now)
        for job, reason in trial.replan(sorted(waiting, key=rank), ready):
            raise Refusal("cannot_be_first", number=job.number, why=reason)
        words = [note("goes_first", job=name)]
        waited_for = [job for job in queue if job.number in ahead and job.number not in numbers]
        if waited_for:
            others = listed(str(job.number) for job in waited_for)
            words.append(note("but_after", jobs=others, count=len(waited_for)))
        return trial.logged(sentences(*words, done_in(jobs, now)), now)


def give_first(warehouse: Warehouse, orders: Sequence[Order], now: float) -> Note:
    """New orders ahead of those that wait. A delivery that is among them is only moved up."""
    queue = warehouse.queue(now)
    wanted = [(order.item, order.stack, order.target) for order in orders]
    known = [
        job.number
        for job in queue
        if job.order and (job.order.item, job.order.stack, job.order.target) in wanted
    ]
    if len(known) == len(orders):
        return put_first(warehouse, known, now)
    words, old = warehouse.give(orders, now), {job.number for job in queue}
    new = [job for job in warehouse.queue(now) if job.number not in old]
    if not all(job.order for job in new) or not any(job.start > now for job in new):
        return words
    moved_up = put_first(warehouse, [job.number for job in new], now)
    warehouse.former_queue, warehouse.ordered_at = [], now
    return moved_up


def cancel(warehouse: Warehouse, numbers: Sequence[int], now: float) -> Note:
    """An item that is on its way is put back. A job that then cannot be done is held."""
    with warehouse.trial() as trial:
        queue, jobs = trial.queue(now), _open(trial, numbers, now)
        words = [note("cancelled", job=named(jobs, trial.floor))]
        ready, first = trial.once_planned(len(queue), now), min(job.start for job in jobs)
        behind = [job for job in queue if job.start > max(ready, first)]
        leaving = {job.number: job for job in (*jobs, *behind)}
        rest = [job for job in trial.withdraw(leaving.values(), now) if job.number not in numbers]
        if not all(job.left for job in jobs):
            raise Refusal("job_over", number=next(job.number for job in jobs if not job.left))
        returns = [back for job in jobs if (back := _called_off(trial, job, now))]
        words += [back.summary for back in returns[:1] if isinstance(back.summary, Note)]
        words += trial.hold(
            trial.replan([*(one for one in returns if not one.outcome), *rest], ready)
        )
        if others := len(queue) - len(jobs):
            words.append(note("rest_stay", count=others))
        trial.former_queue, trial.halted_at = [job.number for job in queue], None
        trial.speak_of([])
        return trial.logged(sentences(*words), now)


def cancel_all(warehouse: Warehouse, now: float) -> Note:
    """Nothing moves afterwards, so a robot keeps what it carries."""
    halt = warehouse.stop(now)
    if not (queue := warehouse.queue(now)):
        return halt
    for job in queue:
        job.outcome = "cancelled" if job.left else job.outcome
    warehouse.former_queue, warehouse.halted_at = [job.number for job in queue], None
    return warehouse.logged(sentences(note("stopped"), note("cleared", count=len(queue))), now)


def _open(warehouse: Warehouse, numbers: Sequence[int], now: float) -> list[Job]:
    jobs = [job for job in warehouse.queue(now) if job.number in numbers]
    for number in set(numbers) - {job.number for job in jobs}:
        is_known = any(job.number == number for job in warehouse.jobs)
        raise Refusal("job_over" if is_known else "no_job", number=number)
    return jobs


def _called_off(warehouse: Warehouse, job: Job, now: float) -> Job | None:
    """Returns the job that puts its item back, which stays stopped if this one was."""
    was_held, job.outcome = job.is_held, "cancelled"
    lifts = [step for step in job.steps if step.transfer]
    if not lifts or job.undoes:
        return None
    summary = note("putting_back", item=listed(job.items))
    way_back = warehouse.reverse(job, summary, backwards(lifts), now)
    way_back.outcome = "stopped" if was_held else None
    # The way there is now part of the way back, and the job is whole again, should it be revived.
    way_back.steps, way_back.start = job.steps, job.start
    job.steps, job.left, job.after = [], [*lifts, *job.left], [*job.after, way_back.number]
    warehouse.jobs.insert(warehouse.jobs.index(job), warehouse.jobs.pop())
    return way_back


def _with_forerunners(jobs: Sequence[Job], queue: Sequence[Job]) -> list[Job]:
    """Those that it was told to follow, and those that handle its item or its stack before it."""
    chain = list(jobs)
    for index, other in reversed(list(enumerate(queue))):
        later = {job.number for job in queue[index + 1 :]}
        if any(
            other.number in job.after or _goods(other) & _goods(job)
            for job in chain
            if job.number in later
        ):
            chain.append(other)
    return chain


def _goods(job: Job) -> set[str]:
    lifts = (step.transfer for step in (*job.steps, *job.left) if step.transfer)
    names = (name for one in lifts for name in (one.item, one.source.stack_id, one.target.stack_id))
    return set(filter(None, names))
