"""Reads CSV and .xlsx as people save them, and writes CSV that a spreadsheet will not run."""

import _csv
import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from app.decoding import text_in
from app.errors import BadInput, TooLarge
from app.kit.workbooks import Records, sheets_in

_SEPARATORS = ",;\t|"
_MOST_ROWS_ABOVE_THE_HEADER = 50
_WORKBOOK, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Leading apostrophes are part of it, so that text which began with one comes back as it was.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r])")


@dataclass(frozen=True)
class SheetRow:
    line: int
    """Where it starts in the file, counting from 1."""
    cells: dict[str, str]
    """By column, trimmed. A column that the file lacks is blank."""
    problem: str | None = None
    """Why its cells cannot be trusted."""


@dataclass(frozen=True)
class Sheet:
    headings: dict[str, str]
    """The file's own heading for each column that it has."""
    ignored: list[str]
    rows: list[SheetRow]
    header: list[str] = field(default_factory=list)
    """Every heading, for someone to choose among."""


@dataclass(frozen=True)
class _Table:
    """One way to read a file: a row taken for its header, and what lies below that."""

    line: int
    header: list[str]
    below: Records
    separator: str = ""


def read_sheet(
    content: bytes,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
    most_rows: int,
    chosen: Mapping[str, str] = {},
) -> Sheet:
    """`columns` gives the other headings that each may go by, likeliest first. This blocks.

    The encoding, the separator or the workbook's sheet are found, a title above the header and
    empty rows are passed over, and the case and punctuation of a heading do not matter. `chosen`
    has the heading that someone picked for a column, or a blank to leave it out.
    """
    names = {name: [name, *others] for name, others in columns.items() if name not in chosen}
    names = {name: [one] for name, one in chosen.items() if one and name in columns} | names
    names = {name: [*map(_plain, headings)] for name, headings in names.items()}
    tables = _in_workbook(content) if content.startswith(_WORKBOOK) else _in_text(_decoded(content))
    if not (table := max(tables, key=lambda one: _merit(one, names), default=None)):
        raise BadInput("The file is empty.")
    header, places = table.header, _places(table.header, names)
    for name in required:
        if name not in places:
            others = ", ".join(f"“{one}”" for one in columns[name][:3])
            hint = f" (or {others})" if others else ""
            raise BadInput(f"The file needs a header row with a column named “{name}”{hint}.")
    for name, place in places.items():
        if [_plain(heading) for heading in header].count(_plain(header[place])) > 1:
            raise BadInput(f"Two columns are headed “{header[place]}”. Keep one as the {name}.")
    rows: list[SheetRow] = []
    for line, cells in table.below:
        if not any(cells) or cells == header:
            continue
        if len(rows) == most_rows:
            raise TooLarge(f"The file has more than {most_rows:,} rows. Split it.")
        problem = None
        if (mark := table.separator) and any(cells[len(header) :]):
            problem = f"It has more cells than the header. Text with a {mark!r} needs quotes."
        found = {name: _unguarded(cells[at]) for name, at in places.items() if at < len(cells)}
        rows.append(SheetRow(line, dict.fromkeys(columns, "") | found, problem))
    ignored = [one for place, one in enumerate(header) if one and place not in places.values()]
    headings = {name: header[places[name]] for name in columns if name in places}
    return Sheet(headings, ignored, rows, [one for one in header if one])


def read_rows(content: bytes, most_rows: int) -> list[tuple[int, list[str]]]:
    """The rows of a file that has no header, each with its line. This blocks.

    Of the separators or the workbook's sheets, the one that gives most rows of two cells is taken.
    """
    if content.startswith(_WORKBOOK):
        readings = sheets_in(content)
    else:
        text = _decoded(content)
        lines = list(islice(_lines(text), _MOST_ROWS_ABOVE_THE_HEADER))
        likeliest = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
        readings = [_records(text, likeliest, after=0)]
    filled = (((at, row) for at, row in records if any(row)) for records in readings)
    rows = max(
        (list(islice(one, most_rows + 1)) for one in filled),
        key=lambda found: sum(sum(map(bool, row)) > 1 for _, row in found),
        default=[],
    )
    if len(rows) > most_rows:
        raise TooLarge(f"The file has more than {most_rows:,} rows. Split it.")
    return [(line, [*map(_unguarded, cells)]) for line, cells in rows]


def csv_lines(rows: Iterable[Iterable[str | float | None]], starts_file: bool = False) -> bytes:
    """Text that would be taken for a formula gets an apostrophe, which `read_sheet` takes off."""
    lines = io.StringIO()
    # Quoted, or a spreadsheet that splits at semicolons would find a formula inside a cell.
    writer = csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return lines.getvalue().encode("utf-8-sig" if starts_file else "utf-8")


def _decoded(content: bytes) -> str:
    if content.startswith(_OLD_WORKBOOK):
        raise BadInput("That is an old workbook, or has a password. Save it as plain .xlsx first.")
    if (text := text_in(content)) is None:
        raise BadInput("The file is not text in a known encoding. Save it as “CSV UTF-8”.")
    return text.rstrip("\x1a\0")  # DOS ends a file so


def _in_text(text: str) -> Iterator[_Table]:
    start = text[: csv.field_size_limit()]
    for separator in _SEPARATORS:
        for line, words in enumerate(islice(_lines(start), _MOST_ROWS_ABOVE_THE_HEADER), 1):
            if any(cells := _trimmed(next(_reader([words], separator), []))):
                yield _Table(line, cells, _records(text, separator, after=line), separator)


def _in_workbook(content: bytes) -> Iterator[_Table]:
    for records in sheets_in(content):
        early = list(islice(records, _MOST_ROWS_ABOVE_THE_HEADER))
        for at, (line, cells) in enumerate(early):
            yield _Table(line, cells, chain(early[at + 1 :], records))


def _merit(table: _Table, names: Mapping[str, Sequence[str]]) -> tuple[int, int, int]:
    """The header names the most columns. Where none is known, it is the first of the widest."""
    known = len(_places(table.header, names))
    return known, 0 if known else sum(map(bool, table.header)), -table.line


def _places(header: list[str], names: Mapping[str, Sequence[str]]) -> dict[str, int]:
    headings = {_plain(one): at for at, one in reversed(list(enumerate(header))) if one}
    places: dict[str, int] = {}
    for name, known in names.items():
        found = (headings[one] for one in known if one in headings)
        if (place := next((at for at in found if at not in places.values()), None)) is not None:
            places[name] = place
    return places


def _records(text: str, separator: str, after: int) -> Records:
    """Each record below line `after`, with the line on which it starts."""
    # A record that swallows this last line has a quote that never closes.
    lines = [*islice(_lines(text), after, None), "\n", "\uffff"]
    reader = _reader(lines, separator)
    line = after + 1
    try:
        for cells in reader:
            if cells == ["\uffff"]:
                return
            if cells and cells[-1].endswith("\uffff"):
                raise csv.Error
            yield line, _trimmed(cells)
            line = after + reader.line_num + 1
    except csv.Error:
        raise BadInput(f"Line {line} has a quotation mark that is never closed.") from None


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline=None)


def _reader(lines: Iterable[str], separator: str) -> "_csv.Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _trimmed(cells: list[str]) -> list[str]:
    return [cell.replace("\0", "").strip() for cell in cells]


def _plain(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", heading[:100].casefold())  # so that accents drop out
    return "".join(filter(str.isalnum, letters)) or letters


def _unguarded(cell: str) -> str:
    return cell[1:].strip() if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
