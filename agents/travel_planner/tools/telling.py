"""The tools that answer questions: from the guide's own words, the atlas, or the model."""

from babel.numbers import format_currency

from agents.travel_planner import atlas, ideas, wording
from agents.travel_planner.arguments import Implied, Places, Question
from agents.travel_planner.atlas import Place
from agents.travel_planner.guide.api import Unreachable
from agents.travel_planner.guide.library import library
from agents.travel_planner.itinerary import stops_of
from agents.travel_planner.kinds.places import Places as PlaceNames
from agents.travel_planner.money import costs_of
from agents.travel_planner.records import TRIP
from agents.travel_planner.situation import names_of
from agents.travel_planner.state import guide_for
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.suggesting import asking_to_look
from agents.travel_planner.trip import Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

_MOST_TOLD = 4


@kit.tool
async def answer_question(turn: kit.Turn, question: Question) -> kit.Result:
    """Answer a question about a place or a sight."""
    trip = await TRIP.load(turn.caller)
    sights = await _sights_in(turn, trip, question)
    if listed := [one for one in sights if one.listing]:  # the guide's text never reaches the model
        return await change(turn, _tell, False, sights=listed, fact="description")
    try:
        words = await ideas.answer(" ".join([question, *(one.name for one in sights)]), trip)
    except (kit.ModelFailed, kit.Busy):
        return WORDS.say(turn, "no_answer")
    return WORDS.say(turn, "from_the_model" if words else "no_quotes", words=words)


@kit.tool
async def tell_listed(turn: kit.Turn, question: Question, fact: Implied = "price") -> kit.Result:
    """Say a sight's `price` or `hours`."""
    trip = await TRIP.load(turn.caller)
    sights = await _sights_in(turn, trip, question, is_about_one=True)
    if listed := [one for one in sights if one.listing]:
        fact = "hours" if fact == "hours" else "price"
        return await change(turn, _tell, False, sights=listed, fact=fact)
    has_any = any(one.listing for one in (*trip.saved, *trip.suggestions))
    return WORDS.say(turn, "guide.which" if has_any and not sights else "no_quotes")


@kit.tool
async def tell_way(turn: kit.Turn, question: Question, way: Implied = "in") -> kit.Result:
    """Say how to get to a place (`in`), or `around` it."""
    trip = await TRIP.load(turn.caller)
    guide = guide_for(trip)
    if guide in ("unasked", "asked") and trip.country:
        words = f"{WORDS.reply(turn, 'guide.needed')} {WORDS.reply(turn, 'guide.offer')}"
        return kit.asking(words, kit.Call(look_up_way, question=question, way=way))
    return await _way(turn, trip, question, way)


@kit.final(asking_to_look)
@kit.tool
async def look_up_way(turn: kit.Turn, question: Implied = "", way: Implied = "in") -> kit.Result:
    """Agree to Wikivoyage, for a question about the way."""
    await change(turn, _allow, False)
    return await _way(turn, await TRIP.load(turn.caller), question, way)


@kit.tool
async def read_costs(turn: kit.Turn) -> kit.Result:
    """Add up what the sights cost."""
    trip, code = await TRIP.load(turn.caller), WORDS.code_for(turn)
    costs = costs_of(trip)
    sums = [
        format_currency(
            one.amount, one.currency, "#,##0.00" if one.amount % 1 else "#,##0", code, False, "name"
        )
        for one in costs.totals
    ]
    key = "costs.sum" if sums else "costs.free" if costs.priced else "costs.none"
    words = [WORDS.reply(turn, key, sums=sums, count=costs.priced)]
    if costs.priced and costs.unknown:
        words.append(
            WORDS.reply(turn, "costs.unknown", names=wording.shortened(turn, costs.unknown))
        )
    words.append(
        WORDS.reply(turn, "costs.beside" if trip.budget else "costs.rest", budget=trip.budget)
    )
    return kit.say(" ".join(words))


@kit.tool
async def tell_fact(
    turn: kit.Turn, fact: Implied = "capital", places: Places | None = None
) -> kit.Result:
    """Say a country's `capital` or `currency`."""
    home = (await TRIP.load(turn.caller)).countries
    found, _ = await kit.reading("", lambda: atlas.resolve(places or [], home))
    if not (countries := [one.country for one in found] if places else home):
        return WORDS.say(turn, "where_first")
    words = [
        WORDS.reply(turn, f"fact.{fact}", place=wording.country(turn, one), value=value)
        for one in dict.fromkeys(countries[:_MOST_TOLD])
        if (value := atlas.facts_about(one).get(fact))
    ]
    return kit.say(" ".join(words) or WORDS.reply(turn, "no_answer"))


def _allow(turn: kit.Turn, trip: Trip) -> kit.Result:
    trip.guide = "allowed"
    return {}


