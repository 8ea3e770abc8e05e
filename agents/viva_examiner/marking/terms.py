"""The words of a text that carry its meaning, in a form in which they can be compared."""

import re
import unicodedata
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

NEGATIONS = frozenset("not no never neither nor without none nothing cannot non".split())
_EMPTY_WORDS = NEGATIONS | frozenset(
    """a an the this that these those it its they them their there here i me my we us our you your
    he she his her him is are was were be been being am do does did done have has had having can
    could will would shall should may might must of in on at to from by with for as into onto about
    and or but so if then than because since while whereas when where which what who whom whose why
    how also just very really actually basically simply quite well um uh er ok okay yes like such
    some any each every other another own one ones thing things something think guess believe maybe
    probably mean means meant called known use used uses using way ways kind sort etc get gets got
    make makes made answer question explain describe define briefly please true case s
    carry carries refer refers involve involves consist consists happen happens""".split()
)
_NUMBERS = {
    word: str(value)
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty".split()
    )
} | dict(
    zip(
        "thirty forty fifty sixty seventy eighty ninety hundred".split(),
        map(str, range(30, 101, 10)),
        strict=True,
    )
)
_CONTRACTED_NOT = re.compile(
    r"\b(do|does|did|is|are|was|were|has|have|ca|wo|[cw]ould|should)n'?t\b"
)
# The second range is the scripts of India, whose vowel signs are not letters to `re`.
_WORD = re.compile(r"\d++(?:\.\d++)?(?!\w)|(?:[^\W_]|[\u0900-\u0963\u0971-\u0d7f])++")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ments?|ing|ed|ly|ers?|ors?|es|(?<![su])s|e)$")
_CLAUSE_BREAK = re.compile(
    r"[;:,!?()\n]|\.(?!\d)|\b(?:but|whereas|while|however|although|because|so|unlike)\b", re.I
)
_SHORTEST_MISSPELT = 6


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", _CONTRACTED_NOT.sub("not", plain))
    return _WORD.findall(plain)


def clauses(text: str) -> list[list[str]]:
    return [found for part in _CLAUSE_BREAK.split(text) if (found := words(part))]


def stem(word: str) -> str:
    if word in _NUMBERS:
        return _NUMBERS[word]
    root = _ENDING.sub("", re.sub(r"ie[sd]$", "y", word))
    return re.sub(r"([a-z])\1$", r"\1", root)


def is_term(word: str) -> bool:
    return word not in _EMPTY_WORDS


def terms(text: str) -> dict[str, str]:
    """Each stem once, in order, with the word that it came from."""
    found: dict[str, str] = {}
    for word in filter(is_term, words(text)):
        found.setdefault(stem(word), word)
    return found


def numbers(text: str) -> set[float]:
    stems = map(stem, words(text))
    return {float(one) for one in stems if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", one)}


def has_term(text: str, term: str) -> bool:
    """Allows for a slip in spelling, and for a word written as two."""
    said = words(text)
    stems = [stem(word) for word in said]
    joined = [stem(first + second) for first, second in pairwise(said)]
    if term in stems or term in joined:
        return True
    if len(term) >= _SHORTEST_MISSPELT and term.isalpha():
        return any(one[:2] == term[:2] and Levenshtein.distance(one, term) <= 1 for one in stems)
    return False


def with_initials_spelt_out(text: str, other: str) -> str:
    """`text`, with its "LIFO" followed by the words that have those initials in `other`."""
    theirs = words(other)
    initials = "".join(word[0] for word in theirs)

    def spelt_out(found: re.Match[str]) -> str:
        start = initials.find(found[0].lower())
        meaning = theirs[start : start + len(found[0])] if start >= 0 else []
        return " ".join([found[0], *meaning])

    return re.sub(r"\b[A-Z]{3,6}\b", spelt_out, text)
