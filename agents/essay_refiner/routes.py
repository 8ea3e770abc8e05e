"""The routes behind the panel and the printed essay."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from agents.essay_refiner.essay import MOST_VERSIONS, shown
from agents.essay_refiner.tools import ESSAY
from agents.essay_refiner.words import WORDS
from app import kit

routes = APIRouter(prefix="/v1/essay", tags=["Essay refiner"])


class Wanted(BaseModel, extra="forbid"):
    """An earlier essay by its topic, a version by its number, or both."""

    topic: str | None = Field(None, max_length=20_000)
    version: int | None = Field(None, ge=1, le=MOST_VERSIONS)


@routes.get("")
async def essay_state(caller: kit.WebCaller) -> dict[str, Any]:
    return await asyncio.to_thread(shown, await ESSAY.load(caller))


@routes.put("")
async def bring_back(wanted: Wanted, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    await act("essay_refiner", _bring_back, wanted=wanted)
    return await essay_state(caller)


@routes.get("/essay.txt", response_class=Response)
async def download(caller: kit.WebCaller) -> Response:
    essay = await ESSAY.load(caller)
    if not essay.best:
        raise kit.NotFound(WORDS.reply(caller, "refused.empty"))
    text = f"{essay.topic[:1].upper()}{essay.topic[1:]}\n\n{essay.best.text.strip()}\n"
    headers = {"Content-Disposition": 'attachment; filename="essay.txt"'}
    return Response(text, media_type="text/plain", headers=headers)


async def _bring_back(turn: kit.Turn, wanted: Wanted) -> kit.Result:
    essay = await ESSAY.load(turn.caller)
    if not (found := essay.on(wanted.topic or essay.topic)):
        raise kit.NotFound(WORDS.reply(turn, "refused.essay"))
    if wanted.version and wanted.version > len(found.versions):
        raise kit.NotFound(WORDS.reply(turn, "no_draft", count=len(found.versions)))
    await ESSAY.save(turn.caller, essay.followed_by(found.at(wanted.version)))
    return {}
