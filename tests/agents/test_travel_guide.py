"""Trips made from the guide, against its stand-in."""

import json
import time
from xml.etree import ElementTree

import pytest

from agents.travel_planner import atlas
from agents.travel_planner.gpx_file import gpx_of
from agents.travel_planner.guide import api, archive
from agents.travel_planner.guide.library import Library
from agents.travel_planner.records import TRIP
from app import kit
from tests.agents.test_travel import JAPAN, sights
from tests.support.wikivoyage import FAULTS, Wikivoyage

GPX = {"": "http://www.topografix.com/GPX/1/1"}


@pytest.fixture
def guide(monkeypatch):
    monkeypatch.setattr(api, "_BETWEEN_REQUESTS_S", 0)
    with Wikivoyage() as one:
        for name, value in one.settings().items():
            monkeypatch.setenv(name, value)
        yield one


def suggested(traveller):
    return [one["name"] for one in traveller.state["suggestions"]]


def plan(traveller):
    return [(day["city"], sorted(day["attractions"])) for day in traveller.state["days"]]


async def test_nothing_is_sent_before_a_yes_and_then_only_names(guide, meet, model, monkeypatch):
    monkeypatch.setenv("MAATU_TRAVEL_GUIDE", "ask")
    traveller = await meet("orchestrator")
    model.will(sights(("Trevi Fountain", "Rome", "fountain")))
    await traveller.says("Three days in Rome with my wife, on 2345 euros")
    traveller.expect("Trevi Fountain, all unverified. Shall I look in Wikivoyage")
    await traveller.says("yes, save the first one", "how do we get there?", "no")
    await traveller.says("check Wikivoyage")
    traveller.expect("Only the names of places are sent")
    assert guide.requests == []
    await traveller.says("go ahead")
    traveller.expect("Wikivoyage suggests Colosseum", model_calls=0)
    assert guide.titles() == ["Rome", "Rome/Centre", "Rome/North side", "Rome/Unwritten"]
    assert not any(word in json.dumps(guide.requests) for word in ("wife", "euros", "Trevi"))
    assert "User-Agent: Maatu/" in guide.requests[0]["headers"]

    model.will(sights(("Duomo", "Florence", "church")))
    await traveller.says("stop using the guide", "undo", "what should I see in Florence?")
    traveller.expect("I'm not using Wikivoyage. The model suggests Duomo")
    assert "Florence" not in guide.titles()
    assert "Colosseum" not in json.dumps(model.requests)


async def test_a_listing_is_shown_and_quoted_with_its_date_and_source(guide, meet):
    traveller = await meet("travel_planner")
    await traveller.says("What should I see in Rome?")
    first = traveller.state["suggestions"][0]
    assert (first["position"], first["unverified"]) == ((41.8902, 12.4922), False)
    assert first["listing"] == {
        "description": "The great arena of the emperors, where gladiators fought.",
        "hours": "Daily 08:30\u201319:00",
        "price": "Children free, adults EUR 18",
        "directions": "Metro B to Colosseo",
        "checked": "2029-05-17",
        "article": "Rome/Centre",
        "revised": "2030-02-03",
        "url": guide.url.replace("w/api.php", "wiki/Rome/Centre"),
    }
    for question, answer in {
        "how do we get there?": "By plane: Most flights land at Fiumicino (FCO), 30 km away.",
        "how do I get there from Naples?": "Fast trains from Florence and Naples",
        "can we get there by ferry?": "I won't guess",
        "how do we get around?": "Three metro lines",
        "how much is the Colosseum?": "adults EUR 18. That dates from May 17, 2029.",
        "and how do I get to it?": "Metro B to Colosseo",
        "when does the Borghese Gallery open?": "Tuesday-Sunday 09:00-19:00. It has no date",
        "when does the Roman Forum close?": "doesn't give that",
    }.items():
        await traveller.says(question)
        traveller.expect(answer, model_calls=0)
    assert len(guide.requests) == 2


async def test_tastes_children_and_budget_choose_the_sights(guide, meet):
    async def offered(words):
        traveller = await meet("travel_planner")
        await traveller.says(f"Three days in Rome{words}")
        traveller.expect(model_calls=0)
        return traveller

    usual = suggested(await offered(""))
    assert not {"Explora", "Borghese Gallery", "Trattoria del Ponte"} & set(usual)
    assert "Borghese Gallery" in suggested(await offered(", we love art"))
    assert "Trattoria del Ponte" in suggested(await offered(", we love food"))
    assert suggested(await offered(" on a low budget"))[:2] == ["Pantheon", "Villa Borghese"]
    family = await offered(" with our two kids")
    assert {"Explora", "Bioparco"} <= set(suggested(family))
    await family.says("what else?", "what else?")
    assert "Bar Notturno" not in suggested(family)
    await family.says("what else?")
    family.expect("That is all that Wikivoyage lists", model_calls=0)


