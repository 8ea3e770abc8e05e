"""The pages behind a mail's links. They need no key, cookie or script.

Opening one changes nothing, since mail scanners open every link; its button does.
"""

from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from fastapi.templating import Jinja2Templates

from agents.fix_my_city.notices import subscriptions
from agents.fix_my_city.text import Text
from agents.fix_my_city.words import WORDS

routes = APIRouter(include_in_schema=False)
_templates = Jinja2Templates(Path(__file__).parent)


@routes.api_route("/updates/{token}/{deed}", methods=["GET", "POST"])
async def follow_link(
    token: Text, deed: Literal["confirm", "stop"], request: Request
) -> HTMLResponse:
    found = await subscriptions.find(token)
    code, is_pressed = found.language if found else "en", request.method == "POST"
    if not found:
        key = "mail.expired"
    elif not is_pressed:
        key = "mail.confirm_title" if deed == "confirm" else "mail.stop_title"
    elif deed == "confirm":
        await subscriptions.confirm(found)
        key = "mail.will_hear"
    else:
        await subscriptions.stop(token)
        key = "mail.stopped_one"
    shown = {
        "language": code,
        "words": WORDS.replies.reply(code, key, email=found and found.email),
        "button": found and not is_pressed and WORDS.replies.reply(code, f"mail.button.{deed}"),
    }
    return _templates.TemplateResponse(request, "link.html", shown, 200 if found else 404)
