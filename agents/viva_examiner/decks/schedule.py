"""When a card is next due, by FSRS."""

from datetime import UTC, datetime, time, timedelta
from typing import Any

import fsrs

from agents.viva_examiner.viva import STRONG, WEAK, Answer
from app import kit

_SOON = [timedelta(minutes=10)]
# Without fuzz, a mark that is given again leads to the same day.
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


def after(answer: Answer, memory: dict[str, Any], now: datetime) -> fsrs.Card:
    """`memory` is the card's from before the answer, and empty for a new one."""
    card = fsrs.Card.from_dict(memory) if memory else fsrs.Card(card_id=0)  # type: ignore[arg-type]
    return _SCHEDULER.review_card(card, _rating(answer), now.astimezone(UTC))[0]


def end_of_day(caller: kit.Caller) -> datetime:
    """What falls due later today is due now."""
    now = caller.now()
    return datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)


def _rating(answer: Answer) -> fsrs.Rating:
    if answer.score <= WEAK:
        return fsrs.Rating.Again
    was_helped = answer.question.hints_given or answer.question.was_probed
    return fsrs.Rating.Hard if answer.score < STRONG or was_helped else fsrs.Rating.Good
