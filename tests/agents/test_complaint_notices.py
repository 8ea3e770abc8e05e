"""The desk's background work: mail through a real SMTP server, the webhook and the geocoder."""

import asyncio
import hmac
import json
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

import httpx
import pytest
from pydantic import SecretStr

from agents.fix_my_city import geocoder
from agents.fix_my_city.draft import Location
from agents.fix_my_city.notices import mail, outbox, subscriptions, webhook
from agents.fix_my_city.records import changes, complaints, tables
from agents.fix_my_city.settings import CitySettings
from app import kit
from app.language.languages import find_language
from tests.support.city_services import CitySystems, MailServer
from tests.support.complaints import CLERK, Office, as_seen, clerk_changes, empty_database, filed

SECRET = "sixteen characters"
on_both = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
async def database_url(request):
    return await empty_database(request)


@pytest.fixture
def post_office(runtime):
    server = MailServer()
    runtime.agent_settings[CitySettings] = CitySettings(_env_file=None, **server.settings)
    server.start()
    yield server
    server.stop()


async def sent(server):
    """Everything that is due."""
    server.received.clear()
    while await outbox.send_the_next("mail", mail.send):
        pass
    return list(server.received)


def link_in(message, deed):
    return re.search(rf"http://\S+/{deed}", message.get_content())[0]


async def test_a_supporter_confirms_hears_back_in_their_language_and_stops(
    runtime, meet, post_office
):
    report = await filed("Outside my shop", user_contact="owner@example.org")
    resident = await meet("fix_my_city")
    await resident.says(
        "A pothole on Mill Road in Leeds, today at 6 am", "keep me posted by e-mail"
    )
    resident.expect("Which e-mail address")
    await resident.says("sam@example.org")
    resident.caller = replace(resident.caller, language=find_language("de"))
    await resident.says("add my voice")
    resident.expect("Link an sam@example.org")

    [asking] = await sent(post_office)
    assert report.reference not in asking.get_content()
    browser = Office(runtime, SecretStr("a key that residents lack")).visitor()
    assert "<button" in (await browser.get(link_in(asking, "confirm"))).text
    await clerk_changes(report, status="in_progress")
    assert await sent(post_office) == []

    for _twice in range(2):
        (await browser.post(link_in(asking, "confirm"))).raise_for_status()
    await clerk_changes(report, note="A difficult caller")
    await clerk_changes(report, status="resolved", note="Gefüllt", note_is_public=True)
    welcome, news = await sent(post_office)
    assert welcome["Subject"] == f"Meldung {report.reference}: in Bearbeitung"
    assert (news["To"], "Gefüllt" in news.get_content()) == ("sam@example.org", True)
    assert not re.search("shop|owner@|difficult", welcome.get_content() + news.get_content())

    await clerk_changes(report, status="closed")
    assert news["List-Unsubscribe"] == f"<{link_in(news, 'stop')}>"
    (await browser.post(link_in(news, "stop"))).raise_for_status()
    assert await sent(post_office) == []
    assert (await browser.get(link_in(news, "stop"))).status_code == 404


