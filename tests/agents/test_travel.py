"""Whole trips, from the first idea to the plan."""

import json
from dataclasses import replace

import pytest
from icalendar import Calendar

from agents.travel_planner.calendar_file import calendar_of
from agents.travel_planner.records import TRIP
from agents.travel_planner.trip import Attraction, Choice
from app.conversation.events import Traced
from app.language.languages import find_language
from app.storage.documents import write_document

JAPAN = (
    ("Senso-ji", "Tokyo", "temple"),
    ("Railway Museum", "Kyoto", "museum"),
    ("National Museum", "Tokyo", "museum"),
    ("Dotonbori", "Osaka", "street"),
)


def sights(*rows):
    fields = ("name", "city", "kind")
    return json.dumps({"sights": [dict(zip(fields, row, strict=True)) for row in rows]})


@pytest.fixture
def in_japan(meet, model):
    async def in_japan(agent="travel_planner"):
        traveller = await meet(agent)
        model.will(sights(*JAPAN))
        await traveller.says("I want to go to Japan with my wife, on 3000 dollars")
        return traveller

    return in_japan


async def authors(traveller, text):
    events = [event async for event in traveller.turn(text)]
    traced = [one.event for one in events if isinstance(one, Traced) and one.event]
    return {event.author for event in traced if event.content}


async def test_the_brainstormer_offers_real_countries_and_the_planner_takes_over(meet, model):
    traveller = await meet("travel_planner")
    assert await authors(traveller, "I don't know where to go") == {"travel_brainstormer"}
    offered = {"Thailand": "Only $20 a night", "Atlantis": "Wet", "Portugal": "Long beaches"}
    model.will(json.dumps({"countries": [{"name": k, "reason": v} for k, v in offered.items()]}))
    await traveller.says("Beaches, in December, on a low budget")
    ideas = [
        {"country": "Thailand", "reason": ""},
        {"country": "Portugal", "reason": "Long beaches"},
    ]
    traveller.expect(
        "unverified, are Thailand or Portugal", state={"ideas": ideas, "country": None}
    )
    assert model.history() == [("user", "Likes: beaches\nWhen: December\nBudget: low")]
    model.will(sights(("Belem Tower", "Lisbon", "tower")))
    assert await authors(traveller, "The second one") == {"attractions_planner"}
    await traveller.says("Save it")
    traveller.expect(state={"country": "Portugal", "attractions": ["Belem Tower"]})


@pytest.mark.parametrize("details", ["There will be three of us", "Four days from the 2nd of May"])
async def test_a_number_among_the_details_saves_no_suggestion(in_japan, details):
    traveller = await in_japan()
    await traveller.says(details)
    traveller.expect("Noted", state={"attractions": []})


async def test_each_of_two_requests_in_a_breath_gets_its_own_sights(in_japan):
    traveller = await in_japan()
    await traveller.says("Add the first two", "drop the temple and put the museum on day 1")
    traveller.expect("Day 1", state={"attractions": ["Railway Museum"]})
    await traveller.says("save Dotonbori", "undo that and read me the list")
    traveller.expect(tools=["undo_change", "read_list"], state={"attractions": ["Railway Museum"]})


async def test_a_second_name_goes_on_with_the_first_request(in_japan):
    traveller = await in_japan()
    await traveller.says("Save them all", "remove Senso-ji and Railway Museum")
    traveller.expect(state={"attractions": ["National Museum", "Dotonbori"]})


