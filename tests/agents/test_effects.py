"""Effects happen exactly once, on both databases."""

import asyncio
import importlib

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.ext.asyncio import create_async_engine

from app import kit
from app.storage.tables import turns
from app.testing.model import ToolUse

pytestmark = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


async def test_the_migrations_make_exactly_the_declared_tables(runtime):
    await runtime.database.open()
    engine = create_async_engine(runtime.settings.database)
    # The complaints' text index is each database's own kind, which no table can declare.
    ours = {"include_name": lambda name, *_: not (name or "").startswith("complaint_search")}
    async with engine.connect() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync, opts=ours), kit.metadata)
        )
    await engine.dispose()
    assert differences == []


async def test_a_retry_gets_the_first_answer_even_while_the_first_is_running(meet):
    user = await meet("counter")
    ends = await asyncio.gather(*(user.says("5", request_id="order") for _ in range(3)))
    assert {end.reply for end in ends} == {"The total is 5."}
    assert (await user.says("2", request_id="order")).reply == "The total is 7."


async def test_a_retry_after_a_crash_is_answered_from_the_receipt(meet, runtime):
    user = await meet("counter")
    await user.says("5", request_id="order")
    await runtime.database.execute(turns.delete())  # as if it died just after the effect
    assert (await user.says("5", request_id="order")).reply == "The total is 5."
    assert user.state == {"total": 5}


async def test_an_interruption_cannot_split_an_effect(meet):
    user = await meet("counter")
    reached, release = asyncio.Event(), asyncio.Event()
    importlib.import_module("counter.agent").holds.append((reached, release))
    turn = asyncio.create_task(user.says("5", request_id="order"))
    await reached.wait()
    turn.cancel()
    await asyncio.wait([turn], timeout=0.2)
    release.set()
    with pytest.raises(asyncio.CancelledError):
        await turn
    assert (await user.says("5", request_id="order")).reply == "The total is 5."
    assert (await user.says("1")).reply == "The total is 6."


async def test_a_tool_that_fails_writes_nothing_and_admits_it(meet):
    user = await meet("counter")
    end = await user.says("13")
    assert (end.error.status, user.state) == (500, {"total": 0})
    assert "Sorry" in end.reply
    assert (await user.says("1")).reply == "The total is 1."


async def test_two_calls_in_one_reply_do_not_overwrite_each_other(meet, model):
    model.will(ToolUse("add", {"amount": 2}), ToolUse("add", {"amount": 3}))
    user = await meet("counter")
    await user.says("add two and then three")
    assert user.state == {"total": 5}


async def test_twenty_complaints_at_once_are_twenty_rows(meet):
    residents = [await meet("fix_my_city") for _ in range(20)]
    report = "A pothole on Mill Road in Leeds, yesterday at noon"
    await asyncio.gather(*(resident.says(report, "yes") for resident in residents))
    filed = {resident.state["complaint_id"] for resident in residents}
    assert len(filed - {None}) == 20
    for resident in residents:
        assert resident.state["complaint_id"] in (await resident.says("did it go through?")).reply
