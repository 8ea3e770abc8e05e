"""What the planner understands without a model."""

import asyncio
from datetime import date

from agents.travel_planner import atlas, wording
from agents.travel_planner.hearing import phrases
from agents.travel_planner.hearing.choices import names_something, pick
from agents.travel_planner.hearing.details import has_details, read_length
from agents.travel_planner.hearing.numbers import with_digits
from agents.travel_planner.hearing.places import continent_in, places_in, unlisted_name
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools import brainstorming, common, destination, listing, planning
from agents.travel_planner.trip import Trip
from app import kit

Understood = kit.Call | str | None

_SHORT_ANSWER_WORDS = 6
# A complaint, too, can name a city or a number of days.
_TAKE_ANY_SENTENCE = {
    tool.__name__
    for tool in (destination.choose_place, planning.note_details, brainstorming.note_tastes)
}
_FIXED_REPLIES = (
    (phrases.forbids, wording.UNCHANGED),
    (phrases.thanks, "You're welcome."),
    (phrases.asks_to_book, wording.NO_BOOKING),
)


async def understand(turn: kit.Turn) -> Understood:
    trip = await TRIP.load(turn.caller)
    return await asyncio.to_thread(_understand, turn.text, trip, turn.caller.now().date())


async def claims(turn: kit.Turn) -> bool:
    """Whether the words are about the open trip, and not just any question or any sentence."""
    trip, text = await TRIP.load(turn.caller), turn.text
    if not trip.is_open or phrases.greets(text):
        return False
    if turn.is_resumed and (kit.is_yes(text) or kit.is_no(text) or phrases.thanks(text)):
        return False
    understood = await understand(turn)
    if isinstance(understood, kit.Call) and understood.name == common.answer_question.__name__:
        return phrases.is_about_the_trip(text) or _mentions_the_trip(text, trip)
    if isinstance(understood, kit.Call) and understood.name in _TAKE_ANY_SENTENCE:
        is_brief = len(text.split()) <= _SHORT_ANSWER_WORDS
        is_on_travel = phrases.speaks_of_going(text) or phrases.wants_ideas(text)
        return (is_brief or is_on_travel or trip.is_brainstorming) and not phrases.is_an_order(text)
    return understood is not None


async def insists(turn: kit.Turn) -> bool:
    """With a castle on the list, "move the castle to day two" is not chess."""
    trip, text = await TRIP.load(turn.caller), turn.text
    if trip.choice and not turn.is_resumed and _answers_the_choice(text, trip):
        return True
    moved, _day = phrases.to_move(text, 1) or ("", 0)
    said = moved or phrases.to_save(text) or phrases.to_remove(text) or ""
    return names_something(said) and bool(pick(said, [*trip.saved, *trip.suggestions]).attractions)


async def resume(turn: kit.Turn) -> str | None:
    trip = await TRIP.load(turn.caller)
    if not trip.is_open:
        return None
    place = f" to {wording.country(trip.country)}" if trip.country else ""
    return f"Back to your trip{place}. {_where_we_were(trip)}"


def _understand(text: str, trip: Trip, today: date) -> Understood:
    return (
        _small_talk(text, trip)
        or _about_the_list(text, trip)
        or _about_a_place(text, trip)
        or _about_the_plan(text, trip)
        or (_while_planning if _is_planning(text, trip) else _while_undecided)(text, trip, today)
    )


def _small_talk(text: str, trip: Trip) -> Understood:
    if trip.choice and (kit.is_no(text) or _answers_the_choice(text, trip)):
        return kit.Call(listing.settle_choice)
    for matches, reply in _FIXED_REPLIES:
        if matches(text):
            return reply
    if phrases.greets(text):
        return kit.Call(common.explain)
    if phrases.starts_over(text):
        return kit.Call(common.start_over)
    if phrases.asks_to_repeat(text) or kit.is_murmur(text):
        return _where_we_were(trip)
    if phrases.asks_what_changes(text) and phrases.is_a_question(text):
        return kit.Call(common.answer_question)
    return None


def _about_the_list(text: str, trip: Trip) -> Understood:
    if phrases.asks_for_the_list(text):
        return kit.Call(listing.read_list)
    if not trip.country or trip.ideas:
        return None
    if phrases.to_move(text, 1):
        return kit.Call(planning.move_attraction)
    to_save, to_remove = phrases.to_save(text), phrases.to_remove(text)
    said = to_save if to_remove is None else to_remove
    if said is None or phrases.is_no_attraction(said) or read_length(said, trip.length):
        return None
    if to_remove is not None:
        is_a_turn = not pick(said, trip.saved).attractions and places_in(text, trip.country)
        return None if is_a_turn else kit.Call(listing.remove_attractions)
    is_a_place = atlas.find(said) and not any(
        said.lower() == one.name.lower() for one in trip.suggestions
    )
    return None if is_a_place else kit.Call(listing.save_attractions)


