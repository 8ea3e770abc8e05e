"""What there is to say, in no language: a key of `replies.yaml` and its values."""

from collections.abc import Iterable

from pydantic import BaseModel

_MOST_LISTED = 8
_LONGEST_QUOTE = 40


class Note(BaseModel):
    key: str
    values: dict[str, "Note | str | int | list[Note | str]"] = {}


def note(key: str, /, **values: object) -> Note:
    return Note.model_validate({"key": key, "values": values})


class Refusal(Exception):
    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.note = note(f"refused.{reason}", **values)


def listed(names: Iterable[Note | str], joint: str = "and") -> Note:
    parts = list(names)
    if len(parts) > _MOST_LISTED + 1:
        parts[_MOST_LISTED:] = [note("list.more", count=len(parts) - _MOST_LISTED)]
    return note(f"list.{joint}", parts=parts)


def sentences(*parts: Note | str) -> Note:
    return note("sentences", parts=list(parts))


def quoted(name: str) -> Note | str:
    return "".join(filter(str.isprintable, name[:_LONGEST_QUOTE])) or note("name.blank")
