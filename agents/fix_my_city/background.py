"""The desk's work between turns: sending what is in the outbox, and placing streets on the map."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import httpx

from agents.fix_my_city import geocoder
from agents.fix_my_city.notices import mail, outbox, webhook
from agents.fix_my_city.settings import city_settings

_IDLE_S = 0.5
_AFTER_A_FAILURE_S = 5

_log = logging.getLogger(__name__)


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    """It reads the settings, so that a bad one stops the server and not a resident's report."""
    settings = city_settings()
    if not (settings.smtp_url or settings.webhook_url or settings.geocoder_url):
        yield
        return
    async with await asyncio.to_thread(httpx.AsyncClient) as web:  # it reads the certificates
        steps = [
            (settings.smtp_url, partial(outbox.send_the_next, "mail", mail.send)),
            (
                settings.webhook_url,
                partial(outbox.send_the_next, "webhook", partial(webhook.send, web)),
            ),
            (settings.geocoder_url, partial(geocoder.place_the_next, web)),
        ]
        tasks = [asyncio.create_task(_repeat(step)) for is_set, step in steps if is_set]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _repeat(step: Callable[[], Awaitable[bool]]) -> None:
    while True:
        try:
            if not await step():
                await asyncio.sleep(_IDLE_S)
        except Exception as error:  # the database is down, most likely, and will be back
            _log.warning("The complaint desk's background work failed: %s", type(error).__name__)
            await asyncio.sleep(_AFTER_A_FAILURE_S)
