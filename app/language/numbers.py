"""Numbers in digits and in words: "46", "two and a half", "a thousand", "double seven"."""

import re
from typing import TYPE_CHECKING, Any, TypeAlias

from app.language.text import keys_of

if TYPE_CHECKING:
    from app.language.utterance import Utterance

_Marks: TypeAlias = dict[int, tuple[int, Any]]

_LONGEST_NUMBER = 18
_ORDINAL = re.compile(r"(\d{1,4})(?:st|nd|rd|th)")
_GROUPED = re.compile(r"\d{1,3}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_FRACTION = re.compile(r"(\d{1,2})/([1-9]\d?)")
_DECIMAL_COMMA = ("de",)


def numbers_in(said: "Utterance") -> dict[str, _Marks]:
    """The marks of the classes `number` and `ordinal`, whose values are numbers."""
    numbers: _Marks = {}
    ordinals: _Marks = {
        at: (mark.end, int(mark.value)) for at, mark in said.marks["ordinal"].items()
    }
    for end, _value in list(ordinals.values()):  # "first" is no ordinal within "twenty-first"
        if ordinals.get(end - 2, (0,))[0] == end:
            ordinals.pop(end - 1, None)
    at = 0
    while at < len(said):
        if written := _ORDINAL.fullmatch(said.keys[at]):
            ordinals[at] = (at + 1, int(written[1]))
        if found := _number_at(said, at):
            numbers[at] = (found[0], _whole_if_possible(found[1]))
        at = max(found[0] if found else 0, at + 1)
    return {"number": numbers, "ordinal": ordinals}


def digit_runs(said: "Utterance") -> list[tuple[int, int, str]]:
    """The span and digits of each number that is read out, as a phone number or a reference is."""
    runs: list[tuple[int, int, str]] = []
    at, repeat, start = 0, 1, -1
    while at < len(said):
        key, end, digits = said.keys[at], at + 1, ""
        if key[0].isdigit() and not key[-1].isalpha():
            digits = "".join(filter(str.isdigit, key))
        elif (number := said.marks["number"].get(at)) and isinstance(number.value, int):
            end, digits = number.end, str(number.value)
        elif alike := said.marks["digit"].get(at):
            digits = alike.value
        elif times := said.marks["repeated"].get(at):
            at, repeat, start = end, int(times.value), at
            continue
        if digits:
            first = start if repeat > 1 else at
            digits = digits[0] * repeat + digits[1:]
            between = range(runs[-1][1], first) if runs else range(2)
            if len(between) < 2 and said.covered("digit_joiner").issuperset(between):
                first, _, earlier = runs.pop()
                digits = earlier + digits
            runs.append((first, end, digits))
        at, repeat = end, 1
    return runs


def number_in_digits(word: str, code: str = "en") -> float | None:
    key = "".join(keys_of(word)[:1])
    if len(key) > _LONGEST_NUMBER or not key[:1].isdigit():
        return None
    if code in _DECIMAL_COMMA:
        key = key.translate(str.maketrans(".,", ",."))
    if fraction := _FRACTION.fullmatch(key):
        return int(fraction[1]) / int(fraction[2])
    key = key.replace(",", "" if _GROUPED.fullmatch(key) else ".")
    return float(key) if re.fullmatch(r"\d+(?:\.\d+)?", key) else None


def _number_at(said: "Utterance", start: int) -> tuple[int, float] | None:
    marks = said.marks
    if whole := _whole_at(said, start):
        at, value = whole
        if at in marks["point"]:
            decimals, end = "", marks["point"][at].end
            while len(decimals) < 6 and (digit := _small_at(said, end)) and digit[1] < 100:
                end, decimals = digit[0], f"{decimals}{digit[1]:.0f}"
            return (end, value + float(f"0.{decimals}")) if decimals else whole
        if (part := marks["fraction"].get(at)) and value < 10 and not said.pauses_before(at):
            return part.end, value * float(part.value)  # "three quarters"
        if more := marks["and_fraction"].get(at):
            return more.end, value + float(more.value)
        rest = _small_at(said, at)
        return (
            (rest[0], value + rest[1]) if rest and "/" in said.keys[at] and rest[1] < 1 else whole
        )
    if (part := marks["fraction"].get(start)) and start not in said.covered("and_fraction"):
        return part.end, float(part.value)
    return None


def _whole_at(said: "Utterance", start: int) -> tuple[int, float] | None:
    scales = said.marks["scale"]
    first = _small_at(said, start)
    article = said.marks["indefinite"].get(start)
    if not first and (start in scales or (article and article.end in scales)):
        first = (article.end if article else start, 1)
    if not first:
        return None
    (at, group), total, last_scale = first, 0.0, float("inf")
    while (scale := scales.get(at)) and (at == start or not said.pauses_before(at)) and group:
        size = float(scale.value)
        if size >= last_scale or (size < 1000 and group >= 100):
            break
        at, group = scale.end, group * size
        if size >= 1000:
            total, group, last_scale = total + group, 0, size
        after = said.marks["number_joiner"].get(at, (at,))[0]
        if (rest := _small_at(said, after)) and rest[1] < size and not said.pauses_before(at):
            at, group = rest[0], group + rest[1]
    return at, total + group


def _small_at(said: "Utterance", at: int) -> tuple[int, float] | None:
    if mark := said.marks["number"].get(at):
        return mark.end, float(mark.value)
    if at >= len(said) or not said.keys[at][0].isdigit():
        return None
    value = number_in_digits(said.keys[at], said.lexicon.code)
    return None if value is None else (at + 1, value)


def _whole_if_possible(value: float) -> float:
    return int(value) if value == int(value) else value
