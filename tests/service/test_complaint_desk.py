"""The complaint desk on the real server: who may see what, and its pages in Chromium."""

import io
import re
import subprocess
import uuid

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.server import Server, command, environment
from tests.support.speech import silence, spoken
from tests.support.staff import PASSWORD, add_staff, sign_in

expect.set_options(timeout=60_000)

CLERK = "desk@example.org"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def clerk(server):
    add_staff(server.data, CLERK)
    with httpx.Client(base_url=server.url, timeout=60) as web:
        sign_in(web, CLERK)
        yield web


def picture():
    file = io.BytesIO()
    Image.new("RGB", (64, 48), "grey").save(file, "PNG")
    return file.getvalue()


def files(client, report):
    """Returns the reference."""
    session_id = client.get("/v1/conversation").json()["session_id"]
    for message in (report, "yes"):
        body = {"session_id": session_id, "message": message}
        answer = client.post("/v1/agents/fix_my_city/chat", json=body).json()
    return answer["state"]["complaint_id"]


def as_staff(page, server):
    page.goto(f"{server.url}/admin")
    page.get_by_label("E-mail address").fill(CLERK)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Search")).to_be_visible()
    return page


def test_only_the_owner_and_staff_see_more_and_signing_up_keeps_a_report(client, server, clerk):
    photo = client.post("/v1/complaints/draft/photo", files={"file": picture()}).json()["photo"]
    reference = files(client, "A secret pothole on Kiln Road in Hull, today at 6 am")
    account = {"email": f"{uuid.uuid4().hex}@example.org", "password": PASSWORD}
    client.post("/v1/auth/signup", json=account).raise_for_status()
    tracked, photo = f"/v1/complaints/{reference}", f"/v1/complaints/photos/{photo}"

    with httpx.Client(base_url=server.url) as other:
        public = other.get(tracked.replace("-", " "))
        assert public.json()["area"] == "Kiln Road"
        assert "secret" not in public.text
        assert other.get(photo).status_code == 404
        assert other.post(f"{tracked}/comments", json={"text": "hello"}).status_code == 403
        assert other.get("/v1/staff/complaints.csv").status_code == 401
        sign_in(other, account["email"])
        assert "secret" in other.get(tracked).text
        assert other.get(photo).content == clerk.get(photo).content

    edit = {"version": 1, "change": {"status": "resolved"}}
    assert client.patch(f"/v1/staff/complaints/{reference}", json=edit).status_code == 403
    assert client.patch("/v1/complaints/draft", json={"status": "resolved"}).status_code == 422
    assert client.get("/open311/v2/services.json").status_code == 404


def test_filed_by_voice_resolved_by_staff_and_heard(visit, server, clerk):
    report = "The street light is broken on Church Street in London, since yesterday evening."
    page = visit(
        microphone=silence(1) + spoken(report) + silence(6) + spoken("Yes, submit it.") + silence(9)
    )
    page.get_by_role("button", name="Hands-free microphone").click()
    reference = page.locator(".city-reference").inner_text(timeout=60_000)
    cookies = page.context.storage_state()

    staff = as_staff(page.context.browser.new_page(), server)
    staff.get_by_role("link", name=reference).click()
    expect(staff.get_by_role("article")).to_contain_text("Streetlight · Church Street, London")
    staff.get_by_label("Status").select_option("resolved")
    staff.get_by_label("Note", exact=True).fill("We fitted a new bulb.")
    staff.get_by_label("Public").check()
    staff.get_by_role("button", name="Save").click()
    expect(staff.get_by_text(f"{CLERK} changed the status from Open to Resolved")).to_be_visible()
    page.context.browser.close()

    question = spoken("What is the status of my complaint?")
    page = visit(microphone=silence(1) + question + silence(9), storage_state=cookies)
    page.get_by_role("button", name="Hands-free microphone").click()
    expect(page.get_by_role("status")).to_have_text("Speaking")
    expect(page.locator(".message.assistant").last).to_contain_text(
        re.compile("status is resolved.*a new bulb")
    )


def test_a_typed_correction_a_photo_and_markup_reach_every_page_as_they_are(visit, server, clerk):
    spot = {"latitude": 53.96, "longitude": -1.08}
    page = visit(geolocation=spot, permissions=["geolocation"])
    page.get_by_label("Talking to").select_option("fix_my_city")
    page.get_by_label("Message").fill(f"Bins {MARKUP} on Foss Lane in York, today at 6 am")
    page.keyboard.press("Enter")
    page.get_by_label("Photo", exact=True).set_input_files(
        {"name": "bins.png", "mimeType": "image/png", "buffer": picture()}
    )
    page.get_by_role("button", name="Use my location").click()
    expect(page.get_by_role("button", name="Remove location")).to_be_visible()
    page.get_by_label("Phone or e-mail").fill("soon")
    page.get_by_role("button", name="File report").click()
    expect(page.get_by_role("alert")).to_contain_text("Give a phone number")
    page.get_by_label("Phone or e-mail").fill("sam@example.org")
    page.get_by_label("Street or area").fill(f"Fosse Lane {MARKUP}")
    page.get_by_role("button", name="File report").click()
    reference = page.locator(".city-reference").inner_text()

    as_staff(page, server).set_viewport_size({"width": 360, "height": 700})
    for address in (
        "admin#queue?q=fosse",
        "admin#dashboard",
        f"admin#report?reference={reference}",
    ):
        page.goto(f"{server.url}/{address}")
        expect(page.get_by_role("main")).to_contain_text(f"Fosse Lane {MARKUP}")
        assert page.locator("img[src=x]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.get_by_role("img", name="Photo")).to_have_js_property("naturalWidth", 64)
    expect(page.get_by_role("link", name="on a map")).to_have_attribute("href", re.compile("53.96"))

    edit = {"version": 1, "change": {"status": "closed"}}
    clerk.patch(f"/v1/staff/complaints/{reference}", json=edit).raise_for_status()
    page.get_by_label("Status").select_option("resolved")
    page.get_by_label("Note", exact=True).fill(MARKUP)
    page.get_by_label("Public").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("meanwhile")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("from Closed to Resolved")).to_be_visible()

    page.goto(f"{server.url}/track#{reference}")
    page.get_by_role("button", name="reopen").click()
    expect(page.get_by_role("list")).to_contain_text(re.compile(f"{re.escape(MARKUP)}.*Reopened"))
    assert page.locator("img[src=x]").count() == 0


