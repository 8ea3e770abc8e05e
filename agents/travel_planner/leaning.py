"""Which tools the things that a traveller mentions make likelier.

To the classifier, a sight's name is much like a town's; only the trip and the types can tell.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from agents.travel_planner.kinds.days import DayOfTrip, Length
from agents.travel_planner.kinds.places import is_a_place
from agents.travel_planner.kinds.tastes import Budget
from agents.travel_planner.trip import Attraction, Trip
from app import kit

_ANSWERING = ("tell_listed", "tell_way", "read_costs", "read_changes")


@dataclass(frozen=True)
class Mentions:
    saved: bool
    offered: bool
    days: list[kit.Found]
    towns: list[kit.Found]
    countries: bool
    length: bool
    budget: bool


def mentions_in(said: kit.Utterance, trip: Trip, now: datetime) -> Mentions:
    scene = kit.Scene(now)
    offered = [one for one in trip.suggestions if not trip.has(one)]
    return Mentions(
        saved=_names_one(said, trip.saved, trip, now),
        offered=_names_one(said, offered, trip, now),
        days=[one for one in DayOfTrip().find(said, scene) if not one.doubt],
        towns=kit.Town().find(said, scene),
        countries=bool(kit.Country().find(said, scene)),
        length=bool(Length().find(said, scene) or Length(is_change=True).find(said, scene)),
        budget=bool(Budget().find(said, scene)),
    )


def leaning_by(said: kit.Utterance, named: Mentions) -> dict[str, float]:
    odds: dict[str, float] = defaultdict(lambda: 1)

    def lean(weight: float, *tools: str) -> None:
        for tool in tools:
            odds[tool] *= weight

    a_sight = named.saved or named.offered
    a_numbered_day = any(isinstance(one.value, int) for one in named.days)
    is_adding = bool(said.covered("adding")) and not named.length
    only_places = bool(named.towns or named.countries) and all(map(is_a_place, named.towns))
    only_places = only_places and not (a_sight or named.days or said.covered("sight"))

    if a_sight or a_numbered_day:
        lean(0.15, "plan_trip")
    else:
        lean(0.3, "move_attraction")
    if a_sight:
        lean(0.3, "plan_days", "move_day", "free_day", "order_stops")
        lean(2 if named.saved else 0.3, "remove_attractions", "move_attraction")
        lean(2.5 if named.offered else 0.5, "save_attractions")
    elif _has_a_taste(said) and not named.days:
        lean(6 if said.covered("liking") else 2, "plan_trip")
    if is_adding and not a_sight:
        lean(3, "save_attractions")
    if only_places and said.covered("position"):
        lean(6, "order_stops")
        lean(0.15, "replace_attraction", "swap_days", "save_attractions", "remove_attractions")
    elif only_places and not (is_adding or said.covered("means", "removing")):
        lean(1.6, "plan_trip")
        lean(0.3, "save_attractions", *["order_stops"] * (len(named.towns) < 2))
    elif not only_places:
        lean(0.5 if said.covered("position") and not named.days else 0.1, "order_stops")
    if len(named.days) < 2 or not a_numbered_day:
        lean(0.1, "move_day")
    elif not a_sight:
        lean(0.2, "move_attraction", "save_attractions")
    if (named.length or named.budget) and not (a_sight or a_numbered_day or said.covered("means")):
        lean(2.5, "plan_trip")
    if not said.covered("resting"):
        lean(0.2, "free_day")
    if named.days and not (
        a_numbered_day or a_sight or is_adding
    ):  # a date is most often the start
        lean(1.6, "plan_trip")
    if not said.covered("guide"):
        lean(0.2, "use_guide", "stop_guide")
    if not said.is_question:
        lean(0.3, *_ANSWERING)
    return dict(odds)


def _names_one(said: kit.Utterance, sights: list[Attraction], trip: Trip, now: datetime) -> bool:
    names = {one.name: [one.name, f"{one.name} {one.kind}"] for one in sights}
    found = kit.Listed("").find(said, kit.Scene(now, lists={"": names}))
    return any(
        said.words(one.start, one.end) not in trip.cities and not _is_of_other_words(said, one)
        for one in found
    )


def _is_of_other_words(said: kit.Utterance, one: kit.Found) -> bool:
    """ "Himeji Castle", "I love castles" and "Kyoto first" name no castle on the list."""
    if one.start - 1 in said.covered("the"):
        return False
    if not one.is_part:
        return one.start in said.covered("position") and one.end == len(said)
    before = one.start - 1
    ends_a_name = before > 0 and said.tokens[before].is_capitalised and before not in said.idle
    return ends_a_name or said.covered("pastime").issuperset(one.span)


def _has_a_taste(said: kit.Utterance) -> bool:
    return any(at - 1 not in said.covered("the") for at in said.marks["pastime"])
