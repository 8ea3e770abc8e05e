"""Reads CSV and TSV files as people save them, and writes CSV that a spreadsheet will not run."""

import _csv
import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from app.decoding import text_in
from app.errors import BadInput, TooLarge

_SEPARATORS = ",;\t|"
_MOST_ROWS_ABOVE_THE_HEADER = 50
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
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


def read_sheet(
    content: bytes,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
    most_rows: int,
) -> Sheet:
    """`columns` gives the other headings that each may go by, likeliest first. This blocks.

    The encoding and the separator are found, a title above the header and empty rows are passed
    over, and the case and punctuation of a heading do not matter.
    """
    text = _decoded(content)
    separator, header_line, header = _header(text, columns, required)
    places = _places(header, columns)
    for name, place in places.items():
        if [_plain(heading) for heading in header].count(_plain(header[place])) > 1:
            raise BadInput(f"Two columns are headed “{header[place]}”. Keep one as the {name}.")
    rows: list[SheetRow] = []
    for line, cells in _records(text, separator, after=header_line):
        if not any(cells) or cells == header:
            continue
        if len(rows) == most_rows:
            raise TooLarge(f"The file has more than {most_rows:,} rows. Split it.")
        problem = None
        if any(cells[len(header) :]):
            problem = f"It has more cells than the header. Text with a {separator!r} needs quotes."
        found = {name: _unguarded(cells[at]) for name, at in places.items() if at < len(cells)}
        rows.append(SheetRow(line, dict.fromkeys(columns, "") | found, problem))
    ignored = [one for place, one in enumerate(header) if one and place not in places.values()]
    return Sheet({name: header[place] for name, place in places.items()}, ignored, rows)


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
    if content.startswith(_WORKBOOKS):
        raise BadInput("That is a workbook, not a CSV file. Save it as “CSV UTF-8” first.")
    if (text := text_in(content)) is None:
        raise BadInput("The file is not text in a known encoding. Save it as “CSV UTF-8”.")
    return text.rstrip("\x1a\0")  # DOS ends a file so


def _header(
    text: str, columns: Mapping[str, Sequence[str]], required: Collection[str]
) -> tuple[str, int, list[str]]:
    """The separator, line and cells of the early row that names the most columns."""
    if not text.strip():
        raise BadInput("The file is empty.")
    start = text[: csv.field_size_limit()]
    candidates = [
        (separator, line, cells)
        for separator in _SEPARATORS
        for line, words in enumerate(islice(_lines(start), _MOST_ROWS_ABOVE_THE_HEADER), 1)
        for cells in [_trimmed(next(_reader([words], separator), []))]
    ]
    best = max(candidates, key=lambda one: (len(_places(one[2], columns)), -one[1]))
    found = _places(best[2], columns)
    for name in required:
        if name not in found:
            others = ", ".join(f"“{one}”" for one in columns[name][:3])
            hint = f" (or {others})" if others else ""
            raise BadInput(f"The file needs a header row with a column named “{name}”{hint}.")
    return best


def _places(header: list[str], columns: Mapping[str, Sequence[str]]) -> dict[str, int]:
    headings = [_plain(heading) for heading in header]
    places: dict[str, int] = {}
    for name, others in columns.items():
        known = (headings.index(one) for one in map(_plain, (name, *others)) if one in headings)
        if (place := next((at for at in known if at not in places.values()), None)) is not None:
            places[name] = place
    return places


def _records(text: str, separator: str, after: int) -> Iterator[tuple[int, list[str]]]:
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
    return "".join(filter(str.isalnum, heading[:100].casefold()))


def _unguarded(cell: str) -> str:
    return cell[1:].strip() if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
