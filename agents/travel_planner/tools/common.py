"""How every tool changes the trip, and the tools that both sub-agents need."""

import functools
from collections.abc import Callable
from typing import Any

from agents.travel_planner import wording
from agents.travel_planner.records import TRIP, keep, snapshot
from agents.travel_planner.trip import Trip
from agents.travel_planner.words import WORDS
from app import kit


async def change(
    turn: kit.Turn, edit: Callable[..., kit.Result], /, is_theirs: bool = True, **arguments: Any
) -> kit.Result:
    """Applies `edit(turn, trip)` as one effect. What `is_theirs` is a step for undo."""

    @functools.wraps(edit)
    async def body(turn: kit.Turn) -> kit.Result:
        trip = await TRIP.load(turn.caller)
        before, trip.choice = snapshot(trip) if is_theirs else "", None
        result = edit(turn, trip, **arguments)
        await (keep(turn, before, trip) if is_theirs else TRIP.save(turn.caller, trip))
        return result

    return await kit.commit(turn, body)


@kit.effect
async def start_over(turn: kit.Turn) -> kit.Result:
    """Begin a new trip."""
    before = snapshot(old := await TRIP.load(turn.caller))
    old.go_to()
    trip = Trip(is_brainstorming=True, shelved=old.shelved, guide=old.guide, revision=old.revision)
    await keep(turn, before, trip)
    return wording.going_on(turn, trip, WORDS.reply(turn, "new_trip"))


@kit.writes
@kit.tool
async def leave_as_is(turn: kit.Turn) -> kit.Result:
    """Decline the change that was offered."""
    return await change(turn, lambda turn, _: WORDS.say(turn, "unchanged"), is_theirs=False)


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else."""
    trip = await TRIP.load(turn.caller)
    return WORDS.say(turn, "what_to_say" if trip.is_planning else "help")
