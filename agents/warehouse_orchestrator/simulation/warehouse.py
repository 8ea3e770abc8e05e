"""One conversation's warehouse: where everything will end up, and the jobs that take it there."""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from agents.warehouse_orchestrator.simulation.floor import Floor, Refusal, coordinates, sentence
from agents.warehouse_orchestrator.simulation.jobs import Foreman
from agents.warehouse_orchestrator.simulation.layout import default_floor
from agents.warehouse_orchestrator.simulation.orders import Focus, Gap, Order
from agents.warehouse_orchestrator.simulation.steps import Step, backwards, cut

MOST_WAITING_JOBS = 500
MOST_PAST_JOBS = 30
MOST_LOG_LINES = 40


class Job(BaseModel):
    number: int
    summary: str
    start: float
    """Seconds since 1970, like every moment here."""
    steps: list[Step]
    outcome: Literal["stopped", "undone"] | None = None
    undoes: int | None = None
    way_back: list[Step] | None = None
    """What is left to undo, after an undo of it was stopped."""

    @property
    def end(self) -> float:
        return self.start + sum(step.duration for step in self.steps)


class Pending(BaseModel):
    """Orders that wait for an answer: the gap in one of them, or else a yes."""

    orders: list[Order]
    index: int = 0
    gap: Gap | None = None


class Warehouse(BaseModel):
    floor: Floor = Field(default_factory=default_floor)
    """As it will be when every job is done."""
    layout: Floor | None = None
    """The user's own, as it was loaded."""
    replaced: tuple[Floor, Floor | None] | None = None
    """The floor and the layout before the last reset or load, so that it can be undone."""
    jobs: list[Job] = []
    log: list[tuple[float, str]] = []
    focus: Focus = Focus()
    last_orders: list[Order] = []
    """Whether they were carried out or refused."""
    ordered_at: float | None = None
    """When those set robots moving, unless something else has happened since."""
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

    def give(self, orders: Sequence[Order], now: float) -> str:
        self.last_orders, self.ordered_at = list(orders), None
        words = self.assign(lambda foreman: foreman.carry_out(orders), now)
        if self.jobs and self.jobs[-1].end > now and self.jobs[-1].summary == words:
            self.ordered_at = now
        return words

    def assign(self, work: Callable[[Foreman], str], now: float) -> str:
        """Plan the work after all that is under way. A refusal changes nothing."""
        if sum(job.end > now for job in self.jobs) >= MOST_WAITING_JOBS:
            raise Refusal(f"{MOST_WAITING_JOBS} orders are waiting. Let them finish, or say stop.")
        foreman = Foreman(self.floor, self.opening, self.focus)
        words = work(foreman)
        self.focus = foreman.focus
        self._queue(words, foreman.plan.steps, now)
        return self._logged(words, now)

    def stop(self, now: float) -> str:
        halted = None
        for job in self.jobs[::-1]:
            if left := self._cut_short(job, now):
                job.outcome = "stopped"
                halted = left[0].robot if job.steps else halted or ""
                for undone in (one for one in self.jobs if one.number == job.undoes):
                    undone.outcome, undone.way_back = None, left
        if halted is None:
            return "Nothing is moving."
        if not halted:
            return self._logged("Stopped.", now)
        spot = coordinates(self.floor.robots[halted].position)
        return self._logged(
            f"Stopped. {sentence(f'{self.floor.called(halted)} is at {spot}')}", now
        )

    def undo(self, now: float) -> str:
        """What the last order has not done yet is dropped, and the rest is run backwards."""
        standing = (job for job in self.jobs[::-1] if not job.undoes and job.outcome != "undone")
        job = next((job for job in standing if job.steps), None)
        if job is None and self.replaced:
            (self.floor, self.layout), self.replaced = self.replaced, None
            self.jobs, self.focus = [], Focus()
            return self._logged("The warehouse is back as it was.", now)
        if job is None:
            raise Refusal("There is nothing to undo.")
        self._cut_short(job, now)
        job.outcome = "undone"
        self._queue(f"Undo: {job.summary}", job.way_back or backwards(job.steps), now, job.number)
        return self._logged("Taken back.", now)

    def reset(self, now: float, to_default: bool = False) -> str:
        return self._start_over(None if to_default else self.layout, "The warehouse is reset.", now)

    def load(self, layout: Floor, now: float) -> str:
        size = f"{layout.size.width:g} by {layout.size.depth:g}"
        return self._start_over(layout, f"The new layout, {size}, is loaded.", now)

    def _start_over(self, layout: Floor | None, words: str, now: float) -> str:
        self.stop(now)
        self.replaced = (self.floor, self.layout)
        self.layout = layout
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
        self, summary: str, steps: list[Step], now: float, undoes: int | None = None
    ) -> None:
        past = [job for job in self.jobs if job.end <= now or not job.steps]
        if forgotten := {job.number for job in past[:-MOST_PAST_JOBS]}:
            self.jobs = [job for job in self.jobs if job.number not in forgotten]
            self.replaced = None  # undo can no longer reach back that far
        if steps:
            start = max([now, *(job.end for job in self.jobs if job.steps)])
            number = self.jobs[-1].number + 1 if self.jobs else 1
            job = Job(number=number, summary=summary, start=start, steps=steps, undoes=undoes)
            self.jobs.append(job)
            self.floor = self.floor.draft()
            for step in steps:
                step.apply(self.floor)

    def _logged(self, words: str, now: float) -> str:
        self.ordered_at = None
        self.log = [*self.log[1 - MOST_LOG_LINES :], (now, words)]
        return words
