"""Conversations and their transcripts in the database."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from app.conversation.events import Outcome
from app.conversation.language import ConversationLanguages
from app.conversation.trace import Line
from app.errors import NotFound
from app.kit.tools import SAY, UNDOABLE
from app.storage.database import Database
from app.storage.tables import conversations, dialogue, documents, receipts, turns

MOST_TURNS_SHOWN = 200
MOST_CONVERSATIONS_LISTED = 100
_EXPIRED_AT_ONCE = 500


@dataclass(frozen=True)
class Conversation:
    id: str
    session_id: str


@dataclass
class TurnRecord:
    turn_id: str
    agent: str
    message: str
    reply: str = ""
    tools: list[dict[str, Any]] = field(default_factory=list)
    outcome: str = Outcome.INTERRUPTED
    trace: list[Line] = field(default_factory=list)


_RECORD = sa.select(*(turns.c[column.name] for column in fields(TurnRecord)))
_CONVERSATION, _TURN = (
    sa.bindparam("conversation_id", type_=sa.String),
    sa.bindparam("turn_id", type_=sa.String),
)
_IS_THE_ANSWER = (turns.c.turn_id == _TURN) & (turns.c.outcome == Outcome.COMPLETED)
_ANSWERED = _RECORD.select_from(
    conversations.outerjoin(turns, (turns.c.conversation_id == conversations.c.id) & _IS_THE_ANSWER)
).where(conversations.c.id == _CONVERSATION)
_RECEIPTS = (
    receipts.select()
    .filter_by(conversation_id=_CONVERSATION, turn_id=_TURN)
    .order_by(receipts.c.step)
)
_USED = conversations.update().filter_by(id=sa.bindparam("which"))
_NEW_TURN = turns.insert()


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.peers = database.peers
        self.languages = ConversationLanguages(database)

    async def conversation(self, owner: str, session_id: str | None) -> Conversation:
        """The owner's conversation with that id, or their current one; made if there is none."""
        owned = sa.select(conversations.c.id, conversations.c.session_id).filter_by(owner=owner)
        wanted = owned.filter_by(session_id=session_id) if session_id else owned
        latest = wanted.order_by(conversations.c.used_at.desc()).limit(1)
        if not (rows := await self._database.query(latest)):
            # A fixed first id lets two first requests that race end up in one conversation.
            new = {"id": uuid.uuid4().hex, "session_id": session_id or "first"}
            await self._database.execute(
                self._database.insert(conversations)
                .values(owner=owner, used_at=datetime.now(UTC), **new)
                .on_conflict_do_nothing()
            )
            rows = await self._database.query(latest)
        return Conversation(rows[0].id, rows[0].session_id)

    async def adopt(self, conversation_id: str) -> None:
        """For a voice server that keeps its conversations in another database."""
        row = {"id": conversation_id, "owner": "relay", "session_id": conversation_id}
        insert = self._database.insert(conversations).values(**row, used_at=datetime.now(UTC))
        await self._database.execute(insert.on_conflict_do_nothing())

    async def delete(self, conversation_id: str) -> None:
        """With all that agents stored for it. What was filed elsewhere, such as a report, stays."""

        async def write() -> None:
            for table in (turns, dialogue, receipts):
                await self._database.execute(
                    table.delete().filter_by(conversation_id=conversation_id)
                )
            await self._database.execute(documents.delete().filter_by(scope=conversation_id))
            await self._database.execute(conversations.delete().filter_by(id=conversation_id))

        await self._database.transaction(write)

    async def owner_of(self, conversation_id: str) -> str | None:
        found = sa.select(conversations.c.owner).filter_by(id=conversation_id)
        return next((row.owner for row in await self._database.query(found)), None)

    async def owned_by(self, owner: str) -> list[str]:
        own = sa.select(conversations.c.id).filter_by(owner=owner)
        return [row.id for row in await self._database.query(own)]

    async def unused_since(self, moment: datetime) -> list[str]:
        old = sa.select(conversations.c.id).where(conversations.c.used_at < moment)
        return [row.id for row in await self._database.query(old.limit(_EXPIRED_AT_ONCE))]

    async def make_current(self, conversation_id: str) -> None:
        await self._database.execute(
            _USED, {"which": conversation_id, "used_at": datetime.now(UTC)}
        )

    async def move(self, owner: str, to_owner: str) -> None:
        """Hand over every conversation. One whose id the new owner already uses gets another."""
        theirs = conversations.alias()
        taken = sa.select(theirs.c.session_id).where(theirs.c.owner == to_owner)
        is_taken = conversations.c.session_id.in_(taken)
        session_id = sa.case((is_taken, conversations.c.id), else_=conversations.c.session_id)
        await self._database.execute(
            conversations.update()
            .filter_by(owner=owner)
            .values(owner=to_owner, session_id=session_id)
        )

    async def overview(self, owner: str) -> Sequence[sa.Row[Any]]:
        """The owner's conversations in which something was said or done, latest first."""
        opening = (
            sa.select(turns.c.message)
            .where(turns.c.conversation_id == conversations.c.id)
            .order_by(turns.c.id)
            .limit(1)
            .scalar_subquery()
        )
        done = sa.select(receipts.c.agent).where(receipts.c.conversation_id == conversations.c.id)
        agent = done.limit(1).scalar_subquery()
        return await self._database.query(
            sa.select(conversations, opening.label("opening"), agent.label("agent"))
            .where(conversations.c.owner == owner, opening.is_not(None) | agent.is_not(None))
            .order_by(conversations.c.used_at.desc())
            .limit(MOST_CONVERSATIONS_LISTED)
        )

    async def transcript(self, conversation_id: str) -> list[TurnRecord]:
        own = _RECORD.where(turns.c.conversation_id == conversation_id)
        rows = await self._database.query(own.order_by(turns.c.id.desc()).limit(MOST_TURNS_SHOWN))
        return [TurnRecord(**row._asdict()) for row in reversed(rows)]

    async def last_reply(self, conversation_id: str) -> str:
        own = sa.select(turns.c.reply).filter_by(conversation_id=conversation_id)
        rows = await self._database.query(own.order_by(turns.c.id.desc()).limit(1))
        return str(rows[0].reply) if rows else ""

    async def add(self, conversation_id: str, record: TurnRecord) -> None:
        async def write() -> None:
            await self.make_current(conversation_id)  # first, because it locks the row
            # While the database restarted, another server may have answered a retry of this turn.
            if not (self.peers and await self.answered(conversation_id, record.turn_id)):
                row = {"conversation_id": conversation_id, "created_at": datetime.now(UTC)}
                await self._database.execute(_NEW_TURN, row | vars(record))

        await self._database.transaction(write)

    async def remove(self, conversation_id: str, turn_id: str) -> None:
        async def write() -> None:
            for table in (turns, dialogue):
                own = table.delete().filter_by(conversation_id=conversation_id, turn_id=turn_id)
                await self._database.execute(own)

        await self._database.transaction(write)

    async def answered(self, conversation_id: str, turn_id: str) -> TurnRecord | None:
        """Raises `NotFound` if the conversation has been deleted."""
        which = {"conversation_id": conversation_id, "turn_id": turn_id}
        if not (rows := await self._database.query(_ANSWERED, which)):
            raise NotFound("This conversation has been deleted. Start a new one.")
        return TurnRecord(**rows[0]._asdict()) if rows[0].turn_id else None

    async def undoable(self, conversation_id: str, turn_id: str) -> str:
        """That turn's words, if it is the latest and had an effect that can be taken back."""
        own = _RECORD.where(turns.c.conversation_id == conversation_id)
        latest = await self._database.query(own.order_by(turns.c.id.desc()).limit(1))
        if not latest or latest[0].turn_id != turn_id:
            return ""
        which = {"conversation_id": conversation_id, "turn_id": turn_id}
        can_be = any(
            row.result.get(UNDOABLE) for row in await self._database.query(_RECEIPTS, which)
        )
        return str(latest[0].message) if can_be else ""

    async def recovered(self, conversation_id: str, turn_id: str, text: str) -> TurnRecord | None:
        """What the receipts show of a turn that had its effects and then was cut off."""
        which = {"conversation_id": conversation_id, "turn_id": turn_id}
        rows = await self._database.query(_RECEIPTS, which)
        if not rows:
            return None
        reply = " ".join(row.result.get(SAY, "That was already done.") for row in rows)
        tools = [{"name": row.tool, "arguments": {}} for row in rows]
        return TurnRecord(turn_id, rows[-1].agent, text, reply, tools, Outcome.COMPLETED)
