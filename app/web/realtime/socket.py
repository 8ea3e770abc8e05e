"""The socket's route: reads frames, and outlives whatever is wrong with any one of them."""

import asyncio
from contextlib import AsyncExitStack

from fastapi import APIRouter, WebSocket

from app.conversation.watchers import Watcher
from app.errors import BadInput, MaatuError, TooLarge, explained
from app.tasks import stop
from app.web.callers import client_of, until_lost
from app.web.errors import refusal_response
from app.web.guard import MIB, SOCKET_PATH
from app.web.realtime.admission import admit
from app.web.realtime.client_events import parse_event, read_object
from app.web.realtime.outbox import Outbox
from app.web.realtime.session import Session
from app.web.services import Services, Using

LARGEST_EVENT = 4 * MIB  # about a minute of audio
LARGEST_FRAME = 64 * MIB  # past this the server will not even read it, and must close
LONGEST_VISIT_S = 3600

router = APIRouter()


@router.websocket(SOCKET_PATH)
async def realtime(socket: WebSocket, services: Using, model: str = "") -> None:
    outbox = Outbox(socket.send_text)
    async with AsyncExitStack() as held:
        try:
            services.switchboard.require_room()
            visit = socket.state.visit
            if visit and services.runtime.rate_counters:
                held.enter_context(services.switchboard.visited_from(client_of(socket)))
            session = await admit(socket, services, outbox, model)
            await session.open()
        except MaatuError as refusal:
            await socket.send_denial_response(refusal_response(socket, refusal))
            return
        held.push_async_callback(session.close)
        await socket.accept("realtime" if "realtime" in socket.scope["subprotocols"] else None)
        await _serve(socket, services, session, outbox)


async def _serve(socket: WebSocket, services: Services, session: Session, outbox: Outbox) -> None:
    caller, doubted = session.exchange.caller, asyncio.Event()
    idle = asyncio.create_task(session.until_idle(services.runtime.settings.idle_timeout))
    lost = asyncio.create_task(until_lost(socket, caller, doubted))
    jobs = (_receive(socket, session, outbox), outbox.deliver(), outbox.overflowed.wait())
    tasks = [idle, lost, *map(asyncio.create_task, jobs)]
    watcher = Watcher(caller, session.show_state, session.show_turn, doubted.set)
    longest_s = LONGEST_VISIT_S if socket.state.visit else None
    try:
        with (
            services.switchboard.connected(session, lambda: session.is_answering),
            services.conversations.watchers.watch(watcher),
        ):
            ended, _ = await asyncio.wait(
                tasks, timeout=longest_s, return_when=asyncio.FIRST_COMPLETED
            )
        if idle.done() or not ended:
            await socket.close(reason="idle" if ended else "expired")
        elif lost.done():
            await socket.close(reason=lost.result())
    finally:
        for task in tasks:
            await stop(task)


async def _receive(socket: WebSocket, session: Session, outbox: Outbox) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        event_id = None
        try:
            text = frame.get("text")
            if text is None:
                raise BadInput("Send JSON in text frames; audio goes inside them as base64.")
            if len(text) > LARGEST_EVENT:
                raise TooLarge(f"The event is too large: the limit is {LARGEST_EVENT // MIB} MiB.")
            fields = read_object(text)
            event_id = str(fields["event_id"])[:512] if fields.get("event_id") else None
            await session.handle(parse_event(fields))
        except Exception as cause:
            outbox.send_error(explained(cause), event_id)
        await asyncio.sleep(0)  # frames that are already buffered must not starve other sockets
