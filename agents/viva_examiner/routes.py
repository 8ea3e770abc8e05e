"""Marking on its own, uploads, and past vivas."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, UploadFile
from pydantic import BaseModel, Field

from agents.viva_examiner import records
from agents.viva_examiner.decks.routes import routes as deck_routes
from agents.viva_examiner.kinds.answers import says_only
from agents.viva_examiner.marking.marks import Mark, get_ready, mark, unanswered
from agents.viva_examiner.receiving import Uploaded, receive
from agents.viva_examiner.tools.setting_up import keep_upload
from agents.viva_examiner.viva import LONGEST_QUESTION, LONGEST_REFERENCE
from agents.viva_examiner.words import WORDS
from app import kit

AGENT = "viva_examiner"

routes = APIRouter(prefix="/v1/viva", tags=["Viva examiner"])
routes.include_router(deck_routes)

VivaId = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]


class Paper(BaseModel):
    question: str = Field(max_length=LONGEST_QUESTION)
    reference_answer: str = Field(max_length=LONGEST_REFERENCE)
    answer: str = Field(max_length=LONGEST_REFERENCE)


@routes.post("/grade", response_model_exclude_defaults=True)
async def grade(paper: Paper) -> Mark:
    for name in ("question", "reference_answer"):
        if not getattr(paper, name).strip():
            raise kit.BadInput(f"The {name} is blank.")
    is_right = kit.plain_words(paper.answer) == kit.plain_words(paper.reference_answer)
    said = await kit.reading(paper.answer, lambda: WORDS.utterance(paper.answer))
    if says_only(said, "not_knowing") and not is_right:
        return unanswered(paper.reference_answer)
    return await mark(paper.question, paper.reference_answer, paper.answer)


@routes.post("/material")
async def upload(file: UploadFile, caller: kit.WebCaller, act: kit.WebAction) -> Uploaded:
    """Cards or notes, which are kept as a deck and make this conversation's next viva."""
    material, found = await receive(file, caller)
    kept = await act(AGENT, keep_upload, name=found.name, material=material)
    get_ready()
    return found.model_copy(update={"deck": kept["deck"]})


@routes.get("/reports")
async def past_vivas(caller: kit.WebCaller) -> list[dict[str, Any]]:
    return await records.past_vivas(caller.person)


@routes.get("/reports/{viva_id}")
async def report(viva_id: VivaId, caller: kit.WebCaller) -> dict[str, Any]:
    return await records.report(caller.person, viva_id)


@routes.delete("/reports/{viva_id}", status_code=204)
async def delete_report(viva_id: VivaId, caller: kit.WebCaller) -> None:
    await records.delete(caller.person, viva_id)
