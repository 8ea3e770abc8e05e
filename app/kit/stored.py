"""An agent's stored state: one typed document for each conversation, or tables of its own."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.dialects import postgresql, sqlite

from app.kit.runtime import runtime
from app.kit.turn import Caller
from app.storage.documents import read_documents, write_document

Shape = TypeVar("Shape", bound=BaseModel)
T = TypeVar("T")


class Stored(Generic[Shape]):
    """Give every field a default: that is the starting state, and lets old documents load.

    One that `is_personal` is the same in all of a person's conversations.
    """

    def __init__(self, name: str, shape: type[Shape], *, is_personal: bool = False) -> None:
        self._name = name
        self._shape = shape
        self._is_personal = is_personal

    async def load(self, caller: Caller) -> Shape:
        scope = self._scope(caller)
        found = await read_documents(runtime().database, self._name, [scope])
        return self._shape.model_validate_json(found.get(scope, "{}"))

    async def save(self, caller: Caller, value: Shape) -> None:
        content = value.model_dump_json()
        await write_document(runtime().database, self._name, self._scope(caller), content)

    def _scope(self, caller: Caller) -> str:
        return f"person:{caller.person}" if self._is_personal else caller.conversation


async def query(statement: sa.Executable) -> Sequence[sa.Row[Any]]:
    return await runtime().database.query(statement)


async def execute(statement: sa.Executable, each: Sequence[Mapping[str, Any]] | None = None) -> int:
    """Inside an `effect`, this is part of its transaction. Returns the rows changed.

    With `each`, it is run once for each of those sets of values.
    """
    is_idle = each is not None and not each
    return 0 if is_idle else await runtime().database.execute(statement, each)


async def transaction(work: Callable[[], Awaitable[T]]) -> T:
    """Everything that `work` writes is committed together, or not at all."""
    return await runtime().database.transaction(work)


def insert(table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can take an `ON CONFLICT` clause."""
    return runtime().database.insert(table)


def is_sqlite() -> bool:
    return runtime().database.is_sqlite
