"""Numbers and their units, compared by value: "five hundred micrograms" is 0.5 mg."""

import math
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from agents.viva_examiner.marking.terms import is_term
from agents.viva_examiner.words import MARKING, WORDS, word_list

_MOST = 20
_LONGEST_UNIT_WORDS = 5
_ROUNDING = 0.03
_LARGEST_POWER = 99
_BRIEF_WORDS = 5
_SCALES = {word: float(size) for word, size in MARKING["scales"].items()}
_SPOKEN_UNITS: dict[str, str] = MARKING["units"]
_UNIT_LETTERS = word_list("unit_letters")
_NO_UNITS = word_list("no_units")
_ROMAN = {name: at for at, name in enumerate(MARKING["roman"].split(), 2)}

_POWER = (
    r"(?:\^ ?\(?| to the (?:power (?:of )?)?)(?P<{0}>(?:-|minus |negative )?\d{{1,3}})(?:th|\))?"
)
_NUMBER = re.compile(
    r"(?<![\w.^/])(?P<sign>(?<![\d%] )(?<!\d)-|\b(?:minus|negative) )?"
    rf"(?:10{_POWER.format('alone')}|(?P<digits>\d{{1,18}}(?:\.\d{{1,18}})?|\.\d{{1,18}})"
    r"(?:/(?P<below>[1-9]\d{0,2})\b|e(?P<e>-?\d\d?)\b"
    rf"| ?(?:[x\u00d7*]|times) ?10{_POWER.format('power')}|(?:st|nd|rd|th)\b)?)"
    rf"(?: (?P<scale>{'|'.join(_SCALES)})\b)?",
    re.I,
)
_UNIT_WORD = re.compile(r"[ -]?((?:[^\W\d_]|[°%/·])++(?:\^-?\d|(?<=[ms])[23])?)(?!\w)")
_RANGE = re.compile(r" ?(?:-|to|and) ?")
# Numbers that are said in parts: "ten sixty-six", "nineteen oh five", "four four three".
_RUNS_ON = re.compile(r"(?:1\d|20)(?: \d\d| oh \d)|\d{1,8}[ -]\d")
# "Point five", but not "boiling point 5" or "the point 3".
_BARE_POINT = re.compile(r"(?:^|(?<!ing )(?<!the )(?<!\bat )(?<!\d )\b)point (\d\d?)\b", re.I)
_PART_OF_A = re.compile(r"\b(0\.\d++) (?:of )?an? ")
_SUPERSCRIPT = re.compile("[\u207b\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+")
_SPOKEN_UNIT = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, _SPOKEN_UNITS))})(?!\w)", re.I)


@dataclass
class Quantity:
    start: int
    end: int
    number: float
    is_exact: bool
    """A count or a year cannot be rounded, as a measurement can."""
    unit: Any = None
    counts_pairs: bool = False

    def equals(self, other: "Quantity") -> bool:
        """A unit that only one of them states is taken as understood."""
        sizes = {one.number * (1 + one.counts_pairs) for one in (self, other)}
        if self.counts_pairs != other.counts_pairs and len(sizes) == 1:
            return True
        number, is_converted = other.number, False
        names = {str(one.unit) for one in (self, other)}
        is_a_temperature = "degree" in names and any("degree_" in one for one in names)
        if self.unit is not None and other.unit is not None and not is_a_temperature:
            try:
                number = registry().Quantity(other.number, other.unit).m_as(self.unit)
            except (TypeError, ArithmeticError):  # they measure different things
                return False
            is_converted = not math.isclose(number, other.number)
        elif "percent" in names:
            shares = [one.number / (100 if one.unit is not None else 1) for one in (self, other)]
            if math.isclose(*shares, rel_tol=_ROUNDING / 2):
                return True
        room = 1e-9 if self.is_exact and not is_converted and other.is_exact else _ROUNDING
        return math.isclose(self.number, number, rel_tol=room, abs_tol=1e-300)

    def rivals(self, other: "Quantity") -> bool:
        """Whether it could have been given in the other's place."""
        if self.unit is other.unit is None and math.isclose(self.number * other.number, 1):
            return False  # "a quarter" may be "four times less"
        if self.unit is None or other.unit is None or self.number == other.number:
            return True
        return bool(self.unit.dimensionality == other.unit.dimensionality)


@dataclass(frozen=True)
class Comparison:
    answer: str
    """With each quantity that is right written as the reference writes it."""
    conflicts: bool
    lacks_a_figure: bool


@cache
def registry() -> Any:
    import pint  # takes a second

    return pint.UnitRegistry(on_redefinition="ignore")


