"""What a city teaches its desk, and which of its staff may do what."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from agents.fix_my_city.dangers import is_dangerous, names_a_danger
from agents.fix_my_city.office import calls, services
from agents.fix_my_city.office.lists import ANSWERS, Answer
from agents.fix_my_city.records import complaints, photos, tables
from agents.fix_my_city.settings import CitySettings
from agents.fix_my_city.words import WORDS
from app import kit
from app.language.languages import find_language
from tests.support.complaints import Office, empty_database, filed

GRAFFITI = {
    "name": "Graffiti",
    "department": "Cleansing",
    "deadline_days": 2,
    "examples": ["Someone has sprayed paint on the wall", "There are tags all over the shutter"],
    "questions": ["Is it offensive?", "What is it on?"],
}
WIFI = {
    "name": "Public wifi",
    "department": "Digital",
    "examples": ["The free wifi is down", "I can't connect to the city hotspot"],
}


@pytest.fixture
async def database_url(request):
    return await empty_database(request)


async def test_a_new_category_is_understood_at_once_and_asks_its_questions(runtime, meet, model):
    for terms in (GRAFFITI, WIFI):
        await services.add(services.Terms(**terms))
    resident = await meet("orchestrator")
    await resident.says(
        "Kids have spray-painted the underpass on Mill Road in Leeds, today at 6 am"
    )
    resident.expect("Graffiti at Mill Road, Leeds. Is it offensive?")
    await resident.says("Yes, very", "I don't know")
    resident.expect("Is it offensive? “Yes, very”. Shall I file it?")
    await resident.says("yes")
    report = await complaints.get(resident.state["complaint_id"])
    assert (report.issue_type, report.department) == ("graffiti", "Cleansing")
    assert report.answers == {"Is it offensive?": "Yes, very"}

    for words, code in (
        (["The wireless internet in the square keeps dropping"], "public_wifi"),
        (["There is a deep pothole by the wall"], "pothole"),
        (["A tree has fallen across the path"], "other"),
        (["Rubbish was dumped in Leeds", "Park Lane", "actually it's graffiti"], "graffiti"),
    ):
        resident = await meet("orchestrator")
        await resident.says(*words)
        assert resident.state["draft"]["issue_type"] == code, words
    assert model.requests == []


async def test_it_answers_from_the_list_or_says_that_it_does_not_know(runtime, meet, model):
    settings = CitySettings(_env_file=None, office_contact="0113 496 0000")
    runtime.agent_settings[CitySettings] = settings
    for question, answer in (
        ("When is the office open?", "From nine to five."),
        ("How long does it take to repair a pothole?", "Ten working days."),
    ):
        await ANSWERS.save(Answer(questions=[question], answer=answer))
    resident = await meet("orchestrator")
    await resident.says("what are the office's opening times")
    resident.expect("From nine to five.")
    await resident.says("There is a pothole on Mill Road")
    resident.expect("Which city")
    await resident.says("How long do you take to fix potholes?")
    resident.expect("Ten working days. Which city")
    await resident.says("Where do I get a dog licence?")
    resident.expect("I don't know that. You can reach the office at 0113 496 0000.")

    await resident.says("A person, please", "0113 496 0000")
    resident.expect("I have left a request")
    await resident.says("let me talk to a human", "0113 496 0001")
    [call] = await calls.listed()
    assert (call.contact, call.about) == ("0113 496 0001", "Where do I get a dog licence?")
    await resident.says("email me when it's been fixed")
    resident.expect("sends no e-mail")
    assert model.requests == []


@pytest.mark.parametrize("code", ["de", "hi", "kn", "ml", "mr", "ta", "te"])
async def test_it_understands_the_words_that_it_tells_people_to_say(meet, code):
    resident = await meet("fix_my_city")
    resident.caller = replace(resident.caller, language=find_language(code))
    for key, tool in (("call.offer", "request_call"), ("mail.offer", "send_updates")):
        offer = WORDS.reply(resident.caller, key)
        await resident.says(re.search("[„“](.+)[“”]", offer)[1])
        assert resident.tools == [tool]


async def test_danger_is_found_by_meaning_where_no_word_names_it(meet):
    for words in (
        "A lady has keeled over outside the chemist",
        "Ein Kind sitzt allein im heißen Auto",
    ):
        assert (names_a_danger(words), await is_dangerous(words)) == (False, True)
    for words in ("That pothole nearly killed me", "Die Laterne brennt nicht", "yes, that's right"):
        assert not await is_dangerous(words)
    resident = await meet("fix_my_city")
    end = await resident.says("A guy is face down in the fountain on Mill Road in Leeds")
    assert end.reply.startswith("If anyone is in danger")
    await resident.says("today at 6 am", "yes")
    assert (await complaints.get(resident.state["complaint_id"])).priority == "urgent"


async def test_undo_takes_a_correction_back_and_a_cancel_shares_its_breath(meet):
    resident = await meet("fix_my_city")
    await resident.says(
        "A pothole on Mill Road in Leeds, today at 6 am", "no, it's on Pine Road", "undo"
    )
    assert resident.state["draft"]["area"] == "Mill Road"
    await resident.says("cancel that and show my reports")
    resident.expect(tools=["cancel_report", "list_reports"])


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_a_clerk_has_their_departments_and_an_administrator_everything(runtime):
    runtime.agent_settings[CitySettings] = CitySettings(_env_file=None, open311_key="key")
    office = Office(runtime)
    boss, clerk = await office.staff("boss@x.org"), await office.staff("clerk@x.org", ["cleansing"])
    assert (await clerk.post("/v1/staff/services", json=GRAFFITI)).status_code == 403
    assert (await boss.post("/v1/staff/services", json=GRAFFITI)).json()["code"] == "graffiti"
    assert (await boss.post("/v1/staff/services", json=GRAFFITI)).status_code == 409

    [attribute, _] = (await boss.get("/open311/v2/services/graffiti.json")).json()["attributes"]
    form = {"api_key": "key", "service_code": "graffiti", "lat": "53.8", "long": "-1.5"}
    form[f"attribute[{attribute['code']}]"] = "No"
    ours = (await boss.post("/open311/v2/requests.json", data=form)).json()[0]["service_request_id"]
    theirs = await filed("A hole")
    photo = await photos.keep(b"jpeg", "owner")
    await photos.attach(photo, theirs.id)
    await kit.execute(tables.complaints.update().values(filed_at=datetime.now(UTC) - timedelta(3)))

    async def seen(who, path="complaints"):
        return (await who.get(f"/v1/staff/{path}")).raise_for_status().json()

    [only] = (await seen(clerk))["complaints"]
    assert (only["reference"], only["answers"]) == (ours, {"Is it offensive?": "No"})
    assert (await seen(boss, "complaints?overdue=true"))["complaints"] == [only]
    assert (await seen(boss, "complaints?department=roads"))["total"] == 1
    figures = await seen(clerk, "dashboard")
    assert (figures["open_by_type"], figures["overdue"]) == ({"graffiti": 1}, 1)
    assert (await seen(clerk, "map"))["unplaced"] == 0
    assert theirs.reference not in (await clerk.get("/v1/staff/complaints.csv")).text
    path, edit = f"/v1/staff/complaints/{theirs.reference}", {"version": 1, "change": {"note": "x"}}
    into = {"version": 1, "into": theirs.reference}
    for refused in (
        clerk.get(path),
        clerk.patch(path, json=edit),
        clerk.post(f"/v1/staff/complaints/{ours}/merge", json=into),
        clerk.get("/v1/auth/staff"),
    ):
        assert (await refused).status_code == 403
    photo = f"/v1/complaints/photos/{photo}"
    assert [(await who.get(photo)).status_code for who in (boss, clerk)] == [200, 404]
    bulk = {"complaints": [{"reference": theirs.reference, "version": 1}], "change": edit["change"]}
    assert (await clerk.patch("/v1/staff/complaints", json=bulk)).json()["changed"] == []

    promoted = {"email": "clerk@x.org", "departments": ["Roads"]}
    (await boss.put("/v1/auth/staff", json=promoted)).raise_for_status()
    assert (await clerk.get(path)).status_code == 200
    resident = {"email": "sam@x.org", "password": "correct horse"}
    await office.visitor().post("/v1/auth/signup", json=resident)
    assert (await boss.put("/v1/auth/staff", json=promoted | resident)).status_code == 409
    assert (await boss.delete("/v1/auth/staff?email=boss@x.org")).status_code == 403
    (await boss.delete("/v1/auth/staff?email=clerk@x.org")).raise_for_status()
    assert (await clerk.get(path)).status_code == 401
