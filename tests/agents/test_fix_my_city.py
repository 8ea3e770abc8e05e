from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from agents.fix_my_city.records import complaints, history
from agents.fix_my_city.settings import CitySettings
from agents.fix_my_city.tools import panel
from app import kit
from app.conversation.turn import Timing
from app.testing.model import ToolUse

WHOLE = "Rubbish was dumped on Park Lane in Leeds yesterday at 6 pm"


@pytest.fixture
async def resident(meet):
    return await meet("fix_my_city")


@pytest.mark.parametrize(
    "words",
    [
        [WHOLE],
        ["The bins are overflowing", "Leeds", "Park Lane", "yesterday", "six in the evening"],
        ["Yesterday at 6 pm", "in Leeds", "Park Lane", "nobody collects the trash"],
        ["I want to report a problem", "garbage", "park lane, leeds", "18:00", "a day ago"],
    ],
)
async def test_details_come_in_any_order_and_need_no_model(resident, model, words):
    end = await resident.says(*words)
    draft = resident.state["draft"]
    yesterday = resident.caller.now().date() - timedelta(1)
    assert (draft["city"], draft["area"], draft["issue_type"]) == ("Leeds", "Park Lane", "garbage")
    assert (draft["incident_date"], draft["incident_time"]) == (yesterday.isoformat(), "18:00")
    assert "Park Lane, Leeds" in end.reply
    assert end.reply.endswith("Shall I file it?")
    assert resident.state["complaint_id"] is None

    end = await resident.says("Yes, please.")
    assert resident.state["complaint_id"] in end.reply
    assert model.requests == []


@pytest.mark.parametrize(
    ("correction", "field", "value"),
    [
        (["no, Headingley"], "area", "Headingley"),
        (["not Leeds, Bradford"], "city", "Bradford"),
        (["No, it's Leads"], "city", "Leads"),
        (["no", "the time", "noon"], "incident_time", "12:00"),
        (["change the city to Otley"], "city", "Otley"),
        (["Actually it's noise, not rubbish"], "issue_type", "noise"),
        (["the type is wrong", "something else"], "issue_type", "other"),
    ],
)
async def test_a_correction_changes_one_detail_and_is_read_back(resident, correction, field, value):
    await resident.says(WHOLE)
    expected = resident.state["draft"] | {field: value}
    end = await resident.says(*correction)
    assert resident.state["draft"] == expected
    assert end.reply.endswith("Shall I file it?")


@pytest.mark.parametrize(
    "answer", ["no", "don't file it", "yes but wait", "mm-hmm", "should I file it?", "bananas"]
)
async def test_only_a_yes_files_whatever_the_model_thinks(resident, model, answer):
    model.will(ToolUse("file_report", {}))
    await resident.says(WHOLE, answer)
    assert resident.state["complaint_id"] is None
    assert resident.state["draft"]["area"] == "Park Lane"


async def test_a_yes_before_the_read_back_files_nothing(resident):
    end = await resident.says("There is a pothole", "yes, file it")
    assert resident.state["complaint_id"] is None
    assert "Which city" in end.reply


async def test_a_second_yes_files_no_second_report(resident):
    await resident.says(WHOLE, "yes")
    reference = resident.state["complaint_id"]
    assert "already filed" in (await resident.says("yes")).reply
    assert resident.state["complaint_id"] == reference


async def test_cancel_drops_the_draft_and_its_negation_does_not(resident, model):
    model.will(ToolUse("cancel_report", {}))
    await resident.says(WHOLE, "don't cancel it")
    assert resident.state["draft"]["city"] == "Leeds"
    await resident.says("cancel")
    assert set(resident.state["draft"].values()) == {None}


async def test_an_unknown_time_stays_empty(resident):
    end = await resident.says("A pothole on Park Lane in Leeds since Monday", "I don't remember")
    assert resident.state["draft"]["incident_time"] is None
    assert end.reply.endswith("Shall I file it?")


async def test_a_model_may_supply_only_what_was_said(resident, model):
    model.will(ToolUse("note_details", {"city": "Paris", "area": "zorbing quarter"}))
    await resident.says("There is a pothole", "well you know the zorbing quarter")
    draft = resident.state["draft"]
    assert (draft["city"], draft["area"]) == (None, "zorbing quarter")


async def test_the_models_own_words_never_reach_the_resident(resident, model):
    model.will("All done! Your reference is 12345.")
    end = await resident.says("what do you reckon about life?")
    assert end.model_calls == 1
    assert "12345" not in end.reply
    assert resident.tools == ["explain"]