def _about_a_place(text: str, trip: Trip) -> Understood:
    if trip.ideas and destination.chosen_idea(text, trip):
        return kit.Call(destination.choose_place)
    if _names_a_suggestion(text, trip):
        return kit.Call(listing.save_attractions)
    is_only_asking = phrases.is_a_question(text) and not (
        phrases.turns_to_a_place(text) or phrases.wants_ideas(text) or phrases.is_undecided(text)
    )
    if is_only_asking:
        return None
    if places_in(text, trip.country):
        return kit.Call(destination.choose_place)
    if name := unlisted_name(text):
        is_known = pick(name, [*trip.suggestions, *trip.saved]).attractions
        return None if is_known else kit.Call(destination.choose_place)
    return None


def _about_the_plan(text: str, trip: Trip) -> Understood:
    if phrases.asks_for_details(text):
        known = wording.details(trip, wording.ALL_DETAILS)
        known = ", ".join(filter(None, (wording.country(trip.country), known)))
        return f"So far I have: {known}." if known else wording.WHERE_FIRST
    if not trip.country:
        return None
    if phrases.asks_for_a_file(text):
        needs = "" if trip.start and trip.length else " The calendar needs the trip's dates first."
        return f"Use Print or Calendar file, under the plan in the panel.{needs}"
    return kit.Call(planning.plan_days) if phrases.asks_for_the_plan(text) else None


def _while_planning(text: str, trip: Trip, today: date) -> Understood:
    is_asking = phrases.is_a_question(text) and not phrases.turns_to_a_place(text)
    if phrases.wants_ideas(text) or (not is_asking and has_details(text, trip, today)):
        return kit.Call(planning.note_details)
    if kit.is_yes(text):
        if not trip.suggestions and not trip.saved:
            return kit.Call(destination.suggest_attractions)
        return wording.next_step(trip)
    if kit.is_no(text):
        return f"All right. {wording.WHAT_TO_SAY}"
    return kit.Call(common.answer_question) if phrases.is_a_question(text) else None


def _while_undecided(text: str, trip: Trip, today: date) -> Understood:
    wishes = (phrases.is_undecided, phrases.wants_ideas, phrases.leaves_it_open, continent_in)
    if any(wish(text) for wish in wishes):
        return kit.Call(brainstorming.note_tastes)
    if phrases.is_a_question(text) and not phrases.wants_a_trip(text):
        return kit.Call(common.answer_question)
    if phrases.wants_a_trip(text) or has_details(text, trip, today):
        return kit.Call(brainstorming.note_tastes)
    if kit.is_yes(text) or phrases.to_save(text) or phrases.to_remove(text):
        return wording.next_step(trip) if trip.ideas else wording.WHERE_FIRST
    is_an_answer = len(text.split()) <= _SHORT_ANSWER_WORDS and not phrases.is_an_order(text)
    return kit.Call(brainstorming.note_tastes) if trip.is_brainstorming and is_an_answer else None


def _is_planning(text: str, trip: Trip) -> bool:
    is_asking_anew = phrases.is_undecided(text) and not phrases.means_here(text)
    return bool(trip.country) and not trip.is_brainstorming and not is_asking_anew


def _answers_the_choice(text: str, trip: Trip) -> bool:
    assert trip.choice
    other_order = (phrases.to_remove if trip.choice.action == "save" else phrases.to_save)(text)
    is_aside = other_order is not None or phrases.is_a_question(text) or kit.is_murmur(text)
    return not is_aside and bool(listing.answer_to(trip.choice, text))


def _names_a_suggestion(text: str, trip: Trip) -> bool:
    """A bare "the first two" answers "Which shall I save?"; a bare "Kyoto" does not."""
    if trip.ideas or phrases.is_a_question(text) or kit.is_yes(text) or kit.is_no(text):
        return False
    picked = pick(text, trip.suggestions)
    is_a_count = with_digits(text).strip(" .").isdigit() and trip.saved and not trip.length
    is_pointing = not names_something(text) and not picked.is_unclear and not is_a_count
    is_named = any(atlas.key(one.name) in atlas.key(text) for one in picked.attractions)
    is_a_taste = kit.plain_words(text).endswith("s") or phrases.wants_ideas(text)
    if len(picked.attractions) == 1 and names_something(text):
        is_named |= not (is_a_taste or places_in(text, trip.country))
    return bool(picked.attractions) and not phrases.objects(text) and (is_pointing or is_named)


def _mentions_the_trip(text: str, trip: Trip) -> bool:
    sights = (*trip.saved, *trip.suggestions)
    names = [
        trip.country,
        *trip.focus,
        *(one.name for one in sights),
        *(one.city for one in sights),
    ]
    names += [idea.country for idea in trip.ideas]
    return any(atlas.key(name) in atlas.key(text) for name in names if name)


def _where_we_were(trip: Trip) -> str:
    is_choosing = trip.suggestions and not trip.saved and not trip.is_brainstorming
    return wording.suggestions(trip) if is_choosing else wording.next_step(trip)
