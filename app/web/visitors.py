"""Strangers on the socket: those who talk to a public agent, or hold a client secret."""

import time
from dataclasses import dataclass
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from app.accounts import client_secrets
from app.accounts.owners import new_token, visitor_owner
from app.conversation.plain import PLAIN
from app.errors import BadInput, Forbidden
from app.kit.turn import Caller
from app.language.languages import find_language
from app.web.callers import browser_language, client_of, offered_keys, session_id_of, timezone_of
from app.web.realtime.fields import SessionChanges, is_openai_model
from app.web.realtime.outbox import new_id
from app.web.realtime.sound import unknown_voice
from app.web.services import Services, Using

_SHORTEST_ID = 16

router = APIRouter()


@dataclass(frozen=True)
class Visit:
    agent: str
    session: SessionChanges | None = None
    """What the secret was minted with. Only its holder may direct the plain model."""


class Expiry(BaseModel):
    anchor: Literal["created_at"] = "created_at"
    seconds: int = Field(default=600, ge=10, le=7200)


class SecretRequest(BaseModel):
    expires_after: Expiry = Field(default_factory=Expiry)
    session: SessionChanges = Field(default_factory=SessionChanges)


class ClientSecret(BaseModel):
    value: str
    expires_at: int
    session: dict[str, Any]


@router.post("/v1/realtime/client_secrets", tags=["realtime"])
async def mint_client_secret(services: Using, asked: SecretRequest | None = None) -> ClientSecret:
    """A token with which a browser may open the socket to `session.model`, until it expires."""
    asked = asked or SecretRequest()
    session = asked.session
    session.model = session.model or PLAIN
    services.conversations.catalogue.find(agent_for(session.model, services))
    if hearing := session.audio.input.transcription:
        find_language(hearing.language)
    if lacking := [*session.unsupported(), *unknown_voice(session.audio.output, services)]:
        raise BadInput(f"Not supported: {lacking[0][:80]}.")
    expires_at = int(time.time()) + asked.expires_after.seconds
    grant = session.model_dump_json(exclude_unset=True)
    own = {"type": "realtime", "object": "realtime.session", "id": new_id("sess")}
    return ClientSecret(
        value=await client_secrets.mint(services.runtime.database, grant, expires_at),
        expires_at=expires_at,
        session=own | session.model_dump(mode="json", exclude_unset=True),
    )


def agent_for(model: str, services: Services) -> str:
    is_openais = is_openai_model(model) and model not in services.conversations.catalogue
    return PLAIN if is_openais else model


async def visit_of(socket: HTTPConnection, services: Services, has_key: bool) -> Visit | None:
    """None for a client that must have the key."""
    model = socket.query_params.get("model", "")
    for offered in offered_keys(socket):
        if offered.startswith(client_secrets.PREFIX) and not services.key.matches(offered):
            grant = await client_secrets.grant_of(services.runtime.database, offered)
            session = SessionChanges.model_validate_json(grant)
            agent = agent_for(session.model or "", services)
            if model not in ("", agent) and not is_openai_model(model):
                raise Forbidden(f"That client secret is for {agent} alone.", "model_not_allowed")
            return Visit(agent, session)
    is_public = model in services.runtime.settings.public_agents
    if "visitor" in socket.query_params if has_key else is_public:
        return Visit(services.conversations.catalogue.find(model).name)
    return None


async def identify_visitor(socket: HTTPConnection, services: Services, visit: Visit) -> Caller:
    """No cookie counts, and no id leads to anybody's conversation but a visitor's."""
    own_id = session_id_of(socket, socket.query_params.get("visitor")) or new_token()
    if len(own_id) < _SHORTEST_ID:
        raise BadInput(f"A visitor's id is their secret, so it needs {_SHORTEST_ID} characters.")
    owner, timezone = visitor_owner(f"{visit.agent} {own_id}"), await timezone_of(socket)
    conversation = await services.conversations.records.conversation(owner, None)
    language = browser_language(socket)
    return Caller(conversation.id, owner, timezone, language, client_of(socket), has_panel=False)
