"""The tables of decks and their cards."""

import sqlalchemy as sa

from app import kit

decks = sa.Table(
    "viva_decks",
    kit.metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("person", sa.String(160), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("is_examiners", sa.Boolean, nullable=False),  # it gathers the model's questions
    sa.Column("added_at", kit.Moment, nullable=False),
    sa.Index("ix_viva_decks_person", "person"),
)

cards = sa.Table(
    "viva_cards",
    kit.metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("deck_id", sa.String(32), sa.ForeignKey("viva_decks.id"), nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("question", sa.Text, nullable=False),  # blank for a passage that is only prose
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("topic", sa.Text, nullable=False),
    sa.Column("hint", sa.Text, nullable=False),
    sa.Column("passage", sa.Text, nullable=False),
    sa.Column("difficulty", sa.Integer, nullable=False),
    sa.Column("is_from_model", sa.Boolean, nullable=False),
    sa.Column("subject_matter", sa.Text, nullable=False),
    sa.Column("memory", sa.JSON),  # as FSRS keeps it
    sa.Column("due_at", kit.Moment),
    sa.Column("last_score", sa.Integer),
    sa.Column("answered_at", kit.Moment),
    sa.Index("ix_viva_cards_deck_id_place", "deck_id", "place"),
)

IS_A_QUESTION = cards.c.question != ""


def owned_by(person: str) -> sa.ColumnElement[bool]:
    return cards.c.deck_id.in_(sa.select(decks.c.id).filter_by(person=person))
