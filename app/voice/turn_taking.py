"""Decides when an utterance starts and ends, and whether it interrupts.

A state machine with no I/O. Its clock is the audio: each call to `hear` says how much time passed.
"""

from dataclasses import dataclass
from enum import Enum, auto

from app.speech.activity import CERTAIN_SPEECH, FADING_SPEECH, FRAME_MS, SPEECH
from app.voice.end_of_turn import SoFar, ending_pause_ms, only_listens

SHORTEST_SPEECH_MS = 64
# Recognition starts after this much silence: at once for what may be a command.
HINT_OF_SILENCE_MS, HINT_AFTER_A_COMMAND_MS = 128, 32
LONGEST_COMMAND_MS = 3500
LONGEST_PAUSE_MS = 4000
LONGEST_UTTERANCE_MS = 60_000
SURE_PAUSE_MS = 800
CORRECTION_WINDOW_MS = 1500
LONGEST_PROVISIONAL_MS = 1800
MURMUR_PAUSE_MS = 350
# Speech over a reply is an interruption, whatever its words, once it is this long.
LONGER_THAN_A_MURMUR_MS, LONG_ENOUGH_TO_FREE_THE_MODEL_MS = 1100, 380


class Floor(Enum):
    """What the agent is doing, for a client that can pause it. To others the floor is free."""

    FREE = auto()
    WRITING = auto()
    PLAYING = auto()
    CLOSING = auto()
    """Its last words are playing, so a "yeah" may be the answer to them."""


class Phase(Enum):
    QUIET = auto()
    SPEAKING = auto()
    PAUSED = auto()
    PROVISIONAL = auto()
    """The utterance has ended, but nothing has come of it yet that more speech would spoil."""


class Signal(Enum):
    OVERLAPS = auto()
    """A sound over the reply. `STARTED` or `DISMISSED` follows."""
    DISMISSED = auto()
    STARTED = auto()
    PAUSED = auto()
    """Worth recognising now; answer with `understand`."""
    RESUMED = auto()
    """The pause was not the end, and what was recognised is out of date."""
    ENDED = auto()
    REJOINED = auto()
    """It had not ended after all."""
    SETTLED = auto()
    """Too late to rejoin."""
    CUT = auto()
    """Ended for being too long; speech that goes on starts another utterance."""