def test_staff_import_watch_change_in_bulk_merge_and_export(visit, server, clerk, client):
    page = as_staff(visit(), server)
    page.get_by_role("link", name="Import").click()
    rows = b"Details,Address,Town\nA pothole,Quay Road,Derby\nNo place,,Derby\n"
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "old.csv", "mimeType": "text/csv", "buffer": rows}
    )
    expect(page.get_by_role("row", name="3 The area is missing.")).to_be_visible()
    page.get_by_role("button", name="Import 1 report").click()
    page.get_by_role("link", name="See the queue").click()
    page.get_by_label("City").fill("derby")
    expect(page.get_by_role("heading", name="1 report", exact=True)).to_be_visible()

    reference = files(client, "A pothole on Quay Road in Derby, today at 6 am")
    expect(page.get_by_role("row", name=reference)).to_contain_text("New")
    page.get_by_label("Select this page").check()
    page.get_by_label("Assign to").select_option(CLERK)
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_role("alert")).to_have_text("Changed 2 reports.")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    _header, *exported = download.value.path().read_text().splitlines()
    assert [CLERK in line for line in exported] == [True, True]

    page.get_by_role("link", name=reference).click()
    page.get_by_role("button", name="Merge into").click()
    expect(page.get_by_text("This was merged into")).to_be_visible()
    assert client.get(f"/v1/complaints/{reference}").json()["voices"] == 2


def test_a_backup_taken_while_serving_restores_a_report_and_its_photo(client, server, tmp_path):
    photo = client.post("/v1/complaints/draft/photo", files={"file": picture()}).json()["photo"]
    reference = files(client, "A flooded drain on Quay Street in Derby, today at 7 am")
    backup = [command("maatu"), "backup", tmp_path]
    statuses = [subprocess.run(backup, env=environment(server.data), cwd=tmp_path) for _ in "12"]
    assert [one.returncode for one in statuses] == [0, 1]  # the second would overwrite
    with (
        Server(tmp_path, "--no-voice", **server.settings) as restored,
        httpx.Client(base_url=restored.url, cookies=dict(client.cookies)) as web,
    ):
        for path in (f"/v1/complaints/{reference}", f"/v1/complaints/photos/{photo}"):
            assert web.get(path).raise_for_status().content == client.get(path).content


def test_a_category_made_on_the_page_is_filed_with_a_pin_and_opened_from_the_map(
    visit, server, clerk
):
    page = as_staff(visit(), server)
    page.get_by_role("link", name="Categories").click()
    page.get_by_role("button", name="Add a category").click()
    page.get_by_label("Name").fill("Public wifi")
    page.get_by_label("Department").fill("Digital")
    page.get_by_label("Examples").fill("The free wifi is down\nI can't join the city hotspot")
    page.get_by_label("Extra questions").fill("Which network?")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Open311 code public_wifi")).to_be_visible()

    page.goto(server.url)
    page.get_by_label("Message").fill("The wifi is broken on Dock Street in Dundee, today at 6 am")
    page.keyboard.press("Enter")
    page.get_by_label("Which network?").fill("Guest")
    page.get_by_role("button", name="Drop a pin").click()
    expect(page.get_by_role("button", name="Show the map from")).to_be_visible()
    expect(page.locator(".leaflet-control-scale-line")).to_have_text(re.compile(r"^\d km"))
    page.locator(".city-map").click()
    expect(page.get_by_role("button", name="Remove location")).to_be_visible()
    page.get_by_role("button", name="Review and file").click()
    page.get_by_role("button", name="File report").click()
    reference = page.locator(".city-reference").inner_text()
    filed = clerk.get(f"/v1/staff/complaints/{reference}").json()["complaint"]
    assert (round(filed["latitude"]), filed["answers"]) == (56, {"Which network?": "Guest"})

    page.goto(f"{server.url}/admin#map?department=Digital")
    page.get_by_role("button", name="1", exact=True).click()
    page.get_by_role("link", name=reference).click()
    expect(page.get_by_role("article")).to_contain_text("Public wifi · Dock Street, Dundee")
