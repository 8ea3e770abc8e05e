"""Prices, opening hours and entry rules change, and a model invents them. None is passed on."""

import re

from app import kit

_CHANGEABLE = re.compile(
    r"[$€£₹¥]|\d\s*(?:[ap]\.?m\b|o'clock)|\b\d{1,2}[:h]\d\d\b|\b(?:dollars?|euros?|pounds?"
    r"|rupees?|yen|baht|pesos?|usd|eur|gbp|inr|costs?|priced?s?|fees?|fares?|admission"
    r"|free (?:entry|of charge|to)|is free|visas?|passports?|permits?|opening (?:hours|times)"
    r"|(?:open|clos(?:e|ed))s? (?:at|on|from|until|daily|every|all|24|late|between))\b",
    re.I,
)


def is_changeable(text: str) -> bool:
    return bool(_CHANGEABLE.search(text))


def lasting_sentences(text: str) -> list[str]:
    """The finished sentences that state no such thing."""
    sentences = kit.sentences_in(" ".join(text.split()))
    return [one for one in sentences if one.endswith((".", "!")) and not is_changeable(one)]
