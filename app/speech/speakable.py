"""Rewrites text for the voice. The screen keeps the original."""

import re
import unicodedata

from app.language.languages import ENGLISH, Language
from app.speech.quantities import in_words

_CODE_BLOCK = re.compile(r"```.*?(?:```|$)", re.DOTALL)
_MARKUP = (
    (re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL), " "),
    (re.compile(r"!?\[([^\]]*)\]\([^)]*\)"), r"\1"),
    (re.compile(r"\[\^?\d+\]|</?[a-z]+\d? ?/?>"), " "),  # footnotes and tags
    (re.compile(r"https?://(?:www\.)?([^/\s]+)\S*"), r"\1"),
    (re.compile(r"^\s*(?:#{1,6}|[-*+>•])\s+", re.MULTILINE), ""),
    (re.compile(r"(?<=\d) ?\* ?(?=\d)"), " \u00d7 "),
    (re.compile(r"[*`]+|~+(?!\d)|-{3,}"), ""),
    (re.compile(r"(?<=\S) *\| *(?=\S)"), ", "),  # a table's cells
    (re.compile(r"[_|]+"), " "),
)
# Piper would end a sentence at each of these full stops.
_ABBREVIATIONS = {
    r"(Mrs?|Ms)\.": r"\1",
    r"Dr\.(?= [A-Z])": "Doctor",
    r"Prof\.(?= [A-Z])": "Professor",
    r"St\.(?= [A-Z])": "Saint",
    r"No\. ?(?=\d)": "number ",
    r"vs\b\.?": "versus",
    r"approx\.": "about",
    r"([A-Z])\.(?=[A-Z]\.| [A-Z][a-z])": r"\1 ",
}
_SYMBOL_CATEGORIES = {"So", "Sk", "Cs", "Co", "Cc"}


def speakable(text: str, language: Language = ENGLISH, has_screen: bool = True) -> str:
    """Empty when there is nothing to say aloud. Other languages' voices read their own numbers."""
    instead = " The code is on the screen. " if has_screen else " I won't read the code aloud. "
    text = _CODE_BLOCK.sub(instead if language == ENGLISH else " ", text)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    if language == ENGLISH:
        for short, long in _ABBREVIATIONS.items():
            text = re.sub(rf"\b{short}", long, text)
        text = in_words(text)
    text = "".join(" " if _is_symbol(character) else character for character in text)
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""


def _is_symbol(character: str) -> bool:
    return character == "\ufe0f" or unicodedata.category(character) in _SYMBOL_CATEGORIES
