"""Signing out, deleting, and one conversation in several places."""

import json
import uuid

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.kit.model import CUT_SHORT
from app.testing.model import DEFAULT_REPLY, Delta
from tests.service.test_browser import last_reply, send
from tests.support.realtime import call

PHONE = {"width": 360, "height": 740}


@pytest.fixture
def login():
    return {"email": f"{uuid.uuid4().hex}@example.org", "password": "correct horse"}


def test_a_guests_socket_closes_once_its_conversation_is_an_accounts(client, server, login):
    client.get("/")
    cookie = {"Cookie": f"maatu_owner={client.cookies['maatu_owner']}"}
    with connect(f"ws{server.url[4:]}/v1/realtime", additional_headers=cookie) as socket:
        assert json.loads(socket.recv())["type"] == "session.created"
        client.post("/v1/auth/signup", json=login)
        with pytest.raises(ConnectionClosed, match="signed out"):
            socket.recv(timeout=30)


def test_a_viva_and_then_the_whole_account_can_be_deleted(client, login):
    client.post("/v1/auth/signup", json=login)
    for session_id in ("one", "two"):
        bank = {"file": ("bank.csv", b"question,answer\nWhat is H2O?,Water\nWhat is NaCl?,Salt")}
        client.post("/v1/viva/material", params={"session_id": session_id}, files=bank)
        for words in ("start", "It is water"):
            body = {"session_id": session_id, "message": words}
            client.post("/v1/agents/viva_examiner/chat", json=body)
    first, second = client.get("/v1/viva/reports").json()
    assert client.delete(f"/v1/viva/reports/{first['id']}").status_code == 204
    assert client.get("/v1/viva/reports").json() == [second]

    wrong = client.request("DELETE", "/v1/auth/me", json={"password": "incorrect horse"})
    assert wrong.status_code == 401
    assert client.request("DELETE", "/v1/auth/me", json=login).status_code == 204
    assert client.post("/v1/auth/login", json=login).status_code == 401
    assert client.post("/v1/auth/signup", json=login).status_code == 201
    assert client.get("/v1/viva/reports").json() == client.get("/v1/conversations").json() == []
    assert client.get("/v1/viva/decks").json() == []


def test_a_game_that_was_only_imported_is_in_the_history(client):
    client.post("/v1/chess/position", json={"pgn": "1. e4 e5"})
    client.put("/v1/conversation", json={})
    listed = client.get("/v1/conversations")
    assert [one["opening"] for one in listed.json()] == ["Chess"]
    assert listed.headers["cache-control"] == "no-store"


async def test_the_words_where_an_answer_broke_off_are_not_spoken(server, model):
    model.will("The safe dose is up to 1", Delta({}, "length"))
    async with call(server, "llm") as line:
        await line.type("how much?")
        assert await line.reply() == CUT_SHORT


def test_a_newcomer_signs_up_by_keyboard_and_back_shows_nothing_of_theirs(visit, server, login):
    page = visit()
    send(page, "tell me a secret joke")
    expect(last_reply(page)).to_contain_text(DEFAULT_REPLY)
    page.goto(f"{server.url}/account")
    page.get_by_label("E-mail address").fill("a@example")
    page.get_by_label("Password").fill(login["password"])
    page.keyboard.press("Enter")
    expect(page.get_by_label("E-mail address")).to_have_accessible_description(
        "The email must be an address such as name@example.org."
    )
    page.get_by_label("E-mail address").fill(login["email"])
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Create an account")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".message.user")).to_contain_text("secret")

    page.goto(f"{server.url}/vivas")
    page.get_by_role("button", name="Account and more pages").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").click()
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("Press to start talking")
    expect(page.locator(".message")).to_have_count(0)


def test_tabs_keep_in_step_and_each_keeps_its_own_conversation(visit, server):
    page = visit(viewport=PHONE)
    for tab in page.get_by_role("tab").all():
        expect(tab).to_be_in_viewport(ratio=1)
    other = page.context.new_page()
    other.goto(server.url)
    expect(other.get_by_role("status")).to_have_text("Press to start talking")
    send(page, "tell me a joke")
    expect(last_reply(other)).to_contain_text(DEFAULT_REPLY)

    other.get_by_role("button", name="New conversation").click()
    expect(other.locator(".message")).to_have_count(0)
    page.reload()
    expect(page.locator(".message")).to_have_count(2)
    other.evaluate("fetch('/v1/conversation?session_id=first', {method: 'DELETE'})")
    expect(page.get_by_role("alert")).to_contain_text("deleted")
    expect(page.locator(".message")).to_have_count(0)


def test_the_trips_panel_keeps_the_focus_and_puts_a_refused_date_back(visit):
    page = visit()
    page.get_by_label("Talking to").select_option("travel_planner")
    send(page, "Five days in Japan")
    page.get_by_label("Your own sight").fill("Nijo Castle")
    page.keyboard.press("Enter")
    day = page.get_by_label("Day for Nijo Castle")
    day.focus()
    page.keyboard.press("ArrowDown")
    second = page.locator(".trip-section", has=page.get_by_role("heading", name="Day 2"))
    expect(second).to_contain_text("Nijo Castle")
    expect(day).to_be_focused()
    page.get_by_label("Starts").fill("2001-01-01")
    expect(page.get_by_label("Starts")).to_have_accessible_description(
        "That date has already passed."
    )
    day.focus()
    expect(page.get_by_label("Starts")).to_have_value("")