@dataclass
class TurnTaker:
    floor: Floor = Floor.FREE
    expects_commands: bool = False
    phase: Phase = Phase.QUIET
    now_ms: int = 0
    started_ms: int = 0
    last_voiced_ms: int = 0
    is_sure: bool = True
    """The user has certainly finished, so what cannot be undone may now be done."""
    may_correct: bool = False
    """This utterance began hard after the one before."""
    _is_overlap: bool = False
    _is_murmur: bool = False
    _voiced_run_ms: int = 0
    _spoken_ms: int = 0
    _worded_ms: int = 0
    _ending_pause_ms: int = LONGEST_PAUSE_MS
    _ended_ms: int = 0
    _correctable_until_ms: int = -1

    def hear(self, probability: float, duration_ms: int, is_hum: bool = False) -> list[Signal]:
        self.now_ms += duration_ms
        # It takes more to start speech than to keep it going.
        voiced = probability >= (FADING_SPEECH if self.phase is Phase.SPEAKING else SPEECH)
        self._voiced_run_ms = self._voiced_run_ms + duration_ms if voiced else 0
        has_voice = self._voiced_run_ms >= SHORTEST_SPEECH_MS
        if self.hears_speech and self.now_ms - self.started_ms >= LONGEST_UTTERANCE_MS:
            signals = [*self._insist(), Signal.CUT]
            self.phase, self._voiced_run_ms = Phase.QUIET, 0
            return signals
        if self.phase is Phase.SPEAKING:
            return self._go_on(duration_ms, is_hum) if voiced else self._pause_if_due()
        if self.phase is Phase.PAUSED:
            return self._speak(Signal.RESUMED) if has_voice else self._end_if_due()
        if has_voice and probability >= CERTAIN_SPEECH:
            return (
                self._speak(Signal.REJOINED) if self.phase is Phase.PROVISIONAL else self._begin()
            )
        self.is_sure |= self._silent_ms >= SURE_PAUSE_MS and not voiced
        if (
            self.phase is Phase.PROVISIONAL
            and self.now_ms - self._ended_ms >= LONGEST_PROVISIONAL_MS
        ):
            self.settle()
            return [Signal.SETTLED]
        return []

    def understand(self, said: SoFar) -> list[Signal]:
        """The words before this pause, which decide how long it must last."""
        if self.phase is not Phase.PAUSED:
            return []
        self._is_murmur = self._is_overlap and only_listens(
            said.text, self.floor is Floor.CLOSING, said.language
        )
        if self._is_murmur:
            self._ending_pause_ms = MURMUR_PAUSE_MS
            return self._end_if_due()
        self._ending_pause_ms = min(ending_pause_ms(said, self.may_correct), LONGEST_PAUSE_MS)
        return [*self._insist(), *self._end_if_due()]

    def hear_nothing_more(self) -> list[Signal]:
        """The audio has stopped coming, so play out what a long silence would do."""
        now_ms, signals = self.now_ms, []
        for _frame in range((LONGEST_PAUSE_MS + LONGEST_PROVISIONAL_MS) // FRAME_MS + 2):
            signals += self.hear(0, FRAME_MS)
        self.now_ms, self._correctable_until_ms = now_ms, -1
        return signals

    def settle(self) -> None:
        """The answer has begun, so further speech is a new utterance."""
        if self.phase is Phase.PROVISIONAL:
            self.phase = Phase.QUIET

    def reset(self) -> list[Signal]:
        was_overlap = self._is_overlap
        self.phase, self._voiced_run_ms, self._is_overlap, self.is_sure = (
            Phase.QUIET,
            0,
            False,
            True,
        )
        return [Signal.DISMISSED] if was_overlap else []

    @property
    def hears_speech(self) -> bool:
        return self.phase in (Phase.SPEAKING, Phase.PAUSED)

    @property
    def may_be_a_command(self) -> bool:
        return self.expects_commands and self.now_ms - self.started_ms <= LONGEST_COMMAND_MS

    @property
    def is_overlap(self) -> bool:
        return self._is_overlap

    @property
    def _silent_ms(self) -> int:
        return self.now_ms - self.last_voiced_ms

    def _begin(self) -> list[Signal]:
        self.started_ms = self.now_ms - self._voiced_run_ms
        self.may_correct = self.started_ms <= self._correctable_until_ms
        self._is_overlap = self.floor is not Floor.FREE
        self._spoken_ms, self._worded_ms = self._voiced_run_ms, self._voiced_run_ms
        return self._speak(Signal.OVERLAPS if self._is_overlap else Signal.STARTED)

    def _speak(self, signal: Signal) -> list[Signal]:
        self.phase, self.last_voiced_ms, self.is_sure = Phase.SPEAKING, self.now_ms, False
        return [signal]

    def _go_on(self, duration_ms: int, is_hum: bool) -> list[Signal]:
        self.last_voiced_ms = self.now_ms
        self._spoken_ms += duration_ms
        self._worded_ms += 0 if is_hum else duration_ms
        needs_the_model = (
            self.floor is Floor.WRITING and self._worded_ms >= LONG_ENOUGH_TO_FREE_THE_MODEL_MS
        )
        return (
            self._insist() if needs_the_model or self._spoken_ms >= LONGER_THAN_A_MURMUR_MS else []
        )

    def _insist(self) -> list[Signal]:
        was_overlap, self._is_overlap = self._is_overlap, False
        return [Signal.STARTED] if was_overlap else []

    def _pause_if_due(self) -> list[Signal]:
        due_ms = HINT_AFTER_A_COMMAND_MS if self.may_be_a_command else HINT_OF_SILENCE_MS
        if self._silent_ms < due_ms:
            return []
        self.phase, self._ending_pause_ms, self._is_murmur = Phase.PAUSED, LONGEST_PAUSE_MS, False
        return [Signal.PAUSED]

    def _end_if_due(self) -> list[Signal]:
        if self._voiced_run_ms or self._silent_ms < self._ending_pause_ms:
            return []
        if self._is_murmur:
            return self.reset()
        signals = [*self._insist(), Signal.ENDED]
        self.phase, self._ended_ms = Phase.PROVISIONAL, self.now_ms
        self.is_sure = not self._ending_pause_ms or self._silent_ms >= SURE_PAUSE_MS
        self._correctable_until_ms = self.last_voiced_ms + CORRECTION_WINDOW_MS
        return signals
