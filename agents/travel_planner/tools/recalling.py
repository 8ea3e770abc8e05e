"""The tools that take changes back, and say what they were."""

from itertools import pairwise

from agents.travel_planner import wording
from agents.travel_planner.arguments import Implied
from agents.travel_planner.itinerary import days_of
from agents.travel_planner.records import history, take_back
from agents.travel_planner.trip import Trip
from agents.travel_planner.words import WORDS
from app import kit


@kit.effect
async def undo_change(turn: kit.Turn) -> kit.Result:
    """Take the last change back."""
    if (trip := await take_back(turn.caller)) is None:
        return WORDS.say(turn, "nothing_to_undo")
    words = WORDS.reply(turn, "all_right" if turn.has_more_calls else "undone")
    return wording.going_on(turn, trip, words)


@kit.effect
async def undo_call(turn: kit.Turn) -> kit.Result:
    """Take back only the request that is being corrected."""
    await take_back(turn.caller, is_whole_turn=False)
    return WORDS.say(turn, "all_right")


@kit.tool
async def read_changes(turn: kit.Turn, sort: Implied = "") -> kit.Result:
    """Say what was last changed: `removed`, `added`, or anything."""
    for after, before in pairwise(await history(turn.caller)):
        changes = _changes(turn, before, after)
        if (
            words := changes.get(sort)
            if sort in ("removed", "added")
            else " ".join(changes.values())
        ):
            return kit.say(words)
    return WORDS.say(turn, "changed.no_removal" if sort == "removed" else "changed.nothing")


def _changes(turn: kit.Turn, before: Trip, after: Trip) -> dict[str, str]:
    def names(trip: Trip) -> list[str]:
        return [*(one.name for one in trip.stays), *(one.name for one in trip.saved)]

    old, new = names(before), names(after)
    lists = {
        "removed": [one for one in old if one not in new],
        "added": [one for one in new if one not in old],
    }
    changes = {
        key: WORDS.reply(turn, f"changed.{key}", names=wording.shortened(turn, found))
        for key, found in lists.items()
        if found
    }
    differing = [one for one in wording.ALL_DETAILS if getattr(before, one) != getattr(after, one)]
    noted = [wording.details(turn, after, differing)]
    noted += [after.interests] * (before.interests != after.interests)
    noted += [wording.countries(turn, after)] * (
        before.countries != after.countries and not changes
    )
    if any(noted):
        changes["noted"] = WORDS.reply(
            turn, "changed.noted", details=", ".join(filter(None, noted))
        )
    pins = {one.name: one.day for one in before.saved}
    moved = [one for one in after.saved if one.day and pins.get(one.name, one.day) != one.day]
    days = [
        one
        for one in days_of(after)
        if any(sight in moved for sight in one.attractions)
        or (one.is_kept_free and one.number not in before.free_days)
    ]
    if days and before.order == after.order:
        changes["days"] = " ".join(
            [
                WORDS.reply(turn, "changed.days"),
                *(wording.one_day(turn, after, one) for one in days[:2]),
            ]
        )
    if not changes and after.country:
        changes["plan"] = f"{WORDS.reply(turn, 'changed.days')} {wording.route(turn, after)}"
    return changes
