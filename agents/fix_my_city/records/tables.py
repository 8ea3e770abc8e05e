"""The desk's tables. The text index differs by database; `search.py` describes it."""

import sqlalchemy as sa

from agents.fix_my_city.draft import LONGEST_CODE, LONGEST_CONTACT, LONGEST_PLACE, LONGEST_TIME
from app import kit

LONGEST_NAME = 80
# SQLite holds text of any length, so its column has stayed as it was first made.
_CODE = sa.String(LONGEST_CODE).with_variant(sa.String(16), "sqlite")

complaints = sa.Table(
    "complaints",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("reference", sa.String(16), nullable=False, unique=True),
    sa.Column("reporter", sa.String(160), nullable=False),
    sa.Column("city", sa.String(LONGEST_PLACE), nullable=False),
    sa.Column("area", sa.String(LONGEST_PLACE), nullable=False),
    sa.Column("issue_type", _CODE, nullable=False),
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
    sa.Column("language", sa.String(8), nullable=False, server_default="en"),
    sa.Column("answers", sa.JSON(none_as_null=True)),
    sa.Column("is_approximate", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("square", sa.BigInteger),  # see squares.py
    # Of people whom we cannot tell apart: those of a file, or of another system.
    sa.Column("unnamed_voices", sa.Integer, nullable=False, server_default="0"),
    sa.Column("more_words", sa.Text, nullable=False, server_default=""),  # for search alone
    sa.Index(None, "reporter", "id"),
    sa.Index(None, "filed_at", "issue_type"),
    sa.Index("ix_complaints_resolved", "status", "resolved_at", "issue_type"),
    sa.Index("ix_complaints_duration", "status", "hours_to_resolve", "resolved_at", "issue_type"),
    sa.Index("ix_complaints_tally", "status", "issue_type", "filed_at", "assignee"),
    sa.Index("ix_complaints_priority", "priority", "status", "issue_type"),
    sa.Index(
        "ix_complaints_map",
        *("square", "status", "issue_type", "filed_at", "priority", "assignee"),
        *("city_key", "area_key"),
    ),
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
    sa.Column("supporter", sa.String(160)),  # whose comment it is, if not the reporter's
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

services = sa.Table(
    "complaint_services",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("code", sa.String(LONGEST_CODE), nullable=False, unique=True),
    sa.Column("name", sa.String(LONGEST_NAME), nullable=False),
    sa.Column("department", sa.String(LONGEST_NAME), nullable=False),
    sa.Column("deadline_days", sa.Integer),
    sa.Column("examples", sa.JSON, nullable=False),
    sa.Column("questions", sa.JSON, nullable=False),
    sa.Column("is_offered", sa.Boolean, nullable=False),
)

answers = sa.Table(
    "complaint_answers",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("questions", sa.JSON, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
)

templates = sa.Table(
    "complaint_templates",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("title", sa.String(LONGEST_NAME), nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("status", sa.String(16)),
)

calls = sa.Table(
    "complaint_calls",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("person", sa.String(160), nullable=False),
    sa.Column("contact", sa.String(LONGEST_CONTACT), nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("about", sa.Text),
    sa.Column("reference", sa.String(16)),
    sa.Column("asked_at", kit.Moment, nullable=False),
    sa.Column("done_at", kit.Moment),
    sa.Column("done_by", sa.String(LONGEST_CONTACT)),
    sa.Index(None, "person"),
    sa.Index(None, "done_at"),
)

subscriptions = sa.Table(
    "complaint_subscriptions",
    kit.metadata,
    sa.Column("token", sa.String(64), primary_key=True),
    sa.Column("complaint_id", sa.ForeignKey(complaints.c.id), nullable=False),
    sa.Column("person", sa.String(160), nullable=False),
    sa.Column("email", sa.String(LONGEST_CONTACT), nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("asked_at", kit.Moment, nullable=False),
    sa.Column("is_confirmed", sa.Boolean, nullable=False),
    sa.Index(None, "complaint_id"),
    sa.Index(None, "person"),
)

outbox = sa.Table(
    "complaint_outbox",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("channel", sa.String(16), nullable=False),
    sa.Column("address", sa.String(LONGEST_CONTACT), nullable=False),  # blank for the webhook
    sa.Column("reference", sa.String(16), nullable=False),  # blank for a call back
    sa.Column("token", sa.String(64)),  # of the subscription that it is for
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("written_at", kit.Moment, nullable=False),
    sa.Column("due_at", kit.Moment),  # null once it has been refused for good
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("error", sa.Text),
    sa.Index(None, "channel", "due_at"),
    sa.Index(None, "reference", "address"),
    sqlite_autoincrement=True,  # or a new message could take the id of one that is being sent
)

# What the geocoder has said, and what it has yet to be asked.
places = sa.Table(
    "complaint_places",
    kit.metadata,
    sa.Column("city_key", sa.String(LONGEST_PLACE), primary_key=True),
    sa.Column("area_key", sa.String(LONGEST_PLACE), primary_key=True),
    sa.Column("words", sa.Text, nullable=False),
    sa.Column("due_at", kit.Moment, index=True),  # null once it has answered
    sa.Column("asked_at", kit.Moment, index=True),
    sa.Column("latitude", sa.Float),
    sa.Column("longitude", sa.Float),
)
