"""A spec's text as the names, comments and strings of a compiled language."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable

_LONGEST_NAME = 40
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def words(text: str, otherwise: str) -> list[str]:
    """Lower-case ASCII, and a letter first."""
    plain = unicodedata.normalize("NFKD", text.replace("ß", "ss"))
    plain = "".join(one for one in plain if not unicodedata.combining(one))
    found = " ".join(_WORD.findall(plain)).lower()
    if not found[:1].isalpha():
        found = f"{otherwise} {found}"
    return textwrap.wrap(found, _LONGEST_NAME)[0].split()


class Names:
    """One scope's identifiers."""

    def __init__(self, spell: Callable[[list[str]], str], reserved: Iterable[str] = ()) -> None:
        self._spell, self._reserved = spell, frozenset(reserved)
        self._taken = set(self._reserved)
        self._repeats: Counter[str] = Counter()

    def new(self, text: str, otherwise: str, ending: str = "") -> str:
        """`otherwise` stands in for, or is added to, a text that cannot be a name as it is."""
        parts = words(text, otherwise)
        stem = self._spell(parts)
        if stem + ending in self._reserved:
            stem = self._spell([*parts, otherwise])
        return self.claim(stem + ending)

    def claim(self, identifier: str) -> str:
        """It, or else it with a number."""
        name = identifier
        while name in self._taken:
            self._repeats[identifier] += 1
            name = f"{identifier}{self._repeats[identifier] + 1}"
        self._taken.add(name)
        return name


def comment_lines(text: str, width: int) -> list[str]:
    """One paragraph, with nothing that could end a line or turn its direction."""
    plain = "".join(one if one.isprintable() else " " for one in text)
    single_spaced = " ".join(plain.split())
    return textwrap.wrap(single_spaced, width, break_long_words=False, break_on_hyphens=False)


def quoted(text: str, escape: Callable[[int], str]) -> str:
    """`escape` spells a code point that does not print."""
    spelt = (_ESCAPES.get(one) or (one if one.isprintable() else escape(ord(one))) for one in text)
    return f'"{"".join(spelt)}"'
