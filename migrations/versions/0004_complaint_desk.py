"""The staff's side of complaints: history, supporters, photos and the text index."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_SEARCHED = ("description", "area", "city", "issue_type", "user_contact")


def upgrade() -> None:
    _extend_complaints()
    _index_text()
    op.create_table(
        "complaint_entries",
        sa.Column("id", sa.Integer),
        sa.Column("complaint_id", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("actor", sa.String(320), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("audience", sa.String(16), nullable=False),
        sa.Column("old", sa.Text),
        sa.Column("new", sa.Text),
        sa.Column("note", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_entries"),
        _belongs_to_a_complaint("complaint_entries"),
        sa.Index("ix_complaint_entries_complaint_id_id", "complaint_id", "id"),
    )
    op.create_table(
        "complaint_supporters",
        sa.Column("complaint_id", sa.Integer),
        sa.Column("person", sa.String(160)),
        sa.PrimaryKeyConstraint("complaint_id", "person", name="pk_complaint_supporters"),
        _belongs_to_a_complaint("complaint_supporters"),
        sa.Index("ix_complaint_supporters_person", "person"),
    )
    op.create_table(
        "complaint_photos",
        sa.Column("id", sa.String(32)),
        sa.Column("complaint_id", sa.Integer),
        sa.Column("person", sa.String(160), nullable=False),
        sa.Column("added_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_complaint_photos"),
        _belongs_to_a_complaint("complaint_photos"),
        sa.Index("ix_complaint_photos_complaint_id_added_at", "complaint_id", "added_at"),
        sa.Index("ix_complaint_photos_person", "person"),
    )


def _belongs_to_a_complaint(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_complaint_id"
    return sa.ForeignKeyConstraint(["complaint_id"], ["complaints.id"], name=name)


def _extend_complaints() -> None:
    with op.batch_alter_table("complaints") as table:
        table.add_column(sa.Column("city_key", sa.String(200), nullable=False, server_default=""))
        table.add_column(sa.Column("area_key", sa.String(200), nullable=False, server_default=""))
        table.add_column(sa.Column("latitude", sa.Float))
        table.add_column(sa.Column("longitude", sa.Float))
        table.add_column(
            sa.Column("source", sa.String(16), nullable=False, server_default="resident")
        )
        table.add_column(sa.Column("priority", sa.Integer, nullable=False, server_default="1"))
        table.add_column(sa.Column("assignee", sa.String(320)))
        table.add_column(sa.Column("voices", sa.Integer, nullable=False, server_default="1"))
        table.add_column(sa.Column("merged_into", sa.String(16)))
        table.add_column(sa.Column("version", sa.Integer, nullable=False, server_default="1"))
        table.add_column(sa.Column("updated_at", sa.DateTime(timezone=True)))
        table.add_column(sa.Column("resolved_at", sa.DateTime(timezone=True)))
        table.add_column(sa.Column("hours_to_resolve", sa.Float))
        table.add_column(sa.Column("import_key", sa.String(64)))
    _fill_in_earlier_rows()
    with op.batch_alter_table("complaints") as table:
        table.alter_column("updated_at", nullable=False)
        for columns in ("filed_at", "resolved_at", "hours_to_resolve resolved_at", "latitude"):
            table.create_index(f"ix_complaints_{columns.replace(' ', '_')}", columns.split())
        table.create_index("ix_complaints_merged_into", ["merged_into"])
        table.create_index("ix_complaints_import_key", ["import_key"], unique=True)
        queue = "status city_key area_key issue_type filed_at updated_at priority assignee voices"
        table.create_index("ix_complaints_queue", queue.split())


def _fill_in_earlier_rows() -> None:
    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT id, city, area FROM complaints")).all()
    if not rows:
        return
    # Imported here, because a new database has no need of the gazetteer that this loads.
    from agents.fix_my_city.records.place_keys import place_keys

    connection.execute(
        sa.text(
            "UPDATE complaints SET updated_at = filed_at, city_key = :city_key,"
            " area_key = :area_key WHERE id = :id"
        ),
        [{"id": row.id, **place_keys(row.city, row.area)} for row in rows],
    )


def _index_text() -> None:
    if op.get_bind().dialect.name == "postgresql":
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
    # Marks (M*) count as letters, or words in Indian scripts would fall apart at each vowel.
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
