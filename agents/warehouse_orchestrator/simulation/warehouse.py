"""One conversation's warehouse: its orders, and stopping, resuming and undoing them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Self

from pydantic import BaseModel, Field, model_validator

from agents.warehouse_orchestrator.simulation.floor import Floor, coordinates, figure
from agents.warehouse_orchestrator.simulation.jobs import Deed, Foreman
from agents.warehouse_orchestrator.simulation.layout import default_floor
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note, sentences
from agents.warehouse_orchestrator.simulation.orders import Focus, Gap, Order
from agents.warehouse_orchestrator.simulation.schedule import Job, Schedule
from agents.warehouse_orchestrator.simulation.steps import Step, backwards, in_time

MOST_WAITING_JOBS = 500
MOST_PAST_ORDERS, MOST_PAST_JOBS = 30, 600
MOST_LOG_LINES = 40
CORRECTION_S = 20


class Pending(BaseModel):
    """Orders that wait for an answer: the gap in one of them, or else a yes."""

    orders: list[Order]
    index: int = 0
    gap: Gap | None = None
    question: Note | None = None


class Warehouse(Schedule):
    layout: Floor | None = None
    """The user's own, as it was loaded."""
    replaced: tuple[Floor, Floor | None] | None = None
    """The floor and the layout before the last reset or load, so that it can be undone."""
    log: list[tuple[float, Note | str]] = Field(default_factory=list)
    focus: Focus = Focus()
    last_orders: list[Order] = Field(default_factory=list)
    """Whether they were carried out or refused."""
    ordered_at: float | None = None
    """When those set robots moving, unless something else has happened since."""
    halted_at: float | None = None
    """When all was stopped, unless something has changed since."""
    former_queue: list[int] = Field(default_factory=list)
    """The jobs as they stood, if the last change was to cancel one or to put one first."""
    pending: Pending | None = None
    revision: int = 0
    halted: list[Job] = Field(default_factory=list, exclude=True)
    """Where an earlier version kept what a stop left undone."""

    @model_validator(mode="after")
    def _from_an_earlier_version(self) -> Self:
        for stopped, job in product(self.halted, self.jobs):
            if job.number == stopped.number:
                job.left = stopped.steps
            elif job.number == stopped.undoes:
                job.outcome = "undone"
        self.halted = []
        return self

    @property
    def opening(self) -> Floor:
        return self.layout or default_floor()

    @contextmanager
    def trial(self) -> Iterator[Self]:
        """A copy to change, which takes this one's place unless the change is refused."""
        trial = self.model_copy(update={"jobs": [job.model_copy() for job in self.jobs]})
        yield trial
        for name, value in trial:
            setattr(self, name, value)

    def give(self, orders: Sequence[Order], now: float) -> Note:
        self.last_orders, self.ordered_at = list(orders), None
        follows = any(order.follows for order in orders[:1])
        number = self._next_number()
        words = self.assign(lambda foreman: foreman.carry_out(orders), now, follows)
        self.ordered_at = now if self._next_number() > number else None
        return words

    def replace(self, orders: Sequence[Order], now: float) -> Note:
        """In place of the last ones, which stand if these are refused."""
        with self.trial() as trial:
            return sentences(trial.undo(now), trial.give(orders, now))

    def is_fresh(self, now: float) -> bool:
        """Whether the last order was given so lately that a correction is about it."""
        return self.ordered_at is not None and now - self.ordered_at <= CORRECTION_S

    def assign(self, work: Callable[[Foreman], Note], now: float, follows: bool = False) -> Note:
        """Plan the work round all that is under way. A refusal changes nothing."""
        foreman = Foreman(self.plan(now), self.opening, self.focus)
        earlier = self._last_batch() if follows else []
        foreman.plan.not_before = max((job.end for job in earlier), default=0)
        words = work(foreman)
        self.accept(foreman.deeds, foreman.plan.floor, now, [job.number for job in earlier])
        self.focus = foreman.focus.model_copy(update={"job": self.focus.job, "is_on_job": False})
        return self.logged(words, now)

    def accept(
        self, deeds: Sequence[Deed], floor: Floor, now: float, after: Sequence[int] = ()
    ) -> None:
        """Makes jobs of them. `floor` is as they leave it."""
        if not (deeds := [deed for deed in deeds if deed.steps]):
            return
        if len(self.queue(now)) + len(deeds) > MOST_WAITING_JOBS:
            raise Refusal("queue", most=MOST_WAITING_JOBS)
        batch = self._next_number()
        self._forget(now)
        for number, deed in enumerate(deeds, batch):
            after = range(batch, number) if deed.follows and number > batch else after
            job = Job(number=number, batch=batch, summary=deed.summary, start=now, after=[*after])
            job.order, job.focus = deed.delivery, deed.focus
            job.extend(deed.steps)
            self._supersede(job)
            self.jobs.append(job)
        self.floor, self.halted_at, self.former_queue = floor, None, []
        job_meant = None if deeds[1:] else batch
        self.focus = self.focus.model_copy(update={"job": job_meant, "is_on_job": False})

    def stop(self, now: float) -> Note:
        was_holding = any(job.is_held for job in self.jobs)
        if not (halted := self.withdraw([job for job in self.jobs if job.end > now], now)):
            return note("still")
        for job in halted:
            job.outcome = "stopped"
        self.halted_at = None if was_holding else now
        first = min(halted, key=lambda job: job.left[0].start)
        robot = first.left[0].robot
        self.focus = (first.focus or self.focus).model_copy(
            update={"robot": robot, "job": first.number}
        )
        self.focus.follow(first.steps)
        if len([job for job in halted if job.steps]) != 1:
            return self.logged(note("stopped"), now)
        spot = coordinates(self.floor.robots[robot].position)
        where = note("is_at", robot=self.floor.called(robot), spot=spot)
        return self.logged(sentences(note("stopped"), where), now)

    def resume(self, now: float) -> Note:
        if not (held := [job for job in self.jobs if job.is_held]):
            raise Refusal("nothing_to_resume")
        if self.halted_at is None:
            stuck = self.hold(self.replan(held, self.once_planned(len(held), now)))
            if all(job.is_held for job in held):
                return sentences(*stuck)
        else:  # everything goes on exactly as it would have, only later
            stuck, pause = [], now - self.halted_at
            self.book([(job, [one.at(one.start + pause) for one in job.left]) for job in held])
        self.halted_at = None
        for job in (job for job in held if job.steps):
            self.focus.follow(job.steps)
            self.focus.robot = job.steps[-1].robot
        return self.logged(sentences(note("resumed"), *stuck), now)

    def hold(self, failed: Sequence[tuple[Job, Note]]) -> list[Note]:
        """Keeps as stopped the jobs that could not be planned again, and says why."""
        for job, _reason in failed:
            job.outcome = "stopped"
        numbers = listed(str(job.number) for job, _reason in failed)
        return [note("held", count=len(failed), jobs=numbers, reason=why) for _, why in failed[:1]]

    def undo(self, now: float) -> Note:
        """What the last order has not done yet is dropped, and the rest is run backwards."""
        with self.trial() as trial:
            return trial.logged(trial._restore_queue(now) or trial._undo(now), now)

    def reset(self, now: float, to_default: bool = False) -> Note:
        return self._start_over(None if to_default else self.layout, note("was_reset"), now)

    def load(self, layout: Floor, now: float) -> Note:
        loaded = note("loaded", width=figure(layout.size.width), depth=figure(layout.size.depth))
        return self._start_over(layout, loaded, now)

    def reverse(self, job: Job, summary: Note, steps: list[Step], now: float) -> Job:
        """A new job that takes back that one. It is not yet on the timetable."""
        number = self._next_number()
        way_back = Job(number=number, batch=number, summary=summary, start=now, left=steps)
        way_back.undoes, way_back.focus = job.number, self.focus.model_copy()
        self.jobs.append(way_back)
        return way_back

    def speak_of(self, jobs: Sequence[Job]) -> None:
        """Makes a single job "that one". Among several, that is no longer clear."""
        number = jobs[0].number if len(jobs) == 1 else None
        self.focus = self.focus.model_copy(update={"job": number, "is_on_job": bool(number)})
        self.ordered_at = None

    def logged(self, words: Note, now: float) -> Note:
        self.ordered_at = None
        self.log = [*self.log[1 - MOST_LOG_LINES :], (now, words)]
        return words

    def _restore_queue(self, now: float) -> Note | None:
        places = {number: place for place, number in enumerate(self.former_queue)}
        jobs = [job for job in self.jobs if job.number in places]
        jobs = [job for job in jobs if job.left or (job.is_due(now) and job.start >= now)]
        self.former_queue = []
        if not jobs:
            return note("too_late") if places else None
        jobs.sort(key=lambda job: places[job.number])
        if any(job.is_held for job in self.jobs):
            for job in (job for job in jobs if job.left):
                job.outcome = "stopped"
            self.jobs = [*(job for job in self.jobs if job not in jobs), *jobs]
            return note("queue_restored")
        upset = [job for job in self.withdraw(jobs, now) if job.number not in places]
        failed = self.replan([*upset, *jobs], self.once_planned(len(jobs), now))
        return sentences(note("queue_restored"), *self.hold(failed))

    def _undo(self, now: float) -> Note:
        batch, upset = self._last_batch(), []
        stopped = [job for job in self.jobs if job.undoes and job.is_held]
        way_back = max(stopped, key=lambda job: job.number, default=None)
        if batch and (not way_back or way_back.number < batch[0].batch):
            upset = [job for job in self.withdraw(batch, now) if job.batch != batch[0].batch]
            way_back = self._way_back(batch, now)
        elif not way_back and self.replaced:
            (self.floor, self.layout), self.replaced = self.replaced, None
            self.jobs, self.halted_at, self.focus = [], None, Focus()
            return note("restored")
        elif not way_back:
            raise Refusal("nothing_to_undo")
        failed = self.replan([way_back] * bool(way_back.left) + upset, now)
        for reason in (reason for job, reason in failed if job is way_back):
            raise Refusal("cannot_undo", why=reason)
        self.jobs = [job for job in self.jobs if job.steps or job is not way_back]
        self.halted_at = None
        is_of_many = batch[1:] and way_back.undoes == batch[0].number
        words = note("all_taken_back", count=len(batch)) if is_of_many else note("taken_back")
        return sentences(words, *self.hold(failed))

    def _way_back(self, batch: Sequence[Job], now: float) -> Job:
        done = in_time(step for job in batch for step in job.steps)
        others = (job for job in self.jobs if job.batch != batch[0].batch and job.steps)
        was_alone = done and all(job.end <= done[0].start for job in others)
        for job in batch:
            job.outcome, job.left = "undone", []
        summary = note("undoing", job=batch[0].summary)
        summary = note("undoing_all", count=len(batch)) if batch[1:] else summary
        way_back = self.reverse(batch[0], summary, batch[0].way_back or backwards(done), now)
        if was_alone and not batch[0].way_back:  # then it is all simply played backwards
            end = max(step.end for step in done)
            steps = (step.backwards().at(max(now, end) + (end - step.end)) for step in done)
            self.book([(way_back, in_time(steps))])
        return way_back

    def _last_batch(self) -> list[Job]:
        """The jobs of the last order that still stands."""
        standing = [
            job
            for job in self.jobs
            if not job.undoes and job.outcome in (None, "stopped") and (job.steps or job.left)
        ]
        last = max((job.batch for job in standing), default=0)
        return [job for job in standing if job.batch == last]

    def _supersede(self, new: Job) -> None:
        """A stopped job is let go when its item, or the robot that it only moved, has a new one."""
        for job in self.jobs:
            if job.is_held and set(job.items or job.robots) & {*new.items, *new.robots}:
                job.left = []

    def _start_over(self, layout: Floor | None, words: Note, now: float) -> Note:
        self.stop(now)
        self.replaced = (self.floor, self.layout)
        self.layout, self.halted_at, self.former_queue = layout, None, []
        self.floor = self.opening.draft()
        self.jobs, self.log, self.last_orders, self.focus = [], [], [], Focus()
        return self.logged(words, now)

    def _next_number(self) -> int:
        return max((job.number for job in self.jobs), default=0) + 1

    def _forget(self, now: float) -> None:
        """Whole orders are forgotten, so that none is ever undone in part."""
        open_ = {job.batch for job in self.jobs if job.is_held or (job.steps and job.end > now)}
        past = sorted(job.batch for job in self.jobs if job.batch not in open_)
        if forgotten := {*sorted(set(past))[:-MOST_PAST_ORDERS], *past[:-MOST_PAST_JOBS]}:
            self.jobs = [job for job in self.jobs if job.batch not in forgotten]
            self.replaced = None  # undo can no longer reach back that far
