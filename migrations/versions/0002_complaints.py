"""Complaints."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "complaints",
        sa.Column("id", sa.Integer),
        sa.Column("reference", sa.String(16), nullable=False),
        sa.Column("reporter", sa.String(160), nullable=False),
        sa.Column("city", sa.String(200), nullable=False),
        sa.Column("area", sa.String(200), nullable=False),
        sa.Column("issue_type", sa.String(16), nullable=False),
        sa.Column("description", sa.Text, nullable=False),
        sa.Column("incident_date", sa.Date),
        sa.Column("incident_time", sa.String(32)),
        sa.Column("user_contact", sa.String(320)),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("filed_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_complaints"),
        sa.UniqueConstraint("reference", name="uq_complaints_reference"),
        sa.Index("ix_complaints_reporter_id", "reporter", "id"),
    )
