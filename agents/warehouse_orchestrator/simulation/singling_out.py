"""Works out which jobs are meant by a number, a place in the queue, or what they are about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from agents.warehouse_orchestrator.simulation import referents
from agents.warehouse_orchestrator.simulation.floor import Floor, find
from agents.warehouse_orchestrator.simulation.notes import Refusal, listed, note
from agents.warehouse_orchestrator.simulation.reporting import named
from agents.warehouse_orchestrator.simulation.schedule import Job
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse

NTH, LAST, NEXT, CURRENT, ALL = "#", "last", "next", "current", "all"
_MOST_OFFERED = 3


@dataclass(frozen=True)
class Mention:
    jobs: Sequence[str]
    """Each is a number, `NTH` and a number, or one of the other words above."""
    item: str | None
    robot: str | None
    zone: str | None
    points: bool
    """As "that one" does."""

    @classmethod
    def of(
        cls,
        jobs: Sequence[str] | None = None,
        item: str | None = None,
        robot: str | None = None,
        zone: str | None = None,
    ) -> Self:
        """Without "it" and "the robot", which name nothing."""
        thing, doer = (one if one and one[0].isalnum() else None for one in (item, robot))
        return cls(jobs or (), thing, doer, zone, points=bool(item and not thing))

    @property
    def is_of_all(self) -> bool:
        return ALL in self.jobs

    @property
    def is_plain(self) -> bool:
        """Whether it singles anything out by itself."""
        return bool(self.item or self.robot or self.zone or {*self.jobs} - {ALL})

    def among(self, jobs: Sequence[Job], floor: Floor) -> list[Job]:
        if self.item:
            item = find("item", self.item, floor.items)
            jobs = [job for job in jobs if item in job.items]
        if self.robot:
            robots = set(referents.robots_called(floor, self.robot))
            jobs = [job for job in jobs if robots & set(job.robots)]
        if self.zone:
            zone = floor.zones[find("zone", self.zone, floor.zones)]
            ends = ((job, (job.left or job.steps)[-1:]) for job in jobs)
            jobs = [job for job, last in ends if last and zone.covers(last[0].poses[-1].position)]
        return list(jobs)


def jobs_meant(
    warehouse: Warehouse, mention: Mention, now: float, or_past: bool = False
) -> list[Job]:
    """With `or_past` it is only a question, so it may be about several, or one that is over."""
    floor, queue = warehouse.floor, warehouse.queue(now)
    fitting = sorted(
        mention.among(queue, floor), key=lambda job: (job.is_held, job.start * (not job.is_held))
    )
    if picks := [one for one in mention.jobs if one != ALL]:
        picked = (job for one in picks for job in _picked(one, fitting, warehouse, now))
        return list({job.number: job for job in picked}.values())
    if not (mention.is_plain or mention.is_of_all) and (
        mention.points or warehouse.focus.is_on_job
    ):
        in_focus = warehouse.jobs if or_past else fitting
        fitting = [job for job in in_focus if job.number == warehouse.focus.job] or fitting
    if not fitting and or_past:
        fitting = mention.among(warehouse.jobs, floor)[-1:]
    if not fitting:
        raise Refusal("no_such_job" if queue else "no_jobs")
    if fitting[1:] and not (or_past or mention.is_of_all):
        raise _which(fitting, floor)
    return fitting


def _picked(pick: str, queue: list[Job], warehouse: Warehouse, now: float) -> list[Job]:
    if pick.isdecimal():
        if not (jobs := [job for job in warehouse.jobs if job.number == int(pick)]):
            raise Refusal("no_job", number=pick)
        return jobs
    running = [job for job in queue if job.start <= now and not job.is_held]
    places = {f"{NTH}{place}": [job] for place, job in enumerate(queue, 1)} | {
        CURRENT: running,
        NEXT: [job for job in queue if job not in running][:1],
        LAST: sorted(queue, key=lambda job: job.number)[-1:],
    }
    if not (jobs := places.get(pick, [])):
        raise Refusal("no_such_job" if queue else "no_jobs")
    if jobs[1:]:
        raise _which(jobs, warehouse.floor)
    return jobs


def _which(jobs: Sequence[Job], floor: Floor) -> Refusal:
    choices = [named([job], floor) for job in jobs[:_MOST_OFFERED]]
    others = [note("job.another")] * (len(jobs) > _MOST_OFFERED)
    return Refusal("which_job", choices=listed([*choices, *others], "or"))
