"""The model's words move nothing, so any claim in them about this game's moves is false."""

import re

from app import kit

_SQUARE = r"[kqrbn]?[a-h]?x?[a-h][1-8]"
_CLAIM = re.compile(
    r"\b(?:i|ive|ill|im|weve)(?: (?:have|will|am|just|now|already))*"
    r" (?:(?:mov|castl|captur|promot)(?:ed|ing)|played|took|taken|resign(?:ed)?|reset|undid|undone"
    rf"|started a new|(?:move|play(?:ing)?|take|capture|respond with)\b.* {_SQUARE})\b"
    r"|\b(?:your|my) \w+ (?:has (?:been )?(?:moved|taken|captured)|is now (?:on|at)|was moved)\b"
    r"|^(?:ok |okay |done |sure )?(?:moved|moving|played|playing) .*\d"
    r"|\b(?:game|board) (?:has been|is now|was) (?:reset|restarted|over)\b"
)
ADMISSION = "Nothing has moved. To play a move, say it by itself, such as knight to f3."


def vet(sentence: str) -> str | None:
    return ADMISSION if _CLAIM.search(kit.plain_words(sentence)) else None
