"""An utterance's words, with the kit's numbers and lengths in digits, and positions kept apart."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from agents.warehouse_orchestrator.grammar.tokens import Tag, Token
from app import kit

_LETTERS_OR_DIGITS = re.compile(r"\d+|\D+")
_LONGEST_NUMBER = 18
_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)  # a length is the same on any day


def words_of(said: kit.Utterance) -> Iterator[Token]:
    """A pause is a word of its own. A length is its metres, and then a unit."""
    lengths = kit.Quantity().find(said, kit.Scene(_NO_TIME))
    metres = {one.start: one for one in lengths if one.is_sure}
    at = 0
    while at < len(said):
        key, end = said.keys[at], at + 1
        is_spelt = len(key) == 1 == len(said.keys[at - 1]) and (key + said.keys[at - 1]).isalpha()
        if said.pauses_before(at) and not is_spelt and _sign(said, at) != ".":
            yield Token(Tag.BREAK, ",", at, at)
        ordinal, number = said.marks["ordinal"].get(at), said.marks["number"].get(at)
        is_position = key[0].isdigit() and "," in key and "decimal comma" not in customs(said)
        if length := metres.get(at):
            end, is_decimal = length.end, at - 1 in said.covered("point") and number
            size = 10 ** len(str(number.value)) if number and is_decimal else 1  # "point two"
            yield Token(Tag.NUMBER, _signed(said, at, length.value / size), at, end)
            yield Token(Tag.UNIT, "1", at, end)
        elif ordinal:
            yield Token(Tag.ORDINAL, str(ordinal.value), at, end := ordinal.end)
        elif number and not is_position:
            end = number.end
            # Whisper may write "ten, twenty" as 10.20, so the last zero matters.
            is_written = end == at + 1 and key.replace(".", "", 1).isdigit() and not _sign(said, at)
            value = key if is_written and "." in key else _signed(said, at, number.value)
            yield Token(Tag.NUMBER, value, at, end, key)
        else:  # "10,20" and "item1" are two words each
            for part in key.split(",") if is_position else _LETTERS_OR_DIGITS.findall(key):
                if part.replace(".", "", 1).isdecimal() and len(part) <= _LONGEST_NUMBER:
                    yield Token(Tag.NUMBER, part, at, end)
                elif part != "-":
                    yield Token(Tag.UNKNOWN, part, at, end)
        at = end


def customs(said: kit.Utterance) -> set[str]:
    """How this language writes its numbers and orders its words."""
    return set(said.lexicon.classes.get("customs", {}).values())


def pairs_in(number: str, width: float, depth: float) -> list[tuple[float, float]]:
    """The spots that one number can stand for: Whisper writes "ten, twenty" as 1020 or 10.20."""
    if "." in number:
        halves = [number.partition(".")[::2]]
    else:
        halves = [(number[:n], number[n:]) for n in range(1, len(number)) if len(number) > 2]
    return [
        (float(x), float(z))
        for x, z in halves
        if all(half.isdigit() and (half == "0" or half[0] != "0") for half in (x, z))
        and float(x) <= width
        and float(z) <= depth
    ]


def _sign(said: kit.Utterance, at: int) -> str:
    """The minus of "-3" or the point of ".5", but not the hyphen of "item-3"."""
    start = said.tokens[at].start
    before = f"  {said.text[max(start - 2, 0) : start]}"[-2:].replace("\u2212", "-")
    if said.keys[at][0].isdigit() and before[0] in " ,=(" and before[1] in "-.":
        return before[1]
    return "-" if at - 1 in said.covered("minus") else ""


def _signed(said: kit.Utterance, at: int, value: float) -> str:
    if (sign := _sign(said, at)) == ".":
        value /= 10 ** len(said.keys[at])
    return f"{-value if sign == '-' else value:.12g}"
