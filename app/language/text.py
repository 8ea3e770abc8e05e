"""Text as words, in any script."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

_TOKEN = regex.compile(
    r"\d++(?:[.,:/]\d++|-\d++(?=-\d)|(?<=-\d\d?)-\d++)*+(?:(?:st|nd|rd|th)\b)?"
    r"|[\p{L}\p{M}][\p{L}\p{M}\d\u200c\u200d]*+(?:['\u2019]\p{L}++)*+"
    r"|[\p{Sc}\p{No}%&]",
    regex.IGNORECASE,
)
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_UNSPOKEN = dict.fromkeys(map(ord, "'\u2019\u200c\u200d"))
# Only Latin accents: in other scripts a combining mark is a vowel.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


class Token(NamedTuple):
    text: str
    key: str
    """Without case, accents or apostrophes, and with ASCII digits."""
    start: int
    end: int
    gap: str
    """The punctuation between it and the token before."""

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper()


def plain_words(text: str) -> str:
    """Lower case, without punctuation or apostrophes: "That's it!" becomes "thats it"."""
    return " ".join(_WORD.findall(text.lower().translate(_UNSPOKEN)))


def tokens_of(text: str) -> list[Token]:
    tokens, last = [], 0
    for found in _TOKEN.finditer(text):
        gap = text[last : found.start()].strip(" \t")
        tokens.append(Token(found[0], _key(found[0]), found.start(), found.end(), gap))
        last = found.end()
    return tokens


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens_of(text))


def is_latin(text: str) -> bool:
    return all(letter < "\u0250" for letter in text if letter.isalpha())


@lru_cache(maxsize=16384)
def _key(word: str) -> str:
    key = unicodedata.normalize("NFKD", word.casefold().translate(_UNSPOKEN)).translate(_ACCENTS)
    key = "".join(str(int(one)) if one.isdecimal() else one for one in key)
    return key.replace("\u2044", "/")
