"""Writes each answer's mark and next date to its card."""

from contextlib import suppress

import sqlalchemy as sa

from agents.viva_examiner.decks import contents, schedule, shelf
from agents.viva_examiner.decks.tables import IS_A_QUESTION, cards
from agents.viva_examiner.viva import Answer, Question, Viva
from agents.viva_examiner.words import WORDS
from app import kit


async def review(caller: kit.Caller, viva: Viva, answer: Answer) -> None:
    """A second mark for the same asking takes the place of the first."""
    question, now = answer.question, caller.now()
    answer.is_scheduled = True
    if not question.card:
        with suppress(kit.TooLarge, kit.NotFound):  # its deck is full, or has been deleted
            await _give_a_card(caller, viva, question)
    card = cards.c.id == question.card
    if question.memory is None:
        found = await kit.query(sa.select(cards.c.memory).where(card))
        question.memory = next((row.memory for row in found), None) or {}
    after = schedule.after(answer, question.memory, now)
    marked = {"due_at": after.due, "last_score": answer.score, "answered_at": now}
    await kit.execute(cards.update().where(card).values(memory=after.to_dict(), **marked))


async def _give_a_card(caller: kit.Caller, viva: Viva, question: Question) -> None:
    """For a question that the model has written."""
    if viva.uses_upload:
        deck = await shelf.get(caller.person, question.deck or viva.deck)
        prose = cards.update().filter_by(deck_id=deck.id, passage=question.passage)
        await kit.execute(prose.where(~IS_A_QUESTION).values(answered_at=caller.now()))
    else:
        own = [one for one in await shelf.of(caller.person) if one.is_examiners]
        name = WORDS.reply(caller, "decks.examiners")
        deck = own[-1] if own else await shelf.add(caller.person, name, is_examiners=True)
    question.deck = deck.id
    question.card = await contents.with_question(deck.id, question.text) or await contents.add(
        deck.id, question.model_copy(update={"topic": viva.topic_of(question)})
    )
