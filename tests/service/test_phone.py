import asyncio
import re
import sqlite3
from contextlib import closing

import httpx
import pytest
from rapidfuzz.distance import Levenshtein
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from app.accounts.owners import call_owner
from tests.support.phone import NUMBER, PUBLIC_URL, STAFF, STREAM, Phone, signed
from tests.support.realtime import transcript_of
from tests.support.speech import spoken


def turns_of(phone):
    with closing(sqlite3.connect(phone.server.data / "maatu.db")) as database:
        query = "SELECT message, reply FROM turns JOIN conversations c ON c.id = conversation_id"
        owner = call_owner(phone.form["CallSid"])
        return database.execute(f"{query} WHERE owner = ? ORDER BY turns.id", [owner]).fetchall()


def is_stored(server, text):
    with closing(sqlite3.connect(server.data / "maatu.db")) as database:
        return any(text in line for line in database.iterdump()) or text in server.log()


async def test_a_resident_files_a_report_and_hears_the_reference(locked_server, model):
    report = spoken("There is a big pothole on Station Road in London, since yesterday morning.")
    phone = Phone(locked_server, "fix_my_city")
    async with phone.connected() as line:
        await line.until_it_speaks()
        await line.say(report)
        assert line.clears  # the greeting was cut off
        await line.listen()
        assert turns_of(phone)[-1][1].endswith("Shall I file it?")
        await line.say(spoken("Yes, please file it."))
        heard = await line.listen()
        await line.send("stop", stop={"callSid": phone.form["CallSid"]})
        assert await line.until_closed() == 1000
    [reference] = re.findall(r"\d{4}-\d{4}", turns_of(phone)[-1][1])
    digits = re.sub(r"\D", "", await transcript_of(locked_server, heard))
    assert Levenshtein.distance(digits, reference.replace("-", "")) <= 2  # Whisper is the ear

    # The same number is a stranger on its next call, and needs the reference.
    again = Phone(locked_server, "fix_my_city")
    async with again.connected() as line:
        await line.press(f"99*{reference.replace('-', '')}#")
        await line.until(lambda: turns_of(again))
        await line.until_it_speaks()
        await line.say(spoken("Please list all of my reports."))
        await line.until(lambda: len(turns_of(again)) == 2)
    assert "its status is open" in turns_of(again)[0][1]
    assert "no reports" in turns_of(again)[1][1]
    assert not is_stored(locked_server, NUMBER[3:])
    assert model.requests == []


async def test_the_callers_number_is_passed_on_only_after_a_yes(locked_server, model):
    async def offer(number, key):
        phone = Phone(locked_server, "llm", number)
        async with phone.connected() as line:
            await line.say(spoken("Use the number that I am calling from."))
            await line.until_it_speaks()
            assert not is_stored(locked_server, number[3:])
            await line.press(f"{key}#")
            await asyncio.sleep(0.3)
            await line.until_it_speaks()
        return turns_of(phone)

    agreed, refused = await asyncio.gather(offer("+447700900001", 1), offer("+447700900002", 2))
    assert [message for message, _reply in agreed] == ["My phone number is +447700900001"]
    assert refused == []
    assert not is_stored(locked_server, "7700900002")


async def test_how_calls_end(locked_server, model):
    """They run side by side, because each takes real time."""

    async def asks_for_a_person():
        phone = Phone(locked_server, "fix_my_city")
        async with phone.connected() as line:
            await line.say(spoken("Could I talk with a real human being, please?"))
            assert await line.until_closed() == 1000
        [dial] = phone.then
        assert (dial.tag, dial.text) == ("Dial", STAFF)
        [back] = await phone.ask(dial.get("action"), DialCallStatus="no-answer")
        async with phone.connected(back) as line:
            await line.press("0#")
            await line.until_closed()
        [end] = await phone.ask(phone.then[0].get("action"), DialCallStatus="completed")
        assert (end.tag, turns_of(phone)) == ("Hangup", [])

    async def says_goodbye():
        phone = Phone(locked_server, "fix_my_city")
        async with phone.connected() as line:
            await line.say(spoken("Thank you, goodbye."))
            line.played.clear()
            await line.until_closed()
        assert len(line.played) > 12_000  # its own goodbye was heard out
        assert [verb.tag for verb in phone.then] == ["Hangup"]

    async def goes_dead():
        phone = Phone(locked_server, "llm")
        async with phone.connected() as line:
            await line.press("42#")
            await line.until(lambda: turns_of(phone))
            line.go_dead()
            assert await line.until_closed() == 1008
        async with phone.connected(phone.then[0]) as line:
            await line.press("43#")
            await line.until(lambda: len(turns_of(phone)) == 2)
        assert model.history()[0] == ("user", "42")

    async def sends_nonsense():
        phone = Phone(locked_server, "llm")
        async with phone.connected() as line:
            for frame in ["{", b"\0", '{"event": "media", "media": {"payload": "%"}}', "[]"] * 5:
                await line.socket.send(frame)
            assert await line.until_closed() == 1008
            assert "could not be read" in line.socket.close_reason

    await asyncio.gather(asks_for_a_person(), says_goodbye(), goes_dead(), sends_nonsense())
    assert "Traceback" not in locked_server.log()


async def test_only_what_twilio_signed_gets_in(locked_server, server):
    phone = Phone(locked_server, "fix_my_city")
    path = phone.url.removeprefix(PUBLIC_URL)
    async with httpx.AsyncClient(base_url=locked_server.url) as client:
        for headers in (
            {},
            signed(phone.url, phone.form, token="another"),
            signed(phone.url, phone.form | {"From": "+15550100"}),
            signed(phone.url.replace("fix_my_city", "llm"), phone.form),
        ):
            assert (await client.post(path, data=phone.form, headers=headers)).status_code == 403
        unset = await client.post(server.url + path, data=phone.form)
        assert "MAATU_TWILIO_AUTH_TOKEN" in unset.json()["detail"]
    with pytest.raises(InvalidStatus, match="403"):
        await connect(f"ws{locked_server.url[4:]}{STREAM}")

    [verb] = await phone.ask(status="ringing")
    async with phone.connected(verb) as line:
        await line.until_it_speaks()
    async with phone.connected(verb) as line:  # its ticket has been used
        assert await line.until_closed() == 1008
        assert not line.played