async def test_the_list_and_the_plan_are_edited_with_no_model(in_japan, model):
    traveller = await in_japan()
    traveller.expect("Japan it is", tools=["plan_trip", "suggest_more"], model_calls=1)
    await traveller.says("Add the first two")
    traveller.expect(state={"attractions": ["Senso-ji", "Railway Museum"]})
    await traveller.says("Save all of those", "Don't remove anything", "Remove the museum")
    traveller.expect("Railway Museum or National Museum. Which shall I remove?")
    await traveller.says("The one in Kyoto", "Add Nijo Castle in Kyoto", "What's on my list?")
    traveller.expect("Senso-ji, National Museum, Dotonbori and Nijo Castle")
    assert [one["unverified"] for one in traveller.state["saved"]] == [True, True, True, False]
    await traveller.says("Make it four days", "We leave on 3 March 2099")
    days = traveller.state["days"]
    assert [day["city"] for day in days] == ["Tokyo", "Tokyo", "Kyoto", "Osaka"]
    assert days[-1]["date"] == "2099-03-06"
    await traveller.says("Move the temple to day two")
    assert traveller.state["days"][1]["attractions"] == ["National Museum", "Senso-ji"]
    assert len(model.requests) == 1


async def test_another_country_keeps_the_details_and_the_old_list_comes_back(in_japan, model):
    traveller = await in_japan()
    await traveller.says("Add the last one", "A week")
    model.will(sights(("Colosseum", "Rome", "ruin")))
    await traveller.says("Actually, Italy instead")
    kept = {"length": 7, "party": "with my wife", "budget": "3000 dollars"}
    traveller.expect("Colosseum", state={"country": "Italy", "attractions": [], **kept})
    await traveller.says("No, Japan")
    traveller.expect(state={"country": "Japan", "attractions": ["Dotonbori"]})


async def test_the_chosen_attractions_are_in_the_adk_session(in_japan, runtime):
    traveller = await in_japan()
    events = [one async for one in traveller.turn("Add the first one") if isinstance(one, Traced)]
    assert events[-1].event.actions.state_delta == {"country": "Japan", "attractions": ["Senso-ji"]}


async def test_places_that_do_not_check_out_are_not_kept(meet, model):
    traveller = await meet("travel_planner")
    await traveller.says("Plan a trip to Wakanda")
    traveller.expect("can't find Wakanda", state={"country": None}, model_calls=0)
    model.will(sights(("Louvre", "Paris", "museum"), ("Inca Trail", "Qwertyville", "walk")))
    await traveller.says("Peru")
    only = {"name": "Inca Trail", "city": None, "kind": "walk", "unverified": True}
    traveller.expect(state={"suggestions": [only]})


async def test_malformed_suggestions_are_retried_once_and_then_admitted(meet, model):
    traveller = await meet("travel_planner")
    model.will('{"sights": [{"name": "Lou', times=2)
    await traveller.says("What should I see in Paris?")
    traveller.expect("couldn't get usable", state={"suggestions": [], "days": []}, model_calls=2)


async def test_prices_hours_and_visas_are_never_quoted(in_japan, model):
    traveller = await in_japan()
    for question in ("How much is a ticket?", "When does the museum open?", "Do I need a visa?"):
        await traveller.says(question)
        traveller.expect("I don't quote them", model_calls=0)
    model.will("Ramen is popular. A bowl costs 900 yen. Most shops open at 11 am.")
    end = await traveller.says("What is the food like there?")
    assert end.reply == "From the model, unverified: Ramen is popular."


@pytest.mark.parametrize("words", ["Remove the temple", "Clear my list", "Start over"])
async def test_what_is_discarded_can_be_brought_back(in_japan, words):
    traveller = await in_japan()
    await traveller.says("Add the first one", words)
    traveller.expect(state={"attractions": []})
    await traveller.says("Undo that")
    traveller.expect(state={"country": "Japan", "attractions": ["Senso-ji"]})


@pytest.mark.parametrize(
    ("count", "answer", "left"),
    [(1, "yes", ["National Museum"]), (2, "the second one", ["Railway Museum"]), (1, "no", None)],
)
async def test_a_question_left_in_a_stored_trip_is_answered(in_japan, count, answer, left):
    traveller = await in_japan()
    await traveller.says("Add the second and the third")
    trip = await TRIP.load(traveller.caller)
    trip.choice = Choice(action="remove", among=trip.saved[:count])
    await TRIP.save(traveller.caller, trip)
    await traveller.says(answer)
    trip = await TRIP.load(traveller.caller)
    assert [one.name for one in trip.saved] == (left or ["Railway Museum", "National Museum"])
    assert trip.choice is None


