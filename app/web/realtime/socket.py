"""The socket's route: reads frames, and outlives whatever is wrong with any one of them."""

import asyncio

from fastapi import APIRouter, WebSocket

from app.conversation.watchers import Watcher
from app.errors import BadInput, MaatuError, TooLarge, explained
from app.tasks import stop
from app.web.callers import identify, until_lost
from app.web.errors import refusal_response
from app.web.guard import MIB
from app.web.realtime.client_events import parse_event, read_object
from app.web.realtime.outbox import Outbox
from app.web.realtime.session import Session
from app.web.services import Using

LARGEST_EVENT = 4 * MIB  # about a minute of audio
LARGEST_FRAME = 64 * MIB  # past this the server will not even read it, and must close

router = APIRouter()


@router.websocket("/v1/realtime")
async def realtime(socket: WebSocket, services: Using, model: str = "") -> None:
    outbox = Outbox(socket)
    agent = model or services.conversations.catalogue.front_door.name
    try:
        services.switchboard.require_room()
        caller = await identify(socket)
        session = Session(services, outbox, caller, agent)
        await session.recall_language()
    except MaatuError as refusal:
        await socket.send_denial_response(refusal_response(socket, refusal))
        return
    await socket.accept()
    session.open()
    idle = asyncio.create_task(session.until_idle(services.runtime.settings.idle_timeout))
    jobs = (_receive(socket, session, outbox), outbox.deliver(), outbox.overflowed.wait())
    doubted = asyncio.Event()
    lost = asyncio.create_task(until_lost(socket, caller, doubted))
    tasks = [idle, lost, *map(asyncio.create_task, jobs)]
    watcher = Watcher(caller, session.show_state, session.show_turn, doubted.set)
    try:
        with (
            services.switchboard.connected(session, lambda: session.is_answering),
            services.conversations.watchers.watch(watcher),
        ):
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if idle.done():
            await socket.close(reason="idle")
        elif lost.done():
            await socket.close(reason=lost.result())
    finally:
        for task in tasks:
            await stop(task)
        await session.close()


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
