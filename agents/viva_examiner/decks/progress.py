"""Marks by topic over time, and what falls due."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from agents.viva_examiner.decks import selection, shelf
from agents.viva_examiner.decks.tables import cards, owned_by
from agents.viva_examiner.records import vivas
from app import kit

MOST_VIVAS = 1000
DAYS_AHEAD = 14


class Day(BaseModel):
    day: date
    average: float
    answers: int


class Topic(BaseModel):
    name: str
    days: list[Day]


class Due(BaseModel):
    day: date
    cards: int


class Progress(BaseModel):
    topics: list[Topic]
    """The one that was last answered comes first."""
    weakest: str | None
    due: list[Due]
    """From today, which includes what is overdue."""


async def progress_of(caller: kit.Caller) -> Progress:
    # As text, so that it is parsed in the thread.
    taken = sa.select(
        vivas.c.taken_at, vivas.c.title, sa.cast(vivas.c.report, sa.Text).label("text")
    )
    taken = taken.filter_by(person=caller.person).order_by(vivas.c.taken_at.desc())
    reports = await kit.query(taken.limit(MOST_VIVAS))
    names = {one.id: one.name for one in await shelf.of(caller.person)}
    weakest = [one.name for one in await selection.standings(caller.person)]
    topics = await asyncio.to_thread(_topics, caller, reports, names)
    return Progress(topics=topics, weakest=next(iter(weakest), None), due=await falling_due(caller))


async def falling_due(caller: kit.Caller) -> list[Due]:
    now = caller.now()
    soon = cards.c.due_at < now + timedelta(days=DAYS_AHEAD)
    rows = await kit.query(sa.select(cards.c.due_at).where(owned_by(caller.person), soon))
    days = (max(now.date(), row.due_at.astimezone(caller.timezone).date()) for row in rows)
    counts = await asyncio.to_thread(Counter, days)
    ahead = (now.date() + timedelta(days=number) for number in range(DAYS_AHEAD))
    return [Due(day=day, cards=counts[day]) for day in ahead]


def _topics(
    caller: kit.Caller, reports: Sequence[sa.Row[Any]], names: dict[str, str]
) -> list[Topic]:
    scores: dict[str, dict[date, list[int]]] = defaultdict(lambda: defaultdict(list))
    for viva in reports:
        for answer in json.loads(viva.text)["answers"]:
            name = answer.get("topic") or names.get(answer.get("deck")) or viva.title
            scores[name][viva.taken_at.astimezone(caller.timezone).date()].append(answer["score"])
    return [
        Topic(
            name=name,
            days=[
                Day(day=day, average=round(fmean(marks), 1), answers=len(marks))
                for day, marks in sorted(days.items())
            ],
        )
        for name, days in scores.items()
    ]
