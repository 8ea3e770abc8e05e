"""A person's decks and progress, over HTTP."""

import asyncio
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Path, Query, Response, UploadFile
from pydantic import AfterValidator, BaseModel, Field

from agents.viva_examiner.decks import contents, export, shelf
from agents.viva_examiner.decks.progress import Progress, progress_of
from agents.viva_examiner.questions.material import MOST_ITEMS, difficulty_of, tidy
from agents.viva_examiner.receiving import Uploaded, receive
from agents.viva_examiner.viva import (
    EASY,
    HARD,
    LONGEST_LABEL,
    LONGEST_PASSAGE,
    LONGEST_QUESTION,
    LONGEST_REFERENCE,
    Question,
)
from app import kit

routes = APIRouter()

Id = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]
Line = Annotated[str, AfterValidator(tidy)]


class Naming(BaseModel):
    name: str = Field(max_length=shelf.LONGEST_NAME)


class Card(BaseModel):
    question: Line = Field("", max_length=LONGEST_QUESTION)
    answer: Line = Field("", max_length=LONGEST_REFERENCE)
    topic: Line = Field("", max_length=LONGEST_LABEL)
    hint: Line = Field("", max_length=LONGEST_LABEL)
    passage: Line = Field("", max_length=LONGEST_PASSAGE)
    difficulty: int | None = Field(None, ge=EASY, le=HARD)

    def as_question(self) -> Question:
        is_prose = self.passage and not (self.question or self.answer)
        if not (is_prose or (self.question and self.answer)):
            raise kit.BadInput("A card needs a question and its answer, or a passage alone.")
        return Question(
            text=self.question,
            reference=self.answer,
            difficulty=self.difficulty or difficulty_of(self.answer),
            **self.model_dump(include={"topic", "hint", "passage"}),
        )


@routes.get("/decks")
async def list_decks(caller: kit.WebCaller) -> list[shelf.Tally]:
    return await shelf.tallies(caller)


@routes.post("/decks")
async def import_deck(file: UploadFile, caller: kit.WebCaller, preview: bool = False) -> Uploaded:
    """Makes a deck of a file, or updates one. With `preview`, nothing is kept."""
    material, found = await receive(file, caller)
    if not preview:
        deck = await kit.transaction(lambda: contents.keep(caller.person, found.name, material))
        found.deck = deck.id
    return found


@routes.get("/decks/{deck_id}")
async def read_deck(
    deck_id: Id,
    caller: kit.WebCaller,
    search: Annotated[str, Query(max_length=200)] = "",
    offset: Annotated[int, Query(ge=0, le=MOST_ITEMS)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> dict[str, Any]:
    deck = await shelf.get(caller.person, deck_id)
    rows = await contents.listed(deck.id, tidy(search), offset, limit)
    cards = [{key: value for key, value in row._asdict().items() if key != "total"} for row in rows]
    return {"id": deck.id, "name": deck.name, "total": rows[0].total if rows else 0, "cards": cards}


@routes.patch("/decks/{deck_id}")
async def rename_deck(deck_id: Id, naming: Naming, caller: kit.WebCaller) -> shelf.Deck:
    return await kit.transaction(lambda: shelf.rename(caller.person, deck_id, naming.name))


@routes.delete("/decks/{deck_id}", status_code=204)
async def delete_deck(deck_id: Id, caller: kit.WebCaller) -> None:
    await kit.transaction(lambda: shelf.delete(caller.person, deck_id))


@routes.get("/decks/{deck_id}/export")
async def export_deck(
    deck_id: Id, caller: kit.WebCaller, format: Literal["csv", "anki"] = "csv"
) -> Response:
    deck = await shelf.get(caller.person, deck_id)
    write, ending, kind = {
        "csv": (export.as_csv, "csv", "text/csv"),
        "anki": (export.for_anki, "txt", "text/plain"),
    }[format]
    content = await asyncio.to_thread(write, await contents.listed(deck.id))
    download = f"attachment; filename*=UTF-8''{quote(deck.name, safe='')}.{ending}"
    return Response(content, media_type=kind, headers={"Content-Disposition": download})


@routes.post("/decks/{deck_id}/cards", status_code=201)
async def add_card(deck_id: Id, card: Card, caller: kit.WebCaller) -> dict[str, str]:
    async def add() -> str:
        await _check(caller, deck_id, card)
        return await contents.add(deck_id, card.as_question())

    return {"id": await kit.transaction(add)}


@routes.put("/decks/{deck_id}/cards/{card_id}", status_code=204)
async def change_card(deck_id: Id, card_id: Id, card: Card, caller: kit.WebCaller) -> None:
    async def change() -> None:
        await _check(caller, deck_id, card, card_id)
        await contents.change(deck_id, card_id, card.as_question())

    await kit.transaction(change)


@routes.delete("/decks/{deck_id}/cards/{card_id}", status_code=204)
async def delete_card(deck_id: Id, card_id: Id, caller: kit.WebCaller) -> None:
    await contents.remove((await shelf.get(caller.person, deck_id)).id, card_id)


@routes.get("/progress")
async def progress(caller: kit.WebCaller) -> Progress:
    return await progress_of(caller)


async def _check(caller: kit.Caller, deck_id: str, card: Card, own_id: str | None = None) -> None:
    await shelf.get(caller.person, deck_id)
    if card.question and await contents.with_question(deck_id, card.question) not in (None, own_id):
        raise kit.Conflict("Another card of this deck has that question.")
