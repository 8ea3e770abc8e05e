"""The words of a text that carry its meaning, in a form in which they can be compared."""

import re
import unicodedata
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from agents.viva_examiner.words import WORDS, word_list

NEGATIONS = word_list("negations")
_EMPTY_WORDS = NEGATIONS | word_list("empty")
_NUMBERS = {
    keys[0]: value
    for keys, value in WORDS.utterance("").lexicon.classes["number"].items()
    if len(keys) == 1
} | {"hundred": "100"}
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
