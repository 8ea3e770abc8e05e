"""Puts the simulation's notes into the words of a language."""

from itertools import pairwise
from typing import Any

from agents.warehouse_orchestrator.simulation.notes import Note
from agents.warehouse_orchestrator.words import WORDS


def worded(said: Note | str, code: str = "en") -> str:
    """As a sentence. An id at its start keeps its own spelling."""
    words = _phrase(said, code)
    is_id = not words.partition(" ")[0].rstrip(",.:").isalpha()
    names = said.values.values() if isinstance(said, Note) else ()
    is_id |= any(isinstance(one, str) and words.startswith(f"{one} ") for one in names)
    return words if is_id else words[:1].upper() + words[1:]


def _phrase(said: Note | str, code: str) -> str:
    if isinstance(said, str):
        return said
    values: dict[str, Any] = dict(said.values)
    parts = values.pop("parts", [])
    if said.key == "sentences":
        return " ".join(worded(one, code) for one in parts)
    if said.key == "deeds":
        return _deeds(parts, code)
    if said.key in ("list.and", "list.or"):
        *rest, last = [_phrase(one, code) for one in parts] or [""]
        if not rest:
            return last
        comma = "; " if any("," in one for one in (*rest, last)) else ", "
        values = {"rest": comma.join(rest), "last": last}
    filled = {
        name: _phrase(one, code) if isinstance(one, Note) else one for name, one in values.items()
    }
    return " ".join(WORDS.replies.reply(code, said.key, **filled).split())


def _deeds(parts: list[Note], code: str) -> str:
    """A robot that does two things running is named once."""
    words = _phrase(parts[0], code)
    for before, part in pairwise(parts):
        joint = "then" if "robot" in part.values else "aside"
        if part.values.get("robot") == before.values["robot"]:
            joint, part = "same", Note(key=part.key, values=part.values | {"robot": ""})
        words = WORDS.replies.reply(code, f"joint.{joint}", first=words, then=_phrase(part, code))
    return WORDS.replies.reply(code, "sentence", words=words)
