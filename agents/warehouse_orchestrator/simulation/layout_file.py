"""The shape of a layout file, read however it was saved."""

import json
import unicodedata
from typing import Annotated, Any

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    model_validator,
)
from pydantic import StringConstraints as Text

from agents.warehouse_orchestrator.simulation.floor import NICKNAMES, Kind
from agents.warehouse_orchestrator.simulation.handling import LONGEST_NAME, MOST_STACKS
from agents.warehouse_orchestrator.simulation.notes import Refusal, quoted
from app import kit

LONGEST_SIDE = 1000
MOST_SHELVES, MOST_ZONES, MOST_ROBOTS, MOST_ITEMS = 2000, 100, 30, 2000
_MOST_PROBLEMS = 3
_REMARKS = frozenset(
    "$schema version description comment note notes label colour color session_id".split()
)


def _position(value: Any) -> Any:
    if isinstance(value, dict) and {"x", "z"} <= value.keys() <= {"x", "y", "z"}:
        return [value["x"], value.get("y", 0), value["z"]]
    return [value[0], 0, value[1]] if isinstance(value, list) and len(value) == 2 else value


def _kind(value: Any) -> Any:
    name = str(value).strip().lower()
    return next((kind for kind, nickname in NICKNAMES.items() if nickname == name), name)


def _tidy(value: Any) -> Any:
    return (
        " ".join(unicodedata.normalize("NFC", value).split()) if isinstance(value, str) else value
    )


def _no_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


Number = Annotated[float, BeforeValidator(_no_truth_value), Field(allow_inf_nan=False)]
Length = Annotated[Number, Field(gt=0, le=LONGEST_SIDE)]
Position = Annotated[tuple[Number, Number, Number], BeforeValidator(_position)]
Name = Annotated[str, Text(max_length=LONGEST_NAME, pattern=r"[^\W_]"), BeforeValidator(_tidy)]
_ID = AliasChoices("id", "name")


class _Entry(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    """A misspelt key is an error, since ignoring it would quietly lose a shelf or a stack."""


class SizeEntry(_Entry):
    width: Length
    depth: Length
    height: Length = 10


class _Rectangle(_Entry):
    x: Number
    z: Number
    width: Length
    depth: Length


class ShelfEntry(_Rectangle):
    id: Name | None = Field(None, validation_alias=_ID)
    height: Length = 3.5


class ZoneEntry(_Rectangle):
    id: Name = Field(validation_alias=_ID)


class _Placed(_Entry):
    @model_validator(mode="before")
    @classmethod
    def _gather_position(cls, entry: Any) -> Any:
        """x and z may stand by themselves, as they do for a shelf."""
        if not isinstance(entry, dict) or "position" in entry or "x" not in entry:
            return entry
        rest = dict(entry)
        position = {axis: rest.pop(axis) for axis in "xyz" if axis in rest}
        return rest | {"position": position}


class RobotEntry(_Placed):
    id: Name | None = Field(None, validation_alias=_ID)
    type: Annotated[Kind, BeforeValidator(_kind)]
    position: Position


class ItemEntry(_Placed):
    id: Name = Field(validation_alias=_ID)
    position: Position | None = None
    stack_id: Name | None = None


class StackEntry(_Placed):
    id: Name = Field(validation_alias=_ID)
    position: Position


class LayoutFile(_Entry):
    size: SizeEntry = Field(validation_alias=AliasChoices("size", "warehouse"))
    shelves: list[ShelfEntry] = Field([], max_length=MOST_SHELVES)
    zones: list[ZoneEntry] = Field([], max_length=MOST_ZONES)
    robots: list[RobotEntry] = Field(min_length=1, max_length=MOST_ROBOTS)
    items: list[ItemEntry] = Field([], max_length=MOST_ITEMS)
    stacks: list[StackEntry] = Field([], max_length=MOST_STACKS)
    name: str | None = None


def read(content: bytes) -> LayoutFile:
    if (text := kit.text_in(content)) is None:
        raise Refusal("layout.not_text")
    try:
        document = json.loads(text, object_pairs_hook=_with_plain_keys)
    except json.JSONDecodeError as error:
        raise Refusal(
            "layout.not_json", cause=error.msg, line=error.lineno, column=error.colno
        ) from None
    except (RecursionError, ValueError):
        raise Refusal("layout.too_deep") from None
    if not isinstance(document, dict):
        raise Refusal("layout.no_object")
    try:
        return LayoutFile.model_validate(document)
    except ValidationError as error:
        problems = [
            kit.complaint_about(_path(one["loc"]), one) for one in error.errors()[:_MOST_PROBLEMS]
        ]
        raise Refusal("layout.invalid", problems=" ".join(problems)) from None


def _with_plain_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if (plain := key.strip().lower().replace("stackid", "stack_id")) in entries:
            raise Refusal("layout.twice", name=quoted(key))
        entries[plain] = value
    return {
        key: value for key, value in entries.items() if value is not None and key not in _REMARKS
    }


def _path(steps: tuple[int | str, ...]) -> str:
    parts = [f"[{step}]" if isinstance(step, int) else f".{step[:LONGEST_NAME]}" for step in steps]
    return "".join(filter(str.isprintable, "".join(parts))).lstrip(".")
