"""Checks a model's version of an order against what the user said."""

from agents.warehouse_orchestrator.language.lexicon import IT, Tag, Token
from agents.warehouse_orchestrator.language.tagging import tokens_of
from agents.warehouse_orchestrator.simulation.floor import Floor, listed, quoted

_FACTS = (Tag.ITEM, Tag.STACK, Tag.ZONE, Tag.LANDMARK, Tag.DIRECTION, Tag.NUMBER, Tag.TIMES)
_OURS = (Tag.ROBOT, Tag.ITEM, Tag.STACK, Tag.ASKING)
_MOST_STRANGERS = 2


def facts_in(text: str, floor: Floor) -> set[Token]:
    """The items, places and numbers that it names."""
    return {
        Token(tag, str(float(value)) if tag is Tag.NUMBER else value)
        for tag, value in tokens_of(text, floor)
        if tag in _FACTS
        and value[:1] not in ("", "?")
        and value not in ("up", "down", "here", "edge")
    }


def robots_in(text: str, floor: Floor) -> set[str]:
    return {value for tag, value in tokens_of(text, floor) if tag is Tag.ROBOT}


def is_plain_order(text: str, floor: Floor) -> bool:
    """Not a question, a condition or a negation."""
    return not any(tag in (Tag.NEGATION, Tag.QUESTION) for tag, _ in tokens_of(text, floor))


def is_question(text: str, floor: Floor) -> bool:
    """One about something that is here, whatever other words it has."""
    is_asked = any(tag is Tag.QUESTION for tag, _ in tokens_of(text, floor))
    return is_asked and bool(facts_in(text, floor) or robots_in(text, floor))


def is_about_the_warehouse(text: str, floor: Floor) -> bool:
    """It names a robot or goods, and has few words that are not ours."""
    tokens = tokens_of(text, floor)
    is_named = any(tag in _OURS and value != IT for tag, value in tokens)
    return is_named and sum(tag is Tag.UNKNOWN for tag, _ in tokens) <= _MOST_STRANGERS


def why_not_understood(text: str, floor: Floor) -> str:
    unknown = [f'"{quoted(word)}"' for tag, word in tokens_of(text, floor) if tag is Tag.UNKNOWN]
    if not 0 < len(unknown) <= _MOST_STRANGERS:
        return "I didn't catch an order in that, so nothing has moved."
    strangers = listed(dict.fromkeys(unknown), "or")
    return f"I know no robot, action, item or place called {strangers}, so nothing has moved."
