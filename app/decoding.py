"""Turns a file's bytes into text."""

from contextlib import suppress

from charset_normalizer import from_bytes

# Left to choose among every code page, it takes a short Western file for Korean.
_AS_EDITORS_SAVE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def encoding_of(content: bytes) -> str | None:
    """None for what is not text in Unicode or Windows' Western code page."""
    # By its measure of mess, UTF-8 that mixes scripts, as a vocabulary list does, would lose.
    with suppress(UnicodeDecodeError):
        if not content.decode().isascii() and b"\0" not in content:
            return "utf_8_sig"
    found = from_bytes(content, cp_isolation=_AS_EDITORS_SAVE, preemptive_behaviour=False).best()
    return None if found is None else found.encoding.replace("utf_8", "utf_8_sig")


def text_in(content: bytes) -> str | None:
    encoding = encoding_of(content)
    return content.decode(encoding) if encoding else None
