"""The examiner's and the planner's routes, panels and printed pages."""

import json

import httpx
import icalendar
from playwright.sync_api import expect

from tests.agents.test_workflows import verdict
from tests.service.test_browser import send

BANK = b"Question;Answer\nWhat is a <b>kerb</b>?;The raised stone edge of a pavement\n"
OPINION = json.dumps({"score": 10, "feedback": "You named the raised edge."})


def test_an_answer_is_graded_on_its_own(client, model):
    paper = {"question": "What is a kerb?", "reference_answer": "The raised edge of a pavement"}
    model.will(OPINION)
    right = client.post("/v1/viva/grade", json={**paper, "answer": "A pavement's raised edge"})
    assert right.json() == {"score": 10, "feedback": "You named the raised edge."}
    assert client.post("/v1/viva/grade", json={**paper, "answer": " "}).json()["score"] == 0
    blank = client.post("/v1/viva/grade", json={**paper, "question": " ", "answer": "An edge"})
    assert (blank.status_code, blank.json()["detail"]) == (400, "The question is blank.")


def test_a_trip_cannot_be_edited_or_exported_before_it_has_a_place(client):
    assert "country" in client.put("/v1/trip/attractions", json={"name": "Zoo"}).json()["detail"]
    assert "no plan yet" in client.get("/v1/trip/calendar.ics").json()["detail"]
    assert client.patch("/v1/trip", json={"length": 91}).status_code == 422
    assert "position" in client.get("/v1/trip/plan.gpx").json()["detail"]
    assert "no day 2" in client.patch("/v1/trip/days/2", json={"move_to": 1}).json()["detail"]
    assert "Pisa" in client.put("/v1/trip/stops", json={"stops": ["Pisa"]}).json()["detail"]
    assert client.post("/v1/trip/undo").status_code == 409
    assert client.put("/v1/trip/guide", json={"is_allowed": True}).status_code == 403
    assert client.get("/v1/essay/essay.txt").status_code == 404
    assert client.put("/v1/essay", json={"version": 1}).status_code == 404


def test_a_viva_and_a_trip_in_the_browser(visit, server, model):
    page = visit()
    take_a_viva(page, server, model)
    plan_a_trip(page, model)
    take_an_essay_away(page, model)


def take_a_viva(page, server, model):
    page.get_by_label("Talking to").select_option("viva_examiner")
    picker = page.get_by_label("Question bank or notes")
    picker.set_input_files({"name": "roads.pdf", "mimeType": "text/plain", "buffer": BANK})
    expect(page.locator(".viva-outcome")).to_contain_text("named as a PDF")
    picker.set_input_files({"name": "roads.csv", "mimeType": "text/csv", "buffer": BANK})
    page.get_by_role("button", name="Start on roads.csv").click()
    expect(page.locator(".viva-question")).to_have_text("What is a <b>kerb</b>?")
    model.will(OPINION)
    send(page, "The raised stone edge of a pavement")
    expect(page.locator(".viva-average")).to_have_text("10")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Printable report").click()
    report = opened.value
    expect(report.locator(".viva-answer")).to_contain_text("You named the raised edge.")
    someone_else = httpx.get(f"{server.url}/v1/viva/reports/{report.url.partition('#')[2]}")
    assert someone_else.status_code == 404
    report.get_by_role("link", name="All past vivas").click()
    expect(report.locator(".row")).to_contain_text("roads.csv10/10")
    report.close()


def plan_a_trip(page, model):
    page.get_by_label("Talking to").select_option("travel_planner")
    model.will(json.dumps({"sights": [{"name": "Colosseum", "city": "Rome", "kind": "ruin"}]}))
    send(page, "Two days in Italy")
    page.get_by_role("button", name="Save Colosseum").click()
    page.get_by_label("Day for Colosseum").select_option("2")
    page.get_by_label("Your own sight").fill("Duomo")
    page.get_by_label("City", exact=True).fill("Paris")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator(".trip-problem")).to_have_text("I can't find Paris in Italy.")
    page.get_by_label("Starts").fill("2099-05-01")
    with page.expect_download() as download:
        page.get_by_role("link", name="Calendar file").click()
    events = icalendar.Calendar.from_ical(download.value.path().read_bytes()).walk("VEVENT")
    assert [event["description"][:9] for event in events] == ["Free day", "Colosseum"]
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Print").click()
    expect(opened.value.locator(".trip-section").last).to_contain_text(
        "ColosseumRome · ruinunverified"
    )
    expect(opened.value.locator(".trip-label")).to_have_text("Rome")
    page.get_by_label("Change day 2").select_option("Swap with day 1")
    expect(page.get_by_label("Day for Colosseum")).to_have_value("1")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Day for Colosseum")).to_have_value("2")
    with page.expect_download() as download:
        page.get_by_role("link", name="GPX file").click()
    assert "<name>Rome</name><desc>Colosseum</desc>" in download.value.path().read_text()
    page.get_by_role("button", name="Remove Colosseum").click()
    expect(page.get_by_role("button", name="Save Colosseum")).to_be_visible()


def take_an_essay_away(page, model):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_label("Talking to").select_option("essay_refiner")
    for text, request in (("<b>Long</b>.", "Write an essay on trees"), ("Short.", "Shorter")):
        model.will(text)
        model.will(verdict(True))
        send(page, request)
        expect(page.locator(".essay-text").first).to_have_text(text)
        expect(page.locator("summary").last).to_contain_text("Approved")
    page.get_by_text("Draft 1", exact=True).click()
    page.get_by_role("button", name="Restore draft 1").click()
    expect(page.get_by_text("Draft 1, in use")).to_be_visible()
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == "<b>Long</b>."
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == "Trees\n\n<b>Long</b>.\n"
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Print").click()
    expect(opened.value.locator(".essay-text")).to_have_text("<b>Long</b>.")
