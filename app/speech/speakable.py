"""Rewrites text for the voice. The screen keeps the original."""

import re
import unicodedata

_CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound", "₹": "rupee", "Rs": "rupee"}
_UNITS = {
    "km/h": "kilometres per hour",
    "mph": "miles per hour",
    "km": "kilometres",
    "cm": "centimetres",
    "mm": "millimetres",
    "kg": "kilograms",
    "°C": "degrees Celsius",
    "°F": "degrees Fahrenheit",
}
_NUMBER = r"\d+(?:,\d+)*(?:\.\d+)?"
_MONEY = re.compile(rf"([$€£₹]|\bRs)\.? ?({_NUMBER})( (?:thousand|lakh|crore|[mb]illion))?")
_MEASURE = re.compile(rf"(?<=\d) ?({'|'.join(_UNITS)})\b")
# Groups like 4820-7719 are a reference or a phone number, never a quantity or a span of years.
_DIGIT_GROUPS = re.compile(r"\b(?!(?:1\d|20)\d\d-(?:1\d|20)\d\d\b)\d{4}(?:-\d{4})+\b")
_MARKUP = (
    (re.compile(r"```.*?(?:```|$)", re.DOTALL), " The code is on the screen. "),
    (re.compile(r"!?\[([^\]]*)\]\([^)]*\)"), r"\1"),
    (re.compile(r"https?://(?:www\.)?([^/\s]+)\S*"), r"\1"),
    (re.compile(r"^\s*(?:#{1,6}|[-*+>•])\s+", re.MULTILINE), ""),
    (re.compile(r"(?<=\d) ?\* ?(?=\d)"), " times "),
    (re.compile(r"[*`~]+"), ""),
    (re.compile(r"[_|]+"), " "),
)
_SYMBOL_CATEGORIES = {"So", "Sk", "Cs", "Co", "Cc"}


def speakable(text: str) -> str:
    """Empty when there is nothing to say aloud."""
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    text = _MONEY.sub(_money, text)
    text = _MEASURE.sub(lambda unit: f" {_UNITS[unit[1]]}", text)
    text = _DIGIT_GROUPS.sub(lambda groups: ", ".join(map(" ".join, groups[0].split("-"))), text)
    text = "".join(" " if _is_symbol(character) else character for character in text)
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""


def _money(match: re.Match[str]) -> str:
    sign, amount, scale = match.groups("")
    return f"{amount}{scale} {_CURRENCIES[sign]}{'' if amount + scale == '1' else 's'}"


def _is_symbol(character: str) -> bool:
    return character == "\ufe0f" or unicodedata.category(character) in _SYMBOL_CATEGORIES
