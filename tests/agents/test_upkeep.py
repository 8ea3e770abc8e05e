"""A full disk, and expiry, on SQLite."""

from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from agents.fix_my_city.tools import panel
from app.conversation.expiry import expire
from app.errors import NotFound, StorageFailed
from app.storage.tables import conversations, metadata

REPORT = "A pothole on Mill Road in Leeds today at 6 am"
LONG_SEVEN = "7" + "." * 3900


async def test_a_full_disk_is_named_and_a_retry_afterwards_counts_once(meet, runtime):
    user, sent = await meet("counter"), []
    await user.says("2")
    engine = runtime.database._driver.engine

    def stop_growing(connection, *_):
        connection.cursor().execute("PRAGMA max_page_count = 1")

    async def fill_up():
        for attempt in range(50):
            sent.append(str(attempt))
            await user.says(LONG_SEVEN, request_id=sent[-1])

    sa.event.listen(engine, "checkout", stop_growing)
    await runtime.database.close()
    with pytest.raises(StorageFailed, match="disk is full"):
        await fill_up()
    sa.event.remove(engine, "checkout", stop_growing)
    await runtime.database.close()
    await user.says(LONG_SEVEN, request_id=sent[-1])
    user.expect(state={"total": 2 + 7 * len(sent)})


async def test_old_conversations_expire_whole_and_their_reports_stay(meet, runtime):
    old, recent = await meet("fix_my_city"), await meet("counter")
    await old.says(REPORT, "yes")
    await recent.says("2")
    long_ago = datetime.now(UTC) - timedelta(days=31)
    aged = conversations.update().filter_by(id=old.caller.conversation).values(used_at=long_ago)
    await runtime.database.execute(aged)
    await expire(old.conversations, keep_days=30)
    for name in ("conversations", "turns", "dialogue", "receipts", "documents"):
        rows = await runtime.database.query(metadata.tables[name].select())
        assert old.caller.conversation not in str(rows)
        assert recent.caller.conversation in str(rows)
    assert await runtime.database.query(metadata.tables["complaints"].select())


async def test_a_deleted_conversation_takes_its_drafts_photo_and_says_that_it_is_gone(
    meet, runtime
):
    user = await meet("fix_my_city")
    await user.conversations.act(user.caller, "request", user.agent, panel.set_photo, jpeg=b"jpeg")
    assert await runtime.database.query(metadata.tables["complaint_photos"].select())
    await user.conversations.delete(user.caller.conversation)
    assert not await runtime.database.query(metadata.tables["complaint_photos"].select())
    with pytest.raises(NotFound, match="deleted"):
        await user.says(REPORT)
