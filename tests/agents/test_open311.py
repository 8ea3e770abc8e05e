from xml.etree import ElementTree

import httpx
import pytest
from fastapi import FastAPI

from agents.fix_my_city.records import complaints
from agents.fix_my_city.settings import CitySettings
from agents.fix_my_city.web import open311
from tests.support.complaints import clerk_changes, filed

KEY = "the city's key"
REQUEST = {"api_key": KEY, "service_code": "water", "address_string": "14 Mill Road, Leeds"}


@pytest.fixture
async def system(runtime):
    runtime.agent_settings[CitySettings] = CitySettings(_env_file=None, open311_key=KEY)
    app = FastAPI()
    app.include_router(open311.routes)
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url="http://city/open311/v2") as client:
        yield client


async def test_a_request_is_filed_and_read_in_both_formats_without_its_contact(system):
    services = ElementTree.fromstring((await system.get("/services.xml")).content)
    assert services.findtext("service/metadata") == "false"
    assert (await system.get("/services/water.json")).json()["attributes"] == []

    more = {"description": "<b>Burst</b> & ಸೋರಿಕೆ\x01", "email": "sam@example.org", "lat": ""}
    [answer] = (await system.post("/requests.json", data=REQUEST | more)).json()
    reference = answer["service_request_id"]
    complaint = await complaints.get(reference)
    assert (complaint.city, complaint.user_contact) == ("Leeds", "sam@example.org")
    await clerk_changes(complaint, status="resolved", note="Mended", note_is_public=True)
    await clerk_changes(complaint, note="Internal")

    as_json, as_xml = [await system.get(f"/requests/{reference}.{one}") for one in ("json", "xml")]
    [record] = as_json.json()
    assert (record["status"], record["status_notes"]) == ("closed", "Resolved: Mended")
    assert record["description"] == "<b>Burst</b> & ಸೋರಿಕೆ"
    fields = ElementTree.fromstring(as_xml.content).find("request")
    assert {field.tag: field.text for field in fields} == record
    assert "sam@" not in as_json.text


async def test_search_filters_and_keeps_a_residents_words_for_holders_of_the_key(system):
    hole = await filed("By my door. Ring 0113 496 0000", user_contact="sam@example.org")
    bins = await clerk_changes(await filed("Bins", issue_type="garbage"), status="closed")

    async def found(field="service_request_id", **query):
        return [one[field] for one in (await system.get("/requests.json", params=query)).json()]

    assert await found() == [bins.reference, hole.reference]
    assert await found(status="open", service_code="pothole,noise") == [hole.reference]
    assert await found(service_request_id=bins.reference, status="open") == [bins.reference]
    assert await found(end_date="2025-01-01T00:00:00+05:30") == []
    assert await found("description") == [None, None]
    assert await found("description", api_key=KEY) == ["Bins", "By my door. Ring [contact removed]"]


async def test_errors_have_the_standards_shape_and_name_their_cause(system):
    half_a_year = {"start_date": "2025-01-01T00:00:00Z", "end_date": "2025-07-01T00:00:00Z"}
    for request, status, cause in (
        (system.post("/requests.json", data=REQUEST | {"api_key": ""}), 403, "api_key"),
        (system.post("/requests.json", data=REQUEST | {"api_key": "é"}), 403, "wrong"),
        (system.post("/requests.json", data=REQUEST | {"service_code": "9"}), 404, "service_code"),
        (system.post("/requests.json", data=REQUEST | {"address_string": ""}), 400, "location"),
        (system.post("/requests.json", data=REQUEST | {"lat": "nan", "long": "1"}), 400, "lat"),
        (system.get("/requests.json", params={"start_date": "2025-01-01"}), 400, "zone"),
        (system.get("/requests.json", params=half_a_year), 400, "90 days"),
        (system.get("/requests/4820-7719.json"), 404, "service_request_id"),
    ):
        response = await request
        [error] = response.json()
        assert (response.status_code, error["code"]) == (status, status)
        assert cause in error["description"]
    as_xml = ElementTree.fromstring((await system.get("/tokens/1.xml")).content)
    assert (as_xml.tag, as_xml.findtext("error/code")) == ("errors", "404")
    assert (await system.get("/requests.json")).json() == []