async def test_status_is_found_by_its_owner_or_by_reference(meet):
    owner = await meet("fix_my_city", "owner")
    await owner.says(WHOLE, "yes")
    reference = owner.state["complaint_id"]
    later, stranger = await meet("fix_my_city", "owner"), await meet("fix_my_city")

    assert reference in (await later.says("Any news on my complaint?")).reply
    assert reference not in (await stranger.says("Any news on my complaint?")).reply
    public = (await stranger.says(" ".join(reference))).reply
    assert "open" in public
    assert "dumped" not in public


async def test_an_open_draft_is_never_passed_off_as_filed(resident):
    end = await resident.says(WHOLE, "did it go through?")
    assert "not filed yet" in end.reply


async def test_today_is_the_residents_today(meet):
    days = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # always on different days
        resident = await meet("fix_my_city")
        resident.caller = replace(resident.caller, timezone=ZoneInfo(zone))
        await resident.says("I saw a pothole today")
        days.add(resident.state["draft"]["incident_date"])
    assert len(days) == 2


async def test_an_order_to_file_after_holding_back_needs_no_second_read_back(resident):
    await resident.says(WHOLE, "don't file it yet", "okay")
    assert resident.state["complaint_id"] is None
    await resident.says("not yet", "file it")
    assert resident.state["complaint_id"]


async def test_a_yes_spoken_over_the_read_back_is_asked_for_once_more(resident):
    await resident.says(WHOLE)
    over_it = (resident.agent, resident.caller, "yeah", None, Timing(interrupts=True))
    replies = []
    for _ in range(2):
        replies.append([one async for one in resident.conversations.take_turn(*over_it)][-1].reply)
    assert replies[0].endswith("Shall I file it?")
    assert replies[1].startswith("Your report is filed")


async def test_a_guess_that_is_passed_over_takes_no_answers(resident):
    await resident.says("There is a pothole on Mill Road in Leeds")
    assert "Shall I go ahead?" in (await resident.says("sorry the dog's going mad")).reply
    assert "what time" in (await resident.says("the day before yesterday")).reply
    assert resident.state["draft"]["description"] == "There is a pothole on Mill Road in Leeds"


@pytest.mark.parametrize("words", ["my name is Florence", "this is Devika speaking"])
async def test_a_residents_name_is_no_place(resident, words):
    await resident.says("There is a pothole on Mill Road in Leeds", words)
    draft = resident.state["draft"]
    assert (draft["area"], draft["city"]) == ("Mill Road", "Leeds")


async def test_a_phone_number_is_no_town_with_its_postcode(resident):
    await resident.says("There is a pothole on Mill Road in Leeds", "add my mobile 07700 900456")
    draft = resident.state["draft"]
    assert (draft["city"], draft["user_contact"]) == ("Leeds", "07700 900456")


async def test_the_desk_says_what_it_needs(resident, model):
    end = await resident.says("There is a pothole", "what do you need from me?")
    assert "where it is" in end.reply
    assert end.reply.endswith("Which city is this in?")
    assert model.requests == []


async def test_the_citys_settings_give_a_default_city_and_the_emergency_number(resident, runtime):
    settings = CitySettings(_env_file=None, default_city="Mysuru", emergency_number="101")
    runtime.agent_settings[CitySettings] = settings
    end = await resident.says("A live wire has fallen on Temple Road")
    assert end.reply.startswith("If anyone is in danger, keep away and call 101")
    assert resident.state["draft"]["city"] == "Mysuru"
    await resident.says("no, the city is Mandya")
    assert resident.state["draft"]["city"] == "Mandya"


async def test_a_contact_is_optional_and_stays_out_of_the_description(resident):
    await resident.says(f"{WHOLE}, call me on 0113 496 0000")
    draft = resident.state["draft"]
    assert (draft["user_contact"], draft["description"]) == ("0113 496 0000", WHOLE)
    await resident.says("remove my number")
    assert resident.state["draft"]["user_contact"] is None
    end = await resident.says("can I add my email?", "sam at example dot org")
    assert "sam@example.org" in end.reply


