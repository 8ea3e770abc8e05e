"""What a recogniser is given, and what it gives back."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from app.speech.audio import Samples


@dataclass(frozen=True)
class Transcript:
    text: str = ""
    rivals: tuple[str, ...] = ()
    """Words that fit the sound about as well, and would mean something else."""
    finality: float | None = None
    """The chance, by its words and their tune, that a sentence ended here."""
    settled_samples: int = 0
    settled_text: str = ""
    """The words of that much of the audio, which a later hearing need not hear again."""


@dataclass(frozen=True)
class Speech:
    audio: Samples
    language: str = "en"
    hint: str = ""
    """Text in the style and vocabulary that the speaker is expected to use."""
    phrases: tuple[str, ...] = ()
    meaning: Callable[[str], Hashable] | None = None
    """These two are as in `Listening`."""
    earlier: Transcript = Transcript()
    """What was made of the beginning of this audio."""
