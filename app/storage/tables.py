"""The platform's tables. Agents add theirs to `metadata`; every change needs a migration."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


class Moment(sa.TypeDecorator[datetime]):
    """A time in UTC that keeps its zone on SQLite too."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC)


@dataclass(frozen=True)
class Account:
    id: str
    email: str
    is_staff: bool = False
    departments: tuple[str, ...] | None = None
    """A clerk's. An administrator has None, and may do everything."""

    @property
    def is_administrator(self) -> bool:
        return self.is_staff and self.departments is None

    @classmethod
    def from_row(cls, row: sa.Row[Any]) -> "Account":
        departments = None if row.departments is None else tuple(row.departments)
        return cls(row.id, row.email, row.is_staff, departments)


accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("email", sa.String(254), nullable=False, unique=True),
    sa.Column("password_hash", sa.String(256), nullable=False),
    sa.Column("is_staff", sa.Boolean, nullable=False),
    sa.Column("departments", sa.JSON(none_as_null=True)),  # former staff keep an empty list
    sa.Column("created_at", Moment, nullable=False),
)

# One row for each signed-in browser, under a hash of its cookie.
logins = sa.Table(
    "logins",
    metadata,
    sa.Column("token_hash", sa.String(64), primary_key=True),
    sa.Column("account_id", sa.ForeignKey(accounts.c.id), nullable=False, index=True),
    sa.Column("expires_at", Moment, nullable=False),
)

conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("owner", sa.String(80), nullable=False),
    sa.Column("session_id", sa.String(128), nullable=False),
    sa.Column("used_at", Moment, nullable=False),
    sa.UniqueConstraint("owner", "session_id"),
    sa.Index(None, "owner", "used_at"),
)

# What people see: one row for each turn, whoever answered it.
turns = sa.Table(
    "turns",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("conversation_id", sa.ForeignKey(conversations.c.id), nullable=False),
    sa.Column("turn_id", sa.String(64), nullable=False),
    sa.Column("agent", sa.String(128), nullable=False),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("reply", sa.Text, nullable=False),
    sa.Column("tools", sa.JSON, nullable=False),
    sa.Column("trace", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("outcome", sa.String(16), nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Index(None, "conversation_id", "id"),
    sa.Index(None, "conversation_id", "turn_id"),
)

# The tables below have no foreign key, because `adk run` brings conversation ids of its own.

# What one agent remembers: the ADK events of each of its turns.
dialogue = sa.Table(
    "dialogue",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("conversation_id", sa.String(128), nullable=False),
    sa.Column("agent", sa.String(128), nullable=False),
    sa.Column("turn_id", sa.String(64), nullable=False),
    sa.Column("events", sa.Text, nullable=False),
    sa.Index(None, "conversation_id", "agent", "id"),
)

# Small JSON documents. The scope is a conversation, a person or the whole app.
documents = sa.Table(
    "documents",
    metadata,
    sa.Column("scope", sa.String(160), primary_key=True),
    sa.Column("name", sa.String(160), primary_key=True),
    sa.Column("content", sa.Text, nullable=False),
)

# Proof that a writing tool's effect happened, committed together with the effect.
receipts = sa.Table(
    "receipts",
    metadata,
    sa.Column("conversation_id", sa.String(128), primary_key=True),
    sa.Column("turn_id", sa.String(64), primary_key=True),
    sa.Column("step", sa.Integer, primary_key=True),
    sa.Column("agent", sa.String(128), nullable=False),
    sa.Column("tool", sa.String(128), nullable=False),
    sa.Column("result", sa.JSON, nullable=False),
)
