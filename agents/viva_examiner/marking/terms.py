"""The words of a text that carry its meaning, in a form in which they can be compared."""

import re
import unicodedata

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
_PARTICLES = frozenset(("up", "down", "out", "off"))
_MOST_KEY_TERMS = 40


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


def yes_or_no(text: str) -> str | None:
    opening = next(iter(clauses(text)), [])
    verdicts = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
    is_verdict = len(opening) == 1 or opening[1:2] in (["it"], ["they"])
    return verdicts.get(opening[0]) if is_verdict else None


def key_terms(question: str, text: str) -> dict[str, str]:
    """What the text adds to the question. The options of an either-or question still count."""
    given = (terms(question).keys() | _PARTICLES) - _options(question)
    own = [(stem, word) for stem, word in terms(text).items() if stem not in given]
    return dict(own[:_MOST_KEY_TERMS])


def _options(question: str) -> set[str]:
    before, has_options, after = " ".join(words(question)).rpartition(" or ")
    return {*list(terms(before))[-1:], *list(terms(after))[:1]} if has_options else set()


def are_initials(short: str, long: str, question: str) -> bool:
    """As "LIFO" is for "last in, first out", unless the question gave them."""
    initials = "".join(word[0] for word in words(long))
    is_telling = len(initials) > 2 and initials not in words(question)
    return is_telling and [*terms(short).values()] == [initials]


def with_initials_spelt_out(text: str, other: str) -> str:
    """`text`, with its "LIFO" followed by the words that have those initials in `other`."""
    theirs = words(other)
    initials = "".join(word[0] for word in theirs)

    def spelt_out(found: re.Match[str]) -> str:
        start = initials.find(found[0].lower())
        meaning = theirs[start : start + len(found[0])] if start >= 0 else []
        return " ".join([found[0], *meaning])

    return re.sub(r"\b[A-Z]{3,6}\b", spelt_out, text)
