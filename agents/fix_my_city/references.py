"""A complaint's reference: seven random digits and a check digit, written 4820-7719."""

import re
import secrets

from agents.fix_my_city.words import WORDS
from app import kit

_LENGTH = 8
# A date has eight digits too, and one in ten would pass the check.
_DATE = re.compile(r"(?:19|20)\d\d-\d\d?-\d\d?|\d\d?([/.-])\d\d?\1(?:19|20)\d\d")


class Reference(kit.Kind):
    """Typed or spoken. One that fails its check is found too, so that the desk can say so."""

    samples = ("4820-7719",)

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        return _references_in(said)


def new_reference() -> str:
    # Starting at 3 keeps it from looking like a span of years, and from losing a leading zero.
    body = str(3_000_000 + secrets.randbelow(7_000_000))
    return _written(next(body + last for last in "0123456789" if _luhn_sum(body + last) % 10 == 0))


def is_valid(reference: str) -> bool:
    digits = reference.replace("-", "")
    return len(digits) == _LENGTH and _luhn_sum(digits) % 10 == 0


def heard_reference(text: str) -> str | None:
    """The likeliest run of four or more digits. It may not be a valid reference."""
    return next((one.value for one in _references_in(WORDS.utterance(text))), None)


def alone_in(text: str) -> str | None:
    """A valid reference, if no other telling word was said."""
    said = WORDS.utterance(text)
    for one in _references_in(said):
        if is_valid(one.value) and set(range(len(said))) <= {*one.span, *said.idle}:
            return str(one.value)
    return None


def _references_in(said: kit.Utterance) -> list[kit.Found]:
    runs = [one for one in kit.digit_runs(said) if not _DATE.fullmatch(said.words(*one[:2]))]
    readings = list(runs)
    for (start, end, digits), later in zip(runs, [*runs[1:], None], strict=False):
        if alike := said.marks["misheard_digit"].get(start - 1):  # "for 820…"
            readings.append((start - 1, end, alike.value + digits))
        if later and later[0] == end + 1 and end in said.marks["misheard_digit"]:
            between = said.marks["misheard_digit"][end].value  # or a dash, written as "to"
            readings += [(start, later[1], digits + one + later[2]) for one in ("", between)]
    found = [
        kit.Found(start, end, _written(digits), is_sure=len(digits) == _LENGTH)
        for start, end, digits in readings
        if len(digits) == _LENGTH or ((start, end, digits) in runs and len(digits) >= _LENGTH // 2)
    ]
    return sorted(found, key=lambda one: (not is_valid(one.value), not one.is_sure))[:1]


def _written(digits: str) -> str:
    return f"{digits[:4]}-{digits[4:]}" if len(digits) == _LENGTH else digits


def _luhn_sum(digits: str) -> int:
    return sum(
        sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(digits[::-1])
    )