@pytest.fixture
async def planning(meet):
    traveller = await meet("orchestrator")
    await traveller.says("Five days in Japan from 10 March 2099", "add Osaka Castle in Osaka")
    return traveller


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("change the start date from 10 March 2099 to 17 March 2099", "2099-03-17"),
        ("start a day later", "2099-03-11"),
        ("push it back a week", "2099-03-17"),
        ("could we set off two days earlier?", "2099-03-08"),
    ],
)
async def test_the_start_moves_and_the_length_stays(planning, words, start):
    await planning.says(words)
    planning.expect(state={"start": start, "length": 5})


async def test_a_trip_has_a_longest_length(planning):
    await planning.says("make it 400 days")
    planning.expect("1 to 90", state={"length": 5})


@pytest.mark.parametrize(
    ("words", "city", "days"),
    [
        ("two days in Kyoto", "Kyoto", 2),
        ("can we spend a day in Nara?", "Nara", 1),
        ("I'd like three days in Hiroshima", "Hiroshima", 3),
    ],
)
async def test_days_in_a_city_are_part_of_the_trip(planning, words, city, days):
    await planning.says(words)
    planning.expect(state={"country": "Japan", "length": 5})
    assert [day["city"] for day in planning.state["days"]].count(city) == days


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("add Nara Park and Kinkaku-ji", ["Osaka Castle", "Nara Park", "Kinkaku-ji"]),
        ("save Tokyo Tower and the zoo", ["Osaka Castle", "Tokyo Tower", "Zoo"]),
        ("replace Osaka Castle with Fushimi Inari", ["Fushimi Inari"]),
        ("swap the castle for Ueno Park", ["Ueno Park"]),
    ],
)
async def test_sights_are_added_and_replaced_as_said(planning, words, names):
    await planning.says(words)
    planning.expect(state={"attractions": names})


@pytest.mark.parametrize(
    ("words", "day", "name"),
    [
        ("add Nijo Castle to day 2", 2, "Nijo Castle"),
        ("include Himeji Castle on the last day", 5, "Himeji Castle"),
        ("move the castle to 12 March 2099", 3, "Osaka Castle"),
        ("Slot the Golden Pavilion in, add it to day 4", 4, "Golden Pavilion"),
        ("swap day 1 and day 2", 2, "Osaka Castle"),
        ("switch the first day with the fourth day", 4, "Osaka Castle"),
    ],
)
async def test_a_sight_goes_on_the_day_that_was_said(planning, words, day, name):
    await planning.says(words)
    assert planning.state["days"][day - 1]["attractions"] == [name]


async def test_an_opening_keeps_every_detail(meet):
    traveller = await meet("orchestrator")
    await traveller.says(
        "ten days in Spain and Portugal at Easter, two adults and two kids, under 3000 euros"
    )
    details = {"season": "Easter", "party": "two adults and two kids", "budget": "3000 euros"}
    traveller.expect(state={"countries": ["Spain", "Portugal"], "length": 10, **details})
    await traveller.says("I'd like to visit a museum in New York")
    traveller.expect(state={"country": "United States", "interests": "museum"})


@pytest.mark.parametrize(
    ("language", "turns", "reply"),
    [
        ("de", ["Plane fünf Tage in Italien", "füge Pantheon hinzu"], "Gespeichert: Pantheon"),
        ("hi", ["इटली में पाँच दिन की योजना बनाओ", "Pantheon जोड़ दो"], "जोड़ दिया: Pantheon"),
    ],
)
async def test_a_trip_in_another_language(meet, language, turns, reply):
    traveller = await meet("travel_planner")
    traveller.caller = replace(traveller.caller, language=find_language(language))
    await traveller.says(*turns)
    traveller.expect(reply, state={"country": "Italy", "length": 5})


