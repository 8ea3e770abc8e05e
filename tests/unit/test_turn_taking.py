"""Timelines of speech and silence, in the audio's own time."""

import pytest

from app.kit import Listening, is_murmur, is_yes, split_correction
from app.language.languages import find_language
from app.voice.corrections import takes_back
from app.voice.end_of_turn import DOUBTFUL_PAUSE_MS, UNFINISHED_PAUSE_MS, SoFar, ending_pause_ms
from app.voice.playback import Playback
from app.voice.turn_taking import (
    LONGEST_PAUSE_MS,
    LONGEST_UTTERANCE_MS,
    SURE_PAUSE_MS,
    Floor,
    Signal,
    TurnTaker,
)

FRAME = 32
ORDERS = Listening(is_complete=lambda text: text in ("North.", "South."))


def so_far(words, listening=ORDERS, **more):
    is_complete = bool(listening.is_complete and listening.is_complete(words))
    return SoFar(words, listening.pause_ms, is_complete, **more)


class Timeline:
    """Plays the listener's part: the words said so far arrive `delay` ms after each pause."""

    def __init__(self, listening=None, floor=Floor.FREE, delay=128):
        self.listening = listening or Listening()
        self.taker = TurnTaker(floor, expects_commands=bool(self.listening.is_complete))
        self.delay = delay
        self.events = []
        self.words = ""
        self.words_due = None

    def says(self, words, ms, probability=0.9, is_hum=False):
        self.words = words
        return self._pass(ms, probability, is_hum)

    def waits(self, ms):
        return self._pass(ms, 0, False)

    def _pass(self, ms, probability, is_hum):
        for _ in range(-(-ms // FRAME)):
            signals = self.taker.hear(probability, FRAME, is_hum)
            if Signal.PAUSED in signals:
                self.words_due = self.taker.now_ms + self.delay
            elif Signal.RESUMED in signals:
                self.words_due = None
            elif self.words_due and self.taker.now_ms >= self.words_due:
                signals += self.taker.understand(so_far(self.words, self.listening))
                self.words_due = None
            self.events += [(signal, self.taker.now_ms) for signal in signals]
        return self

    @property
    def story(self):
        unseen = (Signal.PAUSED, Signal.RESUMED, Signal.SETTLED)
        return " ".join(signal.name.lower() for signal, _ in self.events if signal not in unseen)

    def time_of(self, wanted):
        return next(at for signal, at in self.events if signal is wanted)

    @property
    def pause_before_the_end(self):
        return self.time_of(Signal.ENDED) - self.taker.last_voiced_ms


def test_silence_a_click_and_an_engine_make_no_turn():
    line = Timeline().waits(3000).says("", FRAME).waits(100).says("", 3000, probability=0.65)
    assert line.story == ""


def test_a_150_ms_no_is_a_turn():
    assert Timeline().says("No.", 150).waits(1000).story == "started ended"


def test_a_complete_command_ends_as_soon_as_it_is_recognised():
    line = Timeline(ORDERS).says("North.", 400).waits(200)
    assert line.pause_before_the_end == FRAME + line.delay
    assert line.taker.is_sure


def test_anything_else_may_use_a_tool_only_after_800_ms():
    line = Timeline(ORDERS).says("I resign.", 600).waits(SURE_PAUSE_MS - FRAME)
    assert (line.story, line.taker.is_sure) == ("started ended", False)
    assert line.waits(FRAME).taker.is_sure


def test_speech_that_resumes_while_recognition_is_slow_joins_the_turn():
    line = Timeline(delay=2000).says("A stack is last in.", 1200).waits(1800)
    assert line.says("A stack is last in, first out.", 600).waits(3000).story == "started ended"
    assert line.taker.started_ms == 0


def test_speech_rejoins_a_turn_until_its_answer_has_begun():
    line = Timeline().says("I went out.", 900).waits(900).says("I went out to sea.", 500).waits(900)
    assert (line.story, line.taker.started_ms) == ("started ended rejoined ended", 0)
    line.taker.settle()
    assert line.says("Wait.", 300).story.endswith("ended started")


def test_a_slow_answer_is_not_kept_provisional_for_ever():
    line = Timeline().says("Hello.", 400).waits(3000).says("Anyone?", 400)
    assert line.story == "started ended started"


def test_the_turn_ends_even_if_recognition_never_answers():
    line = Timeline(delay=10**6).says("Hello.", 400).waits(LONGEST_PAUSE_MS)
    assert line.story == "started ended"


def test_the_turn_ends_when_the_audio_stops_coming():
    taker = Timeline().says("Hello.", 384).taker
    assert taker.hear_nothing_more() == [Signal.PAUSED, Signal.ENDED, Signal.SETTLED]
    assert (taker.is_sure, taker.now_ms) == (True, 384)


@pytest.mark.parametrize(("gap", "may_correct"), [(1400, True), (1600, False)])
def test_a_correction_must_begin_within_a_second_and_a_half(gap, may_correct):
    line = Timeline(ORDERS).says("North.", 400).waits(300)
    line.taker.settle()
    assert line.waits(gap - 300).says("No, south.", 700).taker.may_correct is may_correct


def test_endless_speech_is_cut_and_carries_on():
    assert Timeline().says("on", LONGEST_UTTERANCE_MS + 500).story == "started cut started"


@pytest.mark.parametrize("floor", [Floor.WRITING, Floor.PLAYING])
def test_a_murmur_or_a_cough_only_pauses_the_reply_and_words_stop_it(floor):
    line = Timeline(floor=floor).says("Mm-hmm.", 600, is_hum=True).waits(600)
    assert line.time_of(Signal.OVERLAPS) <= 2 * FRAME
    line.says("", 200).waits(600).says("Yeah.", 300).waits(600)
    assert line.story == "overlaps dismissed " * 2 + "overlaps dismissed"
    line.events.clear()
    line.says("Yeah.", 250).waits(300).says("Yeah, but wait.", 500).waits(1000)
    assert line.story == "overlaps started ended"


def test_words_free_the_model_within_half_a_second_even_before_they_are_known():
    line = Timeline(floor=Floor.WRITING).says("Hold on, I have a question.", 2000)
    assert line.time_of(Signal.STARTED) < 450


@pytest.mark.parametrize(
    ("floor", "words", "story"),
    [
        (Floor.CLOSING, "Yeah.", "overlaps started ended"),
        (Floor.CLOSING, "Mm-hmm.", "overlaps dismissed"),
        (Floor.PLAYING, "No.", "overlaps started ended"),
        (Floor.PLAYING, "Stop.", "overlaps started ended"),
        (Floor.FREE, "Mm-hmm.", "started ended"),
    ],
)
def test_what_a_short_word_means_depends_on_when_it_comes(floor, words, story):
    assert Timeline(floor=floor).says(words, 250).waits(1000).story == story


@pytest.mark.parametrize(
    ("words", "pause"),
    [
        ("North.", 0),
        ("It is broken.", 700),
        ("Turn it on.", 700),
        ("Why is the sea salty?", 466),
        ("A linked list?", 700),
        ("Take item two.", 700),
        ("यह टूटा है।", 700),
        ("It is near the", UNFINISHED_PAUSE_MS),
        ("It broke and.", UNFINISHED_PAUSE_MS),
        ("Well,", UNFINISHED_PAUSE_MS),
        ("He asked himself", DOUBTFUL_PAUSE_MS),
        ("My reference is 4820.", DOUBTFUL_PAUSE_MS),
        ("It is nine eight.", DOUBTFUL_PAUSE_MS),
    ],
)
def test_the_pause_follows_the_words(words, pause):
    assert ending_pause_ms(so_far(words)) == pause


@pytest.mark.parametrize(
    ("usual", "finality", "pause"),
    [(700, 0.9, 595), (700, 0.45, 770), (700, 0.1, 1050), (2000, 0.9, 2000), (300, 0.9, 300)],
)
def test_the_pause_follows_the_tune_unless_it_is_one_to_think_in(usual, finality, pause):
    assert ending_pause_ms(SoFar("It rained all day.", usual, finality=finality)) == pause


def test_an_agent_can_ask_for_time_to_think():
    line = Timeline(Listening(pause_ms=2000)).says("A queue is.", 900).waits(1900)
    assert line.says("A queue is a line.", 500).waits(2100).story == "started ended"


@pytest.mark.parametrize("sound", ["Mm-hmm.", "Mhm", "Hmm...", "Uh-huh.", "Um", "Aha!", "Oh."])
def test_a_murmur_is_never_a_yes(sound):
    assert is_murmur(sound)
    assert not is_yes(sound)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("North... no, south.", ("North", "south.")),
        ("Sorry, I meant c3", ("", "c3")),
        ("north no south", ("north", "south")),
        ("No, wait!", ("", "")),
        ("Oh, north", None),
        ("Nothing north", None),
    ],
)
def test_corrections_are_split_at_their_marker(text, parts):
    assert split_correction(text) == parts


