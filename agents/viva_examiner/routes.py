"""Marking on its own, uploads, and past vivas."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, UploadFile
from pydantic import BaseModel, Field

from agents.viva_examiner import records
from agents.viva_examiner.kinds.answers import says_only
from agents.viva_examiner.marking.marks import Mark, mark, unanswered
from agents.viva_examiner.questions.uploads import read_upload
from agents.viva_examiner.tools.setting_up import keep_upload
from agents.viva_examiner.viva import LONGEST_QUESTION, LONGEST_REFERENCE
from agents.viva_examiner.words import WORDS
from app import kit

AGENT = "viva_examiner"
UPLOADS = kit.Limit("uploads", "20/minute")
_LONGEST_NAME = 100
_MOST_PROBLEMS_SHOWN = 20

routes = APIRouter(prefix="/v1/viva", tags=["Viva examiner"])

VivaId = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]

_reading = asyncio.Semaphore(2)  # a long PDF takes seconds of a core


class Paper(BaseModel):
    question: str = Field(max_length=LONGEST_QUESTION)
    reference_answer: str = Field(max_length=LONGEST_REFERENCE)
    answer: str = Field(max_length=LONGEST_REFERENCE)


class Uploaded(BaseModel):
    name: str
    questions: int
    passages: int = Field(description="Prose from which the model writes more questions")
    left_out: int
    problems: list[str] = Field(description="Why the first of those rows were left out")


@routes.post("/grade")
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
    """A question bank (CSV) or notes (text, Markdown, PDF), for this conversation's next viva."""
    await UPLOADS.count(caller)
    name = "".join(filter(str.isprintable, file.filename or ""))[-_LONGEST_NAME:] or "your file"
    async with _reading:
        material = await asyncio.to_thread(read_upload, name, await file.read())
    await act(AGENT, keep_upload, name=name, material=material)
    return Uploaded(
        name=name,
        questions=len(material.questions),
        passages=len(material.passages),
        left_out=len(material.left_out),
        problems=material.left_out[:_MOST_PROBLEMS_SHOWN],
    )


@routes.get("/reports")
async def past_vivas(caller: kit.WebCaller) -> list[dict[str, Any]]:
    return await records.past_vivas(caller.person)


@routes.get("/reports/{viva_id}")
async def report(viva_id: VivaId, caller: kit.WebCaller) -> dict[str, Any]:
    return await records.report(caller.person, viva_id)


@routes.delete("/reports/{viva_id}", status_code=204)
async def delete_report(viva_id: VivaId, caller: kit.WebCaller) -> None:
    await records.delete(caller.person, viva_id)
