"""What the stored trip adds to the reading of a traveller's next words."""

from agents.travel_planner import wording
from agents.travel_planner.kinds.days import DayOfTrip
from agents.travel_planner.records import TRIP
from agents.travel_planner.trip import Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

_LONGEST_VOCABULARY = 200
_ON_THE_LIST = ("remove_attractions", "move_attraction", "replace_attraction", "swap_days")


async def situation(turn: kit.Turn) -> kit.Situation:
    trip = await TRIP.load(turn.caller)
    among = trip.choice.among if trip.choice else []
    leaning = {} if trip.saved else dict.fromkeys(_ON_THE_LIST, 0.5)
    if not trip.is_planning:
        leaning |= {"plan_trip": 3, "save_attractions": 0.3}
    lists = {
        "ideas": {idea.country: [idea.country] for idea in trip.ideas},
        "suggested": _names_of(among or trip.suggestions),
        "saved": _names_of(among or trip.saved),
    }
    if trip.is_planning:
        leaning |= await kit.reading(turn.text, lambda: _leaning_by_mentions(turn, trip))
    acts = {"no": "leave_as_is"} if trip.choice else {"no": "suggest_more"} if trip.ideas else {}
    if not trip.is_planning:
        acts["unknown"] = "suggest_more"
    return kit.Situation(_question(turn, trip), leaning, lists, acts)


async def listening(caller: kit.Caller) -> kit.Listening:
    trip = await TRIP.load(caller)
    names = [idea.country for idea in trip.ideas] or [one.name for one in trip.suggestions]
    return kit.Listening(", ".join(names)[:_LONGEST_VOCABULARY], pause_ms=800)


async def resume(turn: kit.Turn) -> str | None:
    trip = await TRIP.load(turn.caller)
    return WORDS.reply(turn, "back", next=wording.next_step(turn, trip)) if trip.is_open else None


def _leaning_by_mentions(turn: kit.Turn, trip: Trip) -> dict[str, float]:
    """To the classifier, a sight's name is much like a town's; only the trip can tell."""
    said = WORDS.utterance(turn.text, turn.caller.language.code)
    lists = {
        "saved": {one.name: [one.name] for one in trip.saved},
        "new": {one.name: [one.name] for one in trip.suggestions if not trip.has(one)},
    }
    scene = kit.Scene(turn.caller.now(), lists=lists)
    cities = {one.city for one in (*trip.saved, *trip.suggestions)}
    saved, new = (
        any(said.words(one.start, one.end) not in cities for one in found)
        for found in (kit.Listed(name).find(said, scene) for name in lists)
    )
    has_a_day = any(isinstance(one.value, int) for one in DayOfTrip().find(said, scene))
    leaning = {"plan_trip": 0.15} if saved or new or has_a_day else {"move_attraction": 0.3}
    if saved or new:
        leaning |= {"plan_days": 0.3, "save_attractions": 2.5 if new else 0.5}
        leaning |= dict.fromkeys(("remove_attractions", "move_attraction"), 2 if saved else 0.3)
    return leaning


def _names_of(sights: list[Attraction]) -> dict[str, list[str]]:
    return {one.name: [one.name, f"{one.name} {one.kind} {one.city}"] for one in sights}


def _question(turn: kit.Turn, trip: Trip) -> kit.Question | None:
    words = wording.next_step(turn, trip)
    if choice := trip.choice:
        tool, names = f"{choice.action}_attractions", [one.name for one in choice.among]
        words = WORDS.reply(turn, f"choice.{choice.action}", names=names)
        if len(names) > 1 and choice.action == "remove":
            return kit.Question(words=words, tool=tool, wants="sights")
        return kit.Question(words=words, tool=tool, arguments={"sights": names})
    if len(trip.ideas) == 1:
        return kit.Question(
            words=words, tool="plan_trip", arguments={"places": [trip.ideas[0].country]}
        )
    if trip.is_brainstorming:
        return kit.Question(words=words, tool="plan_trip", wants="places")
    if trip.suggestions and not trip.saved:
        return kit.Question(words=words, tool="save_attractions", wants="sights")
    if trip.saved and not trip.length:
        return kit.Question(words=words, tool="plan_trip", wants="length")
    return None
