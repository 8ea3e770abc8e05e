"""What `Database` needs of SQLite and of PostgreSQL."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, Protocol, TypeAlias

import sqlalchemy as sa

Values: TypeAlias = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


class Outcome(NamedTuple):
    rows: Sequence[sa.Row[Any]]
    changed: int

    @classmethod
    def of(cls, result: sa.CursorResult[Any]) -> "Outcome":
        return cls(result.all() if result.returns_rows else [], result.rowcount)


Run: TypeAlias = Callable[[sa.Executable, Values], Awaitable[Outcome]]


class Driver(Protocol):
    url: sa.URL

    async def migrate(self, upgrade: Callable[[sa.Connection], None]) -> None: ...

    async def read(self, statement: sa.Executable, values: Values) -> Outcome: ...

    def transaction(self) -> AbstractAsyncContextManager[Run]: ...

    async def close(self) -> None: ...
