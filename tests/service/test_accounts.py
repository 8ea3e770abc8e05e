import subprocess
import uuid

import httpx
import pytest

from tests.support.server import command, environment

PASSWORD = "correct horse"


@pytest.fixture
def login():
    return {"email": f"{uuid.uuid4().hex}@example.org", "password": PASSWORD}


def staff(server, *arguments, password=PASSWORD):
    line = [command("maatu"), "staff", *arguments]
    options = {"env": environment(server.data), "cwd": server.data, "input": f"{password}\n"}
    return subprocess.run(line, **options, capture_output=True, text=True)


def add_to_total(client, amount, session_id="first"):
    body = {"session_id": session_id, "message": str(amount)}
    return client.post("/v1/agents/counter/chat", json=body).json()["state"]["total"]


def test_signing_up_in_and_out(client, login):
    assert client.get("/v1/auth/me").json() is None
    made = client.post("/v1/auth/signup", json=login)
    assert (made.status_code, set(made.json())) == (201, {"id", "email"})
    assert "HttpOnly" in made.headers["set-cookie"]
    shouted = login | {"email": f" {login['email'].upper()}"}
    assert client.post("/v1/auth/signup", json=shouted).status_code == 409
    assert client.get("/v1/auth/me").json() == made.json()

    cookie = client.cookies["maatu_login"]
    client.post("/v1/auth/logout")
    assert client.get("/v1/auth/me", headers={"Cookie": f"maatu_login={cookie}"}).json() is None
    wrong = login | {"password": "incorrect horse"}
    assert client.post("/v1/auth/login", json=wrong).status_code == 401
    assert client.post("/v1/auth/login", json=shouted).json() == made.json()


@pytest.mark.parametrize("flaw", [{"email": "nobody"}, {"password": "short"}, {"email": "a\0@b.c"}])
def test_bad_credentials_name_their_field(client, login, flaw):
    refused = client.post("/v1/auth/signup", json=login | flaw)
    assert refused.status_code == 422
    assert next(iter(flaw)) in refused.json()["detail"]


def test_signing_in_brings_each_browsers_conversations(server, client, login):
    client.get("/")
    add_to_total(client, 2)
    client.post("/v1/auth/signup", json=login)
    with httpx.Client(base_url=server.url) as phone:
        phone.get("/")
        add_to_total(phone, 5)
        phone.post("/v1/auth/login", json=login)
        assert {one["opening"] for one in phone.get("/v1/conversations").json()} == {"2", "5"}
        assert add_to_total(phone, 1) == 3
    client.post("/v1/auth/logout")
    assert client.get("/v1/conversations").json() == []


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_site_can_neither_sign_in_nor_act(client, login, headers):
    assert client.post("/v1/auth/signup", json=login, headers=headers).status_code == 403
    client.post("/v1/auth/signup", json=login)
    assert client.post("/v1/chat", json={"text": "hi"}, headers=headers).status_code == 403


def test_with_a_key_signup_needs_it_a_login_replaces_it_and_guessing_is_throttled(
    locked_server, login
):
    with httpx.Client(base_url=locked_server.url) as web:
        assert web.post("/v1/auth/signup", json=login).status_code == 401
        web.post("/v1/auth/signup", json=login, headers={"X-API-Key": "open sesame"})
        assert web.get("/v1/agents").status_code == 200
        wrong = login | {"password": "incorrect horse"}
        answers = [web.post("/v1/auth/login", json=wrong) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [401] * 5 + [429]
    assert int(answers[-1].headers["Retry-After"]) > 0


def test_only_the_command_makes_staff_and_it_shuts_out_whoever_had_the_address(
    server, client, login
):
    client.post("/v1/auth/signup", json=login | {"password": "a squatter's"})
    assert (
        "at least 8"
        in staff(server, "add", login["email"], "--password-stdin", password="x").stderr
    )
    assert staff(server, "add", login["email"], "--password-stdin").returncode == 0
    assert client.get("/v1/auth/me").json() is None
    assert client.post("/v1/auth/login", json=login).status_code == 200
    assert login["email"] in staff(server, "list").stdout

    staff(server, "reset", login["email"], "--password-stdin", password="a new password")
    assert client.post("/v1/auth/login", json=login).status_code == 401
    assert staff(server, "remove", login["email"]).returncode == 0
    assert "is not staff" in staff(server, "remove", login["email"]).stderr
