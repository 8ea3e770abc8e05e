"""The agents service's door for voice servers. Only `--no-voice` opens it."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from app.conversation.events import Timing
from app.conversation.relay import PATH, RelayedTurn, as_line
from app.conversation.turn import checked_message
from app.kit.turn import Caller
from app.language.languages import find_language
from app.web.callers import timezone_of
from app.web.services import Using

router = APIRouter()


@router.post(PATH, include_in_schema=False)
async def relayed_turn(asked: RelayedTurn, request: Request, services: Using) -> StreamingResponse:
    conversations = services.conversations
    agent = conversations.catalogue.find(asked.agent).name
    text = asked.text if asked.brief else checked_message(asked.text)
    zone, language = await timezone_of(request), find_language(asked.language)
    caller = Caller(
        asked.conversation, asked.person, zone, language, asked.client, has_panel=asked.has_panel
    )
    timing = Timing(
        asked.is_spoken,
        asked.interrupts,
        asked.corrects,
        rivals=asked.rivals,
        is_aloud=asked.is_aloud,
    )
    await conversations.records.adopt(caller.conversation)

    async def lines() -> AsyncIterator[str]:
        turn = conversations.take_turn(
            agent, caller, text, request.state.request_id, timing, brief=asked.brief
        )
        async with aclosing(turn) as events:
            async for event in events:
                yield as_line(event)

    return StreamingResponse(lines(), media_type="application/x-ndjson")
