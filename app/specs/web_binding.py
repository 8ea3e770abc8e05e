"""A tool's `http` binding."""

import asyncio
import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, quote_plus

import httpx

from app.specs.guards import State, as_text, value_of
from app.specs.problems import CallFailed
from app.specs.shape import Http, Json

LARGEST_RESULT = 1024 * 1024

_BLANK = re.compile(r"\{(args|state)\.([^{}\s\"]+)\}")
_PRINTABLE_ASCII = "".join(map(chr, range(32, 127)))


async def call(http: Http, arguments: Json, state: State) -> Any:
    request = _Filler(arguments, state).request(http)
    client = await asyncio.to_thread(httpx.AsyncClient, timeout=None)  # the caller sets the limit
    content = bytearray()
    try:
        async with client, client.stream(http.method, **request) as response:
            if not response.is_success:
                status = response.status_code
                raise CallFailed(f"the service answered {status}", may_have_acted=status >= 500)
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > LARGEST_RESULT:
                    raise CallFailed(f"the answer is over {LARGEST_RESULT // 1024} KiB", True)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        was_sent = not isinstance(error, httpx.ConnectError | httpx.InvalidURL)
        raise CallFailed(f"the request failed ({type(error).__name__})", was_sent) from None
    return as_result(content.decode(response.encoding or "utf-8", errors="replace"))


def as_result(text: str) -> Any:
    try:
        return json.loads(text, parse_constant=lambda _name: None)
    except (ValueError, RecursionError):
        return {"text": text} if text else {"ok": True}


class _Filler:
    """Each value is escaped for its place, and is never searched for blanks itself."""

    def __init__(self, arguments: Json, state: State) -> None:
        self._sources = {"args": arguments, "state": state}

    def request(self, http: Http) -> dict[str, Any]:
        url = self._fill(http.url, lambda text: quote(text, safe=""))
        if {".", ".."} & set(url.partition("?")[0].split("/")):
            raise CallFailed("a value would move the address to another folder", False)
        headers = {name: self._fill(text, _for_a_header) for name, text in http.headers.items()}
        request: dict[str, Any] = {"url": url, "headers": headers}
        kind = next((text for name, text in headers.items() if name.lower() == "content-type"), "")
        if isinstance(http.body, str):
            is_json = "json" in kind or _BLANK.sub("", http.body).lstrip().startswith(("{", "["))
            escape = quote_plus if "urlencoded" in kind else _for_json if is_json else str
            request["content"] = self._fill(http.body, escape).encode()
        elif http.body is not None:
            request["data" if "urlencoded" in kind else "json"] = self._within(http.body)
        return request

    def _value(self, blank: re.Match[str]) -> Any:
        return value_of(blank[2], self._sources[blank[1]])

    def _fill(self, template: str, escape: Callable[[str], str]) -> str:
        return _BLANK.sub(lambda blank: escape(as_text(self._value(blank))), template)

    def _within(self, body: Any) -> Any:
        if isinstance(body, dict):
            return {key: self._within(value) for key, value in body.items()}
        if isinstance(body, list):
            return [self._within(value) for value in body]
        if not isinstance(body, str):
            return body
        return self._value(whole) if (whole := _BLANK.fullmatch(body)) else self._fill(body, str)


def _for_a_header(text: str) -> str:
    return quote(text.strip(), safe=_PRINTABLE_ASCII)


def _for_json(text: str) -> str:
    return json.dumps(text)[1:-1]
