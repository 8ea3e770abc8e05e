"""An agent's `locales/` folder: its examples, its own words, and its replies."""

from pathlib import Path
from typing import Any

from app.kit.tools import Result, say
from app.kit.turn import Caller, Turn
from app.language.lexicon import lexicon_for, own_words
from app.language.locales import Locales
from app.language.replies import Replies
from app.language.utterance import Utterance
from app.understanding.common import SHARED
from app.understanding.kinds import Kind, Scene


class Words:
    """`Words(__file__)`, from any module in the agent's folder."""

    def __init__(self, file: str | Path) -> None:
        folders = Path(file).resolve().parents
        own = next((one for one in folders[:3] if (one / "agent.py").is_file()), folders[0])
        self.locales = Locales(own / "locales")
        self.replies = Replies(self.locales, SHARED)
        self.has_own_replies = bool(self.locales.languages("replies"))
        self.languages = self.locales.languages("replies") or self.locales.languages("examples")

    def code_for(self, who: Turn | Caller) -> str:
        """Of the language in which this agent answers them."""
        code = (who.caller if isinstance(who, Turn) else who).language.code
        return code if code in self.languages else "en"

    def reply(self, who: Turn | Caller, key: str, /, **values: Any) -> str:
        """The words under that key in `replies.yaml`, with its placeholders filled."""
        has_panel = (who.caller if isinstance(who, Turn) else who).has_panel
        replies = self.replies if has_panel else self.replies.without_panel
        return replies.reply(self.code_for(who), key, **values)

    def say(self, turn: Turn, key: str, /, **values: Any) -> Result:
        return say(self.reply(turn, key, **values))

    def value_in(self, turn: Turn, typed: str, kind: Kind) -> Any:
        """A value that was typed into a field, read as an answer would be."""
        said = self.utterance(typed, turn.caller.language.code)
        found = kind.find(said, Scene(turn.caller.now(), is_asked=True))
        return next((one.value for one in found if not one.doubt), None)

    def utterance(self, text: str, code: str | None = "en") -> Utterance:
        """The text with the classes of `words.yaml` marked, for a grammar or a type to read.

        With no language, they are the agent's own classes alone, in all of its languages.
        """
        return Utterance(text, lexicon_for(code, self.locales) if code else own_words(self.locales))