def test_playback_stands_still_while_it_is_paused():
    now = [100.0]
    playback = Playback(lambda: now[0])
    playback.add(3)
    now[0] += 1
    playback.pause()
    now[0] += 5
    playback.add(1)
    playback.resume()
    now[0] += 0.5
    assert playback.remaining_s == 2.5


@pytest.mark.parametrize(
    ("code", "words", "expected"),
    [
        ("en", "Oh, no, south.", True),
        ("en", "I meant c3", True),
        ("en", "Oh, north", False),
        ("en", "North... no, south.", False),
        ("en", "Change the level", False),
        ("de", "Nein, nach Süden.", True),
        ("de", "Nach Süden.", False),
        ("hi", "अरे नहीं, दक्षिण", True),
    ],
)
def test_only_an_opening_no_takes_a_command_back(code, words, expected):
    assert takes_back(words, find_language(code)) is expected


@pytest.mark.parametrize(
    ("code", "words", "pause"),
    [
        ("de", "Nein.", DOUBTFUL_PAUSE_MS),
        ("de", "Das Schlagloch ist in der", UNFINISHED_PAUSE_MS),
        ("de", "Mach das Licht an.", 700),
        ("hi", "सड़क टूटी है और", UNFINISHED_PAUSE_MS),
    ],
)
def test_each_language_has_its_own_unfinished_endings(code, words, pause):
    assert ending_pause_ms(so_far(words, language=find_language(code)), True) == pause
