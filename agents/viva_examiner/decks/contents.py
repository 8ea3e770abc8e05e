"""Puts cards into a deck, and changes them. Call what writes inside a transaction."""

import asyncio
import re
import uuid
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import sqlalchemy as sa

from agents.viva_examiner.decks import shelf
from agents.viva_examiner.decks.tables import cards
from agents.viva_examiner.questions.material import MOST_ITEMS, Material, identity, searchable
from agents.viva_examiner.viva import Question
from app import kit

Row = dict[str, Any]

_SHOWN = "id question answer topic hint passage difficulty is_from_model due_at last_score".split()


async def keep(person: str, file_name: str, material: Material) -> shelf.Deck:
    """A file updates the deck of its name, if they have a card in common. No card is removed."""
    name = PurePath(file_name).stem.replace("_", " ").strip() or file_name
    rows = await asyncio.to_thread(_rows_of, material)
    for deck in await shelf.of(person):
        is_its_name = re.fullmatch(rf"{re.escape(name)}(?: \d+)?", deck.name, re.I)
        held = await _held(deck.id) if is_its_name else {}
        if not held.keys().isdisjoint(rows):
            break
    else:
        deck, held = await shelf.add(person, name), {}
    known = [{**row, "card": held[key]} for key, row in rows.items() if key in held]
    await _append(deck.id, [row for key, row in rows.items() if key not in held])
    await kit.execute(cards.update().where(cards.c.id == sa.bindparam("card")), known)
    return deck


async def add(deck_id: str, question: Question) -> str:
    [card_id] = await _append(deck_id, [_row_of(question)])
    return card_id


async def change(deck_id: str, card_id: str, question: Question) -> None:
    """Its schedule stays."""
    changing = cards.update().filter_by(deck_id=deck_id, id=card_id).values(_row_of(question))
    if not await kit.execute(changing):
        raise _no_such_card()


async def remove(deck_id: str, card_id: str) -> None:
    if not await kit.execute(cards.delete().filter_by(deck_id=deck_id, id=card_id)):
        raise _no_such_card()


async def with_question(deck_id: str, text: str) -> str | None:
    asking = sa.select(cards.c.id).filter_by(deck_id=deck_id, question=text).limit(1)
    return next((row.id for row in await kit.query(asking)), None)


async def listed(
    deck_id: str, words: str = "", offset: int = 0, limit: int = MOST_ITEMS
) -> Sequence[sa.Row[Any]]:
    """In the order of the file, each with the `total` of those that have the words."""
    shown = (*(cards.c[name] for name in _SHOWN), sa.func.count().over().label("total"))
    listing = sa.select(*shown).filter_by(deck_id=deck_id)
    if words:
        texts = (cards.c.question, cards.c.answer, cards.c.topic, cards.c.passage)
        listing = listing.where(sa.or_(*(one.icontains(words, autoescape=True) for one in texts)))
    return await kit.query(listing.order_by(cards.c.place).offset(offset).limit(limit))


async def _held(deck_id: str) -> dict[str, str]:
    holding = sa.select(cards.c.id, cards.c.question, cards.c.passage).filter_by(deck_id=deck_id)
    return {identity(row.question or row.passage): row.id for row in await kit.query(holding)}


async def _append(deck_id: str, rows: list[Row]) -> list[str]:
    measuring = sa.select(sa.func.count(), sa.func.coalesce(sa.func.max(cards.c.place), 0))
    [measured] = await kit.query(measuring.where(cards.c.deck_id == deck_id))
    size, last = measured._asdict().values()
    if size + len(rows) > MOST_ITEMS:
        raise kit.TooLarge(f"A deck holds at most {MOST_ITEMS:,} cards.")

    def placed() -> list[Row]:
        return [
            {**row, "id": uuid.uuid4().hex, "deck_id": deck_id, "place": place}
            for place, row in enumerate(rows, last + 1)
        ]

    rows = await asyncio.to_thread(placed)
    await kit.execute(cards.insert(), rows)
    return [row["id"] for row in rows]


def _rows_of(material: Material) -> dict[str, Row]:
    prose = (
        Question(text="", reference="", topic=one.topic, passage=one.text)
        for one in material.passages
    )
    items = zip([*material.questions, *prose], material.subject_matter, strict=True)
    return {identity(one.text or one.passage): _row_of(one, stems) for one, stems in items}


def _row_of(question: Question, subject_matter: str = "") -> Row:
    return {
        "question": question.text,
        "answer": question.reference,
        "topic": question.topic,
        "hint": question.hint,
        "passage": question.passage,
        "difficulty": question.difficulty,
        "is_from_model": question.is_from_model,
        "subject_matter": subject_matter
        or searchable(question.topic, question.text or question.passage),
    }


def _no_such_card() -> kit.NotFound:
    return kit.NotFound("That deck has no card with that id.")
