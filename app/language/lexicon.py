"""A language's classes of words, such as its months and its fillers, from `words.yaml`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

from app.language.locales import Line, Locales
from app.language.sounds import slips_of
from app.language.text import keys_of

SHARED = Locales(Path(__file__).with_name("locales"))
# The class that lists other languages whose words people mix into this one.
_MIXED_WITH = "mixed_with"
# The class of an agent's words that must be known through any slip of the finger.
_ALSO_MISTYPED = "also_mistyped"
_LONGEST_PART = 20
_OFTEN_MISTYPED = ("relative_day", "weekday", "month")


class Lexicon:
    def __init__(self, code: str) -> None:
        self.code = code
        self.classes: dict[str, dict[tuple[str, ...], str]] = defaultdict(dict)
        """Each class's phrases, with what they stand for."""
        self.starting_with: dict[str, list[tuple[tuple[str, ...], str, str]]] = defaultdict(list)
        self.stems: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """A word written with * after it stands for every word that begins so."""
        self.endings: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """And one with * before it for every word that ends so."""
        self.slips: dict[str, str] = {}
        self._words: set[str] = set()

    def add(self, name: str, phrase: str, value: object) -> None:
        if phrase.startswith("*"):
            self.endings["".join(keys_of(phrase))].append((name, str(value)))
            return
        if phrase.endswith("*") and len(stem := keys_of(phrase)) == 1:
            self.stems[stem[0]].append((name, str(value)))
        if (keys := keys_of(phrase)) and keys not in self.classes[name]:
            self._words.update(keys)
            if name == _ALSO_MISTYPED or (name in _OFTEN_MISTYPED and len(keys[0]) > 5):
                self.slips |= dict.fromkeys(slips_of(keys[0]), keys[0])
            self.classes[name][keys] = str(value)
            self.starting_with[keys[0]].append((keys, name, str(value)))

    def add_file(self, entries: Mapping[Line, Any]) -> None:
        for name, entry in entries.items():
            by_value = entry if isinstance(entry, dict) else {None: entry}
            for value, phrases in by_value.items():
                for phrase in _listed(name, phrases):
                    self.add(name, phrase, phrase if value is None else value)

    def classes_by_part(self, key: str) -> Iterator[tuple[str, str]]:
        """Those that a word has by its stem or its ending, each with its value."""
        for length in range(1, min(len(key), _LONGEST_PART)):
            yield from self.stems.get(key[:length], ())
            yield from self.endings.get(key[-length:], ())

    def plain_forms(self, key: str) -> list[str]:
        """What a word may be without a case ending of place. The longest ending comes first."""
        return [
            key[:-length] + "".join(keys_of(replaced))
            for length in range(min(len(key) - 2, _LONGEST_PART) if self.endings else 0, 0, -1)
            for name, replaced in self.endings.get(key[-length:], ())
            if name == "case_ending"
        ]

    def knows(self, key: str) -> bool:
        return key in self._words

    def names_of(self, name: str, value: str) -> list[tuple[str, ...]]:
        return [keys for keys, meant in self.classes.get(name, {}).items() if meant == value]


@cache
def lexicon_for(code: str, own: Locales | None = None) -> Lexicon:
    """An agent's own words come first. A language with no words yet is read with English's."""
    lexicon, shared = Lexicon(code), SHARED.read(code, "words")
    mixed = [one for name in shared if name == _MIXED_WITH for one in _listed(name, shared[name])]
    for one in dict.fromkeys([code, *(mixed if shared else ["en"])]):
        lexicon.add_file(own.read(one, "words") if own else {})
        lexicon.add_file(SHARED.read(one, "words"))
        for name, phrase, value in _from_cldr(one):
            lexicon.add(name, phrase, value)
    return lexicon


@cache
def own_words(own: Locales) -> Lexicon:
    """In every language at once, for text whose language nobody knows."""
    lexicon = Lexicon("en")
    for code in own.languages("words"):
        lexicon.add_file(own.read(code, "words"))
    return lexicon


def _listed(name: Line, phrases: object) -> list[str]:
    if isinstance(phrases, str):
        return [one.strip() for one in phrases.split(",")]
    if isinstance(phrases, list) and all(isinstance(one, str) for one in phrases):
        return phrases
    raise name.is_wrong(f"{name} needs words, as a list or separated by commas")


@cache
def _from_cldr(code: str) -> list[tuple[str, str, int]]:
    locale = Locale.parse(code)
    months = [
        one for width in ("wide", "abbreviated") for one in locale.months["format"][width].items()
    ]
    return [
        *(("month", name, number) for number, name in months),
        *(("weekday", name, number) for number, name in locale.days["format"]["wide"].items()),
        *_spelled(code, "number", FormatPurpose.CARDINAL, 100),
        *_spelled(code, "ordinal", FormatPurpose.ORDINAL, 32),
    ]


def _spelled(code: str, name: str, purpose: FormatPurpose, below: int) -> Iterator[Any]:
    if code in RbnfEngine.get_supported_languages():
        engine = RbnfEngine.for_language(code)
        with suppress(RbnfError, ValueError):
            for number in range(below):
                for phrase in engine.format_number(number, purpose).text_by_ruleset.values():
                    yield name, phrase.replace("\xad", ""), number
