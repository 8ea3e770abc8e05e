"""A full disk, backups, deletion and expiry, on SQLite."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from app.commands.backup import back_up
from app.conversation.expiry import expire
from app.errors import BadInput, StorageFailed
from app.storage.tables import conversations, metadata

REPORT = "A pothole on Mill Road in Leeds today at 6 am"


async def test_a_full_disk_is_named_and_claims_nothing(meet, runtime):
    user = await meet("counter")
    await user.says("2")
    database, engine = runtime.database, runtime.database._engine.sync_engine

    def shrink(connection, *_):
        connection.cursor().execute("PRAGMA max_page_count = 1")  # it stops at the present size

    sa.event.listen(engine, "checkout", shrink)
    with pytest.raises(StorageFailed, match="disk is full"):
        await user.says("3", request_id="x" * 10) and await user.says("long " * 790, "long " * 790)
    sa.event.remove(engine, "checkout", shrink)
    await database.close()
    await user.says("3", request_id="x" * 10)
    user.expect(state={"total": 5})


async def test_a_backup_taken_in_use_has_every_row_and_is_never_overwritten(
    meet, runtime, tmp_path
):
    user = await meet("fix_my_city")
    await user.says(REPORT, "yes")
    photos = metadata.tables["complaint_photos"]
    copy = back_up(runtime.settings, tmp_path / "restored")
    with closing(sqlite3.connect(copy)) as restored:
        assert restored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        [(reference,)] = restored.execute("SELECT reference FROM complaints")
        assert restored.execute(f"SELECT count(*) FROM {photos.name}").fetchall() == [(0,)]
    assert reference == user.state["complaint_id"]
    with pytest.raises(BadInput, match="already exists"):
        back_up(runtime.settings, copy)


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
