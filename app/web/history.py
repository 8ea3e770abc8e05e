"""A caller's conversations, for the page."""

import uuid
from datetime import datetime
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.conversation.records import TurnRecord
from app.web.callers import browser_owner, conversation_of
from app.web.services import Using

router = APIRouter(prefix="/v1", tags=["history"])


class Transcript(BaseModel):
    session_id: str
    language: str | None = Field(description="The code that a message has switched it to, if any")
    turns: list[TurnRecord]
    states: dict[str, dict[str, Any]]


class Listed(BaseModel):
    session_id: str
    opening: str
    used_at: datetime


class Choice(BaseModel):
    session_id: str | None = None


@router.get("/conversation")
async def read_conversation(
    request: Request, services: Using, session_id: str | None = None
) -> Transcript:
    """The latest turns, and the state of each agent that answered in them or has a tab."""
    conversation, caller = await conversation_of(request, session_id)
    conversations = services.conversations
    turns = await conversations.records.transcript(conversation.id)
    with_tabs = {agent.name for agent in conversations.catalogue if agent.profile.tab}
    wanted = with_tabs | {turn.agent for turn in turns}
    states = [await conversations.state(agent, caller) for agent in wanted]
    shown = {state.agent: state.value for state in states if state}
    language = await conversations.languages.switched_to(conversation.id)
    code = language.code if language else None
    return Transcript(session_id=conversation.session_id, language=code, turns=turns, states=shown)


@router.put("/conversation")
async def choose_conversation(choice: Choice, request: Request, services: Using) -> Choice:
    """Make a conversation the current one; without an id, a new one."""
    conversation, _caller = await conversation_of(request, choice.session_id or uuid.uuid4().hex)
    await services.conversations.records.make_current(conversation.id)
    return Choice(session_id=conversation.session_id)


@router.delete("/conversation", status_code=204)
async def delete_conversation(
    request: Request, services: Using, session_id: str | None = None
) -> None:
    """Its transcript, games and drafts go for good. Filed reports stay."""
    conversation, _caller = await conversation_of(request, session_id)
    await services.conversations.delete(conversation.id)


@router.get("/conversations")
async def list_conversations(request: Request, services: Using) -> list[Listed]:
    """The account's or cookie's conversations. API clients' ids are secrets, never listed."""
    rows = await services.conversations.records.overview(browser_owner(request))
    titles = {agent.name: agent.profile.title for agent in services.conversations.catalogue}
    return [
        Listed(
            session_id=row.session_id,
            opening=row.opening or titles.get(row.agent, row.agent),
            used_at=row.used_at,
        )
        for row in rows
    ]
