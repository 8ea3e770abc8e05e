"""What each agent remembers of a conversation, as an ADK session.

A turn reads its window once, works in memory, and writes once. ADK's `DatabaseSessionService`
takes a transaction for every event, and cannot shorten a reply to what the user heard.
"""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from google.adk.events import Event
from google.adk.sessions import BaseSessionService, Session, State
from google.adk.sessions.base_session_service import ListSessionsResponse
from pydantic import TypeAdapter
from pydantic_core import to_json

from app.kit.turn import Caller, Turn
from app.llm.messages import message, text_of
from app.storage.database import Database
from app.storage.documents import read_documents, write_document
from app.storage.tables import dialogue

WINDOW_TURNS = 16

_EVENTS = TypeAdapter(list[Event])
_TURNS_KEPT_PARSED = 512
_LATEST = (
    sa.select(dialogue.c.id, dialogue.c.turn_id, dialogue.c.events)
    .filter_by(conversation_id=sa.bindparam("conversation"), agent=sa.bindparam("agent"))
    .order_by(dialogue.c.id.desc())
    .limit(sa.bindparam("turns"))
)
_NEW_TURN = dialogue.insert()


class Dialogues(BaseSessionService):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._open: dict[tuple[str, str], Session] = {}

    @asynccontextmanager
    async def open(self, agent: str, turn: Turn) -> AsyncIterator[Session]:
        """The session for one turn. However the turn ends, what it added is saved."""
        caller = turn.caller
        events = await self.latest(agent, caller, WINDOW_TURNS)
        name = f"{agent}.adk_state"
        stored = await read_documents(self._database, name, _scopes(caller, {}))
        state = {key: value for text in stored.values() for key, value in json.loads(text).items()}
        session = Session(
            id=caller.conversation,
            app_name=agent,
            user_id=caller.person,
            state=state,
            events=events,
        )

        async def save() -> None:
            # After a hand-over, the turn is the specialist's to remember.
            if turn.agent == agent and (added := session.events[len(events) :]):
                row = {"agent": agent, "turn_id": turn.id, "events": _written(added)}
                if self._database.peers:  # another server may have answered a retry meanwhile
                    twin = {"conversation_id": caller.conversation, "turn_id": turn.id}
                    await self._database.execute(dialogue.delete().filter_by(**twin))
                await self._database.execute(
                    _NEW_TURN, {"conversation_id": caller.conversation, **row}
                )
            for scope, content in changed.items():
                await write_document(self._database, name, scope, content)

        self._open[agent, session.id] = session
        try:
            yield session
        finally:
            del self._open[agent, session.id]
            contents = {s: to_json(v).decode() for s, v in _scopes(caller, session.state).items()}
            changed = {s: text for s, text in contents.items() if text != stored.get(s, "{}")}
            if changed or turn.agent == agent:
                await self._database.transaction(save)

    async def latest(self, agent: str, caller: Caller, turns: int) -> list[Event]:
        rows = await self._rows(agent, caller, turns)
        return [event for row in reversed(rows) for event in _parsed(row.events)]

    async def keep_only(self, heard: str, agent: str, caller: Caller, turn_id: str) -> None:
        """Replace a stored turn's words with those that the user heard; its tool calls stay."""
        recent = await self._rows(agent, caller, WINDOW_TURNS)
        row = next((row for row in recent if row.turn_id == turn_id), None)
        if row is None:
            return
        events = _EVENTS.validate_json(row.events)
        spoken = [event for event in events if event.author != "user" and text_of(event.content)]
        for event in spoken:
            assert event.content is not None
            event.content.parts = [part for part in event.content.parts or [] if not part.text]
        if spoken and heard:
            last = spoken[-1]
            said = message("model", heard)
            events.append(Event(invocation_id=last.invocation_id, author=last.author, content=said))
        await self._database.execute(
            dialogue.update().where(dialogue.c.id == row.id).values(events=_written(events))
        )

    async def get_session(self, *, app_name: str, session_id: str, **_: Any) -> Session | None:
        return self._open.get((app_name, session_id))

    async def create_session(self, **_: Any) -> Session:
        raise NotImplementedError("a session is made by opening it for a turn")

    async def list_sessions(self, **_: Any) -> ListSessionsResponse:
        raise NotImplementedError("conversations are listed from their own table")

    async def delete_session(self, **_: Any) -> None:
        raise NotImplementedError("a session lasts as long as its conversation")

    async def _rows(self, agent: str, caller: Caller, turns: int) -> Sequence[sa.Row[Any]]:
        wanted = {"conversation": caller.conversation, "agent": agent, "turns": turns}
        return await self._database.query(_LATEST, wanted)


@lru_cache(_TURNS_KEPT_PARSED)
def _parsed(events: str) -> list[Event]:
    """Later turns share these, as they do in ADK's own sessions. Parsing is a tenth of a turn."""
    return _EVENTS.validate_json(events)


def _written(events: list[Event]) -> str:
    return _EVENTS.dump_json(events, exclude_none=True).decode()


def _scopes(caller: Caller, state: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """ADK state, sorted by its key prefixes into the app's, the person's and the conversation's."""
    person = f"person:{caller.person}"
    scopes: dict[str, dict[str, Any]] = {"app": {}, person: {}, caller.conversation: {}}
    for key, value in state.items():
        if key.startswith(State.APP_PREFIX):
            scopes["app"][key] = value
        elif key.startswith(State.USER_PREFIX):
            scopes[person][key] = value
        elif not key.startswith(State.TEMP_PREFIX):
            scopes[caller.conversation][key] = value
    return scopes
