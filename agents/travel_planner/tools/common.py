"""How every tool changes the trip, and the tools that both sub-agents need."""

import functools
from collections.abc import Callable
from typing import Any

from agents.travel_planner import atlas, ideas, wording
from agents.travel_planner.arguments import Implied, Places, Question
from agents.travel_planner.records import TRIP, keep, take_back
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
        trip.choice = None
        result = edit(turn, trip, **arguments)
        await (keep if is_theirs else TRIP.save)(turn.caller, trip)
        return result

    return await kit.commit(turn, body)


@kit.tool
async def answer_question(turn: kit.Turn, question: Question) -> kit.Result:
    """Answer a question about a place or a sight."""
    trip, code = await TRIP.load(turn.caller), turn.caller.language.code
    scene = kit.Scene(turn.caller.now(), lists={"": {one.name: () for one in trip.suggestions}})
    found = await kit.reading(
        question, lambda: kit.Listed("").find(WORDS.utterance(question, code), scene)
    )
    try:
        words = await ideas.answer(" ".join([question, *(one.value for one in found)]), trip)
    except (kit.ModelFailed, kit.Busy):
        return WORDS.say(turn, "no_answer")
    return WORDS.say(turn, "from_the_model" if words else "no_quotes", words=words)


@kit.tool
async def tell_fact(
    turn: kit.Turn, fact: Implied = "capital", places: Places | None = None
) -> kit.Result:
    """Say a country's `capital` or `currency`."""
    home = (await TRIP.load(turn.caller)).country
    found, _ = await kit.reading("", lambda: atlas.resolve(places or [], home))
    country = found[0].country if found else None if places else home
    if not country:
        return WORDS.say(turn, "where_first")
    if not (value := atlas.facts_about(country).get(fact)):
        return WORDS.say(turn, "no_answer")
    return WORDS.say(turn, f"fact.{fact}", place=wording.country(turn, country), value=value)


@kit.effect
async def start_over(turn: kit.Turn) -> kit.Result:
    """Begin a new trip."""
    old = await TRIP.load(turn.caller)
    old.go_to("")
    await keep(turn.caller, trip := Trip(is_brainstorming=True, shelved=old.shelved))
    return wording.going_on(turn, trip, WORDS.reply(turn, "new_trip"))


@kit.effect
async def undo_change(turn: kit.Turn) -> kit.Result:
    """Take the last change back."""
    if (trip := await take_back(turn.caller)) is None:
        return WORDS.say(turn, "nothing_to_undo")
    words = WORDS.reply(turn, "all_right" if turn.has_more_calls else "undone")
    return wording.going_on(turn, trip, words)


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
