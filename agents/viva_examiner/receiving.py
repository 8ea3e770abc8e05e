"""Takes in a student's file, and says what was found in it."""

import asyncio

from fastapi import UploadFile
from pydantic import BaseModel, Field

from agents.viva_examiner.decks.shelf import LONGEST_NAME
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.questions.uploads import read_upload
from app import kit

UPLOADS = kit.Limit("uploads", "20/minute")
_MOST_PROBLEMS_SHOWN = 20
_CARDS_SHOWN = 5

_reading = asyncio.Semaphore(2)  # a long PDF takes seconds of a core


class Sample(BaseModel):
    question: str
    answer: str
    topic: str


class Uploaded(BaseModel):
    name: str
    questions: int
    passages: int = Field(description="Prose from which the model writes more questions")
    left_out: int
    problems: list[str] = Field(description="Why the first of those rows were left out")
    preview: list[Sample] = Field(description="The first cards")
    deck: str | None = Field(default=None, description="The id of the deck that now holds them")


async def receive(file: UploadFile, caller: kit.Caller) -> tuple[Material, Uploaded]:
    await UPLOADS.count(caller)
    name = "".join(filter(str.isprintable, file.filename or ""))[-LONGEST_NAME:].strip()
    name = name or "your file"
    async with _reading:
        material = await asyncio.to_thread(read_upload, name, await file.read())
        await asyncio.to_thread(lambda: material.subject_matter)  # before the write lock is held
    return material, Uploaded(
        name=name,
        questions=len(material.questions),
        passages=len(material.passages),
        left_out=len(material.left_out),
        problems=material.left_out[:_MOST_PROBLEMS_SHOWN],
        preview=[
            Sample(question=one.text, answer=one.reference, topic=one.topic)
            for one in material.questions[:_CARDS_SHOWN]
        ],
    )
