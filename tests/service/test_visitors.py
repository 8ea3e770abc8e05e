import asyncio
import json
import sqlite3
import uuid
from contextlib import AsyncExitStack, closing

import httpx
import pytest
from openai import AsyncOpenAI
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from app.accounts.owners import fingerprint
from tests.support.realtime import call

KEY = "open sesame"


def socket(server, query, **how):
    return connect(f"ws{server.url[4:]}/v1/realtime?{query}", **how)


def from_address(number):
    """Visitors are counted by address, and the server takes this machine for its proxy."""
    return {"additional_headers": {"X-Forwarded-For": f"127.0.1.{number}"}}


async def minted(server, **session):
    async with AsyncOpenAI(api_key=KEY, base_url=f"{server.url}/v1") as client:
        secret = await client.realtime.client_secrets.create(
            session={"type": "realtime", **session}
        )
    return secret.value


async def test_a_secret_opens_one_agent_as_it_was_minted_and_nothing_else(locked_server, model):
    secret = await minted(locked_server, model="gpt-realtime", instructions="Be a pirate.")
    async with call(locked_server, "gpt-realtime", key=secret) as line:
        await line.configure(output_modalities=["text"])
        await line.type("Hello")
        await line.reply()
        await line.connection.session.update(session={"type": "realtime", "model": "fix_my_city"})
        assert (await line.until("error"))["error"]["code"] == "model_not_allowed"
    assert model.requests[-1]["messages"][0]["content"] == "Be a pirate."

    as_a_browser = {"subprotocols": ["realtime", f"openai-insecure-api-key.{secret}"]}
    async with socket(locked_server, "", **as_a_browser) as opened:
        assert opened.subprotocol == "realtime"
    with pytest.raises(InvalidStatus, match="403"):
        await socket(locked_server, "model=travel_planner", **as_a_browser)
    bearer = {"Authorization": f"Bearer {secret}"}
    async with httpx.AsyncClient(base_url=locked_server.url, headers=bearer) as client:
        for path in ("/v1/realtime/client_secrets", "/v1/chat", "/v1/agents/llm/chat"):
            assert (await client.post(path, json={})).status_code == 401
        assert (await client.get("/v1/conversation")).status_code == 401


async def test_a_lapsed_or_altered_secret_is_refused(locked_server):
    secret = await minted(locked_server, model="travel_planner")
    _prefix, expiry, rest = secret.split("_", 2)
    lapsed = f"ek_1700000000_{rest}"
    with closing(sqlite3.connect(locked_server.data / "maatu.db")) as database, database:
        row = [f"1700000000{fingerprint(lapsed)}", "maatu.client_secret", '{"model": "llm"}']
        database.execute("INSERT INTO documents VALUES (?, ?, ?)", row)
    for offered in (lapsed, f"ek_{int(expiry) + 1}_{rest}", "ek_"):
        with pytest.raises(InvalidStatus, match="401"):
            await socket(locked_server, "", additional_headers={"X-API-Key": offered})


async def test_a_public_agent_needs_no_key_and_shows_nobody_elses_conversation(locked_server):
    session_id = uuid.uuid4().hex
    async with call(locked_server, "fix_my_city", session_id, key=KEY) as line:
        await line.configure(output_modalities=["text"])
        await line.type("Can I send a photo?")
        assert "buttons" in await line.reply()
    async with call(locked_server, "fix_my_city", session_id) as line:
        assert (await line.until("maatu.history"))["turns"] == []
        await line.configure(output_modalities=["text"])
        await line.type("Can I send a photo?")
        assert "can't take a photo" in await line.reply()
    assert not line.seen("maatu.trace")
    for query, status in (
        ("model=llm", "401"),
        ("", "401"),
        ("model=fix_my_city&visitor=a", "400"),
    ):
        with pytest.raises(InvalidStatus, match=status):
            await socket(locked_server, query)
    with pytest.raises(InvalidStatus, match="403"):
        await socket(locked_server, "model=fix_my_city", origin="https://other.example")


async def test_a_visitor_has_a_few_sockets_and_a_rate(locked_server):
    async with AsyncExitStack() as held:
        for _ in range(4):
            opening = socket(locked_server, "model=fix_my_city", **from_address(1))
            last = await held.enter_async_context(opening)
        with pytest.raises(InvalidStatus, match="429"):
            await socket(locked_server, "model=fix_my_city", **from_address(1))
        item = {"role": "user", "content": [{"type": "input_text", "text": "Thanks"}]}
        asking = {"type": "response.create", "response": {"output_modalities": ["text"]}}
        async with asyncio.timeout(60):
            for _ in range(27):
                await last.send(json.dumps({"type": "conversation.item.create", "item": item}))
                await last.send(json.dumps(asking))
                while (event := json.loads(await last.recv()))["type"] != "response.done":
                    pass
    assert event["response"]["status_details"]["error"]["code"] == "rate_limited"
    async with socket(locked_server, "model=fix_my_city", **from_address(2)) as other:
        assert json.loads(await other.recv())["type"] == "session.created"
