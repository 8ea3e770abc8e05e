"""Reads and writes the small JSON documents in which agents keep their state."""

from collections.abc import Iterable

import sqlalchemy as sa

from app.storage.database import Database
from app.storage.tables import documents

_READ = sa.select(documents.c.scope, documents.c.content).where(
    documents.c.scope.in_(sa.bindparam("scopes")), documents.c.name == sa.bindparam("name")
)
# Both databases spell it so, and SQLAlchemy would compile its own upsert anew each time.
_WRITE = sa.text(
    "INSERT INTO documents (scope, name, content) VALUES (:scope, :name, :content) "
    "ON CONFLICT (scope, name) DO UPDATE SET content = excluded.content"
)


async def read_documents(database: Database, name: str, scopes: Iterable[str]) -> dict[str, str]:
    """The content of each scope's document, for those that have one."""
    rows = await database.query(_READ, {"scopes": list(scopes), "name": name})
    return {row.scope: row.content for row in rows}


async def write_document(database: Database, name: str, scope: str, content: str) -> None:
    await database.execute(_WRITE, {"scope": scope, "name": name, "content": content})


async def move_documents(database: Database, scope: str, to_scope: str) -> None:
    """Those that the other scope already has stay where they are."""
    theirs = documents.alias()
    taken = sa.select(theirs.c.name).where(theirs.c.scope == to_scope)
    movable = (documents.c.scope == scope) & documents.c.name.not_in(taken)
    await database.execute(documents.update().where(movable).values(scope=to_scope))


async def delete_documents(database: Database, scope: str) -> None:
    await database.execute(documents.delete().filter_by(scope=scope))
