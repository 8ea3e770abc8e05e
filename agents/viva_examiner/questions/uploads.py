"""Tells what kind of file a student has sent, and reads it."""

import io
import re
import zipfile
from contextlib import suppress
from pathlib import PurePath

from agents.viva_examiner.questions import anki_package, flash_cards
from agents.viva_examiner.questions.bank import is_a_heading, read_bank
from agents.viva_examiner.questions.documents import read_word_file, text_of_pdf
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.questions.notes import read_notes
from app import kit

LARGEST_FILE_MIB = 20
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_ZIP = b"PK\x03\x04"
_OTHER_DOCUMENTS = (_ZIP, b"\xd0\xcf\x11\xe0", b"{\\rtf")


def read_upload(name: str, content: bytes) -> Material:
    """This blocks."""
    if len(content) > LARGEST_FILE_MIB * 2**20:
        raise kit.TooLarge(
            f"The file is larger than {LARGEST_FILE_MIB} MiB. Split it, or export it without media."
        )
    if not content.strip():
        raise kit.BadInput("The file is empty.")
    ending = PurePath(name).suffix.lower()
    if content.startswith(_ZIP):
        return _read_archive(ending, content)
    if b"%PDF-" in content[:1024]:
        return read_notes(text_of_pdf(content))
    if ending == ".pdf":
        raise kit.BadInput("The file is named as a PDF, but is not one.")
    text = None if content.startswith(_OTHER_DOCUMENTS) else kit.text_in(content)
    if text is not None:
        return _read_text(ending, content, text)
    if ending in _SHEETS:
        return read_bank(content)  # which says why not
    if content.startswith(_OTHER_DOCUMENTS):
        raise _another_document()
    raise kit.BadInput("The file is not text, or of a kind that can be read. Save text as UTF-8.")


def _read_archive(ending: str, content: bytes) -> Material:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        kind = "Anki package" if ending in (".apkg", ".colpkg") else "office document"
        raise kit.BadInput(f"The {kind} is damaged or cut short. Save it again.") from None
    with archive:
        names = set(archive.namelist())
        if not names.isdisjoint(anki_package.COLLECTIONS):
            return anki_package.read_package(archive)
    if "word/document.xml" in names:
        return read_word_file(content)
    if "xl/workbook.xml" not in names and ending not in _SHEETS:
        raise _another_document()
    try:
        return read_bank(content)
    except kit.BadInput:
        if cards := flash_cards.read_columns(content):
            return cards
        raise


def _read_text(ending: str, content: bytes, text: str) -> Material:
    if flash_cards.is_from_anki(text):
        return flash_cards.read_anki_text(text)
    if ending in (".md", ".markdown"):
        return read_notes(text)
    try:
        return read_bank(content)  # a spreadsheet also saves its rows as .txt
    except kit.BadInput:
        if ending not in _SHEETS:
            return flash_cards.read_pairs(text) or read_notes(text)
        with suppress(kit.BadInput):
            if cards := flash_cards.read_columns(content):
                return cards
        if _is_quizlets(text) and (cards := flash_cards.read_pairs(text)):
            return cards
        raise


def _is_quizlets(text: str) -> bool:
    """Its commas are not quoted, so a sheet of two columns seems to have more on some rows."""
    lines = text.strip().splitlines()
    has_two_cells = all(len(re.split(r",(?! )", line)) <= 2 for line in lines)
    cells = (cell.strip(' "') for line in lines[:5] for cell in re.split("[,;\t]", line))
    return has_two_cells and not any(map(is_a_heading, cells)) and "\t" not in text


def _another_document() -> kit.BadInput:
    return kit.BadInput(
        "That kind of archive or office document cannot be read. Save it as .docx, .xlsx or PDF."
    )
