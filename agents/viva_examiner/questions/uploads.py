"""Tells what kind of file a student has sent, and reads it."""

import io
import time
from contextlib import suppress
from pathlib import PurePath

from agents.viva_examiner.questions.bank import read_bank
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.questions.notes import read_notes
from app import kit

LARGEST_FILE_MIB = 20
MOST_PAGES = 500
MOST_CHARACTERS = 1_000_000
_LONGEST_READING_S = 60
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_TOO_MUCH_TEXT = f"The notes have more than {MOST_CHARACTERS:,} characters. Split them."


def read_upload(name: str, content: bytes) -> Material:
    """This blocks."""
    if len(content) > LARGEST_FILE_MIB * 2**20:
        raise kit.TooLarge(f"The file is larger than {LARGEST_FILE_MIB} MiB. Split it.")
    if not content.strip():
        raise kit.BadInput("The file is empty.")
    ending = PurePath(name).suffix.lower()
    if b"%PDF-" in content[:1024]:
        return read_notes(_text_of_pdf(content))
    if ending == ".pdf":
        raise kit.BadInput("The file is named as a PDF, but is not one.")
    if ending in _SHEETS:
        return read_bank(content)
    if content.startswith(_DOCUMENTS):
        raise kit.BadInput("That is an office document. Save it as PDF, text or CSV first.")
    if ending != ".md":
        with suppress(kit.BadInput):  # a spreadsheet saves tab-separated rows as .txt
            return read_bank(content)
    if (text := kit.text_in(content)) is None:
        raise kit.BadInput("The file is not text, Markdown, CSV or PDF. Save text as UTF-8.")
    if len(text) > MOST_CHARACTERS:
        raise kit.TooLarge(_TOO_MUCH_TEXT)
    return read_notes(text)


def _text_of_pdf(content: bytes) -> str:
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
                raise kit.TooLarge(_TOO_MUCH_TEXT)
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
