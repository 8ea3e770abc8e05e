"""Lets in only what Twilio has signed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from starlette.requests import HTTPConnection
from twilio.request_validator import RequestValidator

from app.errors import Forbidden, NotFound
from app.settings import Settings


def public_address(connection: HTTPConnection, settings: Settings, path: str) -> str:
    """As Twilio knows it, which is not as it arrives from a proxy."""
    own = str(connection.base_url).rstrip("/")
    return (settings.public_url or f"http{own.removeprefix('http').removeprefix('ws')}") + path


def stream_address(connection: HTTPConnection, settings: Settings, path: str) -> str:
    return "ws" + public_address(connection, settings, path).removeprefix("http")


def require_signature(
    connection: HTTPConnection, settings: Settings, addresses: list[str], form: Mapping[str, Any]
) -> None:
    if not settings.twilio_auth_token:
        raise NotFound("There is no phone line. Set MAATU_TWILIO_AUTH_TOKEN.")
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    signature = connection.headers.get("x-twilio-signature", "")
    with suppress(ValueError):  # an address that cannot be read
        if signature and any(validator.validate(one, form, signature) for one in addresses):
            return
    raise Forbidden(
        "Twilio did not sign this request. Check MAATU_TWILIO_AUTH_TOKEN and MAATU_PUBLIC_URL.",
        "invalid_signature",
    )
