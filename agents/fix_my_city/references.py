"""A complaint's reference: seven random digits and a check digit, written 4820-7719."""

import re
import secrets

_LENGTH = 8
_DIGIT_NAMES = "zero one two three four five six seven eight nine".split()
_SOUND_ALIKES = {"oh": "0", "o": "0", "won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
_DIGIT_WORDS = {name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)} | _SOUND_ALIKES
_REPEATS = {"double": 2, "triple": 3}
# These are digits only when the number is too short without them: "the status for 4820..."
_ALSO_ORDINARY_WORDS = ("to", "too", "for", "oh", "o")


def new_reference() -> str:
    # Starting at 3 keeps it from looking like a span of years, and from losing a leading zero.
    body = str(3_000_000 + secrets.randbelow(7_000_000))
    return _written(next(body + last for last in "0123456789" if _luhn_sum(body + last) % 10 == 0))


def is_valid(reference: str) -> bool:
    digits = reference.replace("-", "")
    return len(digits) == _LENGTH and _luhn_sum(digits) % 10 == 0


def heard_reference(text: str) -> str | None:
    """The longest run of four or more digits, typed or spoken. It may not be a valid reference."""
    runs: list[list[tuple[str, str]]] = [[]]
    repeat = 1
    for word in re.findall(r"[0-9]+|[a-z]+", text.lower()):
        digits = word if word.isdigit() else _DIGIT_WORDS.get(word)
        if digits:
            runs[-1].append((word, digits[0] * repeat + digits[1:]))
        elif word not in (*_REPEATS, "dash", "hyphen"):
            runs.append([])
        repeat = _REPEATS.get(word, 1)
    run = max(runs, key=lambda run: len(_joined(run)))
    for end in (0, -1):
        while run and run[end][0] in _ALSO_ORDINARY_WORDS and len(_joined(run)) != _LENGTH:
            run.pop(end)
    return _written(_joined(run)) if len(_joined(run)) >= _LENGTH // 2 else None


def _joined(run: list[tuple[str, str]]) -> str:
    return "".join(digits for _word, digits in run)


def _written(digits: str) -> str:
    return f"{digits[:4]}-{digits[4:]}" if len(digits) == _LENGTH else digits


def _luhn_sum(digits: str) -> int:
    return sum(
        sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(digits[::-1])
    )
