"""A city's own services, roles, answers, the map, and messages to residents."""

import math
import re

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_SERVICES = {
    "pothole": "Roads",
    "garbage": "Waste",
    "streetlight": "Lighting",
    "water": "Water",
    "noise": "Environment",
    "other": "General",
}
_SEARCHED = "description area city issue_type user_contact city_key area_key more_words".split()
_INDEXES = {
    "filed_at_issue_type": "filed_at issue_type",
    "resolved": "status resolved_at issue_type",
    "duration": "status hours_to_resolve resolved_at issue_type",
    "tally": "status issue_type filed_at assignee",
    "priority": "priority status issue_type",
    "map": "square status issue_type filed_at priority assignee city_key area_key",
}
_MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("accounts", sa.Column("departments", sa.JSON))  # null is an administrator
    op.add_column("complaint_entries", sa.Column("supporter", sa.String(160)))
    _drop_text_index()
    _extend_complaints()
    _fill_in_earlier_rows()
    _count_each_person_once()
    _index_text()
    _create_office()
    _create_messages()


def _is_postgres() -> bool:
    return op.get_bind().dialect.name == "postgresql"


def _drop_text_index() -> None:
    if _is_postgres():
        op.drop_column("complaints", "complaint_search")
        return
    for name in ("insert", "delete", "update"):
        op.execute(f"DROP TRIGGER complaint_search_{name}")
    op.execute("DROP TABLE complaint_search")


