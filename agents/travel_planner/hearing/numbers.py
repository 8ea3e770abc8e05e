"""Writes spoken numbers as digits, so that one pattern reads both."""

import re

_ONES = "one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_DIGITS = (
    {word: str(value) for value, word in enumerate([*_ONES, *_TEENS], 1)}
    | {word: f"{value}0" for value, word in enumerate(_TENS, 2)}
    | {word: f"{value}th" for value, word in enumerate(_ORDINALS, 1)}
    | {"thirtieth": "30th"}
)
_COMPOUND = re.compile(rf"\b({'|'.join(_TENS)})[ -]({'|'.join([*_ONES, *_ORDINALS[:9]])})\b")
_PRONOUN = re.compile(rf"\b({'|'.join(_ORDINALS)}|\d+th|last|that|this|which|the|other) ones?\b")


def with_digits(text: str) -> str:
    """Lower case, with every ordinal ending in "th": "The twenty-first" becomes "the 21th"."""
    text = re.sub(r"(?<=\d)(?:st|nd|rd)\b", "th", text.lower().replace("\u2019", "'"))
    text = _PRONOUN.sub(r"\1", text)
    text = _COMPOUND.sub(lambda found: _DIGITS[found[1]][0] + _DIGITS[found[2]], text)
    return re.sub(r"[a-z]+", lambda found: _DIGITS.get(found[0], found[0]), text)
