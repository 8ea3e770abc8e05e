"""Choosing, spotting and hearing a language: over HTTP, on the socket and in the page."""

import re
import shutil
import uuid

import pytest
from playwright.sync_api import expect

from tests.support.realtime import call
from tests.support.speech import silence, spoken_by_espeak

GERMAN = "In der Lindenallee in Bremen ist ein großes Schlagloch"
HINDI = "हमारे मोहल्ले में कचरा पड़ा है"


def chatting(client, **headers):
    session_id = uuid.uuid4().hex

    def say(message, **more):
        body = {"session_id": session_id, "message": message, **more}
        answer = client.post("/v1/agents/fix_my_city/chat", json=body, headers=headers)
        return {"language": answer.headers["content-language"], "reply": answer.json()["reply"]}

    return say


def picking(code):
    return {"input": {"transcription": {"language": code}}}


async def until_fetched(line):
    while True:
        status = await line.until("maatu.speech_status")
        parts = [status[part]["state"] for part in ("recogniser", "voice") if part in status]
        if len(parts) == 2 and "fetching" not in parts:
            return parts


def test_a_plain_message_switches_a_conversation_and_a_short_answer_does_not(client):
    say = chatting(client)
    assert say(HINDI)["language"] == "hi"
    answer = say("Jaipur")
    assert answer["language"] == "hi"
    assert answer["reply"].endswith("किस सड़क या इलाक़े में?")
    assert "What day" in say("Gandhi Nagar", language="en")["reply"]
    assert say("kal")["language"] == "hi"
    assert chatting(client)("पुणे")["language"] == "en"


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("fr, de-AT;q=0.8, en;q=0.5", "de"),
        ("en;q=0.1, HI", "hi"),
        ("de;q=0, *", "en"),
        (";,", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, accepted, code):
    assert chatting(client, **{"Accept-Language": accepted})("Bremen")["language"] == code
    assert f'<html lang="{code}">' in client.get("/", headers={"Accept-Language": accepted}).text


def test_without_the_key_the_words_name_no_agent(client, locked_server):
    assert client.get("/words/de").json()["words"]["agents.orchestrator.title"] == "Vermittlung"
    words = client.get(f"{locked_server.url}/words/de").json()["words"]
    assert words["key.continue"] == "Weiter"
    assert "agents.orchestrator.title" not in words


async def test_a_socket_tells_of_a_switch_and_keeps_it_unless_one_is_chosen(server, model):
    async with call(server, "fix_my_city", "switching") as line:
        await line.configure(output_modalities=["text"])
        await line.type(GERMAN)
        assert "An welchem Tag" in await line.reply()
    assert [event["language"] for event in line.seen("maatu.language")] == ["de"]
    async with call(server, "fix_my_city", "switching") as line:
        assert line.events[0]["session"]["audio"]["input"]["transcription"]["language"] == "de"
        await line.configure(output_modalities=["text"], audio=picking("en"))
        await line.type("Ich habe es gestern gesehen, yesterday")
        assert "time" in await line.reply()
        opened = await line.configure(maatu={"default_language": "hi"})
        assert opened["session"]["audio"]["input"]["transcription"]["language"] == "de"
    assert not line.seen("maatu.language")


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
async def test_a_report_is_filed_in_spoken_german(server, model):
    async with call(server, "orchestrator") as line:
        await line.configure(audio=picking("de"))
        assert await until_fetched(line) == ["ready", "ready"]
        for words, reply in (
            ("In der Hauptstraße in Köln ist ein großes Schlagloch.", "An welchem Tag"),
            ("Gestern um 18 Uhr.", "Soll ich sie einreichen?"),
            ("Ja, bitte.", "eingereicht"),
        ):
            await line.play(spoken_by_espeak(words, "de") + silence(1.7))
            assert reply in await line.reply()
    *_, draft, filed = (event["state"] for event in line.seen("maatu.state"))
    found = [draft["draft"][name] for name in ("issue_type", "city", "incident_time")]
    assert found == ["pothole", "Köln", "18:00"]
    assert filed["complaint_id"]
    assert line.audio()
    assert model.requests == []


def send(page, text):
    page.locator("#message").fill(text)
    page.keyboard.press("Enter")


def test_the_page_is_in_the_browsers_language_until_a_message_or_a_choice_changes_it(visit):
    page = visit(locale="de-DE")
    page.evaluate("localStorage.setItem('maatu.language', 'en')")  # as earlier pages left it
    page.reload()
    page.get_by_role("button", name="Antworten vorlesen").click()
    expect(page.get_by_role("status")).to_have_text("Zum Sprechen drücken")
    send(page, "Nagpur mein Wardha Road par kachra pada hai, aaj subah se")
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    page.get_by_role("button", name="शिकायत दर्ज करें").click()
    expect(page.locator(".message.assistant").last).to_contain_text("दर्ज हो गई")
    page.get_by_role("link", name="शिकायत देखें").click()
    expect(page.get_by_role("article")).to_contain_text(re.compile("कचरा.*खुली.*kachra pada"))
    expect(page).to_have_title("शिकायत की स्थिति · Maatu")

    page.get_by_role("link", name="Maatu").click()
    page.get_by_role("button", name="नई बातचीत").click()
    page.get_by_role("button", name="Antworten vorlesen").click()
    page.get_by_label("Sprache").select_option("ta")
    expect(page.get_by_text("தமிழ்க் குரல் இல்லை")).to_be_visible()
    page.reload()
    send(page, "There is a pothole on my street")
    expect(page.locator(".message.assistant .words")).to_contain_text(re.compile("[அ-ஹ]"))
    page.get_by_label("மொழி").select_option("")
    expect(page.get_by_label("Sprache")).to_have_value("de")
    expect(page.locator("#speech-status")).to_be_hidden()
