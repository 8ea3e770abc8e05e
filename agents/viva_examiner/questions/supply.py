"""Finds the next question, and has others written while the student is answering."""

from contextlib import suppress

from pydantic import BaseModel

from agents.viva_examiner.decks import selection
from agents.viva_examiner.questions import writing
from agents.viva_examiner.questions.material import Passage
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.viva import DIFFICULTIES, Question, Viva
from app import kit

_SAME_QUESTION = 0.9
_TRIES = 3
_MOST_WRITTEN_AT_ONCE = 5


class _Stock(BaseModel):
    """Kept apart from the viva, which only turns may write."""

    viva_id: str = ""
    questions: list[Question] = []
    concepts: list[str] | None = None
    attempts: int = 0
    """How many concepts have been used up."""
    passages: list[str] = []
    """The ids of those that have."""


_STOCK = kit.Stored("viva_examiner.stock", _Stock)


async def next_question(caller: kit.Caller, viva: Viva) -> Question | None:
    """None when there is nothing new left to ask. Raises `ModelFailed`."""
    card = await selection.next_card(caller, viva) if viva.uses_upload else None
    for _ in range(_TRIES):
        if card or await _ready(caller, viva):
            break
        if not await _write_one(caller, viva, viva.difficulty):
            return None
    written = [(one, one.text not in viva.earlier) for one in await _ready(caller, viva)]
    best = min(
        [*written, *filter(None, [card])],
        key=lambda one: (not one[1], abs(one[0].difficulty - viva.difficulty)),
        default=None,
    )
    return best[0] if best else None


def prepare_ahead(caller: kit.Caller) -> None:
    kit.prepare(job_key(caller), lambda: _restock(caller))


def job_key(caller: kit.Caller) -> str:
    return f"viva:{caller.conversation}"


async def _restock(caller: kit.Caller) -> None:
    """One question for each difficulty that the open question's mark can lead to."""
    for _ in range(_MOST_WRITTEN_AT_ONCE):
        viva = await VIVA.load(caller)
        if viva.stage != "running" or len(viva.answers) + 1 >= viva.length:
            return
        in_stock = {one.difficulty for one in await _ready(caller, viva)}
        wanted = [
            one for one in DIFFICULTIES if abs(one - viva.difficulty) <= 1 and one not in in_stock
        ]
        if not wanted or not await _write_one(caller, viva, wanted[-1]):
            return


async def _stock(caller: kit.Caller, viva: Viva) -> _Stock:
    stock = await _STOCK.load(caller)
    return stock if stock.viva_id == viva.id else _Stock(viva_id=viva.id)


async def _ready(caller: kit.Caller, viva: Viva) -> list[Question]:
    asked = set(viva.asked)
    return [one for one in (await _stock(caller, viva)).questions if one.text not in asked]


async def _write_one(caller: kit.Caller, viva: Viva, difficulty: int) -> bool:
    """Adds to the stock, unless the model repeats itself. False if there is nothing to write on."""
    stock = await _stock(caller, viva)
    taken = [*viva.asked, *(one.text for one in stock.questions)]
    if viva.uses_upload:
        if viva.revising or not (row := await selection.next_passage(caller, viva, stock.passages)):
            return False
        passage = Passage(text=row.passage, topic=row.topic)
        question = await writing.on_a_passage(passage, difficulty)
        await _add(caller, viva, question.model_copy(update={"deck": row.deck_id}), row.id)
    else:
        concept = await _concept(caller, viva, stock)
        question = await writing.on_a_topic(viva, concept, difficulty, viva.earlier + taken)
        await _add(caller, viva, question)
    return True


async def _concept(caller: kit.Caller, viva: Viva, stock: _Stock) -> str:
    """The first question is on the topic as a whole, so that it waits for no outline."""
    if stock.concepts is None and stock.attempts and kit.uses_embedded_model():
        stock.concepts = []
        with suppress(kit.ModelFailed):
            stock.concepts = await writing.outline(viva)

        async def keep() -> None:
            latest = await _stock(caller, viva)
            await _STOCK.save(caller, latest.model_copy(update={"concepts": stock.concepts}))

        await kit.transaction(keep)
    return stock.concepts[(stock.attempts - 1) % len(stock.concepts)] if stock.concepts else ""


async def _add(caller: kit.Caller, viva: Viva, question: Question, *passages: str) -> None:
    async def keep() -> None:
        if (await VIVA.load(caller)).id != viva.id:
            return
        stock = await _stock(caller, viva)
        others = [*viva.asked, *(one.text for one in stock.questions)]
        if max(await kit.likeness(question.text, others), default=0) < _SAME_QUESTION:
            stock.questions.append(question)
        stock.attempts += 1
        stock.passages += passages
        await _STOCK.save(caller, stock)

    await kit.transaction(keep)
