"""Conversations, their turns, and what agents store."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.String(32)),
        sa.Column("owner", sa.String(80), nullable=False),
        sa.Column("session_id", sa.String(128), nullable=False),
        sa.Column("used_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_conversations"),
        sa.UniqueConstraint("owner", "session_id", name="uq_conversations_owner_session_id"),
        sa.Index("ix_conversations_owner_used_at", "owner", "used_at"),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.Integer),
        sa.Column("conversation_id", sa.String(32), nullable=False),
        sa.Column("turn_id", sa.String(64), nullable=False),
        sa.Column("agent", sa.String(128), nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("reply", sa.Text, nullable=False),
        sa.Column("tools", sa.JSON, nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_turns"),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], name="fk_turns_conversation_id"
        ),
        sa.Index("ix_turns_conversation_id_id", "conversation_id", "id"),
        sa.Index("ix_turns_conversation_id_turn_id", "conversation_id", "turn_id"),
    )
    op.create_table(
        "dialogue",
        sa.Column("id", sa.Integer),
        sa.Column("conversation_id", sa.String(128), nullable=False),
        sa.Column("agent", sa.String(128), nullable=False),
        sa.Column("turn_id", sa.String(64), nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_dialogue"),
        sa.Index("ix_dialogue_conversation_id_agent_id", "conversation_id", "agent", "id"),
    )
    op.create_table(
        "documents",
        sa.Column("scope", sa.String(160)),
        sa.Column("name", sa.String(160)),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("scope", "name", name="pk_documents"),
    )
    op.create_table(
        "receipts",
        sa.Column("conversation_id", sa.String(128)),
        sa.Column("turn_id", sa.String(64)),
        sa.Column("step", sa.Integer),
        sa.Column("agent", sa.String(128), nullable=False),
        sa.Column("tool", sa.String(128), nullable=False),
        sa.Column("result", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("conversation_id", "turn_id", "step", name="pk_receipts"),
    )
