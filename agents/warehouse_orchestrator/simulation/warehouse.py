"""One conversation's warehouse: where everything will end up, and the jobs that take it there."""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from agents.warehouse_orchestrator.simulation.floor import Floor, coordinates, figure
from agents.warehouse_orchestrator.simulation.jobs import Foreman
from agents.warehouse_orchestrator.simulation.layout import default_floor
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, note, sentences
from agents.warehouse_orchestrator.simulation.orders import Focus, Gap, Order
from agents.warehouse_orchestrator.simulation.steps import Step, backwards, cut

MOST_WAITING_JOBS = 500
MOST_PAST_JOBS = 30
MOST_LOG_LINES = 40
CORRECTION_S = 20


class Job(BaseModel):
    number: int
    summary: Note | str
    """Text in a document from an earlier version, as a line of the log is."""
    start: float
    """Seconds since 1970, like every moment here."""
    steps: list[Step]
    outcome: Literal["stopped", "undone"] | None = None
    undoes: int | None = None
    way_back: list[Step] | None = None
    """What is left to undo, after an undo of it was stopped."""
    focus: Focus | None = None
    """As it was before."""

    @property
    def end(self) -> float:
        return self.start + sum(step.duration for step in self.steps)


class Pending(BaseModel):
    """Orders that wait for an answer: the gap in one of them, or else a yes."""

    orders: list[Order]
    index: int = 0
    gap: Gap | None = None
    question: Note | None = None


