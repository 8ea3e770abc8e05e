"""Open311 GeoReport v2 over HTTP, in JSON and XML. It is off until a key is set."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

from fastapi import APIRouter, Request, Response

from agents.fix_my_city.records import service_requests
from agents.fix_my_city.records.views import count_lookup
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.text import storable
from app import kit

routes = APIRouter(prefix="/open311/v2", tags=["Open311"])

# XML names the members of each list, which JSON leaves bare.
_MEMBERS = {
    "services": "service",
    "service_requests": "request",
    "attributes": "attribute",
    "errors": "error",
}


@dataclass(frozen=True)
class _Asked:
    values: dict[str, str]
    has_key: bool
    client: str


@routes.get("/services.{format}")
async def services(request: Request, format: str) -> Response:
    async def listed(_asked: _Asked) -> object:
        return await service_requests.service_list()

    return await _answer(request, format, "services", listed)


@routes.get("/services/{service_code}.{format}")
async def service_definition(request: Request, service_code: str, format: str) -> Response:
    async def defined(_asked: _Asked) -> object:
        return await service_requests.definition(service_code)

    return await _answer(request, format, "service_definition", defined)


@routes.post("/requests.{format}")
async def file_request(request: Request, format: str) -> Response:
    async def filed(asked: _Asked) -> object:
        if not asked.has_key:
            raise kit.Forbidden("api_key is required, in a form-encoded body.")
        return [{"service_request_id": await service_requests.file(asked.values)}]

    return await _answer(request, format, "service_requests", filed)


@routes.get("/requests.{format}")
async def search_requests(request: Request, format: str) -> Response:
    return await _answer(request, format, "service_requests", _found)


@routes.get("/requests/{service_request_id}.{format}")
async def one_request(request: Request, service_request_id: str, format: str) -> Response:
    async def found(asked: _Asked) -> object:
        only = {"service_request_id": service_request_id.replace(",", "") or "none"}
        if records := await _found(_Asked(only, asked.has_key, asked.client)):
            return records
        raise kit.NotFound("Unknown service_request_id.")

    return await _answer(request, format, "service_requests", found)


@routes.get("/tokens/{token}.{format}")
async def swap_token(request: Request, token: str, format: str) -> Response:
    async def refused(_asked: _Asked) -> object:
        raise kit.NotFound("Unknown token. Every request gets its id at once.")

    return await _answer(request, format, "service_requests", refused)


async def _found(asked: _Asked) -> list[dict[str, Any]]:
    if "service_request_id" in asked.values and not asked.has_key:
        await count_lookup(asked.client)
    found = await service_requests.search(asked.values)
    return await service_requests.records(found, asked.has_key)


async def _answer(
    request: Request, format: str, root: str, work: Callable[[_Asked], Awaitable[object]]
) -> Response:
    status, headers = 200, {}
    try:
        asked = await _asked(request)
        if format not in ("json", "xml"):
            raise kit.BadInput("The format is .json or .xml.")
        content = await work(asked)
    except (kit.BadInput, kit.Forbidden, kit.NotFound, kit.Busy) as refusal:
        status, root = refusal.status, "errors"
        content = [{"code": status, "description": str(refusal)}]
        if isinstance(refusal, kit.Busy):
            headers["Retry-After"] = str(refusal.retry_after_s)
    if format == "xml":
        return Response(await asyncio.to_thread(_xml, root, content), status, headers, "text/xml")
    body = json.dumps(content, ensure_ascii=False)
    return Response(body, status, headers, "application/json; charset=utf-8")


async def _asked(request: Request) -> _Asked:
    key = city_settings().open311_key
    if not key:
        raise kit.NotFound("Open311 is off. Set MAATU_OPEN311_KEY to switch it on.")
    given = [*request.query_params.items(), *(await request.form()).items()]
    values = {name: text for name, one in given if isinstance(one, str) and (text := storable(one))}
    client = request.client.host if request.client else ""
    offered = values.get("api_key")
    if offered and not secrets.compare_digest(offered.encode(), key.get_secret_value().encode()):
        raise kit.Forbidden("That api_key is wrong.")
    return _Asked(values, bool(offered), client)


def _xml(root: str, content: object) -> bytes:
    document: bytes = ElementTree.tostring(_element(root, content), "utf-8", xml_declaration=True)
    return document


def _element(name: str, content: object) -> ElementTree.Element:
    element = ElementTree.Element(name)
    if isinstance(content, list):
        element.extend(_element(_MEMBERS[name], member) for member in content)
    elif isinstance(content, dict):
        element.extend(_element(field, value) for field, value in content.items())
    elif content is not None:
        element.text = storable(content) if isinstance(content, str) else json.dumps(content)
    return element