def _extend_complaints() -> None:
    if _is_postgres():
        op.alter_column("complaints", "issue_type", type_=sa.String(40))
    for column in (
        sa.Column("language", sa.String(8), nullable=False, server_default="en"),
        sa.Column("answers", sa.JSON),
        sa.Column("is_approximate", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("square", sa.BigInteger),
        sa.Column("unnamed_voices", sa.Integer, nullable=False, server_default="0"),
        sa.Column("more_words", sa.Text, nullable=False, server_default=""),
    ):
        op.add_column("complaints", column)
    for name in ("filed_at", "resolved_at", "hours_to_resolve_resolved_at"):
        op.drop_index(f"ix_complaints_{name}", "complaints")
    for name, columns in _INDEXES.items():
        op.create_index(f"ix_complaints_{name}", "complaints", columns.split())


def _fill_in_earlier_rows() -> None:
    connection = op.get_bind()
    wanted = "SELECT id, latitude, longitude, user_contact FROM complaints"
    if not (rows := connection.execute(sa.text(wanted)).all()):
        return
    words = {row.id: [_digits_of(row.user_contact)] for row in rows}
    told = (
        'SELECT complaint_id, "new", note FROM complaint_entries'
        " WHERE kind IN ('voice', 'comment') ORDER BY id"
    )
    for entry in connection.execute(sa.text(told)):
        words[entry.complaint_id] += [entry.note, entry.new, _digits_of(entry.new)]
    connection.execute(
        sa.text("UPDATE complaints SET square = :square, more_words = :words WHERE id = :id"),
        [
            {
                "id": row.id,
                "square": None if row.latitude is None else _square_at(row.latitude, row.longitude),
                "words": " ".join(filter(None, words[row.id]))[:60_000],
            }
            for row in rows
        ],
    )


# These two are the desk's own rules as they stand at this revision, which must not move with them.
def _digits_of(contact: str | None) -> str:
    found = re.findall(r"\d(?:[ ().-]{0,2}\d){5,14}", contact or "")
    numbers = (re.sub(r"\D", "", one) for one in found)
    return " ".join(form for one in numbers for form in sorted({one, one[-10:]}))


def _square_at(latitude: float, longitude: float) -> int:
    north = math.radians(max(-85.0511, min(latitude, 85.0511)))
    shares = longitude / 360 + 0.5, (1 - math.asinh(math.tan(north)) / math.pi) / 2
    column, row = (f"{max(0, min(int(share * 2**24), 2**24 - 1)):b}" for share in shares)
    return int(column, 4) + 2 * int(row, 4)


def _count_each_person_once() -> None:
    """Merges used to add counts up, so that one person could count twice, or not at all."""
    supporters = "SELECT count(*) FROM complaint_supporters WHERE complaint_id = complaints.id"
    absorbed = (
        "SELECT coalesce(sum(voices), 0) FROM complaints AS m"
        " WHERE m.merged_into = complaints.reference"
    )
    op.execute(
        f"UPDATE complaints SET unnamed_voices = voices - ({supporters}) - ({absorbed})"
        " WHERE reporter = ''"
    )
    op.execute(
        "UPDATE complaints SET unnamed_voices = 1 WHERE reporter = '' AND unnamed_voices < 1"
    )
    is_member = "(m.id = complaints.id OR m.merged_into = complaints.reference)"
    op.execute(
        f"UPDATE complaints SET voices = (SELECT sum(unnamed_voices) FROM complaints AS m"
        f" WHERE {is_member}) + (SELECT count(*) FROM (SELECT reporter FROM complaints AS m"
        f" WHERE {is_member} AND reporter <> '' UNION SELECT person FROM complaints AS m"
        f" JOIN complaint_supporters ON complaint_id = m.id WHERE {is_member}) AS people)"
        " WHERE voices <> 1 OR id IN (SELECT complaint_id FROM complaint_supporters)"
        " OR id IN (SELECT complaint_id FROM complaint_entries WHERE kind = 'absorbed')"
    )


def _index_text() -> None:
    if _is_postgres():
        text = " || ' ' || ".join(f"coalesce({column}, '')" for column in _SEARCHED)
        op.execute(
            "ALTER TABLE complaints ADD COLUMN complaint_search tsvector"
            f" GENERATED ALWAYS AS (to_tsvector('english', {text})) STORED"
        )
        op.execute("CREATE INDEX complaint_search ON complaints USING gin (complaint_search)")
        return
    columns = ", ".join(_SEARCHED)
    old, new = (", ".join(f"{row}.{one}" for one in ("id", *_SEARCHED)) for row in ("old", "new"))
    add = f"INSERT INTO complaint_search (rowid, {columns}) VALUES ({new});"
    remove = (
        f"INSERT INTO complaint_search (complaint_search, rowid, {columns})"
        f" VALUES ('delete', {old});"
    )
    op.execute(
        f"CREATE VIRTUAL TABLE complaint_search USING fts5({columns}, content=complaints,"
        " content_rowid=id, tokenize=\"porter unicode61 categories 'L* N* M*'\")"
    )
    op.execute("INSERT INTO complaint_search (complaint_search) VALUES ('rebuild')")
    for name, event, steps in (
        ("insert", "INSERT", add),
        ("delete", "DELETE", remove),
        ("update", f"UPDATE OF {columns}", remove + add),
    ):
        op.execute(
            f"CREATE TRIGGER complaint_search_{name} AFTER {event} ON complaints BEGIN {steps} END"
        )


def _create_office() -> None:
    services = op.create_table(
        "complaint_services",
        sa.Column("id", sa.Integer),
        sa.Column("code", sa.String(40), nullable=False),
        sa.Column("name", sa.String(80), nullable=False),
        sa.Column("department", sa.String(80), nullable=False),
        sa.Column("deadline_days", sa.Integer),
        sa.Column("examples", sa.JSON, nullable=False),
        sa.Column("questions", sa.JSON, nullable=False),
        sa.Column("is_offered", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_services"),
        sa.UniqueConstraint("code", name="uq_complaint_services_code"),
    )
    usual = {"examples": [], "questions": [], "is_offered": True}
    op.bulk_insert(
        services,
        [
            {"code": code, "name": code.capitalize(), "department": department, **usual}
            for code, department in _SERVICES.items()
        ],
    )
    op.create_table(
        "complaint_answers",
        sa.Column("id", sa.Integer),
        sa.Column("questions", sa.JSON, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_answers"),
    )
    op.create_table(
        "complaint_templates",
        sa.Column("id", sa.Integer),
        sa.Column("title", sa.String(80), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("status", sa.String(16)),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_templates"),
    )
    op.create_table(
        "complaint_calls",
        sa.Column("id", sa.Integer),
        sa.Column("person", sa.String(160), nullable=False),
        sa.Column("contact", sa.String(320), nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("about", sa.Text),
        sa.Column("reference", sa.String(16)),
        sa.Column("asked_at", _MOMENT, nullable=False),
        sa.Column("done_at", _MOMENT),
        sa.Column("done_by", sa.String(320)),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_calls"),
        sa.Index("ix_complaint_calls_person", "person"),
        sa.Index("ix_complaint_calls_done_at", "done_at"),
    )
    op.create_table(
        "complaint_places",
        sa.Column("city_key", sa.String(200)),
        sa.Column("area_key", sa.String(200)),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("due_at", _MOMENT),
        sa.Column("asked_at", _MOMENT),
        sa.Column("latitude", sa.Float),
        sa.Column("longitude", sa.Float),
        sa.PrimaryKeyConstraint("city_key", "area_key", name="pk_complaint_places"),
        sa.Index("ix_complaint_places_due_at", "due_at"),
        sa.Index("ix_complaint_places_asked_at", "asked_at"),
    )


def _create_messages() -> None:
    op.create_table(
        "complaint_subscriptions",
        sa.Column("token", sa.String(64)),
        sa.Column("complaint_id", sa.Integer, nullable=False),
        sa.Column("person", sa.String(160), nullable=False),
        sa.Column("email", sa.String(320), nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("asked_at", _MOMENT, nullable=False),
        sa.Column("is_confirmed", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("token", name="pk_complaint_subscriptions"),
        sa.ForeignKeyConstraint(
            ["complaint_id"], ["complaints.id"], name="fk_complaint_subscriptions_complaint_id"
        ),
        sa.Index("ix_complaint_subscriptions_complaint_id", "complaint_id"),
        sa.Index("ix_complaint_subscriptions_person", "person"),
    )
    op.create_table(
        "complaint_outbox",
        sa.Column("id", sa.Integer),
        sa.Column("channel", sa.String(16), nullable=False),
        sa.Column("address", sa.String(320), nullable=False),
        sa.Column("reference", sa.String(16), nullable=False),
        sa.Column("token", sa.String(64)),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("written_at", _MOMENT, nullable=False),
        sa.Column("due_at", _MOMENT),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_outbox"),
        sa.Index("ix_complaint_outbox_channel_due_at", "channel", "due_at"),
        sa.Index("ix_complaint_outbox_reference_address", "reference", "address"),
        sqlite_autoincrement=True,
    )
