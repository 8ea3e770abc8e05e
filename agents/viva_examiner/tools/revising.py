"""The tools that bring back cards which have been answered before."""

from agents.viva_examiner import records
from agents.viva_examiner.arguments import Count
from agents.viva_examiner.decks import progress, selection, shelf
from agents.viva_examiner.tools.examining import aside, ask_next
from agents.viva_examiner.tools.setting_up import fresh
from agents.viva_examiner.viva import MOST_QUESTIONS, STRONG, USUAL_LENGTH, Scope
from agents.viva_examiner.words import WORDS
from app import kit

_USUAL_ROUND = 20
_DECKS_NAMED = 3


@kit.tool
async def tell_due(turn: kit.Turn) -> kit.Result:
    """Say which cards are due for revision."""
    viva = await records.load(turn.caller)
    decks = sorted(await shelf.tallies(turn.caller), key=lambda one: -one.due)
    if not (count := sum(one.due for one in decks)):
        return await aside(turn, await _nothing_due(turn))
    names = [one.name for one in decks if one.due][:_DECKS_NAMED]
    words = WORDS.reply(turn, "due.cards", count=count, names=names)
    if viva.stage == "running":
        return await aside(turn, words)
    return kit.asking(WORDS.reply(turn, "due.offer", due=words), kit.Call(revise_due))


@kit.effect
async def revise_due(turn: kit.Turn, length: Count | None = None) -> kit.Result:
    """Start a viva on the cards that are due."""
    label = WORDS.reply(turn, "due.title")
    begun = await _begin(turn, Scope(revising="due"), label, length or _USUAL_ROUND)
    return begun or await aside(turn, await _nothing_due(turn))


@kit.effect
async def redo_wrong(turn: kit.Turn, length: Count | None = None) -> kit.Result:
    """Ask again the questions that the student got wrong."""
    viva, label = await records.load(turn.caller), WORDS.reply(turn, "wrong.title")
    just_now = sum(one.score < STRONG for one in viva.answers)
    begun = await _begin(turn, Scope(revising="wrong"), label, length or just_now or _USUAL_ROUND)
    return begun or await aside(turn, WORDS.reply(turn, "wrong.none"))


@kit.effect
async def revise_weakest(turn: kit.Turn, length: Count | None = None) -> kit.Result:
    """Start a viva on the student's weakest topic."""
    for weakest in (await selection.standings(turn.caller.person))[:1]:
        scope = Scope(weakest.deck, weakest.topic, "weakest")
        if begun := await _begin(turn, scope, weakest.name, length or USUAL_LENGTH):
            words = WORDS.reply(turn, "progress.weakest", **vars(weakest))
            return begun | {"say": f"{words} {begun['say']}"}
    return await aside(turn, WORDS.reply(turn, "progress.none"))


@kit.tool
async def tell_progress(turn: kit.Turn) -> kit.Result:
    """Say which topics are the student's weakest and strongest."""
    if not (topics := await selection.standings(turn.caller.person)):
        return await aside(turn, WORDS.reply(turn, "progress.none"))
    parts = [WORDS.reply(turn, "progress.weakest", **vars(topics[0]))]
    if topics[-1].average > topics[0].average:
        parts.append(WORDS.reply(turn, "progress.strongest", **vars(topics[-1])))
    return await aside(turn, WORDS.reply(turn, "progress.page", standing=" ".join(parts)))


async def _begin(turn: kit.Turn, scope: Scope, label: str, length: int) -> kit.Result | None:
    """None if there are no such cards, and then a viva that is running goes on."""
    if not 1 <= length <= MOST_QUESTIONS:
        return WORDS.say(turn, "bad_length", most=MOST_QUESTIONS)
    viva = await records.load(turn.caller)
    if not (size := await selection.count(turn.caller, scope)):
        return None
    viva = await fresh(turn, viva)
    viva.chosen, viva.label, viva.length = scope, label, min(length, size)
    viva.uses_upload, viva.stage = True, "running"
    await records.save(turn.caller, viva)
    return kit.say(WORDS.reply(turn, "begin", count=viva.length, title=label), then=ask_next)


async def _nothing_due(turn: kit.Turn) -> str:
    if coming := [one for one in await progress.falling_due(turn.caller) if one.cards]:
        return WORDS.reply(turn, "due.later", count=coming[0].cards, day=coming[0].day)
    return WORDS.reply(turn, "due.none")
