"""The cells of an .xlsx workbook, as the text that a CSV file of it would hold."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from app.errors import BadInput, TooLarge

LARGEST_UNPACKED_MIB = 400
MOST_COLUMNS = 500
MOST_SHEETS = 20
_LAST_ROW = 1_048_576
_LINE_END = re.compile(r"(?:_x000D_|\r)\n?")  # the first is how Excel escapes the second

Records = Iterator[tuple[int, list[str]]]


def sheets_in(content: bytes) -> list[Records]:
    """The rows of each visible sheet, with their numbers. They are read as they are asked for."""
    import openpyxl  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(one.file_size for one in archive.infolist())
        if unpacked > LARGEST_UNPACKED_MIB * 2**20:
            raise TooLarge(f"The workbook unpacks to over {LARGEST_UNPACKED_MIB} MiB. Split it.")
        with warnings.catch_warnings(action="ignore"):  # about styles, mostly
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except TooLarge:
        raise
    except Exception:  # the parser raises whatever its damaged input leads it to
        raise _unreadable() from None
    shown = [one for one in book.worksheets if one.sheet_state == "visible"]
    return [_records(one) for one in shown[:MOST_SHEETS]]


def _records(sheet: Any) -> Records:
    sheet.reset_dimensions()  # some programs state a size that is wrong
    try:
        for number, row in enumerate(sheet.iter_rows(max_row=_LAST_ROW, values_only=True), 1):
            if any(cells := [_text(one) for one in row[:MOST_COLUMNS]]):
                yield number, cells
    except Exception:
        raise _unreadable() from None


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            moment = (value + timedelta(seconds=0.5)).replace(microsecond=0)
            return moment.isoformat(" ").removesuffix(" 00:00:00")
        case date() | time():
            return value.isoformat()
        case float():
            return f"{value:.15g}"  # the digits that a spreadsheet shows
    return _LINE_END.sub("\n", str(value)).strip()


def _unreadable() -> BadInput:
    return BadInput("That workbook is damaged, or is not an .xlsx file. Save it as .xlsx or CSV.")
