"""The pages, and the API reference."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.templating import Jinja2Templates
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from app.conversation.discovery import Agent
from app.kit.profile import Page
from app.language.languages import ENGLISH, LANGUAGES, Language, find_language
from app.resources import locate
from app.web.callers import browser_language, browser_token
from app.web.guard import has_key
from app.web.headers import IMPORT_MAP, PUBLIC_TILES
from app.web.services import Services, Using
from app.web.words import words_for

router = APIRouter()
_templates = Jinja2Templates(locate("templates"))
_PRIVATE_KEY = re.compile(r"agents\.[^.]+\.(?!pages\.)")


class FreshFiles(StaticFiles):
    """Browsers must ask again each time, or an upgrade would mix old modules with new."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


@router.get("/", include_in_schema=False)
def talk_page(request: Request, services: Using) -> HTMLResponse:
    if not has_key(request, services.key):
        return _render(request, services, "key.html")
    catalogue = services.conversations.catalogue
    first = catalogue.front_door
    agents = [_for_the_page(one) for one in sorted(catalogue, key=lambda one: one is not first)]
    return _render(
        request, services, "talk.html", agents=agents, languages=LANGUAGES, broken=catalogue.broken
    )


@router.get("/account", include_in_schema=False)
def account_page(request: Request, services: Using) -> HTMLResponse:
    return _render(request, services, "account.html", can_sign_up=has_key(request, services.key))


def agent_page(agent: Agent, page: Page) -> Callable[..., Awaitable[HTMLResponse]]:
    render = partial(
        _render,
        in_english=page.for_staff,
        page=page,
        agent=_for_the_page(agent),
        title_key=_title_key(agent, page),
    )

    async def show(request: Request, services: Using) -> HTMLResponse:
        account = request.state.account
        if page.for_staff and not (account and account.is_staff):
            has_staff = bool(await services.register.staff())
            return await asyncio.to_thread(
                render, request, services, "staff_only.html", has_staff=has_staff
            )
        name = "agent_page.html" if has_key(request, services.key) else "key.html"
        return await asyncio.to_thread(render, request, services, name)

    return show


@router.get("/docs", include_in_schema=False)
def api_reference(request: Request) -> HTMLResponse:
    return _templates.TemplateResponse(request, "api.html")


@router.get("/widget.js", include_in_schema=False)
def widget_script() -> FileResponse:
    loader = locate("static") / "js" / "widget" / "loader.js"
    return FileResponse(loader, headers={"Cache-Control": "no-cache"})


@router.get("/words/{language}", include_in_schema=False)
def words_of_the_pages(language: str, request: Request, services: Using) -> dict[str, Any]:
    return _catalogue(request, services, find_language(language))


@router.get("/v1/map", include_in_schema=False)
def map_tiles(services: Using) -> dict[str, str | bool]:
    """Tiles that nobody chose are loaded only when the viewer asks."""
    settings = services.runtime.settings
    return {
        "tiles": settings.map_tiles or PUBLIC_TILES,
        "attribution": settings.map_attribution,
        "is_chosen": bool(settings.map_tiles),
    }


def _catalogue(request: Request, services: Services, language: Language) -> dict[str, Any]:
    words = words_for(language, list(services.conversations.catalogue))
    if not has_key(request, services.key):  # of the agents, only the menu shows without it
        words = {key: one for key, one in words.items() if not _PRIVATE_KEY.match(key)}
    return {"language": language.code, "words": words}


def _title_key(agent: Agent, page: Page) -> str:
    return f"agents.{agent.name}.pages.{page.path}"


def _render(
    request: Request, services: Services, name: str, in_english: bool = False, **context: Any
) -> HTMLResponse:
    browser_token(request)
    account = request.state.account
    links = {
        page.path: _title_key(agent, page)
        for agent in services.conversations.catalogue
        for page in agent.profile.pages
        if not page.for_staff or (account and account.is_staff)
    }
    language = ENGLISH if in_english else browser_language(request)
    context["catalogue"] = _catalogue(request, services, language) | {"is_fixed": in_english}
    context |= {"account": account, "links": links, "import_map": IMPORT_MAP}
    return _templates.TemplateResponse(request, name, context)


def _for_the_page(agent: Agent) -> dict[str, Any]:
    def asset(name: str) -> str | None:
        exists = agent.folder and (agent.folder / "static" / name).is_file()
        return f"/agents/{agent.name}/static/{name}" if exists else None

    return {
        "name": agent.name,
        "panel": agent.profile.panel or asset("panel.js"),
        "style": asset("style.css"),
        "comesForward": agent.profile.tab_comes_forward,
        "tab": agent.profile.tab and {"module": asset("tab.js")},
    }
