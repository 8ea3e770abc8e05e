"""What a tool takes, read from a function's annotations or from a JSON Schema."""

import inspect
import types
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import PydanticUserError, TypeAdapter

from app.understanding.choices import Choice, Flag
from app.understanding.kinds import Duration, Kind, Number
from app.understanding.moments import Day, Moment, Time
from app.understanding.spans import Context, Name, Text
from app.understanding.whereabouts import Contact, Country, Town

_BY_FORMAT: dict[str, Kind] = {
    "date": Day(),
    "time": Time(),
    "date-time": Moment(),
    "duration": Duration(),
    "email": Contact(takes_phone=False),
}
# ADK's own guide keeps to plain strings, so a name's last word is often all the type there is.
_BY_NAME: dict[str, Kind] = {
    **dict.fromkeys(("date", "day"), Day()),
    "time": Time(),
    **dict.fromkeys(("city", "town"), Town()),
    "country": Country(),
    **dict.fromkeys(("phone", "telephone", "mobile"), Contact(takes_email=False)),
    "email": Contact(takes_phone=False),
    **dict.fromkeys(("name", "patient", "customer", "guest"), Name(samples=("Sam", "Priya Rao"))),
}
_OF_THE_PAST = {"birth", "incident", "purchase", "last", "since", "onset"}
_UNITS_S = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86_400, "nights": 86_400}


@dataclass
class Slot:
    name: str
    kind: Kind
    is_required: bool
    contexts: list[Context] = field(default_factory=list)

    @property
    def label(self) -> str:
        spaced = "".join(f" {one.lower()}" if one.isupper() else one for one in self.name)
        return " ".join(spaced.replace("_", " ").replace("-", " ").split())


@dataclass
class Signature:
    name: str
    purpose: str
    slots: dict[str, Slot]
    is_final: bool = False
    """It cannot be undone, so it is read back first."""
    only_reads: bool = False

    @classmethod
    def of(cls, function: Callable[..., Any]) -> "Signature":
        slots = {}
        for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
            if _is_said(parameter):
                kind = _annotated(parameter.annotation) or kind_of(
                    name, _schema(parameter.annotation)
                )
                slots[name] = Slot(name, kind, parameter.default is parameter.empty)
        return cls(function.__name__, _first_paragraph(function.__doc__), slots)

    @classmethod
    def from_schema(
        cls, name: str, description: str | None, schema: Mapping[str, Any]
    ) -> "Signature":
        shared, required = {"$defs": schema.get("$defs", {})}, schema.get("required", ())
        slots = {
            key: Slot(
                key, kind_of(key, shared | (one if isinstance(one, dict) else {})), key in required
            )
            for key, one in schema.get("properties", {}).items()
        }
        return cls(name, _first_paragraph(description), slots)

    def missing_from(self, arguments: Mapping[str, Any]) -> list[Slot]:
        return [one for one in self.slots.values() if one.is_required and one.name not in arguments]


def hints_of(function: Callable[..., Any]) -> dict[str, Any]:
    """The annotations of the arguments that are said."""
    parameters = inspect.signature(function, eval_str=True).parameters
    return {
        name: one.annotation
        for name, one in parameters.items()
        if one.annotation is not one.empty and _is_said(one)
    }


def _is_said(parameter: inspect.Parameter) -> bool:
    is_context = "Context" in str(parameter.annotation) or parameter.name == "tool_context"
    return not is_context and "VAR_" not in parameter.kind.name


def kind_of(name: str, schema: Mapping[str, Any]) -> Kind:
    """The bare `Kind`, which finds nothing, for what only a model can fill."""
    schema = _resolved(schema, schema.get("$defs", {}))
    words = Slot(name, Kind(), False).label.split() or [""]
    match schema:
        case {"enum": list(values)} if all(
            isinstance(one, str | int | float | None) for one in values
        ):
            return Choice(tuple(one for one in values if one is not None))
        case {"const": str(value)}:
            return Choice((value,))
        case {"type": "array", "items": dict(items)}:
            inner = kind_of("", {"$defs": schema.get("$defs", {}), **items})
            if isinstance(inner, Choice):
                return Choice(inner.values, is_many=True)
            return Text(is_many=True) if isinstance(inner, Text) else Kind()
        case {"type": "boolean"}:
            return Flag(name)
        case {"type": "integer" | "number"} if words[-1] in _UNITS_S:
            return Duration(_UNITS_S[words[-1]])
        case {"type": "integer" | "number" as numeric}:
            return Number(numeric == "integer", schema.get("minimum"), schema.get("maximum"))
        case {"type": "object" | "array"}:
            return Kind()
    named = words[-2] if words[-1] in ("number", "address") and len(words) > 1 else words[-1]
    named = "date" if words[0] == "date" else named
    kind = _BY_FORMAT.get(str(schema.get("format"))) or _BY_NAME.get(named) or Text()
    if (
        isinstance(kind, Name)
        and len(words) > 1
        and words[0] not in (*_BY_NAME, "full", "first", "last")
    ):
        return Text()
    return Day(is_past=True) if kind == Day() and _OF_THE_PAST.intersection(words) else kind


def _resolved(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> Mapping[str, Any]:
    """Through a reference, and past "or null"."""
    for _depth in range(4):
        inner = [
            one
            for one in schema.get("anyOf", ())
            if isinstance(one, dict) and one.get("type") != "null"
        ]
        if reference := schema.get("$ref"):
            inner = [definitions.get(str(reference).rpartition("/")[2], {})]
        if not inner:
            break
        schema = {"$defs": definitions, **inner[0]}
    listed = schema.get("type")
    return (
        {**schema, "type": next(one for one in [*listed, ""] if one != "null")}
        if isinstance(listed, list)
        else schema
    )


def _annotated(annotation: Any) -> Kind | None:
    if get_origin(annotation) is Annotated:
        return next((one for one in get_args(annotation) if isinstance(one, Kind)), None)
    is_union = get_origin(annotation) in (Union, types.UnionType)
    return next(filter(None, map(_annotated, get_args(annotation))), None) if is_union else None


def _schema(annotation: Any) -> dict[str, Any]:
    with suppress(PydanticUserError):
        return (
            {} if annotation is inspect.Parameter.empty else TypeAdapter(annotation).json_schema()
        )
    return {"type": "object"}


def _first_paragraph(text: str | None) -> str:
    return " ".join((text or "").strip().partition("\n\n")[0].split())