async def _sights_in(
    turn: kit.Turn, trip: Trip, question: str, is_about_one: bool = False
) -> list[Attraction]:
    """Those that it names or, if it only points, the one last spoken of."""

    if unlisted := await kit.reading(question, lambda: _unlisted_in(trip, question)):
        return unlisted

    def read() -> list[str]:
        said = WORDS.utterance(question, turn.caller.language.code)
        lists = {"": names_of([*trip.suggestions, *trip.saved], by_city=False)}
        found = kit.Listed("").find(said, kit.Scene(turn.caller.now(), lists=lists))
        found = [one for one in found if not _is_a_stop(trip, said.words(one.start, one.end))]
        sure = [one.value for one in found if not one.doubt]
        names = sure or [name for one in found for name in one.value["options"]]
        names_another = any(
            token.is_capitalised and not said.opens_sentence(at) and at not in said.idle
            for at, token in enumerate(said.tokens)
        ) or bool(said.covered("sight") - said.covered("it"))
        is_pointed_at = (is_about_one or said.covered("it")) and not names_another
        return names or [trip.subject] * bool(is_pointed_at)

    known = (trip.known(name) for name in dict.fromkeys(await kit.reading(question, read)))
    return [one for one in known if one][:_MOST_TOLD]


def _unlisted_in(trip: Trip, question: str) -> list[Attraction]:
    """One that is neither saved nor on offer, by its whole name, from the pages already read."""
    read = library().sights_in(trip.countries) if guide_for(trip) == "allowed" else []
    words = f" {kit.plain_words(question)} "
    named = [
        one.sight
        for one in read
        if one.sight.city in trip.cities and f" {kit.plain_words(one.sight.name)} " in words
    ]
    named = [
        one for one in named if not _is_a_stop(trip, one.name) and one.name.lower() != one.kind
    ]
    return [] if any(trip.known(one.name) for one in named) else named[:1]


def _is_a_stop(trip: Trip, words: str) -> bool:
    """The "Tokyo" of "how do we get to Tokyo?" is not Tokyo Tower."""
    return words.casefold() in {one.casefold() for one in (*trip.cities, *trip.countries)}


def _tell(turn: kit.Turn, trip: Trip, sights: list[Attraction], fact: str) -> kit.Result:
    trip.subject = sights[0].name if len(sights) == 1 else ""
    return kit.say(" ".join(wording.from_the_guide(turn, one, fact) for one in sights))


async def _way(turn: kit.Turn, trip: Trip, question: str, way: str) -> kit.Result:
    sights = await _sights_in(turn, trip, question, is_about_one=True) if way != "around" else []
    if sights and sights[0].listing and sights[0].listing.directions:
        return await change(turn, _tell, False, sights=sights[:1], fact="directions")
    if guide_for(trip) != "allowed":
        return WORDS.say(turn, "guide.no_way")
    place = await kit.reading(question, lambda: _goal(turn, trip, question, sights))
    if not place:
        return WORDS.say(turn, "guide.no_way_there")
    listing = sights[0].listing if sights else None
    try:  # a district's page knows the way to its sights better than the city's
        article = await library().article(
            place._replace(name=listing.article) if listing else place
        )
    except Unreachable:
        return WORDS.say(turn, "guide.unreachable")
    section = "around" if way == "around" else "in"
    ways = [one for one in article.ways if one.section == section] if article else []
    if means := [one.value for one in WORDS.utterance(question, None).marks["means"].values()]:
        ways = [one for one in ways if means[-1] in _means_in(one.heading or one.text)]
    if not article or not ways:
        return WORDS.say(turn, "guide.no_way_there")
    # "From Naples" is answered by the part that speaks of Naples.
    said = WORDS.utterance(question, turn.caller.language.code)
    origins = [said.tokens[at].text for at in range(len(said)) if at - 1 in said.covered("origin")]
    best = max(ways, key=lambda one: sum(name in one.text for name in origins if name.istitle()))
    where = article.title.replace("/", ", ")
    text = f"{best.heading}: {best.text}" if best.heading else best.text
    return kit.say(
        WORDS.reply(turn, f"guide.way_{section}", place=where, words=text),
        source=library().link_to(article.title),
    )


def _means_in(text: str) -> set[str]:
    return {one.value for one in WORDS.utterance(text).marks["means"].values()}


def _goal(turn: kit.Turn, trip: Trip, question: str, sights: list[Attraction]) -> Place | None:
    """The last place that is named, or else the one in view. Only the atlas's names are sent."""
    said = WORDS.utterance(question, turn.caller.language.code)
    found = PlaceNames().find(said, kit.Scene(turn.caller.now()))
    names = [one.value for one in sorted(found, key=lambda one: one.start)]
    if sights:
        names = [sights[0].city or sights[0].country]
    elif not names and said.covered("sight") - said.covered("means"):
        return None
    in_view = trip.focus[:1] or [one.name for one in stops_of(trip)[:1] if one.name]
    return next(iter(atlas.resolve(names[-1:] or in_view, trip.countries)[0]), None)
