import faulthandler
import random
import sys

import pytest

from app.language.lexicon import lexicon_for
from app.language.utterance import Utterance
from tests.support.long_messages import STATES, long_message

MESSAGES_IN_EACH_STATE = 2
JUMBLES = 5
FROZEN_S = 300


@pytest.fixture(autouse=True)
def _ends_a_frozen_run():
    """A pattern that backtracks holds the interpreter, so no timeout of asyncio's would fire."""
    faulthandler.dump_traceback_later(FROZEN_S, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.mark.parametrize("agent", STATES)
async def test_any_jumble_of_known_words_is_answered(meet, model, agent):
    chance, classes = random.Random(agent), lexicon_for("en").classes
    phrases = [list(one) for _, one in sorted(classes.items()) if one]
    user = await meet(agent)
    for _ in range(JUMBLES):
        words = (" ".join(chance.choice(chance.choice(phrases))) for _ in range(40))
        message = "".join(one + chance.choice([" ", " ", ", ", ". "]) for one in words)
        end = await user.says(message)
        assert end.error is None or end.error.status == 502, message


async def test_a_scale_after_a_pause_is_a_number():
    said = Utterance("well, hundred metres", lexicon_for("en"))
    assert [mark.value for mark in said.marks["number"].values()] == [100]


@pytest.mark.parametrize("agent", STATES)
async def test_long_and_repetitive_messages_are_answered_in_every_state(meet, model, agent):
    chance = random.Random(agent)
    for earlier in STATES[agent] * MESSAGES_IN_EACH_STATE:
        user = await meet(agent)
        for words in earlier:
            await user.says(words)
        message = long_message(chance)
        end = await user.says(message)
        assert end.reply, message[:40]
        assert end.error is None or end.error.status == 502, message[:40]
