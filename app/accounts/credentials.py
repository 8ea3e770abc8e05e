"""E-mail addresses and passwords."""

import asyncio
import functools
import re
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import AfterValidator, BaseModel, Field, StringConstraints

_EMAIL = re.compile(r"[^@\s]+@[^@\s.]+(?:\.[^@\s.]+)+")

_hasher = PasswordHasher()
# One at a time, because each hash takes 64 MB.
_hashing = ThreadPoolExecutor(1, "passwords")


def _email(text: str) -> str:
    if not _EMAIL.fullmatch(text) or not text.isprintable():
        raise ValueError("expected an address such as name@example.org")
    return text


Email = Annotated[
    str,
    StringConstraints(strip_whitespace=True, to_lower=True, max_length=254),
    AfterValidator(_email),
]


class Credentials(BaseModel):
    email: Email
    password: str = Field(min_length=8, max_length=128, repr=False)


async def hashed(password: str) -> str:
    return await asyncio.wrap_future(_hashing.submit(_hasher.hash, _normalised(password)))


async def matches(password: str, known_hash: str | None) -> bool:
    """Without a hash it takes just as long, so that timing does not reveal who has an account."""
    return await asyncio.wrap_future(_hashing.submit(_verify, password, known_hash))


def _verify(password: str, known_hash: str | None) -> bool:
    try:
        return _hasher.verify(known_hash or _nobodys_hash(), _normalised(password))
    except VerificationError:
        return False


@functools.cache
def _nobodys_hash() -> str:
    return _hasher.hash(secrets.token_bytes())


def _normalised(password: str) -> str:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", password)
