"""Prices, opening hours and entry rules change, and a model invents them. None is passed on."""

from agents.travel_planner.words import WORDS
from app import kit


def is_changeable(text: str) -> bool:
    said = WORDS.utterance(text)
    has_a_time = any(said.matches("number meridiem|oclock")) or any(":" in one for one in said.keys)
    in_any_language = WORDS.utterance(text, None)
    return has_a_time or bool(in_any_language.covered("changeable", "currency"))


def lasting_sentences(text: str) -> list[str]:
    """The finished sentences that state no such thing."""
    sentences = kit.sentences_in(" ".join(text.split()))
    return [one for one in sentences if one.endswith((".", "!", "।")) and not is_changeable(one)]
