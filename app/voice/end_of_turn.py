"""What the words so far say about whether the user has finished, or meant to speak at all."""

import re
from dataclasses import dataclass

from app.kit.answers import is_murmur
from app.language.languages import ENGLISH, Language
from app.voice.corrections import only_takes_back
from app.voice.words import marked

UNFINISHED_PAUSE_MS = 1600
DOUBTFUL_PAUSE_MS = 1150
# The likelier it is that a sentence has ended, the smaller the share of the usual pause it needs.
_SHARES_OF_A_PAUSE = ((0.7, 0.85), (0.55, 0.95), (0.4, 1.1), (0, 1.5))
# A longer pause is one to think in, between sentences too; a shorter one was asked for.
_SHORTEST_PAUSE_MS, _LONGEST_SHORTENED_MS = 550, 800

_TRAILING_OFF = re.compile(r"(?:[,:;…-]|\.\.\.|\b(?:um+|uh+|erm?)\.?)$", re.IGNORECASE)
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


@dataclass(frozen=True)
class SoFar:
    """The words before a pause."""

    text: str
    pause_ms: int
    """The agent's usual one."""
    is_complete: bool = False
    finality: float | None = None
    language: Language = ENGLISH


def ending_pause_ms(said: SoFar, may_correct: bool = False) -> int:
    """How long a pause must last to end these words. `may_correct`: a command has just acted."""
    text, usual, language = said.text, said.pause_ms, said.language
    if may_correct and only_takes_back(text, language):
        return max(DOUBTFUL_PAUSE_MS, usual)  # "No..." and the right words follow
    if said.is_complete:
        return 0
    ending = text[-_ENDING_LENGTH:]
    if _is_unfinished(ending, language):
        return max(UNFINISHED_PAUSE_MS, usual * 3 // 2)
    # Whisper often leaves the stop off a single word.
    if _IN_A_NUMBER.search(ending) or (" " in ending and not _FULL_STOP.search(ending)):
        return max(DOUBTFUL_PAUSE_MS, usual)
    if _QUESTION.fullmatch(text):  # it hands the turn over
        return usual * 2 // 3
    if said.finality is None or " " not in text or usual > _LONGEST_SHORTENED_MS:
        return usual
    share = next(share for least, share in _SHARES_OF_A_PAUSE if said.finality >= least)
    return max(round(usual * share), min(usual, _SHORTEST_PAUSE_MS))


def _is_unfinished(ending: str, language: Language) -> bool:
    said = marked(ending, language)
    if len(said) - 1 in said.covered("unfinished") and not ending.endswith(("?", "!")):
        return True
    is_english = language == ENGLISH
    return bool(
        _TRAILING_OFF.search(ending) or (is_english and _UNFINISHED_WITHOUT_A_STOP.search(ending))
    )


def only_listens(text: str, could_be_an_answer: bool, language: Language = ENGLISH) -> bool:
    """A cough, "mm-hmm" or "yeah": no reason to stop talking. "Yes" and "no" always are."""
    said = marked(text[:_ENDING_LENGTH], language)
    if not said.keys or is_murmur(text):
        return True
    return not could_be_an_answer and len(said.covered("acknowledgement")) == len(said)
