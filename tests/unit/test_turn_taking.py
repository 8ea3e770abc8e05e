"""Timelines of speech and silence, in the audio's own time."""

import pytest

from app.kit import Listening
from app.voice.patience import UNFINISHED_PAUSE_MS, ending_pause_ms
from app.voice.turn_taking import LONGEST_PAUSE_MS, LONGEST_UTTERANCE_MS, Signal, TurnTaker

FRAME = 32


def hear(taker, probability, milliseconds):
    signals = [taker.hear(probability, FRAME) for _ in range(-(-milliseconds // FRAME))]
    return [signal for signal in signals if signal]


@pytest.fixture
def paused():
    taker = TurnTaker()
    assert hear(taker, 0.9, 150) + hear(taker, 0, 160) == [Signal.STARTED, Signal.PAUSED]
    return taker


def test_silence_and_a_click_make_no_turn():
    taker = TurnTaker()
    assert hear(taker, 0, 3000) + hear(taker, 0.9, FRAME) + hear(taker, 0.4, 3000) == []


def test_the_turn_ends_when_the_pause_is_as_long_as_the_words_call_for(paused):
    assert paused.end_after(700) is None
    assert hear(paused, 0, 500) == []
    assert hear(paused, 0, 64) == [Signal.ENDED]


def test_a_complete_utterance_ends_at_once(paused):
    assert paused.end_after(0) is Signal.ENDED


def test_speech_that_resumes_while_recognition_is_slow_joins_the_turn(paused):
    assert hear(paused, 0, 1800) + hear(paused, 0.9, 500) == [Signal.RESUMED]
    assert paused.started_ms == 0


def test_the_turn_ends_even_if_recognition_never_answers(paused):
    assert hear(paused, 0, LONGEST_PAUSE_MS) == [Signal.ENDED]


def test_endless_speech_is_cut_and_carries_on():
    signals = hear(TurnTaker(), 0.9, LONGEST_UTTERANCE_MS + 500)
    assert signals == [Signal.STARTED, Signal.CUT, Signal.STARTED]


@pytest.mark.parametrize(
    ("words", "pause"),
    [("Go north.", 0), ("It is broken.", 600), ("It is near the", UNFINISHED_PAUSE_MS)],
)
def test_patience_follows_the_words(words, pause):
    listening = Listening(pause_ms=600, is_complete=lambda text: "north" in text)
    assert ending_pause_ms(words, listening) == pause
