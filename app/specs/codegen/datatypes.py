"""The types that a tool's JSON Schema describes. What has no one type is "any"."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias
from urllib.parse import unquote

from jsonschema import Draft202012Validator

from app.errors import BadInput
from app.specs.reading import DEEPEST_NESTING
from app.specs.shape import Json

Scalar: TypeAlias = Literal["string", "integer", "number", "boolean", "any"]
Type: TypeAlias = "Scalar | ListOf | MapOf | Maybe | Choice | Record"

MOST_FIELDS = 50_000

_SCHEMAS = Draft202012Validator(Draft202012Validator.META_SCHEMA)
_LISTS = ("properties", "required", "allOf")
_SCALARS: dict[type, Scalar] = {str: "string", int: "integer", float: "number", bool: "boolean"}


@dataclass(frozen=True)
class ListOf:
    item: Type


@dataclass(frozen=True)
class MapOf:
    item: Type


@dataclass(frozen=True)
class Maybe:
    """It may be left out, or null."""

    item: Type


@dataclass(eq=False)
class Choice:
    label: str
    values: list[str]


@dataclass(frozen=True)
class Field:
    wire: str
    description: str
    type: Type
    is_recursive: bool
    """It holds a record that it is itself inside, so it needs a pointer."""


@dataclass(eq=False)
class Record:
    label: str
    fields: list[Field] = field(default_factory=list)


class Budget:
    """Schemas that extend one another can describe far more code than they are long."""

    def __init__(self) -> None:
        self._left = MOST_FIELDS

    def spend(self, fields: int) -> None:
        self._left -= fields
        if self._left < 0:
            raise BadInput(f"The tools' schemas inherit over {MOST_FIELDS:,} fields in all.")


class Arguments:
    def __init__(self, label: str, schema: Json, budget: Budget) -> None:
        self._schema, self._label, self._budget = schema, label, budget
        self._targets: dict[str, Any] = {}
        self._known: dict[int, Type] = {}  # by the identity of the schema
        self._unfinished: list[Record] = []
        self.named: list[Record | Choice] = []
        """All that need a declaration, `root` first."""
        self.root = self._record(schema, label, 0)

    def _type(self, schema: Any, label: str, depth: int) -> Type:
        if not isinstance(schema, dict) or depth > DEEPEST_NESTING:
            return "any"
        if id(schema) not in self._known:
            self._known[id(schema)] = "any"  # for a circle of references with no record in it
            self._known[id(schema)] = self._read(schema, label, depth + 1)
        known = self._known[id(schema)]
        return _maybe(known) if _allows_null(schema) else known

    def _read(self, schema: Json, label: str, depth: int) -> Type:
        options = [one for one in _options(schema) if not _is_null(one)]
        kinds = set(_kinds(schema)) - {"null"}
        if values := [one for one in _values(schema) if one is not None]:
            return self._one_of(values, label, "number" in kinds)
        if "properties" not in schema:
            if "$ref" in schema:
                name = schema["$ref"].rpartition("/")[2]
                return self._type(self._target(schema), f"{self._label} {name}", depth)
            if len(parts := options or schema.get("allOf", [])) == 1 and not kinds:
                return self._type(parts[0], label, depth)
        has_fields = any(part.get("properties") for part in self._parts(schema))
        if kinds == {"object"} or (has_fields and not kinds):
            others = schema.get("additionalProperties")
            if has_fields and not others and "patternProperties" not in schema:
                return self._record(schema, label, depth)
            is_uniform = not has_fields and "patternProperties" not in schema
            return MapOf(self._type(others if is_uniform else None, f"{label} value", depth))
        if kinds == {"array"}:
            items = None if "prefixItems" in schema else schema.get("items")
            return ListOf(self._type(items, f"{label} item", depth))
        return _scalar(kinds)

    def _one_of(self, values: list[Any], label: str, is_number: bool) -> Type:
        kind = _scalar({_SCALARS.get(type(one), "any") for one in values})
        if kind != "string":
            return "number" if is_number and kind == "integer" else kind
        self.named.append(choice := Choice(label, list(dict.fromkeys(values))))
        return choice

    def _record(self, schema: Json, label: str, depth: int) -> Record:
        self._known[id(schema)] = record = Record(label)
        self.named.append(record)
        self._unfinished.append(record)
        parts = self._parts(schema)
        required = [name for part in parts for name in part.get("required", [])]
        properties: Json = {}
        for part in parts:
            properties |= part.get("properties", {}) | properties
        for wire in dict.fromkeys([*properties, *required]):
            about = properties.get(wire)
            kind = self._type(about, f"{label} {wire}", depth)
            inner = kind.item if isinstance(kind, Maybe) else kind
            record.fields.append(
                Field(
                    wire,
                    about.get("description", "") if isinstance(about, dict) else "",
                    kind if wire in required else _maybe(kind),
                    inner in self._unfinished,
                )
            )
        return self._unfinished.pop()

    def _parts(self, schema: Json) -> list[Json]:
        """It, and the schemas that it extends."""
        parts, seen = [schema], {id(schema)}
        for part in parts:
            if part is not schema:
                self._budget.spend(sum(len(part.get(key, ())) for key in _LISTS) or 1)
            for more in (self._target(part), *part.get("allOf", [])):
                if isinstance(more, dict) and id(more) not in seen:
                    seen.add(id(more))
                    parts.append(more)
        return parts

    def _target(self, schema: Json) -> Any:
        reference = schema.get("$ref", "")
        if reference not in self._targets:
            self._targets[reference] = self._look_up(reference)
        return self._targets[reference]

    def _look_up(self, reference: str) -> Any:
        start, *steps = unquote(reference).split("/")
        found: Any = self._schema if start == "#" else None
        for step in steps:
            if isinstance(found, list):
                found = {str(index): one for index, one in enumerate(found)}
            key = step.replace("~1", "/").replace("~0", "~")
            found = found.get(key) if isinstance(found, dict) else None
        # A reference can lead to a place, such as a default, that was not checked as a schema.
        return found if _SCHEMAS.is_valid(found) else None


def _maybe(kind: Type) -> Type:
    return kind if isinstance(kind, Maybe) else Maybe(kind)


def _scalar(kinds: set[str]) -> Scalar:
    if kinds == {"integer", "number"}:
        return "number"
    return next((one for one in _SCALARS.values() if kinds == {one}), "any")


def _kinds(schema: Json) -> list[str]:
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else list(kind)


def _options(schema: Json) -> list[Any]:
    return list(schema.get("anyOf") or schema.get("oneOf") or [])


def _values(schema: Any) -> list[Any]:
    """All that it allows, if it lists them."""
    if not isinstance(schema, dict):
        return []
    if "const" in schema or "enum" in schema:
        return [schema["const"]] if "const" in schema else list(schema["enum"])
    each = [_values(one) for one in _options(schema) if not _is_null(one)]
    return [value for values in each for value in values] if all(each) else []


def _is_null(schema: Any) -> bool:
    return isinstance(schema, dict) and _kinds(schema) == ["null"]


def _allows_null(schema: Json) -> bool:
    return (
        "null" in _kinds(schema) or None in _values(schema) or any(map(_is_null, _options(schema)))
    )
