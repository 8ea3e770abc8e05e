"""Reads notes from PDF and Word files."""

import io
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from agents.viva_examiner.questions.bank import read_bank
from agents.viva_examiner.questions.material import Material, tidy
from agents.viva_examiner.questions.notes import (
    MOST_CHARACTERS,
    TOO_MUCH_TEXT,
    material_in_lines,
)
from app import kit

MOST_PAGES = 500
LARGEST_UNPACKED_MIB = 100
_LONGEST_READING_S = 60
_LONGEST_BOLD_HEADING = 60


def text_of_pdf(content: bytes) -> str:
    import pypdf  # here, because few start-ups need it

    deadline = time.monotonic() + _LONGEST_READING_S
    text = ""
    try:
        pages = pypdf.PdfReader(io.BytesIO(content)).pages
        if len(pages) > MOST_PAGES:
            raise kit.TooLarge(f"The PDF has {len(pages)} pages; the limit is {MOST_PAGES}.")
        for page in pages:
            text += f"{page.extract_text()}\n"
            if len(text) > MOST_CHARACTERS:
                raise kit.TooLarge(TOO_MUCH_TEXT)
            if time.monotonic() > deadline:
                raise kit.TooLarge("The PDF takes over a minute to read. Send fewer pages.")
    except kit.TooLarge:
        raise
    except pypdf.errors.FileNotDecryptedError:
        raise kit.BadInput("The PDF has a password. Save a copy without one.") from None
    except Exception:  # a damaged file can raise nearly anything
        raise kit.BadInput("The PDF is damaged, and cannot be read.") from None
    if not text.strip():
        raise kit.BadInput("The PDF has no text. If it is a scan, run text recognition on it.")
    return text.encode(errors="ignore").decode()


def read_word_file(content: bytes) -> Material:
    import docx  # here, because few start-ups need it

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(one.file_size for one in archive.infolist()) > LARGEST_UNPACKED_MIB * 2**20:
            raise kit.TooLarge(f"The file unpacks to over {LARGEST_UNPACKED_MIB} MiB. Split it.")
    banks: list[Material] = []
    lines, length, deadline = [], 0, time.monotonic() + _LONGEST_READING_S
    try:
        for topic, line in _lines(docx.Document(io.BytesIO(content)), banks):
            lines.append((topic, line))
            length += len(line)
            if length > MOST_CHARACTERS or time.monotonic() > deadline:
                raise kit.TooLarge(TOO_MUCH_TEXT)
    except kit.TooLarge:
        raise
    except Exception:
        raise kit.BadInput("The Word file is damaged, and cannot be read.") from None
    return material_in_lines(lines, banks)


def _lines(document: Any, banks: list[Material]) -> Iterator[tuple[str, str]]:
    """Each with the heading above it. A table that is headed as a bank is goes to `banks`."""
    topic = ""
    headings = {one.style_id for one in document.styles if _is_a_heading(one.name or "")}
    for part in document.iter_inner_content():
        if hasattr(part, "rows"):
            rows = [[tidy(cell.text) for cell in row.cells] for row in part.rows]
            with suppress(kit.BadInput):
                banks.append(read_bank(kit.csv_lines(rows)))
                for question in banks[-1].questions:
                    question.topic = question.topic or topic
                continue
            for first, *rest in filter(None, rows):
                told = ", ".join(filter(None, rest))
                is_asked = first.endswith("?") or not told
                for line in (first, told) if is_asked else (f"{first}: {told}",):
                    yield topic, line
            continue
        text = tidy(part.text)
        is_bold = all(run.bold for run in part.runs if run.text.strip())
        is_bold &= len(text) <= _LONGEST_BOLD_HEADING and ": " not in text and text[-1:] != "."
        # `part.style` would search all the styles again for each paragraph.
        if text and not text.endswith("?") and (part._p.style in headings or is_bold):
            topic = text
        else:
            yield from ((topic, tidy(line)) for line in part.text.splitlines())


def _is_a_heading(style: str) -> bool:
    return style.lower().startswith(("heading", "title"))
