"""A spec's `locales/`, and the words for its tools' names, values and results."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from app.kit.turn import Turn
from app.kit.words import Words
from app.language.locales import Locales
from app.language.replies import Replies
from app.understanding.common import SHARED
from app.understanding.kinds import Kind
from app.understanding.moments import Day, Moment, Time
from app.understanding.signatures import Slot

_OF_EVERY_SPEC = Locales(Path(__file__).with_name("locales"))
_MOST_FACTS, _LONGEST_FACT, _DEEPEST = 8, 120, 3
_YEARS_UNSAID = 1


class SpecWords(Words):
    def __init__(self, file: Path) -> None:
        super().__init__(file)
        # Loose specs share a folder, so each has one of its own name for its words.
        folder = file.parent if file.name == "agent.json" else file.with_suffix("")
        self.locales = Locales(folder / "locales")
        self.replies = Replies(self.locales, _OF_EVERY_SPEC, SHARED)
        self.has_own_replies = bool(self.locales.languages("replies"))
        self.languages = self.locales.languages("replies") or self.locales.languages("examples")

    def result(self, turn: Turn, tool: str, result: Any) -> str:
        """Only what the tool returned."""
        facts = self._facts(turn, result, 0)
        key = "form.returned" if facts else "form.finished"
        return self.reply(turn, key, purpose=purpose_of(tool).capitalize(), facts=facts)

    def _facts(self, turn: Turn, value: Any, depth: int) -> str:
        if not isinstance(value, dict | list):
            return "" if value is None else spoken(value, self.code_for(turn))[:_LONGEST_FACT]
        if depth == _DEEPEST:
            return ""
        if isinstance(value, list):
            parts = [self._facts(turn, one, depth + 1) for one in value[:_MOST_FACTS]]
            return "; ".join(filter(None, parts))
        parts = []
        for key, one in list(value.items())[:_MOST_FACTS]:
            name = label_of(key)
            if one is False:
                parts.append(self.reply(turn, "form.denied", name=name))
            elif one is True:
                parts.append("" if key == "ok" else name)
            elif words := self._facts(turn, one, depth + 1):
                labelled = self.reply(turn, "form.labelled", name=name, value=words)
                parts.append(words if key in ("result", "returned") else labelled)
        return ", ".join(filter(None, parts))


def spoken(value: Any, code: str) -> str:
    """An ISO day, time or moment as it is said, and anything else as it is."""
    text = str(value)
    try:
        if text[10:11] == "T":
            return Moment().spoken(text, code)
        if text[4:5] == "-" and abs(date.fromisoformat(text).year - _this_year()) > _YEARS_UNSAID:
            return f"{Day().spoken(text, code)} {text[:4]}"
    except ValueError:
        return text
    kind = Day() if text[4:5] == "-" else Time() if text[2:3] == ":" else Kind()
    return kind.spoken(value, code)


def label_of(name: str) -> str:
    return Slot(name, Kind(), False).label


def purpose_of(tool: str) -> str:
    """From its name, since its description is addressed to a model."""
    return label_of(tool.rpartition("__")[2])


@cache
def phrases(name: str) -> tuple[str, ...]:
    entries = {str(key): value for key, value in _OF_EVERY_SPEC.read("en", "phrases").items()}
    return tuple(map(str, entries[name]))


def _this_year() -> int:
    return date.today().year
