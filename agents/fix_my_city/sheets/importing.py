"""Complaints from a spreadsheet. A preview and an import are the same reading of the same file."""

import asyncio
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any, get_args

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city import categories
from agents.fix_my_city.draft import IssueType
from agents.fix_my_city.records.complaints import storable
from agents.fix_my_city.records.history import Entry
from agents.fix_my_city.records.tables import complaints, entries
from agents.fix_my_city.references import new_reference
from agents.fix_my_city.sheets import dates
from agents.fix_my_city.sheets.columns import COLUMNS, DATES, REQUIRED
from agents.fix_my_city.sheets.rows import read_row
from app import kit

MOST_ROWS = 200_000
MOST_CLASSIFIED = 5000
MOST_PROBLEMS_LISTED = 1000
MOST_PREVIEWED = 10
# Few, so that a resident's turn never waits long behind one statement.
_ROWS_AT_A_TIME = 50
_PREVIEWED = ("issue_type", "description", "area", "city", "status", "filed_at")


class Problem(BaseModel):
    line: int
    message: str


class Outcome(BaseModel):
    new: int
    """How many were added or, in a preview, would be."""
    known: int
    """How many are here already, or repeat an earlier row."""
    failed: int
    problems: list[Problem]
    sample: list[dict[str, Any]]
    headings: dict[str, str]
    ignored: list[str]
    needs_date_order: bool


@dataclass
class _Line:
    number: int
    cells: dict[str, str]
    row: dict[str, Any]

    @property
    def key(self) -> str:
        return str(self.row["reference"] or self.row["import_key"])

    @property
    def label(self) -> str:
        """The words that its type is read from."""
        return self.cells["issue_type"] or self.cells["description"]


async def run(
    content: bytes, order: dates.DateOrder | None, zone: tzinfo | None, clerk: str | None
) -> Outcome:
    """Without a `clerk` nothing is stored. One that was cut short can simply be run again."""
    sheet = await asyncio.to_thread(kit.read_sheet, content, COLUMNS, REQUIRED, MOST_ROWS)
    lines, problems, needs_date_order = await asyncio.to_thread(_read, sheet, order, zone)
    fresh: list[_Line] = []
    for batch in _batches(lines):
        fresh += await _not_yet_stored(batch)
    await _classify(fresh, len(fresh) if clerk else MOST_PREVIEWED)
    new = len(fresh)
    if clerk:
        new = sum([await _store(batch, clerk) for batch in _batches(fresh)])
        await _drop_broken_merges()
    return Outcome(
        new=new,
        known=len(sheet.rows) - len(problems) - new,
        failed=len(problems),
        problems=problems[:MOST_PROBLEMS_LISTED],
        sample=[
            {"line": line.number} | {name: line.row[name] for name in _PREVIEWED}
            for line in fresh[:MOST_PREVIEWED]
        ],
        headings=sheet.headings,
        ignored=sheet.ignored,
        needs_date_order=needs_date_order,
    )


def _read(
    sheet: kit.Sheet, order: dates.DateOrder | None, zone: tzinfo | None
) -> tuple[list[_Line], list[Problem], bool]:
    written = [row.cells[name] for row in sheet.rows for name in DATES]
    order = order or dates.order_in(written)
    lines: dict[str, _Line] = {}
    problems = []
    for row in sheet.rows:
        try:
            if row.problem:
                raise ValueError(row.problem)
            line = _Line(row.line, row.cells, read_row(row.cells, order, zone))
            first = lines.setdefault(line.key, line)
            if row.cells["reference"] and first.row["description"] != line.row["description"]:
                raise ValueError(f"Line {first.number} has the same reference.")
        except ValueError as error:
            problems.append(Problem(line=row.line, message=str(error)))
    return list(lines.values()), problems, not order and any(map(dates.is_ambiguous, written))


def _batches(lines: list[_Line]) -> list[list[_Line]]:
    return [lines[at : at + _ROWS_AT_A_TIME] for at in range(0, len(lines), _ROWS_AT_A_TIME)]


async def _not_yet_stored(batch: list[_Line]) -> list[_Line]:
    keys = [line.key for line in batch]
    identities = (complaints.c.reference, complaints.c.import_key)
    rows = await kit.query(sa.select(*identities).where(sa.or_(*(c.in_(keys) for c in identities))))
    stored = {key for row in rows for key in row}
    return [line for line in batch if line.key not in stored]


async def _classify(lines: list[_Line], count: int) -> None:
    """Another system's category, or else the description, is matched to our types by meaning."""
    types: dict[str, IssueType] = {name: name for name in get_args(IssueType)}
    if len({line.label for line in lines}) > MOST_CLASSIFIED:
        raise kit.TooLarge(f"More than {MOST_CLASSIFIED:,} rows have no type. Add a type column.")
    for line in lines[:count]:
        label = line.label.lower()
        if label not in types:
            types[label] = await categories.type_of(label)
        line.row["issue_type"] = types[label]


async def _store(batch: list[_Line], clerk: str) -> int:
    async def write() -> int:
        added = 0
        waiting = batch
        while waiting:  # again only for a row whose new reference turned out to be taken
            by_reference = {line.row["reference"] or new_reference(): line for line in waiting}
            rows = [line.row | {"reference": reference} for reference, line in by_reference.items()]
            insert = kit.insert(complaints).values(rows).on_conflict_do_nothing()
            stored = await kit.query(insert.returning(complaints.c.id, complaints.c.reference))
            history = [
                _entry(by_reference[row.reference], clerk) | {"complaint_id": row.id}
                for row in stored
            ]
            if history:
                await kit.execute(entries.insert().values(history))
            added += len(stored)
            waiting = await _not_yet_stored(waiting)
        return added

    return await kit.transaction(write)


def _entry(line: _Line, clerk: str) -> dict[str, Any]:
    their_id = None if line.row["reference"] else storable(line.cells["reference"]) or None
    return Entry(actor=clerk, kind="imported", new=their_id).model_dump()


async def _drop_broken_merges() -> None:
    """A file may hold a duplicate without the report that it was merged into."""
    kept = complaints.alias()
    exists = sa.exists().where(
        kept.c.reference == complaints.c.merged_into, kept.c.merged_into.is_(None)
    )
    merged = complaints.update().where(complaints.c.merged_into > "", ~exists)
    await kit.execute(merged.values(merged_into=None))
