"""Lists, makes, renames and deletes a person's decks. Call what writes inside a transaction."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

import sqlalchemy as sa

from agents.viva_examiner.decks.schedule import end_of_day
from agents.viva_examiner.decks.tables import IS_A_QUESTION, cards, decks, owned_by
from agents.viva_examiner.questions.material import tidy
from app import kit

MOST_DECKS = 100
LONGEST_NAME = 100


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    is_examiners: bool


@dataclass(frozen=True)
class Tally(Deck):
    cards: int
    passages: int
    new: int
    due: int


async def of(person: str) -> list[Deck]:
    """Newest first."""
    listed = sa.select(decks.c.id, decks.c.name, decks.c.is_examiners).filter_by(person=person)
    return [
        Deck(**row._asdict()) for row in await kit.query(listed.order_by(decks.c.added_at.desc()))
    ]


async def get(person: str, deck_id: str) -> Deck:
    if found := [one for one in await of(person) if one.id == deck_id]:
        return found[0]
    raise kit.NotFound("You have no deck with that id.")


async def named(person: str, name: str) -> Deck | None:
    return next((one for one in await of(person) if one.name.casefold() == name.casefold()), None)


async def tallies(caller: kit.Caller) -> list[Tally]:
    kinds = (
        IS_A_QUESTION,
        ~IS_A_QUESTION,
        IS_A_QUESTION & cards.c.due_at.is_(None),
        cards.c.due_at < end_of_day(caller),
    )
    counting = sa.select(cards.c.deck_id, *(sa.func.count().filter(one) for one in kinds))
    rows = await kit.query(counting.where(owned_by(caller.person)).group_by(cards.c.deck_id))
    counts: dict[str, Sequence[int]] = {row.deck_id: row[1:] for row in rows}
    return [
        Tally(one.id, one.name, one.is_examiners, *counts.get(one.id, (0, 0, 0, 0)))
        for one in await of(caller.person)
    ]


async def add(person: str, name: str, is_examiners: bool = False) -> Deck:
    """A name that is taken gets a number."""
    others = await of(person)
    if len(others) >= MOST_DECKS and not is_examiners:
        raise kit.TooLarge(f"You have {MOST_DECKS} decks, which is the limit. Delete one first.")
    deck = Deck(uuid.uuid4().hex, _unlike(others, _checked(name)), is_examiners)
    await kit.execute(
        decks.insert().values(**vars(deck), person=person, added_at=datetime.now(UTC))
    )
    return deck


async def rename(person: str, deck_id: str, name: str) -> Deck:
    deck, name = await get(person, deck_id), _checked(name)
    if await named(person, name) not in (None, deck):
        raise kit.Conflict(f"You already have a deck called “{name}”.")
    await kit.execute(decks.update().filter_by(id=deck.id).values(name=name))
    return Deck(deck.id, name, deck.is_examiners)


async def delete(person: str, deck_id: str) -> None:
    deck = await get(person, deck_id)
    await kit.execute(cards.delete().filter_by(deck_id=deck.id))
    await kit.execute(decks.delete().filter_by(id=deck.id))


async def move(old_person: str, new_person: str) -> None:
    for deck in await of(old_person):
        name = _unlike(await of(new_person), deck.name)
        await kit.execute(decks.update().filter_by(id=deck.id).values(person=new_person, name=name))


async def forget(person: str) -> None:
    await kit.execute(cards.delete().where(owned_by(person)))
    await kit.execute(decks.delete().filter_by(person=person))


def _checked(name: str) -> str:
    name = "".join(filter(str.isprintable, tidy(name)))
    if not 0 < len(name) <= LONGEST_NAME:
        raise kit.BadInput(f"A deck's name has 1 to {LONGEST_NAME} characters.")
    return name


def _unlike(others: list[Deck], name: str) -> str:
    taken = {one.name.casefold() for one in others}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(one for one in names if one.casefold() not in taken)