async def test_a_typed_report_is_read_back_before_it_is_filed(resident):
    async def types(**fields):
        act, typed = resident.conversations.act, panel.Typed(**fields)
        await act(resident.caller, "request", resident.agent, panel.type_in, typed=typed)

    await types(description="The lamp is out", city="Leeds", area="Park Lane", incident_time="6pm")
    with pytest.raises(kit.BadInput, match="hasn't come"):
        await types(incident_date=resident.caller.now().date() + timedelta(1))
    await types(incident_date=None)
    end = await resident.says("yes, file it")
    assert "a streetlight problem at Park Lane, Leeds, noticed at 6 PM" in end.reply
    assert resident.state["complaint_id"] is None

    await types(area="Park Row")
    await resident.says("yes")
    assert "Park Row" in (await resident.says("did it go through?")).reply


@pytest.mark.parametrize(
    "words", ["Yes, that all sounds good", "Great, thanks. Put it in.", "Ja", "हाँ"]
)
async def test_a_yes_files_however_it_is_put(resident, words):
    await resident.says(WHOLE, words)
    assert resident.state["complaint_id"]


@pytest.mark.parametrize(
    "words",
    ["Perhaps some other time, not right now", "No, not today thanks", "I'll do it tomorrow"],
)
async def test_a_no_changes_nothing(resident, words):
    await resident.says(WHOLE)
    before = resident.state["draft"]
    await resident.says(words)
    assert (resident.state["draft"], resident.state["complaint_id"]) == (before, None)


@pytest.mark.parametrize(
    ("words", "city"),
    [
        ("In Los Gatos", "Los Gatos"),
        ("Paris France", "Paris"),
        ("I'm traveling to Atlanta", "Atlanta"),
    ],
)
async def test_an_answer_about_the_city_invents_no_area(resident, words, city):
    await resident.says("There is a pothole", words)
    assert (resident.state["draft"]["city"], resident.state["draft"]["area"]) == (city, None)


@pytest.mark.parametrize(
    ("words", "area"),
    [
        ("sorry I gave you the wrong street, it's Elm Street", "Elm Street"),
        ("no, it's on Water Lane", "Water Lane"),
        ("yes but it's near the school", "Park Lane, near the school"),
        ("like I said, the corner of Elm and 5th", "corner of Elm and 5th"),
    ],
)
async def test_a_corrected_place_changes_only_the_place(resident, words, area):
    await resident.says(WHOLE)
    expected = resident.state["draft"] | {"area": area}
    await resident.says(words)
    assert resident.state["draft"] == expected


async def test_more_about_a_problem_is_added_and_keeps_its_type(resident):
    await resident.says(
        "museum rd in Bengaluru, burst my tyre", "it fills with water when it rains"
    )
    draft = resident.state["draft"]
    assert (draft["area"], draft["issue_type"]) == ("Museum Rd", "pothole")
    assert draft["description"].endswith("tyre. it fills with water when it rains")


async def test_two_problems_in_a_breath_are_filed_one_after_the_other(resident):
    both = "A sofa is dumped on Elm Street, and the street light there is out"
    await resident.says(both, "Leeds", "today", "now", "yes")
    first, draft = resident.state["complaint_id"], resident.state["draft"]
    assert (draft["issue_type"], draft["area"]) == ("streetlight", "Elm Street")
    await resident.says("no idea", "yes")
    assert resident.state["complaint_id"] not in (None, first)


async def test_a_home_address_is_not_published(resident):
    await resident.says("I live at 14 Acacia Avenue and there is a pothole on Station Road")
    assert resident.state["draft"]["area"] == "Station Road"
    assert "Acacia" not in str(resident.state)


async def test_after_filing_a_correction_goes_to_staff_and_a_question_gets_the_status(resident):
    end = await resident.says(
        "A pothole on Mill Road in Leeds today at 6 am", "yes", "actually it's on Pine Road"
    )
    assert "passed your correction on" in end.reply
    report = await complaints.get(resident.state["complaint_id"])
    assert "Pine Road" in (await history.of(report.id))[-1].note
    assert "status is open" in (await resident.says("when will my pothole be fixed?")).reply


async def test_a_dropped_draft_comes_back(resident):
    await resident.says(WHOLE)
    before = resident.state["draft"]
    await resident.says("forget it", "oops, undo that")
    assert resident.state["draft"] == before


async def test_a_capable_model_fills_arguments_from_another_language(resident, model):
    model.will(
        ToolUse("note_details", {"problem": "A hole", "issue_type": "pothole", "city": "Lyon"})
    )
    await resident.says("Pourriez-vous noter un nid-de-poule à Lyon ?")
    assert (resident.state["draft"]["city"], resident.state["draft"]["issue_type"]) == (
        "Lyon",
        "pothole",
    )
