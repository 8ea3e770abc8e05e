"""Cuts streamed text into sentences as soon as each is certain to be complete."""

import re

# Synthesis takes about a megabyte for each character, and nothing plays until it is done.
_LONGEST_PIECE = 160
_ENDING = re.compile(r"""[.!?…]+["'\u201d\u2019)\]*_]*\s+|[।॥。]\s*|\n\s*""")
_NOT_AN_ENDING = re.compile(
    r"(?:\b(?:mr|mrs|ms|dr|prof|sr|jr|st|mt|rs|vs|approx|e\.g|i\.e)"
    r"|(?<![\w.])(?-i:(?:[A-Z]\.)*[A-Z])"  # initials
    r"|^\s*\d{1,2})\.\s+$",  # the number of a list item
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[,;:]\s+")
_FENCE = "```"


class SentenceCutter:
    """The pieces, joined, are exactly the text that was fed. A code block stays in one piece."""

    def __init__(self, first_clause_after: int | None = None) -> None:
        """With `first_clause_after`, the opening piece may end at a comma past that length."""
        self._text = ""
        self._clause_after = first_clause_after

    def feed(self, text: str) -> list[str]:
        self._text += text
        pieces = []
        while end := self._next_end():
            pieces.append(self._text[:end])
            self._text = self._text[end:]
            self._clause_after = None
        return pieces

    def finish(self) -> list[str]:
        rest, self._text = self._text, ""
        return [rest] if rest else []

    def _next_end(self) -> int | None:
        text = self._text
        ends = [
            ending.end()
            for ending in _ENDING.finditer(text)
            if not _NOT_AN_ENDING.search(text[max(0, ending.start() - 12) : ending.end()])
        ]
        if self._clause_after is not None:
            ends += [clause.end() for clause in _CLAUSE_END.finditer(text, self._clause_after)]
        if len(text) > _LONGEST_PIECE:
            clauses = [clause.end() for clause in _CLAUSE_END.finditer(text, 0, _LONGEST_PIECE)]
            ends.append(max(clauses, default=text.rfind(" ", 0, _LONGEST_PIECE) + 1))
            ends.append(0 if ends[-1] else _LONGEST_PIECE)
        outside_code = (end for end in sorted(ends) if text.count(_FENCE, 0, end) % 2 == 0)
        return next((end for end in outside_code if text[:end].strip()), None)
