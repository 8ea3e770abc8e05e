"""Matches a name between Latin letters and the Indian scripts, however each spells it."""

import re
import unicodedata
from functools import cache

_SIGNS = {"anusvara": "n", "candrabindu": "n", "ca": "c", "nga": "n", "nya": "n", "llla": "l"}
_LETTER = re.compile(r"(?:letter|vowel sign)(?: \w+)? ([a-z]+)$")
# Tamil has one letter for k and g, and the short a is written in none of them.
_ALIKE = str.maketrans("gdbfjzsweoq", "ktppcccviuk", "ah")
_SPELLINGS = (("zh", "l"), ("ai", "e"), ("au", "o"), ("mb", "nb"), ("mp", "np"), ("y", "i"))


def sound_key(name: str) -> str:
    """The same for Kolhapur and कोल्हापूर. `name` is in lower case, without spaces."""
    sounds = "".join(map(_in_latin, unicodedata.normalize("NFC", name)))
    for written, spoken in _SPELLINGS:
        sounds = sounds.replace(written, spoken)
    return re.sub(r"(.)\1+", r"\1", sounds.translate(_ALIKE)).rstrip("iumn")


def is_indian(text: str) -> bool:
    return "\u0900" <= text[:1] <= "\u0d7f"


@cache
def _in_latin(letter: str) -> str:
    if not is_indian(letter):
        return letter
    name = unicodedata.name(letter, "").lower()
    found = _LETTER.search(name)
    return _SIGNS.get(name.rpartition(" ")[2]) or (found[1] if found else "")


def is_dravidian(text: str) -> bool:
    """Whether it is mostly in Tamil, Telugu, Kannada or Malayalam letters."""
    sample = text[:200]
    return 3 * sum("\u0b80" <= letter <= "\u0d7f" for letter in sample) > len(sample)
