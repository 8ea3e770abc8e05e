"""Earlier chess games."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "chess_games",
        sa.Column("id", sa.String(32)),
        sa.Column("person", sa.String(160), nullable=False),
        sa.Column("conversation_id", sa.String(160), nullable=False),
        sa.Column("played_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("fingerprint", sa.String(32), nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Column("game", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_chess_games"),
        sa.Index("ix_chess_games_person_played_at", "person", "played_at"),
        sa.Index("ix_chess_games_conversation_id", "conversation_id"),
    )
