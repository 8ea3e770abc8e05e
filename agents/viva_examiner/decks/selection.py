"""Chooses among a person's cards, in the database, so that a large deck costs no more time."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from agents.viva_examiner.decks.schedule import end_of_day
from agents.viva_examiner.decks.tables import IS_A_QUESTION, cards, decks, owned_by
from agents.viva_examiner.marking.terms import terms
from agents.viva_examiner.viva import STRONG, Question, Scope, Viva
from app import kit


@dataclass(frozen=True)
class Standing:
    """How a topic stands, by the latest mark of each of its cards that has been answered."""

    name: str
    deck: str
    topic: str
    """Blank for the cards of that deck which have none."""
    average: float
    answered: int


async def count(caller: kit.Caller, scope: Scope) -> int:
    [(found,)] = await kit.query(sa.select(sa.func.count()).where(*_within(caller, scope)))
    return int(found)


async def count_by_deck(caller: kit.Caller, topic: str) -> dict[str, int]:
    counting = sa.select(cards.c.deck_id, sa.func.count().label("size"))
    counting = counting.where(*_within(caller, Scope("", topic)))
    return {row.deck_id: row.size for row in await kit.query(counting.group_by(cards.c.deck_id))}


async def next_card(caller: kit.Caller, viva: Viva) -> tuple[Question, bool] | None:
    """With whether it is fresh: new or due, and not yet seen in this conversation."""
    is_resting = sa.func.coalesce(cards.c.due_at > caller.now(), sa.false())
    is_stale = sa.or_(is_resting, cards.c.question.in_(viva.earlier))
    by_date = cards.c.due_at.asc().nulls_last()
    by_difficulty = sa.func.abs(cards.c.difficulty - viva.difficulty)
    order: dict[str, list[Any]] = {
        "": [is_stale, sa.case((is_stale, cards.c.due_at)).nulls_first(), by_difficulty, by_date],
        "due": [by_date],
        "wrong": [cards.c.answered_at.desc()],
        "weakest": [sa.func.coalesce(cards.c.last_score, STRONG - 1)],
    }
    choosing = (
        sa.select(cards, is_stale.label("is_stale"))
        .where(*_within(caller, viva.scope), IS_A_QUESTION, cards.c.question.not_in(viva.asked))
        .order_by(*order[viva.revising], cards.c.place)
    )
    for row in await kit.query(choosing.limit(1)):
        question = Question(
            text=row.question,
            reference=row.answer,
            difficulty=row.difficulty,
            topic=row.topic,
            hint=row.hint,
            passage=row.passage,
            is_from_model=row.is_from_model,
            card=row.id,
            deck=row.deck_id,
        )
        return question, not row.is_stale
    return None


async def next_passage(caller: kit.Caller, viva: Viva, used: Collection[str]) -> sa.Row[Any] | None:
    """One that has never been asked about, while there are any."""
    choosing = (
        sa.select(cards.c.id, cards.c.deck_id, cards.c.topic, cards.c.passage)
        .where(*_within(caller, viva.scope), ~IS_A_QUESTION, cards.c.id.not_in(used))
        .order_by(cards.c.answered_at.asc().nulls_first(), cards.c.id)
    )
    return next(iter(await kit.query(choosing.limit(1))), None)


async def standings(person: str) -> list[Standing]:
    """Weakest first."""
    average = sa.func.avg(cards.c.last_score).label("mean")
    grouping = (
        sa.select(decks.c.name, decks.c.id, cards.c.topic, average, sa.func.count().label("size"))
        .join_from(cards, decks)
        .where(decks.c.person == person, cards.c.last_score.is_not(None))
        .group_by(decks.c.id, decks.c.name, cards.c.topic)
        .order_by(average, sa.func.count().desc(), cards.c.topic)
    )
    return [
        Standing(row.topic or row.name, row.id, row.topic, round(float(row.mean), 1), row.size)
        for row in await kit.query(grouping)
    ]


def _within(caller: kit.Caller, scope: Scope) -> list[sa.ColumnElement[bool]]:
    found = [owned_by(caller.person)]
    if scope.deck:
        found.append(cards.c.deck_id == scope.deck)
    if scope.revising == "weakest":
        return [*found, IS_A_QUESTION, cards.c.topic == scope.topic]
    if scope.revising == "due":
        found.append(cards.c.due_at < end_of_day(caller))
    elif scope.revising == "wrong":
        found.append(cards.c.last_score < STRONG)
    stems = terms(scope.topic)
    return found + [cards.c.subject_matter.contains(f" {one} ", autoescape=True) for one in stems]
