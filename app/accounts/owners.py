"""Owners of conversations: an account, a cookie, a visitor, a call, or all API clients."""

import hashlib
import re
import secrets

OWNER_COOKIE = "maatu_owner"
API_OWNER = "api"

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(cookie: str | None) -> bool:
    return bool(cookie and _TOKEN.fullmatch(cookie))


def fingerprint(token: str) -> str:
    """Only a hash is stored, so a copy of the database lets nobody pose as a browser."""
    return hashlib.sha256(token.encode()).hexdigest()


def owner_of(token: str) -> str:
    return f"browser:{fingerprint(token)}"


def visitor_owner(secret: str) -> str:
    return f"visitor:{fingerprint(secret)}"


def call_owner(call_id: str) -> str:
    return f"call:{fingerprint(call_id)}"


def account_owner(account_id: str) -> str:
    return f"account:{account_id}"


def person_for(owner: str, conversation_id: str) -> str:
    """Strangers share the API owner, so there nothing is private beyond one conversation."""
    return f"{API_OWNER}:{conversation_id}" if owner == API_OWNER else owner
