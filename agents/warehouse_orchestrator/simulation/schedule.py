"""The jobs and the floor that they leave, and how work is put on and taken off the timetable."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from agents.warehouse_orchestrator.simulation.floor import ROUNDING, SEPARATION, Floor, Point, gap
from agents.warehouse_orchestrator.simulation.jobs import Foreman
from agents.warehouse_orchestrator.simulation.layout import default_floor
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal
from agents.warehouse_orchestrator.simulation.obstacles import GOODS_CLEARANCE
from agents.warehouse_orchestrator.simulation.orders import Focus, Order
from agents.warehouse_orchestrator.simulation.plan import Plan
from agents.warehouse_orchestrator.simulation.replaying import replay
from agents.warehouse_orchestrator.simulation.steps import Step, backwards, cut, in_time
from agents.warehouse_orchestrator.simulation.timetable import Timetable

_PLANNING_S_PER_CELL = 1e-6
_UNNOTICED_S = 0.2


class Job(BaseModel):
    number: int
    batch: int = 0
    """The first of the jobs that were ordered together, and so are undone together."""
    summary: Note | str
    """Text in a document from an earlier version, as a line of the log is."""
    start: float
    """Seconds since 1970, like every moment here."""
    steps: list[Step] = []
    left: list[Step] = []
    """What is not on the timetable, since it was stopped or cancelled."""
    order: Order | None = None
    """The delivery that it is, which any free rover could make from wherever the item then lies."""
    after: list[int] = []
    """The jobs that must be done first."""
    outcome: Literal["stopped", "undone", "cancelled"] | None = None
    undoes: int | None = None
    way_back: list[Step] | None = None
    """What is left to undo, after an undo of it was stopped in an earlier version."""
    focus: Focus | None = None
    """As it was before."""

    @model_validator(mode="after")
    def _from_an_earlier_version(self) -> Self:
        """There, each step began as the one before it ended."""
        if not self.batch:
            starts = accumulate((step.duration for step in self.steps), initial=self.start)
            self.batch, self.steps = self.number, list(map(Step.at, self.steps, starts))
        return self

    @property
    def end(self) -> float:
        return max((step.end for step in self.steps), default=self.start)

    @property
    def is_held(self) -> bool:
        return self.outcome == "stopped" and bool(self.left)

    @property
    def items(self) -> list[str]:
        transfers = (step.transfer for step in (*self.steps, *self.left))
        return list(dict.fromkeys(one.item for one in transfers if one))

    @property
    def robots(self) -> list[str]:
        own = (one for one in (*self.steps, *self.left) if one.action != "make_way")
        return list(dict.fromkeys(one.robot for one in own))

    def is_due(self, now: float) -> bool:
        """Whether it is under way, or will be."""
        return self.end > now and bool(self.steps) and not self.outcome

    def extend(self, steps: Sequence[Step]) -> None:
        self.steps, self.left, self.outcome = [*self.steps, *steps], [], None
        self.start = min((step.start for step in self.steps), default=self.start)


class Schedule(BaseModel):
    floor: Floor = Field(default_factory=default_floor)
    """As it will be when every job is done."""
    jobs: list[Job] = []
    """In the order in which they have the right of way."""

    def floor_at(self, now: float) -> Floor:
        floor = self.floor.draft()
        _take_back(floor, [step for job in self.jobs for step in cut(job.steps, now)[1]])
        return floor

    def queue(self, now: float) -> list[Job]:
        return [job for job in self.jobs if job.is_due(now) or job.is_held]

    def plan(self, now: float) -> Plan:
        return Plan(self.floor, Timetable((one for job in self.jobs for one in job.steps), now))

    def once_planned(self, count: int, now: float) -> float:
        """About when that many jobs will have been planned, so that none starts in the past."""
        lead = count * self.floor.size.width * self.floor.size.depth * _PLANNING_S_PER_CELL
        return now + lead if lead > _UNNOTICED_S else now

    def book(self, timed: Sequence[tuple[Job, list[Step]]]) -> None:
        """For steps whose times are known to fit."""
        self.floor = self.floor.draft()
        for step in in_time(step for _job, steps in timed for step in steps):
            step.apply(self.floor)
        for job, steps in timed:
            job.extend(steps)

    def withdraw(self, jobs: Collection[Job], now: float) -> list[Job]:
        """Halts these, and every job that counted on them. Returns all that have something left."""
        withdrawn: dict[int, list[Step]] = {}
        while jobs:
            for job in jobs:
                job.steps, left = cut(job.steps, now)
                job.start, withdrawn[job.number] = min(job.start, now), left
                job.left = [*left, *job.left]
            gone = _Gone([step for left in withdrawn.values() for step in left])
            jobs = [
                job
                for job in self.jobs
                if job.number not in withdrawn and job.end > now
                if any(map(withdrawn.get, job.after))
                or any(map(gone.upsets, cut(job.steps, now)[1]))
            ]
        self.floor = self.floor.draft()
        _take_back(self.floor, [step for left in withdrawn.values() for step in left])
        return [job for job in self.jobs if withdrawn.get(job.number)]

    def replan(self, jobs: Sequence[Job], now: float) -> list[tuple[Job, Note]]:
        """Books what these have left, in this order. Returns those that cannot be, with why."""
        plan, waiting = self.plan(now), list(jobs)
        known = {job.number: job for job in self.jobs}
        while True:  # one that is shut in may get out once the others have gone
            failed: list[tuple[Job, Note]] = []
            for job in waiting:
                trial, earlier = plan.draft(), [known[one] for one in job.after if one in known]
                trial.not_before = max((one.end for one in earlier), default=0)
                try:
                    _check_turn(job, [one for one, _reason in failed])
                    _plan_again(job, trial)
                except Refusal as reason:
                    failed.append((job, reason.note))
                else:
                    plan = trial
                    self.jobs = [*(one for one in self.jobs if one is not job), job]
            if len(failed) in (0, len(waiting)):
                self.floor = plan.floor
                return failed
            waiting = [job for job, _reason in failed]


def _check_turn(job: Job, stuck: Iterable[Job]) -> None:
    for other in stuck:
        if other.number in job.after or set(other.items) & set(job.items):
            raise Refusal("follows", number=other.number)


def _plan_again(job: Job, plan: Plan) -> None:
    if job.order:
        foreman = Foreman(plan, plan.floor, Focus())
        foreman.carry_out([job.order])
        if not any(step.transfer for step in job.steps):
            job.summary = foreman.deeds[0].summary
    else:
        replay(plan, [one for one in job.left if job.undoes or one.action != "make_way"])
    job.extend(plan.steps)


def _take_back(floor: Floor, steps: Iterable[Step]) -> None:
    for step in backwards(steps):
        step.apply(floor)


class _Gone:
    """Steps that will not happen after all, so that robots and goods stay where they are."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._since: dict[str, float] = {}
        self._staying: dict[str, tuple[float, Point, float]] = {}
        for step in in_time(steps)[::-1]:
            self._since |= dict.fromkeys(step.parties, step.start)
            if not step.transfer:
                self._staying[step.robot] = (step.start, step.poses[0].position, SEPARATION)
            elif not (source := step.transfer.source).held_by:
                self._staying[step.transfer.item] = (step.start, source.position, GOODS_CLEARANCE)

    def upsets(self, step: Step) -> bool:
        if any(self._since.get(name, step.end) <= step.start for name in step.parties):
            return True
        return not step.transfer and any(
            gap(spot, before.position, after.position) < room - 2 * ROUNDING
            for name, (since, spot, room) in self._staying.items()
            if since < step.end and name != step.robot
            for before, after in pairwise(step.poses)
            if since < step.start + after.seconds
        )