def in_digits(text: str, code: str | None = "en") -> str:
    """Number words as digits, and superscripts as powers."""
    text = _SUPERSCRIPT.sub(lambda found: f"^{found[0]}", text)
    text = re.sub(r"(?<=\d)(?=[\u00bc-\u00be])", " ", text)
    text = unicodedata.normalize("NFKC", text).translate(
        {0x2212: "-", 0x2013: "-", 0x2044: "/", 0x03BC: "\u00b5"}
    )
    said = WORDS.utterance(text, code)
    is_brief = len(said) <= _BRIEF_WORDS
    ordinals = {at: mark for at, mark in said.marks["ordinal"].items() if mark.value > 2}
    pieces: list[str] = []
    done = 0
    for start, (end, value) in sorted((said.marks["number"] | ordinals).items()):
        first, last = said.tokens[start], said.tokens[end - 1]
        if said.keys[end - 1] == "k":  # kelvin, not a thousand
            continue
        after = said.keys[end] if end < len(said) else ""
        is_a_pronoun = said.words(start, end).lower() == "one" and not (is_brief or _unit(after))
        if first.start < done or is_a_pronoun or "/" in first.text:
            continue
        if first.text[0].isdigit() and end - start == 1 and "," not in first.text:
            continue
        gap, digits = text[done : first.start], f"{value:.15g}"
        if first.text[0].isalpha() and pieces and _RUNS_ON.fullmatch(f"{pieces[-1]}{gap}{digits}"):
            pieces[-1] += f"/{digits}" if start in ordinals else f"{'0' * ('oh' in gap)}{digits}"
        else:
            pieces += [gap, digits]
        done = last.end
    text = "".join([*pieces, text[done:]])
    return _PART_OF_A.sub(r"\1 ", _BARE_POINT.sub(r"0.\1", text))


def compare(question: str, reference: str, answer: str) -> Comparison:
    """All three have been through `in_digits`."""
    known, expected, given = (quantities_in(one) for one in (question, reference, answer))
    wanted = [one for one in expected if not any(map(one.equals, known))]
    missing = [one for one in wanted if not any(map(one.equals, given))]
    strange = [one for one in given if not any(old.equals(one) for old in (*expected, *known))]
    for one in reversed(given):
        if same := next((old for old in expected if old.equals(one)), None):
            rest = answer[one.end :].removeprefix(" pairs" * (one.number * 2 == same.number))
            answer = answer[: one.start] + reference[same.start : same.end] + rest
    conflicts = any(one.rivals(other) for one in missing for other in strange)
    return Comparison(answer, conflicts, bool(missing))


def quantities_in(text: str) -> list[Quantity]:
    found: list[Quantity] = []
    for number in _NUMBER.finditer(text):
        if len(found) == _MOST or (found and number.start() < found[-1].end):
            continue
        unit, end = _unit_after(text, number.end())
        if unit is None and text[end : end + 1].isalpha():
            continue  # part of a name, such as 5HT
        value = _value_of(number)
        is_exact = value.is_integer() and not any(map(number.group, ("e", "power", "scale")))
        is_exact &= not (unit is not None and value >= 1e4)
        before = found[-1] if found else None
        if before and before.unit is None and _RANGE.fullmatch(text, before.end, number.start()):
            before.unit = unit
        found.append(
            Quantity(number.start(), end, value, is_exact, unit, text.startswith(" pairs", end))
        )
    for word in re.finditer(r"(?<=\w )[IVX]{2,5}\b", text):
        if word[0] in _ROMAN and len(found) < _MOST:
            found.append(Quantity(*word.span(), _ROMAN[word[0]], True))
    return sorted(found, key=lambda one: one.start)


def _value_of(found: re.Match[str]) -> float:
    power = found["alone"] or found["power"] or found["e"] or "0"
    exponent = int(re.sub(r"(?i)minus |negative ", "-", power))
    size = 10.0 ** max(-_LARGEST_POWER, min(_LARGEST_POWER, exponent))
    value = float(found["digits"] or 1) / int(found["below"] or 1) * size
    return value * _SCALES.get((found["scale"] or "").lower(), 1) * (-1 if found["sign"] else 1)


def _unit_after(text: str, at: int) -> tuple[Any, int]:
    """The longest run of words that is one, and where it ends."""
    best = None, at
    words: list[str] = []
    while len(words) < _LONGEST_UNIT_WORDS and (word := _UNIT_WORD.match(text, at)):
        words.append(word[1])
        at = word.end()
        if (unit := _unit(" ".join(words))) is not None:
            best = unit, at
    return best


@lru_cache(maxsize=4096)
def _unit(words: str) -> Any:
    name = _SPOKEN_UNIT.sub(lambda found: _SPOKEN_UNITS[found[0].lower()], words)
    name = re.sub(r"(?<=[ms])([23])$", r"^\1", name).replace("·", " ")
    parts = [one for one in re.split(r"[ /]", name) if one not in ("", "per")]
    for part in parts:
        is_a_word = not is_term(part.lower()) or part.lower() in _NO_UNITS
        if part not in _UNIT_LETTERS and (is_a_word or (len(part) == 1 and part.isalpha())):
            return None
    for spelling in (name, name.lower()) if parts else ():
        with suppress(Exception):  # its parser has errors of many kinds
            return registry().parse_units(spelling, as_delta=False)
    return None