@on_both
async def test_a_dead_server_a_kill_and_a_refusal_lose_nothing(runtime, post_office):
    office, report = Office(runtime), await filed("A hole")
    roads, water = await office.staff(CLERK, ["Roads"]), await office.staff("w@x.org", ["Water"])
    await subscriptions.subscribe(report, kit.Caller("", "owner"), "sam@example.org")
    [asking] = await sent(post_office)
    await office.visitor().post(link_in(asking, "confirm"))
    await sent(post_office)

    post_office.stop()
    kept = await filed("The same hole", reporter="other")
    await changes.merge(as_seen(report), kept.reference, CLERK)
    with pytest.raises(kit.Conflict):  # what is not saved is not announced
        await changes.change(as_seen(report), changes.Change(status="resolved"), CLERK)
    await clerk_changes(kept, status="resolved")
    assert await sent(post_office) == await sent(post_office) == []
    [failure] = (await roads.get("/v1/staff/outbox")).json()
    assert (failure["attempts"], (await water.get("/v1/staff/outbox")).json()) == (1, [])

    async def killed(_address, _content):
        raise asyncio.CancelledError

    post_office.start()
    await roads.post("/v1/staff/outbox/retry")
    with pytest.raises(asyncio.CancelledError):
        await outbox.send_the_next("mail", killed)
    assert await sent(post_office) == []  # another server may be sending it
    await kit.execute(tables.outbox.update().values(due_at=datetime.now(UTC)))
    post_office.received.clear()
    await asyncio.gather(*(outbox.send_the_next("mail", mail.send) for _server in range(3)))
    subjects = [one["Subject"] for one in [*post_office.received, *await sent(post_office)]]
    assert subjects == [f"Report {report.reference}: {one}" for one in ("open", "resolved")]

    urgent = await filed("The wire is sparking\r\nBcc: x@example.org", "Mill\nRoad")
    [alert] = await sent(post_office)
    assert (alert["To"], alert["Bcc"], urgent.reference in alert["Subject"]) == (CLERK, None, True)
    await subscriptions.subscribe(urgent, kit.Caller("", "owner"), "nobody@example.org")
    assert await sent(post_office) == []
    [failure] = await outbox.failures(None)
    assert (failure.error, failure.due_at) == ("550 No such mailbox", None)


async def test_the_webhook_gets_each_event_signed_until_it_takes_it(runtime):
    with CitySystems() as city:
        given = {"webhook_url": f"{city.url}/hook", "webhook_secret": SECRET}
        runtime.agent_settings[CitySettings] = CitySettings(_env_file=None, **given)
        report = await filed("A hole", user_contact="0113 496 0000")
        await clerk_changes(report, status="resolved", note="Filled", note_is_public=True)
        async with httpx.AsyncClient() as web:
            step = partial(outbox.send_the_next, "webhook", partial(webhook.send, web))
            city.status = 503
            assert not await step()
            city.status = 204
            await outbox.retry(None)
            assert [await step() for _ in range(3)] == [True, True, False]
    first, again, resolved = (json.loads(body) for _, body in city.posts)
    assert (first, first["event"]) == (again, "report.filed")
    assert (resolved["note"], resolved["report"]["user_contact"]) == ("Filled", "0113 496 0000")
    for headers, body in city.posts:
        signed = hmac.new(
            SECRET.encode(), f"{headers['Maatu-Timestamp']}.".encode() + body, "sha256"
        )
        assert headers["Maatu-Signature"] == f"sha256={signed.hexdigest()}"


@pytest.mark.parametrize(
    ("path", "database_url"), [("search", "sqlite"), ("api", "postgres")], indirect=["database_url"]
)
async def test_a_geocoded_street_is_approximate_and_finds_a_duplicate(runtime, meet, path):
    async def a_second_later():
        await kit.execute(tables.places.update().values(asked_at=datetime.now(UTC) - timedelta(1)))
        return await geocoder.place_the_next(web)

    with CitySystems() as city:
        city.streets["Mill Road, Leeds"] = (53.801, -1.55)
        given = CitySettings(_env_file=None, geocoder_url=f"{city.url}/{path}")
        runtime.agent_settings[CitySettings] = given
        await filed("A hole", "A61", location=Location(latitude=53.8, longitude=-1.55))
        unknown = await filed("A hole", "Nowhere Lane")
        early = await filed("A leak", issue_type="water")
        resident = await meet("fix_my_city")
        await resident.says(
            "I live at 9 Oak Street and there is a pothole on Mill Road in Leeds", "today at 6 am"
        )
        assert resident.state["duplicate"] is None
        async with httpx.AsyncClient() as web:
            assert [await geocoder.place_the_next(web) for _ in range(2)] == [True, False]
            assert [await a_second_later() for _ in range(2)] == [True, False]
    assert city.searches == ["Mill Road, Leeds", "Nowhere Lane, Leeds"]
    early, unknown = [await complaints.get(one.reference) for one in (early, unknown)]
    assert (early.latitude, early.is_approximate, unknown.latitude) == (53.801, True, None)
    await resident.says("yes")
    resident.expect("Someone has already reported", state={"complaint_id": None})
    await resident.says("file anyway")
    assert (await complaints.get(resident.state["complaint_id"])).is_approximate
