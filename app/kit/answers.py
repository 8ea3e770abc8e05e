"""Recognises a plain yes or no. The whole utterance must be one: "yes, but wait" is neither."""

import re

from app.language.text import plain_words

_COURTESY = (
    r"please|thanks?(?: you)?(?: (?:very|so) much| a lot)?|sir|madam|oh|uh|um|er|well|and|then|now"
)
_YES = (
    r"yes+|yeah|yea|yah|ya|yep|yup|aye|y|sure(?: thing)?|ok(?:ay)?|al+ ?right|of course|haan"
    r"|absolutely|definitely|certainly|exactly|indeed|affirmative|confirm(?:ed)?(?: it)?|i confirm"
    r"|go ahead|go for it|do it|please do|proceed|lets do it|you (?:can|may)|that will do"
    r"|that works|it is|i do|i am sure|im sure"
    r"|(?:(?:(?:that|it|this|everything|all)(?:s| is| sounds| looks| seems)?|sounds|looks) )?"
    r"(?:all )?(?:right|correct|fine|good|great|perfect)(?: to me)?"
)
_NO = (
    r"no+|nope|nah|n|negative|wrong|incorrect|not (?:yet|now|quite|really|right|correct|exactly)"
    r"|(?:please )?(?:dont|do not)(?: do (?:it|that))?|wait|hold on|hang on|no way"
    r"|(?:that|it|this)(?:s| is) (?:wrong|incorrect|not (?:quite )?(?:right|correct|it))"
)
# A short "no" is often written as one of these.
_MISHEARD_NO = ("now", "know")
_MURMUR = re.compile(r"(?:(?:m++h*+m*+|h++m++|u++h*+m*+|a++h++a?|hu[hm]|er++m*+|o++h++|ahem) ?)+")
_CORRECTION = re.compile(
    r"(?:(?:no+|nope|sorry|wait|oops|actually|rather|correction|i mean|i meant|make that"
    r"|scratch that|oh)\b[\s,.!…-]*)+",
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(r"^|[,.!?…-]\s*|\s(?=no\b|i meant?\b|sorry\b)", re.IGNORECASE)
_LONGEST_MURMUR = 24


def _consists_of(text: str, phrases: str) -> bool:
    rest, found = re.subn(rf"\b(?:{phrases})\b", " ", plain_words(text))
    return bool(found) and not re.sub(rf"\b(?:{_COURTESY})\b", "", " ".join(rest.split())).strip()


def is_yes(text: str, also: str = "") -> bool:
    """`also` is a pattern for more ways to agree to the open question, such as "file it"."""
    asks_back = text.rstrip().endswith("?") and not plain_words(text).startswith("ye")
    return not asks_back and _consists_of(text, f"{also}|{_YES}" if also else _YES)


def is_no(text: str, also: str = "") -> bool:
    return plain_words(text) in _MISHEARD_NO or _consists_of(text, f"{also}|{_NO}" if also else _NO)


def is_murmur(text: str) -> bool:
    """A listener's sound, such as "mm-hmm". It is never a yes."""
    return len(text) <= _LONGEST_MURMUR and bool(_MURMUR.fullmatch(plain_words(text)))


def split_correction(text: str) -> tuple[str, str] | None:
    """The words before and after the "no" of "North... no, south". Either may be empty."""
    for clause in _CLAUSE_START.finditer(text):
        marker = _CORRECTION.match(text, clause.end())
        if marker and plain_words(marker[0]) != "oh":
            return text[: clause.start()].strip(" ,.…-"), text[marker.end() :].strip()
    return None
