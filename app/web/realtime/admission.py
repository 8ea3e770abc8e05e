"""Works out who is on a new socket, and what they may have."""

from starlette.websockets import WebSocket

from app.errors import BadInput
from app.kit.limit import Limit
from app.web.callers import client_of, identify, session_id_of
from app.web.realtime.fields import SessionChanges, is_openai_model
from app.web.realtime.outbox import Outbox, new_id
from app.web.realtime.session import Session
from app.web.realtime.terms import Terms
from app.web.services import Services
from app.web.visitors import Visit, agent_for, identify_visitor


async def admit(socket: WebSocket, services: Services, outbox: Outbox, model: str) -> Session:
    outbox.is_standard = _is_standard(socket, model)
    visit: Visit | None = socket.state.visit
    changes = (visit and visit.session) or SessionChanges()
    if visit:
        visits = Limit("messages", services.runtime.settings.visitor_rate_limit)
        await visits.count(client_of(socket))
        outbox.withheld = ("maatu.trace", "maatu.tool_call")
        caller = await identify_visitor(socket, services, visit)
        terms = Terms(visit.agent, visits=visits, may_steer=visit.session is not None)
    else:
        # To such a client each socket is a new conversation, though a server may send one cookie
        # for all of its users.
        is_new = outbox.is_standard and not session_id_of(socket)
        caller = await identify(socket, new_id("socket") if is_new else None)
        door = services.conversations.catalogue.front_door.name
        terms = Terms(agent_for(model, services) or door, is_named=bool(model))
    if is_openai_model(model):
        changes = changes.model_copy(update={"model": model})
    session = Session(services, outbox, caller, terms)
    await session.prepare(changes)
    return session


def _is_standard(socket: WebSocket, model: str) -> bool:
    """OpenAI's Agents SDKs take an event that they do not know for an error."""
    if (asked := socket.query_params.get("events")) not in (None, "standard"):
        raise BadInput("The only value of events is standard.")
    signs = [socket.headers.get("user-agent", ""), *socket.scope["subprotocols"]]
    is_an_sdk = any(sign.startswith(("Agents/", "openai-agents-sdk.")) for sign in signs)
    return bool(asked) or is_an_sdk or is_openai_model(model)
