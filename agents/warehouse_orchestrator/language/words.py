"""Splits an utterance into words, with its numbers written as digits."""

import re
import unicodedata

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {word: n for n, word in enumerate(_SMALL)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_DIGIT, _TEN = "|".join(_SMALL[1:10]), "|".join(_TENS)
_UNDER_100 = rf"(?:{_TEN})(?:[ -](?:{_DIGIT})\b)?|{'|'.join(reversed(_SMALL))}"
_SPELT_OUT = re.compile(
    rf"\b(?:(?:({_DIGIT}|a) )?(hundred)\b(?:(?: and)? ({_UNDER_100})\b)?|({_UNDER_100})\b)"
)
_SPELLINGS = {
    r"['\u2019]": "",
    r"\b(?:u|you|yu|ewe)[ .,-]*a[ .,-]*(?:v|vee|b|d|ve)s?\b(?:\.(?=\s*\w))?": "uav",
    r"\b(?:u|you|yu|ewe)[ .,-]*(?:g|j|gee)[ .,-]*(?:v|vee|b|d|ve)s?\b(?:\.(?=\s*\w))?": "ugv",
    r"^\W*(?:you have(?: the| a)?|you ?ave|u a)\W+(?=north|south|east|west)": "uav ",
    r"\ba\.r\.m\b\.?": "arm",
    r"\u2212": "-",
}
_SUMS = {
    r"(?<=\d) point (?=\d)": ".",
    r"(?<=\d) and a half\b": ".5",
    r"\b(?:minus|negative) (?=\d)": "-",
    r"(?<=\d)(?:,| ,)? comma,? ": ", ",
    r"(?<=\d)x(?=\d)": " ",
}
_WORD = re.compile(
    r"(?:(?<![\w-])-)?(?:\d+(?:st|nd|rd|th)\b|\d+\.\d+|(?<![\w.])\.\d+|\d+)|[^\W\d_]+|[,.;!?]"
)
_NUMBER = re.compile(r"-?\d*\.?\d+|nan|inf|infinity", re.ASCII)


def words_of(text: str) -> list[str]:
    """Punctuation that may end a clause is kept, as a word of its own."""
    text = unicodedata.normalize("NFKC", text).casefold()
    for pattern, plain in _SPELLINGS.items():
        text = re.sub(pattern, plain, text)
    text = _SPELT_OUT.sub(_digits, text)
    for pattern, plain in _SUMS.items():
        text = re.sub(pattern, plain, text)
    return _WORD.findall(text)


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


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


def _digits(match: re.Match[str]) -> str:
    hundreds = 100 * _VALUES.get(match[1], 1) if match[2] else 0
    rest = re.findall("[a-z]+", match[3] or match[4] or "")
    return str(hundreds + sum(_VALUES[word] for word in rest))