class Warehouse(BaseModel):
    floor: Floor = Field(default_factory=default_floor)
    """As it will be when every job is done."""
    layout: Floor | None = None
    """The user's own, as it was loaded."""
    replaced: tuple[Floor, Floor | None] | None = None
    """The floor and the layout before the last reset or load, so that it can be undone."""
    jobs: list[Job] = []
    log: list[tuple[float, Note | str]] = []
    focus: Focus = Focus()
    last_orders: list[Order] = []
    """Whether they were carried out or refused."""
    ordered_at: float | None = None
    """When those set robots moving, unless something else has happened since."""
    halted: list[Job] = []
    """What the last stop left undone, until anything else moves."""
    pending: Pending | None = None
    revision: int = 0

    @property
    def opening(self) -> Floor:
        return self.layout or default_floor()

    def floor_at(self, now: float) -> Floor:
        floor = self.floor.draft()
        for job in reversed(self.jobs):
            for step in backwards(cut(job.steps, now - job.start)[1]):
                step.apply(floor)
        return floor

    def give(self, orders: Sequence[Order], now: float) -> Note:
        self.last_orders, self.ordered_at = list(orders), None
        words = self.assign(lambda foreman: foreman.carry_out(orders), now)
        if self.jobs and self.jobs[-1].end > now and self.jobs[-1].summary == words:
            self.ordered_at = now
        return words

    def replace(self, orders: Sequence[Order], now: float) -> Note:
        """In place of the last ones, which stand if these are refused."""
        trial = self.model_copy(deep=True)
        words = sentences(trial.undo(now), trial.give(orders, now))
        for name, value in trial:
            setattr(self, name, value)
        return words

    def is_fresh(self, now: float) -> bool:
        """Whether the last order was given so lately that a correction is about it."""
        return self.ordered_at is not None and now - self.ordered_at <= CORRECTION_S

    def assign(self, work: Callable[[Foreman], Note], now: float) -> Note:
        """Plan the work after all that is under way. A refusal changes nothing."""
        if sum(job.end > now for job in self.jobs) >= MOST_WAITING_JOBS:
            raise Refusal("queue", most=MOST_WAITING_JOBS)
        foreman = Foreman(self.floor, self.opening, self.focus)
        words = work(foreman)
        self._queue(words, foreman.plan.steps, now)
        self.focus = foreman.focus
        return self._logged(words, now)

    def stop(self, now: float) -> Note:
        halted: list[Job] = []
        robot = None
        for job in self.jobs[::-1]:
            if left := self._cut_short(job, now):
                job.outcome = "stopped"
                halted.insert(0, job.model_copy(update={"steps": left}))
                robot = left[0].robot if job.steps else robot
                self.focus = (job.focus or self.focus).model_copy(update={"robot": left[0].robot})
                self.focus.follow(job.steps)
                for undone in (one for one in self.jobs if one.number == job.undoes):
                    undone.outcome, undone.way_back = None, left
        if not halted:
            return note("still")
        self.halted = halted
        if not robot:
            return self._logged(note("stopped"), now)
        spot = coordinates(self.floor.robots[robot].position)
        where = note("is_at", robot=self.floor.called(robot), spot=spot)
        return self._logged(sentences(note("stopped"), where), now)

    def resume(self, now: float) -> Note:
        if not self.halted:
            raise Refusal("nothing_to_resume")
        for job in self.halted:
            self._queue(job.summary, job.steps, now, job.undoes)
            self.focus.follow(job.steps)
            self.focus.robot = job.steps[-1].robot
            for undone in (one for one in self.jobs if one.number == job.undoes):
                undone.outcome = "undone"
        return self._logged(note("resumed"), now)

    def undo(self, now: float) -> Note:
        """What the last order has not done yet is dropped, and the rest is run backwards."""
        standing = (job for job in self.jobs[::-1] if not job.undoes and job.outcome != "undone")
        job = next((job for job in standing if job.steps), None)
        if job is None and self.replaced:
            (self.floor, self.layout), self.replaced = self.replaced, None
            self.jobs, self.halted, self.focus = [], [], Focus()
            return self._logged(note("restored"), now)
        if job is None:
            raise Refusal("nothing_to_undo")
        self._cut_short(job, now)
        job.outcome, self.halted = "undone", []
        self._queue(
            note("undoing", job=job.summary), job.way_back or backwards(job.steps), now, job.number
        )
        return self._logged(note("taken_back"), now)

    def reset(self, now: float, to_default: bool = False) -> Note:
        return self._start_over(None if to_default else self.layout, note("was_reset"), now)

    def load(self, layout: Floor, now: float) -> Note:
        loaded = note("loaded", width=figure(layout.size.width), depth=figure(layout.size.depth))
        return self._start_over(layout, loaded, now)

    def _start_over(self, layout: Floor | None, words: Note, now: float) -> Note:
        self.stop(now)
        self.replaced = (self.floor, self.layout)
        self.layout, self.halted = layout, []
        self.floor = self.opening.draft()
        self.jobs, self.log, self.last_orders, self.focus = [], [], [], Focus()
        return self._logged(words, now)

    def _cut_short(self, job: Job, now: float) -> list[Step]:
        job.steps, left = cut(job.steps, now - job.start)
        job.start = min(job.start, now)
        for step in backwards(left):
            step.apply(self.floor)
        return left

    def _queue(
        self, summary: Note | str, steps: list[Step], now: float, undoes: int | None = None
    ) -> None:
        past = [job for job in self.jobs if job.end <= now or not job.steps]
        if forgotten := {job.number for job in past[:-MOST_PAST_JOBS]}:
            self.jobs = [job for job in self.jobs if job.number not in forgotten]
            self.replaced = None  # undo can no longer reach back that far
        if steps:
            start = max([now, *(job.end for job in self.jobs if job.steps)])
            number = self.jobs[-1].number + 1 if self.jobs else 1
            job = Job(number=number, summary=summary, start=start, steps=steps, undoes=undoes)
            job.focus = self.focus.model_copy()
            self.jobs.append(job)
            self.floor, self.halted = self.floor.draft(), []
            for step in steps:
                step.apply(self.floor)

    def _logged(self, words: Note, now: float) -> Note:
        self.ordered_at = None
        self.log = [*self.log[1 - MOST_LOG_LINES :], (now, words)]
        return words
