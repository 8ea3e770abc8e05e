"""A conversation's trip, and what it was before each of the traveller's changes."""

from typing import Any

from pydantic import BaseModel

from agents.travel_planner.trip import Trip
from app import kit

MOST_UNDONE = 30
# These follow from looking and asking, so a step that changed nothing else is no change.
_PASSING = {"revision", "choice", "subject", "guide", "suggestions", "offered", "seen", "focus"}


class _Step(BaseModel):
    turn: str
    before: str
    """A trip as JSON, which is read only when it is wanted."""


class _Earlier(BaseModel):
    trips: list[Trip] = []
    """Steps that were stored without their turn."""
    steps: list[_Step] = []

    def all_steps(self) -> list[_Step]:
        old = [
            _Step(turn=str(at), before=one.model_dump_json()) for at, one in enumerate(self.trips)
        ]
        return [*old, *self.steps]


class _Revised(kit.Stored[Trip]):
    async def save(self, caller: kit.Caller, value: Trip) -> None:
        value.revision += 1
        await super().save(caller, value)


TRIP = _Revised("travel_planner.trip", Trip)
_EARLIER = kit.Stored("travel_planner.earlier", _Earlier)


def snapshot(trip: Trip) -> str:
    return trip.model_dump_json(exclude={"choice"})


async def keep(turn: kit.Turn, before: str, trip: Trip) -> None:
    """Saves a change that the traveller made, so that it can be taken back."""
    steps = [*(await _EARLIER.load(turn.caller)).all_steps(), _Step(turn=turn.id, before=before)]
    await _EARLIER.save(turn.caller, _Earlier(steps=steps[-MOST_UNDONE:]))
    await TRIP.save(turn.caller, trip)


async def take_back(caller: kit.Caller, is_whole_turn: bool = True) -> Trip | None:
    """All that the last turn with an effect did, or else the last call alone."""
    now, steps = await TRIP.load(caller), (await _EARLIER.load(caller)).all_steps()
    while steps:
        step = steps.pop()
        while is_whole_turn and steps and steps[-1].turn == step.turn:
            step = steps.pop()
        trip = Trip.model_validate_json(step.before)
        if not is_whole_turn or _substance(trip) != _substance(now):
            trip.revision, trip.guide = now.revision, now.guide
            await TRIP.save(caller, trip)
            await _EARLIER.save(caller, _Earlier(steps=steps))
            return trip
    return None


async def history(caller: kit.Caller) -> list[Trip]:
    """The trip now, and before each turn that changed it, latest first."""
    firsts = {one.turn: one for one in reversed((await _EARLIER.load(caller)).all_steps())}
    trips = [await TRIP.load(caller)]
    for step in firsts.values():
        if _substance(trip := Trip.model_validate_json(step.before)) != _substance(trips[-1]):
            trips.append(trip)
    return trips


def _substance(trip: Trip) -> dict[str, Any]:
    return trip.model_dump(exclude=_PASSING | {"id"})
