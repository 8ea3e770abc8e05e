"""A student's decks and cards."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "viva_decks",
        sa.Column("id", sa.String(32)),
        sa.Column("person", sa.String(160), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("is_examiners", sa.Boolean, nullable=False),
        sa.Column("added_at", _MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_viva_decks"),
        sa.Index("ix_viva_decks_person", "person"),
    )
    texts = ("question", "answer", "topic", "hint", "passage", "subject_matter")
    op.create_table(
        "viva_cards",
        sa.Column("id", sa.String(32)),
        sa.Column("deck_id", sa.String(32), nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("difficulty", sa.Integer, nullable=False),
        sa.Column("is_from_model", sa.Boolean, nullable=False),
        sa.Column("memory", sa.JSON),
        sa.Column("due_at", _MOMENT),
        sa.Column("last_score", sa.Integer),
        sa.Column("answered_at", _MOMENT),
        sa.PrimaryKeyConstraint("id", name="pk_viva_cards"),
        sa.ForeignKeyConstraint(["deck_id"], ["viva_decks.id"], name="fk_viva_cards_deck_id"),
        sa.Index("ix_viva_cards_deck_id_place", "deck_id", "place"),
    )
