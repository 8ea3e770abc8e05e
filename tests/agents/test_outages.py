"""PostgreSQL as it is hosted, and as it fails."""

import asyncio
import os
import signal
import subprocess
from contextlib import contextmanager

import psutil
import pytest
import sqlalchemy as sa

from app.commands.backup import back_up
from app.conversation.catalogue import Catalogue
from app.conversation.records import Records
from app.conversation.turn import Conversations
from app.errors import StartupError, StorageFailed
from app.settings import Settings
from app.storage.database import Database
from app.storage.tables import dialogue
from app.testing import User
from tests.support.postgres import running_postgres
from tests.support.server import free_port

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


@pytest.fixture(scope="module")
def with_tls():
    with running_postgres() as server:
        server.stop()
        certificate = (
            "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout data/server.key"
        )
        server.run(
            "openssl", *certificate.split(), "-out", "data/server.crt", stderr=subprocess.DEVNULL
        )
        port = free_port()
        options = f"-h 127.0.0.1 -p {port} -k {server.folder} -c ssl=on"
        server.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")
        yield f"postgresql://maatu@127.0.0.1:{port}/postgres"


@pytest.mark.parametrize(
    "query",
    ["sslmode=require", "ssl=require", "ssl=true", "sslmode=require&channel_binding=prefer"],
)
async def test_an_address_that_asks_for_tls_serves_and_is_backed_up(with_tls, tmp_path, query):
    settings = Settings(_env_file=None, database_url=f"{with_tls}?{query}")
    database = Database(settings.database)
    own = sa.text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    assert await database.query(own) == [(True,)]
    await database.peers.listen()
    await database.close()
    assert back_up(settings, tmp_path).stat().st_size


async def test_a_certificate_is_checked_when_the_address_says_so(with_tls):
    settings = Settings(_env_file=None, database_url=f"{with_tls}?sslmode=verify-full")
    with pytest.raises(StartupError, match="certificate"):
        await Database(settings.database).open()


@contextmanager
def frozen(postgres):
    with open(f"{postgres.folder}/data/postmaster.pid") as file:  # noqa: PTH123
        first = psutil.Process(int(file.readline()))
    processes = [first, *first.children()]
    for process in processes:
        os.kill(process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for process in processes:
            os.kill(process.pid, signal.SIGCONT)


@on_postgres
async def test_a_database_that_stops_answering_is_given_up_on(meet, postgres, runtime):
    user = await meet("counter")
    await user.says("2")
    with frozen(postgres):
        for _ in range(2):
            with pytest.raises(StorageFailed):
                await user.says("3")
    assert (await user.says("3")).reply == "The total is 5."
    assert await runtime.database.query(sa.text("SELECT pg_sleep(2)"))  # long is not silent


@on_postgres
async def test_after_a_restart_news_resumes_and_a_retried_turn_is_stored_once(
    meet, model, postgres, runtime
):
    other = Database(runtime.settings.database)
    elsewhere = Conversations(Catalogue([], other), Records(other))
    returned, heard = asyncio.Event(), asyncio.Event()
    other.peers.on_return, other.peers.on_news = returned.set, lambda _news: heard.set()
    await other.peers.listen()
    user, slow = await meet("llm"), model.gate()
    model.will("Slowly. ", slow, "Done.")
    first_try = user.turn("hello", "once")
    await anext(first_try)

    postgres.stop()
    postgres.start()
    await asyncio.wait_for(returned.wait(), 60)
    await User(elsewhere, "llm", user.caller).says("hello", request_id="once")
    slow.set()
    assert [event async for event in first_try][-1].error is None
    await asyncio.wait_for(heard.wait(), 60)
    assert len(await elsewhere.records.transcript(user.caller.conversation)) == 1
    assert (
        len(
            await other.query(dialogue.select().filter_by(conversation_id=user.caller.conversation))
        )
        == 1
    )
    await other.close()
