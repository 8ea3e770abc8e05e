"""The tools that list, rename and delete decks."""

from agents.viva_examiner import records
from agents.viva_examiner.arguments import Deck
from agents.viva_examiner.decks import shelf
from agents.viva_examiner.tools.examining import aside
from agents.viva_examiner.words import WORDS
from app import kit

_MOST_READ_OUT = 6


@kit.tool
async def list_decks(turn: kit.Turn) -> kit.Result:
    """List the student's decks of cards."""
    await records.load(turn.caller)
    decks = await shelf.tallies(turn.caller)
    names = [
        WORDS.reply(turn, "decks.entry", name=one.name, count=one.cards + one.passages)
        for one in decks[:_MOST_READ_OUT]
    ]
    key = "decks.none" if not decks else "decks.all" if len(decks) == len(names) else "decks.newest"
    return await aside(turn, WORDS.reply(turn, key, count=len(decks), names=names))


@kit.effect
async def rename_deck(turn: kit.Turn, deck: Deck, title: str) -> kit.Result:
    """Give a deck another name."""
    if not (found := await shelf.named(turn.caller.person, deck)):
        return await aside(turn, WORDS.reply(turn, "decks.unknown", name=deck))
    try:
        renamed = await shelf.rename(turn.caller.person, found.id, title.strip(" ."))
    except kit.Conflict:
        return await aside(turn, WORDS.reply(turn, "decks.taken", name=title))
    except kit.BadInput:
        return await aside(turn, WORDS.reply(turn, "decks.bad_name", most=shelf.LONGEST_NAME))
    return await aside(turn, WORDS.reply(turn, "decks.renamed", old=found.name, name=renamed.name))


async def _read_back(turn: kit.Turn, deck: str) -> str | None:
    found = await shelf.named(turn.caller.person, deck)
    return WORDS.reply(turn, "decks.delete", name=found.name) if found else None


@kit.final(_read_back)
@kit.effect
async def delete_deck(turn: kit.Turn, deck: Deck) -> kit.Result:
    """Delete a deck, with its cards and their schedule."""
    if not (found := await shelf.named(turn.caller.person, deck)):
        return await aside(turn, WORDS.reply(turn, "decks.unknown", name=deck))
    await shelf.delete(turn.caller.person, found.id)
    return await aside(turn, WORDS.reply(turn, "decks.deleted", name=found.name))
