"""Finds the cards that a student means by a topic or by a deck's name."""

from typing import NamedTuple

from agents.viva_examiner.decks import selection, shelf
from agents.viva_examiner.marking.terms import terms
from agents.viva_examiner.viva import Scope, Viva
from app import kit


class Cards(NamedTuple):
    scope: Scope
    deck_name: str
    size: int


async def cards_on(
    caller: kit.Caller, viva: Viva, topic: str = "", all_said: str = ""
) -> Cards | None:
    """The deck of that name, or that with most on it. The conversation's own file comes first.

    The examiner's deck is there for revision: a topic gets new questions, not the old ones again.
    `all_said` has the level and subject too, as a name such as "Class 10 biology" does.
    """
    decks = sorted(await shelf.of(caller.person), key=lambda one: one.id != viva.deck)
    wanted = terms(topic).keys()
    names = [one for one in (terms(all_said).keys(), wanted) if one]
    named = [one for name in names for one in decks if terms(one.name).keys() == name]
    named += [one for one in decks if wanted <= terms(one.name).keys() and not one.is_examiners]
    for deck in named:
        if size := await selection.count(caller, Scope(deck.id)):
            return Cards(Scope(deck.id), deck.name, size)
    sizes = await selection.count_by_deck(caller, topic) if decks and wanted else {}
    found = [
        Cards(Scope(one.id, topic), one.name, sizes[one.id])
        for one in decks
        if one.id in sizes and not one.is_examiners
    ]
    return max(found, key=lambda one: min(one.size, viva.length), default=None)
