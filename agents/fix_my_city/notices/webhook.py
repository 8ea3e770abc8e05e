"""Posts one event to the city's webhook, signed."""

import asyncio
import hmac
import json
import time
from typing import Any

import httpx

from agents.fix_my_city.notices.outbox import Undelivered
from agents.fix_my_city.settings import city_settings

_TIMEOUT_S = 20
# These say that the event itself is unwelcome. Anything else may pass, or be mended.
_REFUSALS = (400, 410, 413, 422)


async def send(web: httpx.AsyncClient, _address: str, content: dict[str, Any]) -> None:
    settings = city_settings()
    body, now = json.dumps(content, ensure_ascii=False).encode(), str(int(time.time()))
    secret = settings.webhook_secret.get_secret_value().encode()
    signature = hmac.new(secret, f"{now}.".encode() + body, "sha256").hexdigest()
    headers = {
        "Content-Type": "application/json",
        "Maatu-Timestamp": now,
        "Maatu-Signature": f"sha256={signature}",
    }
    url = str(settings.webhook_url)
    try:
        async with (
            asyncio.timeout(_TIMEOUT_S),
            web.stream("POST", url, content=body, headers=headers, timeout=None) as answer,
        ):
            status = answer.status_code
    except (httpx.HTTPError, TimeoutError) as error:
        raise Undelivered(f"The webhook did not answer: {type(error).__name__}.") from None
    if not 200 <= status < 300:
        raise Undelivered(f"The webhook answered {status}.", status in _REFUSALS)
