"""Deletes conversations that have not been used for a long time."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta

from app.conversation.turn import Conversations
from app.errors import MaatuError

_EVERY_S = 3600

logger = logging.getLogger(__name__)


async def expire(conversations: Conversations, keep_days: float) -> None:
    before = datetime.now(UTC) - timedelta(days=keep_days)
    while old := await conversations.records.unused_since(before):
        for conversation_id in old:
            await conversations.delete(conversation_id)


async def keep_expiring(conversations: Conversations, keep_days: float) -> None:
    while True:
        try:
            await expire(conversations, keep_days)
        except MaatuError as error:
            logger.warning("Old conversations could not be deleted: %s", error)
        await asyncio.sleep(_EVERY_S)
