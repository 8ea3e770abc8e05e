"""Cuts text into sentences: a whole text at once, or a stream as soon as each is complete."""

import re

import sentencex

from app.language.languages import ENGLISH, Language

# Synthesis takes about a megabyte for each character, and nothing plays until it is done.
_LONGEST_PIECE = 160
_ENDING = re.compile(r"""[.!?…]+["'\u201d\u201c\u2019)\]*_]*\s+|[।॥。]\s*|\n\s*""")
_NOT_AN_ENDING = re.compile(
    r"(?:\b(?:mr|mrs|ms|dr|prof|sr|jr|st|mt|rs|vs|approx|e\.g|i\.e|z\. ?b|bzw|ca|nr)"
    r"|(?:^|\s)(?:डॉ|श्री|प्रो|रु|ಡಾ|ಶ್ರೀ|ರೂ|ഡോ|ശ്രീ|திரு|ரூ|డా|శ్రీ|రూ)"  # titles, and rupees
    r"|(?<![\w.])(?-i:(?:[A-Z]\.)*[A-Z])"  # initials
    r"|^\s*\d{1,2})\.\s+$",  # the number of a list item
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[,;:]\s+")
_FENCE = "```"
# A slow writer's opening ends after a few words, and not on one that leans on the next.
_OPENING = re.compile(
    r"\s*(?:[^\s`\[]+ ){2,}?(?!(?:an?|the|of|to|in|on|at|and|or|my|your) )[a-z]+ (?=[A-Za-z])"
)
_LIKELY_ENDING = re.compile(r" (?!www)[A-Za-z]{3,}[.!?]$")


def sentences_in(text: str, language: Language = ENGLISH) -> list[str]:
    return [one.strip() for one in sentencex.segment(language.code, text) if one.strip()]


def finished_part(text: str) -> str:
    """Of a text that broke off, the sentences that it got to the end of."""
    last = "".join(sentences_in(text)[-1:])
    is_finished = _ENDING.search(f"{last[-4:]} ") and not re.search(r"\d\.$", last)
    return text.rstrip() if is_finished else text.rstrip().removesuffix(last).rstrip()


class SentenceCutter:
    """The pieces, joined, are exactly the text that was fed. A code block stays in one piece."""

    def __init__(self, first_clause_after: int | None = None, language: Language = ENGLISH) -> None:
        """With `first_clause_after`, the opening piece may end at a comma past that length."""
        self._text = ""
        self._clause_after = first_clause_after
        self._has_dotted_ordinals = language.code == "de"  # "am 3. Oktober"

    def feed(self, text: str) -> list[str]:
        self._text += text
        pieces = []
        while end := self._next_end():
            pieces.append(self._text[:end])
            self._text = self._text[end:]
            self._clause_after = None
        return pieces

    def opening(self, is_slow: bool) -> list[str]:
        """The first sentence if it looks finished; from a slow writer, its first few words."""
        words = _OPENING.match(self._text) if is_slow else None
        ends = [words.end()] if words else []
        if _LIKELY_ENDING.search(self._text) and not _NOT_AN_ENDING.search(f"{self._text[-12:]} "):
            ends.append(len(self._text))
        if self._clause_after is None or not ends or _FENCE in self._text:
            return []
        piece, self._text = self._text[: ends[-1]], self._text[ends[-1] :]
        self._clause_after = None
        return [piece]

    def _is_real(self, ending: re.Match[str]) -> bool:
        before = self._text[max(0, ending.start() - 12) : ending.end()]
        is_ordinal = self._has_dotted_ordinals and re.search(r"(?:\b\d\d?|\bz)\. $", before)
        return not (is_ordinal or _NOT_AN_ENDING.search(before))

    def finish(self) -> list[str]:
        rest, self._text = self._text, ""
        return [rest] if rest else []

    def _next_end(self) -> int | None:
        text = self._text
        ends = [ending.end() for ending in _ENDING.finditer(text) if self._is_real(ending)]
        if self._clause_after is not None:
            ends += [clause.end() for clause in _CLAUSE_END.finditer(text, self._clause_after)]
        if len(text) > _LONGEST_PIECE:
            clauses = [clause.end() for clause in _CLAUSE_END.finditer(text, 0, _LONGEST_PIECE)]
            ends.append(max(clauses, default=text.rfind(" ", 0, _LONGEST_PIECE) + 1))
            ends.append(0 if ends[-1] else _LONGEST_PIECE)
        outside_code = (end for end in sorted(ends) if text.count(_FENCE, 0, end) % 2 == 0)
        return next((end for end in outside_code if text[:end].strip()), None)
