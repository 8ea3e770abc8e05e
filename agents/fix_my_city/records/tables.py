"""The desk's tables. The text index differs by database; `search.py` describes it."""

import sqlalchemy as sa

from agents.fix_my_city.draft import LONGEST_CONTACT, LONGEST_PLACE, LONGEST_TIME
from app import kit

complaints = sa.Table(
    "complaints",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("reference", sa.String(16), nullable=False, unique=True),
    sa.Column("reporter", sa.String(160), nullable=False),
    sa.Column("city", sa.String(LONGEST_PLACE), nullable=False),
    sa.Column("area", sa.String(LONGEST_PLACE), nullable=False),
    sa.Column("issue_type", sa.String(16), nullable=False),
    sa.Column("description", sa.Text, nullable=False),
    sa.Column("incident_date", sa.Date),
    sa.Column("incident_time", sa.String(LONGEST_TIME)),
    sa.Column("user_contact", sa.String(LONGEST_CONTACT)),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("filed_at", kit.Moment, nullable=False),
    sa.Column("city_key", sa.String(LONGEST_PLACE), nullable=False, server_default=""),
    sa.Column("area_key", sa.String(LONGEST_PLACE), nullable=False, server_default=""),
    sa.Column("latitude", sa.Float),
    sa.Column("longitude", sa.Float),
    sa.Column("source", sa.String(16), nullable=False, server_default="resident"),
    sa.Column("priority", sa.Integer, nullable=False, server_default="1"),
    sa.Column("assignee", sa.String(LONGEST_CONTACT)),
    sa.Column("voices", sa.Integer, nullable=False, server_default="1"),
    sa.Column("merged_into", sa.String(16)),
    # Counts the changes that a second clerk must see before making another.
    sa.Column("version", sa.Integer, nullable=False, server_default="1"),
    sa.Column("updated_at", kit.Moment, nullable=False),
    sa.Column("resolved_at", kit.Moment),
    sa.Column("hours_to_resolve", sa.Float),
    sa.Column("import_key", sa.String(64)),
    sa.Index(None, "reporter", "id"),
    sa.Index(None, "filed_at"),
    sa.Index(None, "resolved_at"),
    sa.Index(None, "hours_to_resolve", "resolved_at"),
    sa.Index(None, "latitude"),
    sa.Index(None, "merged_into"),
    sa.Index(None, "import_key", unique=True),
    # All that the queue filters or sorts by, so that it never reads a description to find a page.
    sa.Index(
        "ix_complaints_queue",
        *("status", "city_key", "area_key", "issue_type", "filed_at"),
        *("updated_at", "priority", "assignee", "voices"),
    ),
)

entries = sa.Table(
    "complaint_entries",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("complaint_id", sa.ForeignKey(complaints.c.id), nullable=False),
    sa.Column("at", kit.Moment, nullable=False),
    sa.Column("actor", sa.String(LONGEST_CONTACT), nullable=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("audience", sa.String(16), nullable=False),
    sa.Column("old", sa.Text),
    sa.Column("new", sa.Text),
    sa.Column("note", sa.Text),
    sa.Index(None, "complaint_id", "id"),
)

supporters = sa.Table(
    "complaint_supporters",
    kit.metadata,
    sa.Column("complaint_id", sa.ForeignKey(complaints.c.id), primary_key=True),
    sa.Column("person", sa.String(160), primary_key=True),
    sa.Index(None, "person"),
)

photos = sa.Table(
    "complaint_photos",
    kit.metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("complaint_id", sa.ForeignKey(complaints.c.id)),  # null while it is in a draft
    sa.Column("person", sa.String(160), nullable=False),
    sa.Column("added_at", kit.Moment, nullable=False),
    sa.Column("jpeg", sa.LargeBinary, nullable=False),
    sa.Index(None, "complaint_id", "added_at"),
    sa.Index(None, "person"),
)