async def test_a_trip_through_two_countries(guide, meet):
    traveller = await meet("orchestrator")
    await traveller.says("Two days in Rome, then one in Florence and two in Vienna")
    traveller.expect(state={"countries": ["Italy", "Austria"], "country": "Italy", "length": 5})
    await traveller.says("add Colosseum, Villa Borghese and the Forum", "add Bioparco and Prater")
    north, centre = ["Bioparco", "Villa Borghese"], ["Colosseum", "Roman Forum"]
    laid_out = plan(traveller)
    assert sorted(laid_out[:2]) == sorted([("Rome", north), ("Rome", centre)])
    assert laid_out[2:] == [("Florence", []), ("Vienna", []), ("Vienna", ["Prater"])]
    assert traveller.state["days"][3]["journey"] == {"from": "Florence", "km": 632, "is_long": True}

    for words, expected in {
        "swap day 1 and day 3": [laid_out[at] for at in (2, 1, 0, 3, 4)],
        "move day 1 to the end": [*laid_out[1:], laid_out[0]],
        "keep day 1 free": [("Rome", []), ("Rome", sorted(north + centre)), *laid_out[2:]],
        "let's do Florence first": [laid_out[at] for at in (2, 0, 1, 3, 4)],
        "remove whatever is on day 2": [laid_out[0], ("Rome", []), *laid_out[2:]],
    }.items():
        await traveller.says(words)
        assert plan(traveller) == expected, words
        await traveller.says("undo")
        assert plan(traveller) == laid_out, words

    await traveller.says("add the Vatican", "my budget is 900 euros", "what does it all cost?")
    traveller.expect("at least 49 euros for one adult. I have no price for Vatican. Your budget")
    traveller.expect(state={"countries": ["Italy", "Austria"]})
    gpx = ElementTree.fromstring(gpx_of(await TRIP.load(traveller.caller), traveller.caller))
    points = {one.findtext("name", namespaces=GPX): one for one in gpx.findall("wpt", GPX)}
    assert points["Prater"].attrib == {"lat": "48.216700", "lon": "16.395800"}
    assert points["Prater"].find("link", GPX).get("href").endswith("/wiki/Vienna")
    assert [one.findtext("number", namespaces=GPX) for one in gpx.findall("rte", GPX)] == list(
        "125"
    )

    await traveller.says("move the park to day 2", "drop Vienna")
    traveller.expect("Removed Vienna and Prater", state={"countries": ["Italy"]})
    assert "Villa Borghese" in traveller.state["days"][1]["attractions"]


async def test_a_countrys_sights_come_from_its_cities_and_stay_text(guide, meet):
    traveller = await meet("travel_planner")
    await traveller.says("A week in Italy")
    assert [one["city"] for one in traveller.state["suggestions"]] == ["Rome", "Florence"] * 2
    await traveller.says("save them all", "tell me about the gardens")
    traveller.expect("remove every sight and say {names}.", model_calls=0)
    assert len(traveller.state["saved"]) == 4
    assert "Boboli Gardens" in traveller.state["attractions"]


async def test_without_the_guide_the_model_suggests_and_that_is_said(guide, meet, model):
    traveller = await meet("travel_planner")
    model.will(sights(*JAPAN))
    await traveller.says("Four days in Japan")
    traveller.expect("Wikivoyage lists no sights for that place. The model suggests Senso-ji")
    guide.faults = ["maintenance"]
    model.will(sights(("Colosseum", "Rome", "ruin")))
    await traveller.says("Actually, Italy instead")
    traveller.expect("I can't reach Wikivoyage just now. The model suggests Colosseum")


async def test_redirects_namesakes_and_missing_pages(guide, runtime, tmp_path):
    library = Library(tmp_path, guide.url, "")
    for name, country, title in [
        ("Mumbai", "India", "Bombay"),
        ("Córdoba", "Spain", "Córdoba (city, Spain)"),
        ("Córdoba", "Argentina", "Córdoba (city, Argentina)"),
        ("Córdoba", "Mexico", None),
        ("Perth", "United Kingdom", "Perth (Scotland)"),
        ("Pisa", "Italy", None),
        ("Turin", "Italy", None),
    ]:
        article = await library.article(atlas.find_in(name, country))
        assert (article and article.title) == title
    assert len(guide.titles()) == len(set(guide.titles()))


async def test_requests_are_spaced_and_a_cut_answer_is_continued(guide, monkeypatch):
    monkeypatch.setattr(api, "_BETWEEN_REQUESTS_S", 0.05)
    guide.most_bytes, began = 10, time.monotonic()
    pages = await api.Api(guide.url, "me@example.org").pages(["roma", "Córdoba", "a<b", "Vienna"])
    found = [one and (one.title, one.is_disambiguation) for one in pages.values()]
    assert found == [("Rome", False), ("Córdoba", True), None, ("Vienna", False)]
    assert guide.times[-1] - began >= 0.05 * (len(guide.times) - 1) > 0
    assert "(me@example.org)" in guide.requests[0]["headers"]


@pytest.mark.parametrize("fault", FAULTS)
async def test_after_a_fault_the_guide_is_left_alone_for_a_while(guide, fault, monkeypatch):
    client, guide.faults, now = api.Api(guide.url, ""), [fault], time.monotonic()
    for seconds in (0, 100 if fault == "too many requests" else 3):
        monkeypatch.setattr(
            api, "time", type("Clock", (), {"monotonic": lambda s=seconds: now + s})
        )
        with pytest.raises(api.Unreachable):
            await client.pages(["Rome"])
    assert len(guide.requests) == 1
    monkeypatch.setattr(api.time, "monotonic", lambda: now + 121)
    assert (await client.pages(["Rome"]))["Rome"]


async def test_the_cache_outlasts_a_restart_and_serves_when_the_guide_is_down(
    guide, runtime, monkeypatch
):
    async def after_a_restart():
        library = Library(kit.cache_folder("guide"), guide.url, "")
        [chapter] = await library.chapters(atlas.find("Vienna"))
        return [one.sight.name for one in chapter.candidates], chapter.vectors.result().tolist()

    first = await after_a_restart()
    assert (await after_a_restart(), len(guide.requests)) == (first, 1)
    monkeypatch.setattr(archive, "_FRESH_S", 0)
    guide.faults = ["maintenance"]
    assert (await after_a_restart(), len(guide.requests)) == (first, 2)
    guide.pages["Vienna"] = "{{see|name=Belvedere}}"
    assert (await after_a_restart())[0] == ["Belvedere"]
