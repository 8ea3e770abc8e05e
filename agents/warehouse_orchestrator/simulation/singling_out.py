"""Works out which jobs are meant by a number, a place in the queue, or what they are about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, urlencode

from agents.warehouse_orchestrator.simulation import referents
from agents.warehouse_orchestrator.simulation.floor import Floor, find
from agents.warehouse_orchestrator.simulation.notes import Refusal, listed, note
from agents.warehouse_orchestrator.simulation.reporting import named
from agents.warehouse_orchestrator.simulation.schedule import Job
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse

NTH, LAST, NEXT, CURRENT, ALL = "#", "last", "next", "current", "all"
EITHER = "either"
"""Among jobs that were named apart, so that they may not all be meant."""
TIMES, THROUGH, _BUT = "*", "-", "but?"
_MOST_OFFERED = 3


@dataclass(frozen=True)
class Mention:
    jobs: Sequence[str]
    """Each is like "3", "3-6", "#2" (the second), "next", "last*2", or from `all_but`."""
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
    if exceptions := next((one for one in mention.jobs if one.startswith(_BUT)), None):
        return _others(exceptions, warehouse, now)
    fitting = sorted(
        mention.among(queue, floor), key=lambda job: (job.is_held, job.start * (not job.is_held))
    )
    if picks := [one for one in mention.jobs if one not in (ALL, EITHER)]:
        picked = (job for one in picks for job in _picked(one, fitting, warehouse, now))
        jobs = list({job.number: job for job in picked}.values())
        if jobs[1:] and EITHER in mention.jobs and not or_past:
            raise _which(jobs, floor)
        return jobs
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


def all_but(kept: Sequence[tuple[str, str]]) -> str:
    """Each exception is a field of `Mention`, and its value."""
    return _BUT + urlencode(kept)


def _others(exceptions: str, warehouse: Warehouse, now: float) -> list[Job]:
    spared: set[int] = set()
    for field, value in parse_qsl(exceptions.removeprefix(_BUT)):
        item, robot, zone = (value if field == one else None for one in ("item", "robot", "zone"))
        mention = Mention.of([value if field == "jobs" else ALL], item, robot, zone)
        spared |= {job.number for job in jobs_meant(warehouse, mention, now)}
    others = [job for job in warehouse.queue(now) if job.number not in spared]
    if not (spared and others):
        raise Refusal("no_such_job")
    return others


def _picked(pick: str, queue: list[Job], warehouse: Warehouse, now: float) -> list[Job]:
    if pick.isdecimal():
        if not (jobs := [job for job in warehouse.jobs if job.number == int(pick)]):
            raise Refusal("no_job", number=pick)
        return jobs
    running = [job for job in queue if job.start <= now and not job.is_held]
    if pick == CURRENT and running[1:]:
        raise _which(running, warehouse.floor)
    onwards = {f"{NTH}{at + 1}": queue[at:] for at in range(len(queue))} | {
        CURRENT: running,
        NEXT: [job for job in queue if job not in running],
        LAST: sorted(queue, key=lambda job: -job.number),
    }
    place, _, count = pick.partition(TIMES)
    jobs = onwards.get(place, [])[: int(count) if count.isdecimal() else 1]
    low, _, high = pick.partition(THROUGH)
    if low.isdecimal() and high.isdecimal():
        jobs = [job for job in queue if int(low) <= job.number <= int(high)]
    if not jobs:
        raise Refusal("no_such_job" if queue else "no_jobs")
    return jobs


def _which(jobs: Sequence[Job], floor: Floor) -> Refusal:
    choices = [named([job], floor) for job in jobs[:_MOST_OFFERED]]
    others = [note("job.another")] * (len(jobs) > _MOST_OFFERED)
    return Refusal("which_job", choices=listed([*choices, *others], "or"))
