"""The Media Stream's route: reads Twilio's messages, and ends however the line does."""

import asyncio
import hmac
import logging
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import replace
from zoneinfo import ZoneInfo

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from app.accounts.owners import fingerprint
from app.errors import BadInput, Forbidden, MaatuError, explained
from app.language.languages import find_language
from app.tasks import stop
from app.web.errors import refusal_response
from app.web.phone import messages
from app.web.phone.call import Call
from app.web.phone.earpiece import Earpiece
from app.web.phone.records import CALLS, caller_on
from app.web.phone.signatures import require_signature, stream_address
from app.web.services import Services, Using

PATH = "/v1/phone/twilio/stream"
# Twilio sends audio fifty times a second, even in silence.
DEAD_AFTER_S = 10
MOST_MALFORMED = 20

_NORMAL, _BROKEN = 1000, 1008

router = APIRouter()
logger = logging.getLogger(__name__)


@router.websocket(PATH)
async def media_stream(socket: WebSocket, services: Using) -> None:
    settings = services.runtime.settings
    address = stream_address(socket, settings, PATH)
    try:  # Twilio may sign a socket's address with a slash after it
        require_signature(socket, settings, [address, f"{address}/"], {})
        services.switchboard.require_room()
    except MaatuError as refusal:
        await socket.send_denial_response(refusal_response(socket, refusal))
        return
    await socket.accept()
    code, reason = _NORMAL, ""
    try:
        async with aclosing(_messages(socket)) as incoming:
            async for message in incoming:
                if isinstance(message, messages.Start):
                    await _hold_call(socket, services, message.start, incoming)
                    break
                if message.event != "connected":
                    raise BadInput("A stream must begin with start.")
    except Exception as cause:
        code, reason = _BROKEN, str(explained(cause))
        logger.warning("A call's stream ended: %s", reason)
    with suppress(WebSocketDisconnect, RuntimeError):  # Twilio may have gone first
        await socket.close(code, reason.encode()[:120].decode(errors="ignore"))


async def _messages(socket: WebSocket) -> AsyncGenerator[messages.Message, None]:
    """Until the stream stops. A few that cannot be read are passed over."""
    malformed = 0
    while malformed < MOST_MALFORMED:
        try:
            async with asyncio.timeout(DEAD_AFTER_S):
                frame = await socket.receive()
        except TimeoutError:
            raise BadInput(f"Nothing came for {DEAD_AFTER_S} seconds.") from None
        if frame["type"] != "websocket.receive":
            return
        text = frame.get("text") or ""
        try:
            message = messages.MESSAGE.validate_json(text[: messages.LARGEST_MESSAGE])
        except ValidationError:
            malformed += 1
            continue
        if message.event == "stop":
            return
        yield message
        await asyncio.sleep(0)  # frames that are already buffered must not starve other sockets
    raise BadInput(f"{MOST_MALFORMED} messages could not be read.")


async def _hold_call(
    socket: WebSocket,
    services: Services,
    start: messages.Opening,
    incoming: AsyncIterator[messages.Message],
) -> None:
    caller = await caller_on(start.call_sid, services)
    record = await CALLS.load(caller)
    # The socket's signature is the same for every call, so it alone could be used again.
    offered = fingerprint(start.custom_parameters.get("ticket", ""))
    if not hmac.compare_digest(offered, record.ticket):
        raise Forbidden("The webhook did not send this call here.")
    record.ticket = ""
    await CALLS.save(caller, record)
    zone = await asyncio.to_thread(ZoneInfo, record.timezone) if record.timezone else None
    caller = replace(caller, language=find_language(record.language), timezone=zone)
    earpiece = Earpiece(socket.send_json, start.stream_sid)
    call = Call(services, caller, record.agent, start.custom_parameters.get("from", ""), earpiece)

    async def listen() -> None:
        async for message in incoming:
            await call.take(message)

    with services.switchboard.connected(call.session, lambda: call.session.is_answering):
        await call.open(record.opening)
        jobs = (listen(), call.until_over(), call.outbox.deliver(), call.outbox.overflowed.wait())
        tasks = [*map(asyncio.create_task, jobs)]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                await stop(task)
            await call.close()
    if call.ending:  # before the socket closes, for Twilio then asks what comes next
        await CALLS.save(caller, record.model_copy(update={"ending": call.ending}))
    with suppress(WebSocketDisconnect, RuntimeError):  # from speaking to a caller who has gone
        ended.pop().result()