async def test_the_orchestrator_stays_for_the_trip_and_no_longer(in_japan):
    traveller = await in_japan("orchestrator")
    for text in ("Add the first two", "Four", "Add Nijo Castle", "Remove it", "The castle"):
        assert (await traveller.says(text)).agent == "travel_planner"
    traveller.expect(state={"length": 4, "attractions": ["Senso-ji", "Railway Museum"]})
    assert (await traveller.says("Why is the sky blue?")).agent == "orchestrator"
    assert (await traveller.says("There's a pothole on MG Road in Pune")).agent == "fix_my_city"
    await traveller.says("Go back to my trip")
    traveller.expect("Tokyo")


async def test_a_changed_plans_calendar_is_an_update_of_the_last(meet):
    user, sequences = await meet("travel_planner"), []
    for words in ("Three days in Japan from tomorrow", "add Nijo Castle in Kyoto"):
        await user.says(words)
        trip = (await TRIP.load(user.caller)).model_copy(update={"saved": [Attraction(name="A")]})
        sequences.append(Calendar.from_ical(calendar_of(trip)).events[0]["sequence"])
    assert sequences[0] < sequences[1]


async def test_what_only_points_to_a_sight_never_becomes_one(planning):
    await planning.says("move the park to day 2")
    planning.expect("which sight you mean", state={"attractions": ["Osaka Castle"]})
    await planning.says("add Ueno Park in Tokyo and move it to day 4")
    assert planning.state["days"][3]["attractions"] == ["Ueno Park"]
    await planning.says("put the park on day 2")
    planning.expect("Day 2", state={"attractions": ["Osaka Castle", "Ueno Park"]})


async def test_undo_takes_back_a_sentence_and_a_correction_only_its_own_part(planning):
    await planning.says("add Nijo Castle in Kyoto", "remove Osaka Castle and make it six days")
    planning.expect(state={"attractions": ["Nijo Castle"], "length": 6})
    assert (await planning.says("what did you just remove?")).reply == "I removed Osaka Castle."
    await planning.says("make it 400 days", "undo")
    planning.expect(state={"attractions": ["Osaka Castle", "Nijo Castle"], "length": 5})
    await planning.says("remove Osaka Castle and make it six days", "no, I meant seven days")
    planning.expect(state={"attractions": ["Nijo Castle"], "length": 7})


async def test_starting_over_stays_with_the_trip(planning):
    await planning.says("start over")
    planning.expect(tools=["start_over"], state={"country": None})


async def test_a_day_says_which_sight_is_to_go(planning):
    await planning.says("add Nijo Castle to day 2", "add Ueno Park to day 2")
    await planning.says("remove the sight on day 2")
    planning.expect("Nijo Castle or Ueno Park")
    await planning.says("never mind", "delete the castle on day 2")
    planning.expect(state={"attractions": ["Osaka Castle", "Ueno Park"]})


async def test_a_trip_and_its_steps_as_the_releases_stored_them(meet, runtime):
    user = await meet("travel_planner")
    castle = {"name": "Nijo Castle", "city": "Kyoto", "position": [35.02, 135.75], "day": None}
    before = {"country": "Japan", "length": 3, "shelved": {"Italy": [{"name": "Duomo"}]}}
    trip = before | {"saved": [castle], "stays": [{"city": "Nara", "position": None, "days": 1}]}
    for name, stored in {"trip": trip, "earlier": {"trips": [before]}}.items():
        key, content = user.caller.conversation, json.dumps(stored)
        await write_document(runtime.database, f"travel_planner.{name}", key, content)
    await user.says("read me the plan")
    user.expect("2 days in Kyoto and 1 day in Nara")
    await user.says("undo")
    user.expect(state={"attractions": [], "length": 3})
    await user.says("add Italy")
    user.expect(state={"attractions": ["Duomo"], "countries": ["Japan", "Italy"]})
