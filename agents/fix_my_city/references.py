"""A complaint's reference: seven random digits and a check digit, written 4820-7719."""

import re
import secrets

_LENGTH = 8
_UNITS = "zero one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SOUND_ALIKES = {"oh": 0, "o": 0, "nought": 0, "won": 1, "to": 2, "too": 2, "for": 4, "ate": 8}
_NUMBER_WORDS = (
    {name: value for value, name in enumerate(_UNITS + _TEENS)}
    | {name: 10 * value for value, name in enumerate(_TENS, 2)}
    | _SOUND_ALIKES
)
_SCALES = {"hundred": 100, "thousand": 1000}
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_PARTS_OF_A_NUMBER = {*_NUMBER_WORDS, *_SCALES, *_REPEATS}
_JOINERS = ("dash", "hyphen", "minus", "and", "um", "uh")
# These are digits only when the number is too short without them: "the status for 4820..."
_ALSO_ORDINARY_WORDS = ("to", "too", "for", "oh", "o", "one")

# A date has eight digits too, and one in ten would pass the check.
_DATE = re.compile(r"\b(?:(?:19|20)\d\d-\d\d?-\d\d?|\d\d?([/.-])\d\d?\1(?:19|20)\d\d)\b(?![/.-]\d)")

DIGIT_WORD = "|".join([*_UNITS, *_TEENS, *_TENS, *_REPEATS, "oh"])


def new_reference() -> str:
    # Starting at 3 keeps it from looking like a span of years, and from losing a leading zero.
    body = str(3_000_000 + secrets.randbelow(7_000_000))
    return _written(next(body + last for last in "0123456789" if _luhn_sum(body + last) % 10 == 0))


def is_valid(reference: str) -> bool:
    digits = reference.replace("-", "")
    return len(digits) == _LENGTH and _luhn_sum(digits) % 10 == 0


def heard_reference(text: str) -> str | None:
    """The longest run of four or more digits, typed or spoken. It may not be a valid reference."""
    runs = _runs(_DATE.sub("day", text))
    readings = [_digits(run) for whole in runs for run in _trimmed(whole)]
    best = max(readings, key=lambda one: (is_valid(one), len(one) == _LENGTH, len(one)))
    return _written(best) if len(best) >= _LENGTH // 2 else None


def spoken_digits(text: str) -> str:
    return max(map(_digits, _runs(text)), key=len)


def _runs(text: str) -> list[list[str]]:
    runs: list[list[str]] = [[]]
    for word in re.findall(r"\d+|[^\W\d_]+|,", text.lower()):
        if word.isdecimal():
            runs[-1].append("".join(str(int(digit)) for digit in word))  # of any script
        elif word in _PARTS_OF_A_NUMBER or (word == "," and runs[-1]):
            runs[-1].append(word)
        elif word not in _JOINERS:
            runs.append([])
    return runs


def _trimmed(run: list[str]) -> list[list[str]]:
    """The run as it may have been meant, the likeliest first."""
    inner = [word for word in run if word != "to"]  # recognisers write the dash as "to"
    first = 1 if run and run[0] in _ALSO_ORDINARY_WORDS else 0
    last = len(run) - (1 if run and run[-1] in _ALSO_ORDINARY_WORDS else 0)
    longer = [one for one in (run[first:], run[:last], run, inner) if len(_digits(one)) == _LENGTH]
    return [run[first:last], *longer]


def _digits(run: list[str]) -> str:
    """Reads "forty eight twenty", "double seven" and "four thousand eight hundred and twenty"."""
    groups: list[str] = []
    room, repeat = 0, 1  # a number under `room` completes the last group
    for word in run:
        value = _NUMBER_WORDS.get(word)
        if word in _SCALES and groups and len(groups[-1]) <= _LENGTH:
            thousands, rest = divmod(int(groups[-1]), 1000)
            groups[-1], room = str(1000 * thousands + rest * _SCALES[word]), _SCALES[word]
        elif value and value < room and repeat == 1:
            groups[-1] = str(int(groups[-1]) + value)
            room = 10 if word in _TENS else 0
        elif value is not None or word.isdecimal():
            digits = word if value is None else str(value)
            groups.append(digits[0] * repeat + digits[1:])
            room = 10 if word in _TENS else 0
        elif word == ",":
            room = 0
        repeat = _REPEATS.get(word, 1)
    return "".join(groups)


def _written(digits: str) -> str:
    return f"{digits[:4]}-{digits[4:]}" if len(digits) == _LENGTH else digits


def _luhn_sum(digits: str) -> int:
    return sum(
        sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(digits[::-1])
    )
