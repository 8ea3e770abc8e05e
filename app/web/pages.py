"""The page, the API reference, and the key's exchange for a cookie."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse
from fastapi.templating import Jinja2Templates
from pydantic import BaseModel
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from app.accounts.keys import KEY_COOKIE
from app.conversation.discovery import Agent
from app.errors import Unauthorised
from app.resources import locate
from app.web.callers import browser_token
from app.web.envelope import give_cookie
from app.web.guard import has_key
from app.web.services import Using

router = APIRouter()
_templates = Jinja2Templates(locate("templates"))


class FreshFiles(StaticFiles):
    """Browsers must ask again each time, or an upgrade would mix old modules with new."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


class OfferedKey(BaseModel):
    key: str


@router.get("/", include_in_schema=False)
def page(request: Request, services: Using) -> HTMLResponse:
    browser_token(request)
    headers = {"Cache-Control": "no-store"}
    if not has_key(request, services.key):
        return _templates.TemplateResponse(request, "key.html", headers=headers)
    catalogue = services.conversations.catalogue
    first = catalogue.front_door
    agents = sorted(catalogue, key=lambda agent: agent is not first)
    context = {"agents": [_for_the_page(agent) for agent in agents]}
    return _templates.TemplateResponse(request, "talk.html", context, headers=headers)


@router.get("/docs", include_in_schema=False)
async def api_reference() -> HTMLResponse:
    return get_swagger_ui_html(
        openapi_url="/openapi.json",
        title="Maatu API",
        swagger_js_url="/static/vendor/swagger-ui-dist/swagger-ui-bundle.js",
        swagger_css_url="/static/vendor/swagger-ui-dist/swagger-ui.css",
        swagger_favicon_url="/static/icon.svg",
        swagger_ui_parameters={"validatorUrl": None},
    )


@router.post("/v1/auth/key", status_code=204, tags=["auth"])
async def exchange_key(offered: OfferedKey, request: Request, services: Using) -> None:
    """Trade the API key for an HttpOnly cookie, so that a browser need not keep the key."""
    if not services.key.matches(offered.key.strip()):
        raise Unauthorised("That is not this server's key.")
    give_cookie(request, KEY_COOKIE, services.key.cookie_for(browser_token(request)))


def _for_the_page(agent: Agent) -> dict[str, Any]:
    def asset(name: str) -> str | None:
        exists = agent.folder and (agent.folder / "static" / name).is_file()
        return f"/agents/{agent.name}/static/{name}" if exists else None

    return {
        "name": agent.name,
        "title": agent.profile.title,
        "description": agent.description,
        "examples": agent.profile.examples,
        "panel": asset("panel.js"),
        "style": asset("style.css"),
        "tab": agent.profile.tab and {"title": agent.profile.tab, "module": asset("tab.js")},
    }
