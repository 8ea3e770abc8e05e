"""The two lists that any member of staff edits: answers for residents, and reply templates."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel, Field

from agents.fix_my_city.draft import Status
from agents.fix_my_city.office.services import Name, Sentence
from agents.fix_my_city.records import tables
from agents.fix_my_city.records.history import LONGEST_NOTE
from agents.fix_my_city.text import Text
from app import kit

MOST_ENTRIES = 200


class Listed(BaseModel, from_attributes=True):
    id: int | None = None


class Answer(Listed):
    questions: list[Sentence] = Field(min_length=1, max_length=10)
    """Ways to ask the same thing."""
    answer: Text = Field(min_length=1, max_length=1000)


class Template(Listed):
    title: Name
    text: Text = Field(min_length=1, max_length=LONGEST_NOTE)
    status: Status | None = None


Shape = TypeVar("Shape", bound=Listed)


@dataclass(frozen=True)
class Kept(Generic[Shape]):
    table: sa.Table
    shape: type[Shape]

    async def all(self) -> list[Shape]:
        rows = await kit.query(self.table.select().order_by(self.table.c.id))
        return [self.shape.model_construct(**row._asdict()) for row in rows]

    async def save(self, entry: Shape, entry_id: int | None = None) -> None:
        values = entry.model_dump(exclude={"id"})
        if entry_id is None:
            if len(await self.all()) >= MOST_ENTRIES:
                raise kit.BadInput(f"The list can have up to {MOST_ENTRIES} entries.")
            await kit.execute(self.table.insert().values(values))
        elif not await kit.execute(self.table.update().filter_by(id=entry_id).values(values)):
            raise kit.NotFound("Someone has deleted that entry meanwhile.")

    async def delete(self, entry_id: int) -> None:
        await kit.execute(self.table.delete().filter_by(id=entry_id))


ANSWERS = Kept(tables.answers, Answer)
TEMPLATES = Kept(tables.templates, Template)
