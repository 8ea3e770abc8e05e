"""What the words so far say about whether the user has finished, or meant to speak at all."""

import re

from app.kit.answers import is_murmur, split_correction
from app.kit.profile import Listening
from app.language.text import plain_words

UNFINISHED_PAUSE_MS = 1600
DOUBTFUL_PAUSE_MS = 1150

_UNFINISHED = re.compile(
    r"(?:[,:;…-]|\.\.\.|\b(?:and|but|or|because|the|an|my|your|of|to|at|near|from|since|than"
    r"|if|um+|uh+|erm?|und|oder|aber|weil)\.?)$",
    re.IGNORECASE,
)
# These can also end a sentence, so they count only where Whisper put no full stop.
_UNFINISHED_WITHOUT_A_STOP = re.compile(
    r"\b(?:a|in|on|with|for|by|is|are|was|that|then|so|i|we)$", re.IGNORECASE
)
_FULL_STOP = re.compile(r"[.!?।॥][\"'\u201d)]*$")
_DIGIT = r"(?:\d|\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double)\b)"
_IN_A_NUMBER = re.compile(
    rf"(?:(?:{_DIGIT}[ ,.-]*){{3}}|{_DIGIT}[ ,-]+{_DIGIT}|\b(?:number|reference) (?:is )?{_DIGIT}+"
    r"|\b(?:hundred|thousand|point|double|triple))\.?$",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"(?:wh(?:at|o|y|en|ere|ich)|how|is|are|do|does|can|could|will|would|should)\b[^.?!]{8,80}\?",
    re.IGNORECASE,
)
_ENDING_LENGTH = 80
_ACKNOWLEDGEMENT = re.compile(
    r"(?:(?:yeah|yep|yup|ok|okay|right|al+ ?right|sure|i see|got it|wow|nice|cool|oh|ah|ja) ?)+"
)


def ending_pause_ms(text: str, listening: Listening, may_correct: bool = False) -> int:
    """How long a pause must last to end these words. `may_correct`: a command has just acted."""
    if may_correct and split_correction(text) == ("", ""):
        return max(DOUBTFUL_PAUSE_MS, listening.pause_ms)  # "No..." and the right words follow
    if listening.is_complete and listening.is_complete(text):
        return 0
    ending = text[-_ENDING_LENGTH:]
    if _UNFINISHED.search(ending) or _UNFINISHED_WITHOUT_A_STOP.search(ending):
        return max(UNFINISHED_PAUSE_MS, listening.pause_ms * 3 // 2)
    # Whisper often leaves the stop off a single word.
    if _IN_A_NUMBER.search(ending) or (" " in ending and not _FULL_STOP.search(ending)):
        return max(DOUBTFUL_PAUSE_MS, listening.pause_ms)
    # A direct question hands the turn over.
    return listening.pause_ms * 2 // 3 if _QUESTION.fullmatch(text) else listening.pause_ms


def only_listens(text: str, could_be_an_answer: bool) -> bool:
    """A cough, "mm-hmm" or "yeah": no reason to stop talking. "Yes" and "no" always are."""
    words = plain_words(text)
    if not words or is_murmur(text):
        return True
    return not could_be_an_answer and bool(_ACKNOWLEDGEMENT.fullmatch(words[:_ENDING_LENGTH]))
