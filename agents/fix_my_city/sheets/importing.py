"""Complaints from a spreadsheet. A preview and an import are the same reading of the same file."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city import categories
from agents.fix_my_city.office import services
from agents.fix_my_city.records.history import Entry
from agents.fix_my_city.records.tables import complaints, entries
from agents.fix_my_city.references import new_reference
from agents.fix_my_city.sheets import dates
from agents.fix_my_city.sheets.columns import DATES, NEEDED, other_names
from agents.fix_my_city.sheets.rows import read_row
from agents.fix_my_city.text import storable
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
    repeats: list[Problem]
    """The rows that repeat an earlier one."""
    sample: list[dict[str, Any]]
    headings: dict[str, str]
    ignored: list[str]
    header: list[str]
    """Every heading in the file."""
    columns: list[str]
    """Ours, for each of which a heading may be chosen."""
    missing: list[str]
    """`what`, `where` or both, when no column says it. No row is read then."""
    needs_date_order: bool


@dataclass
class _Line:
    number: int
    cells: dict[str, str]
    row: dict[str, Any]
    keys: list[str]

    @property
    def label(self) -> str:
        """The words that its type is read from."""
        return self.cells["issue_type"] or self.cells["description"]


async def run(
    content: bytes,
    order: dates.DateOrder | None,
    zone: tzinfo | None,
    clerk: str | None,
    chosen: Mapping[str, str] = {},
    city: str = "",
) -> Outcome:
    """Without a `clerk` nothing is stored. One that was cut short can simply be run again."""
    columns = await asyncio.to_thread(other_names, "columns")
    sheet = await asyncio.to_thread(kit.read_sheet, content, columns, (), MOST_ROWS, chosen)
    missing = [need for need, any_of in NEEDED.items() if sheet.headings.keys().isdisjoint(any_of)]
    if missing and clerk:
        raise kit.BadInput(f"No column says {' or '.join(missing)} the problem is. Choose one.")
    rows = [] if missing else sheet.rows
    written = [row.cells[name] for row in rows for name in DATES]
    order = order or await asyncio.to_thread(dates.order_in, written)
    needs_date_order = not order and await asyncio.to_thread(any, map(dates.is_ambiguous, written))
    lines, problems, repeats = await asyncio.to_thread(_read, rows, order, zone, city)
    fresh: list[_Line] = []
    for batch in _batches(lines):
        fresh += await _not_yet_stored(batch)
    await _classify(fresh, len(fresh) if clerk else MOST_PREVIEWED)
    new = len(fresh)
    if clerk:
        new = sum([await _store(batch, clerk) for batch in _batches(fresh)])
        await _drop_broken_merges()
        await _count_merged_voices_once(fresh)
    return Outcome(
        new=new,
        known=len(rows) - len(problems) - new,
        failed=len(problems),
        problems=problems[:MOST_PROBLEMS_LISTED],
        repeats=repeats[:MOST_PROBLEMS_LISTED],
        sample=[
            {"line": line.number} | {name: line.row[name] for name in _PREVIEWED}
            for line in fresh[:MOST_PREVIEWED]
        ],
        headings=sheet.headings,
        ignored=sheet.ignored,
        header=sheet.header,
        columns=list(columns),
        missing=missing,
        needs_date_order=needs_date_order,
    )


def _read(
    rows: list[kit.SheetRow], order: dates.DateOrder | None, zone: tzinfo | None, city: str
) -> tuple[list[_Line], list[Problem], list[Problem]]:
    lines: dict[str, _Line] = {}
    problems, repeats = [], []
    for row in rows:
        try:
            if row.problem:
                raise ValueError(row.problem)
            line = _Line(row.line, row.cells, *read_row(row.cells, order, zone, city))
            first = lines.setdefault(line.keys[0], line)
            is_same = all(first.row[name] == line.row[name] for name in ("description", "area_key"))
            if row.cells["reference"] and not is_same:
                raise ValueError(f"Line {first.number} has the same reference.")
            if first is not line:
                repeats.append(Problem(line=row.line, message=f"It repeats line {first.number}."))
        except ValueError as error:
            problems.append(Problem(line=row.line, message=str(error)))
    return list(lines.values()), problems, repeats


def _batches(lines: list[_Line]) -> list[list[_Line]]:
    return [lines[at : at + _ROWS_AT_A_TIME] for at in range(0, len(lines), _ROWS_AT_A_TIME)]


async def _not_yet_stored(batch: list[_Line]) -> list[_Line]:
    keys = [key for line in batch for key in line.keys]
    identities = (complaints.c.reference, complaints.c.import_key)
    rows = await kit.query(sa.select(*identities).where(sa.or_(*(c.in_(keys) for c in identities))))
    stored = {key for row in rows for key in row}
    return [line for line in batch if stored.isdisjoint(line.keys)]


async def _classify(lines: list[_Line], count: int) -> None:
    """Another system's category, or else the description, is matched to our types by meaning."""
    known = (await services.by_code()).values()
    types = {name.lower(): one.code for one in known for name in (one.name, one.code)}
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
    return dict(Entry(actor=clerk, kind="imported", new=their_id))


async def _drop_broken_merges() -> None:
    """A file may hold a duplicate without the report that it was merged into."""
    kept = complaints.alias()
    exists = sa.exists().where(
        kept.c.reference == complaints.c.merged_into, kept.c.merged_into.is_(None)
    )
    merged = complaints.update().where(complaints.c.merged_into > "", ~exists)
    await kit.execute(merged.values(merged_into=None))


async def _count_merged_voices_once(fresh: list[_Line]) -> None:
    """In an export, a report's voices include those of the reports that were merged into it."""
    absorbed: Counter[str] = Counter()
    for line in fresh:
        absorbed[line.row["merged_into"]] += line.row["voices"]
    for line in fresh:
        if (reference := line.row["reference"]) and absorbed[reference]:
            own = max(1, line.row["voices"] - absorbed[reference])
            kept = complaints.update().filter_by(reference=reference)
            await kit.execute(kept.values(unnamed_voices=own))
