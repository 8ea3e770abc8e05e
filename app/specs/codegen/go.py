"""`tools.go`, laid out as gofmt would, since the machine that writes it may have no Go."""

import itertools
import json
import re
from typing import Any

from app.specs.codegen.datatypes import (
    Arguments,
    Budget,
    Choice,
    Field,
    ListOf,
    MapOf,
    Maybe,
    Record,
    Type,
)
from app.specs.codegen.project import Language, Stub
from app.specs.codegen.text import Names, comment_lines, quoted

_HEADER = "// One function for each tool. Each returns its mock response: replace the bodies."
_SCALARS = {"string": "string", "integer": "int64", "number": "float64", "boolean": "bool"}
_INITIALISMS = set("api html http https id ip json sku sms sql uri url uuid xml".split())
_TAG_PUNCTUATION = "!#$%&()*+-./:;<=>?@[]^_{|}~"  # what encoding/json takes in a name
_LONGEST_ALIGNED_KEY = 40  # gofmt aligns longer ones by a rule of thumb
_LONGEST_INLINE = 60


def _tools(stubs: list[Stub]) -> str:
    source = _Source()
    functions = [source.names.new(stub.name, "tool") for stub in stubs]
    blocks = [_HEADER, "package main", *(['import "context"'] if stubs else [])]
    served = ""
    for stub, function in zip(stubs, functions, strict=True):
        blocks += source.tool(stub, function)
        served += f"\t{{{_string(stub.skill)}, {_string(stub.tool.name)}, typed({function})}},\n"
    table = "var served = []servedTool{" + (f"\n{served}}}" if served else "}")
    blocks.append(
        f"// served lists each function with its skill and its name on the wire.\n{table}"
    )
    return "\n\n".join(blocks) + "\n"


class _Source:
    def __init__(self) -> None:
        self.names = Names(_exported, ["TestServesWhatTheSpecBinds"])
        self._budget = Budget()
        self._declared: dict[Record | Choice, str] = {}

    def tool(self, stub: Stub, function: str) -> list[str]:
        arguments = Arguments(function, stub.tool.declared, self._budget)
        for one in arguments.named:
            ending = "Args" * (one is arguments.root)
            self._declared[one] = self.names.new(one.label, "type", ending)
        blocks = [
            self._struct(one) if isinstance(one, Record) else self._constants(one)
            for one in arguments.named
        ]
        root = self._declared[arguments.root]
        blocks[0] = f"// {root} holds the arguments of {function}.\n{blocks[0]}"
        about = f"{function} serves {_string(stub.tool.name)}. {stub.tool.description}"
        return [
            *blocks,
            f"{_comment(about)}func {function}(ctx context.Context, args {root}) (any, error) {{\n"
            f"\treturn {_literal(stub.tool.response, 1)}, nil\n}}",
        ]

    def _struct(self, record: Record) -> str:
        name, scope = self._declared[record], Names(_exported, ["UnmarshalJSON"])
        fields = {scope.new(one.wire, "field"): one for one in record.fields}
        if not fields:
            return f"type {name} struct{{}}"
        rows: list[str | list[str]] = []
        for member, one in fields.items():
            rows += _comment(one.description).splitlines()
            pointer = "*" * (one.is_recursive and not isinstance(one.type, Maybe))
            rows.append([member, pointer + self._type(one.type), _tag(one)])
        struct = f"type {name} struct {{\n{_aligned(rows, 1)}}}"
        if all(_fits_a_tag(one.wire) for one in record.fields):
            return struct
        targets = "".join(
            f"\t\tfield{{{_string(one.wire)}, &v.{member}}},\n" for member, one in fields.items()
        )
        return (
            f"{struct}\n\n// UnmarshalJSON also reads the names that a struct tag cannot hold.\n"
            f"func (v *{name}) UnmarshalJSON(data []byte) error {{\n"
            f"\treturn unmarshalFields(data,\n{targets}\t)\n}}"
        )

    def _constants(self, choice: Choice) -> str:
        name = self._declared[choice]
        scope = Names(_exported)
        rows: list[str | list[str]] = [
            [self.names.claim(name + scope.new(value, "value")), name, f"= {_string(value)}"]
            for value in choice.values
        ]
        return f"type {name} string\n\nconst (\n{_aligned(rows, 1)})"

    def _type(self, kind: Type) -> str:
        match kind:
            case ListOf(item):
                return f"[]{self._type(item)}"
            case MapOf(item):
                return f"map[string]{self._type(item)}"
            case Maybe(item):
                can_be_nil = item == "any" or isinstance(item, ListOf | MapOf)
                return "*" * (not can_be_nil) + self._type(item)
            case Record() | Choice():
                return self._declared[kind]
        return _SCALARS.get(kind, "any")


def _exported(words: list[str]) -> str:
    return "".join(word.upper() if word in _INITIALISMS else word.capitalize() for word in words)


def _fits_a_tag(wire: str) -> bool:
    is_allowed = (one.isalpha() or one.isdecimal() or one in _TAG_PUNCTUATION for one in wire)
    return wire not in ("", "-") and all(is_allowed)


def _tag(field: Field) -> str:
    if not _fits_a_tag(field.wire):
        return '`json:"-"`'
    return f'`json:"{field.wire}{",omitempty" * isinstance(field.type, Maybe)}"`'


def _comment(text: str) -> str:
    # gofmt curls doubled quotes, and takes a line that begins with +build for a constraint.
    lines = comment_lines(re.sub(r"``|''", '"', text).replace("+build", "+ build"), 76)
    return "".join(f"// {line}\n" for line in lines)


def _string(text: str) -> str:
    return quoted(text, lambda code: f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}")


def _aligned(rows: list[str | list[str]], depth: int) -> str:
    """Cells line up with those of their neighbours. A row that is one text parts them."""
    lines: list[str] = []
    for has_cells, group in itertools.groupby(rows, lambda row: isinstance(row, list)):
        run = list(group)
        if has_cells:
            widths = [max(map(len, column)) for column in zip(*run, strict=True)]
            lines += (" ".join(map(str.ljust, row, widths)).rstrip() for row in run)
        else:
            lines += map(str, run)
    return "".join("\t" * depth + f"{line}\n" for line in lines)


def _literal(value: Any, depth: int) -> str:
    inline = _inline(value)
    if not isinstance(value, dict | list) or len(inline) <= _LONGEST_INLINE:
        return inline
    rows: list[str | list[str]] = []
    if isinstance(value, list):
        rows += (f"{_literal(one, depth + 1)}," for one in value)
        return f"[]any{{\n{_aligned(rows, depth + 1)}" + "\t" * depth + "}"
    if any(len(_string(key).encode()) > _LONGEST_ALIGNED_KEY for key in value):
        return inline
    for key, one in value.items():
        cells = [f"{_string(key)}:", f"{_literal(one, depth + 1)},"]
        rows.append(" ".join(cells) if "\n" in cells[1] else cells)
    return f"map[string]any{{\n{_aligned(rows, depth + 1)}" + "\t" * depth + "}"


def _inline(value: Any) -> str:
    match value:
        case dict():
            pairs = (f"{_string(key)}: {_inline(one)}" for key, one in value.items())
            return f"map[string]any{{{', '.join(pairs)}}}"
        case list():
            return f"[]any{{{', '.join(map(_inline, value))}}}"
        case str():
            return _string(value)
        case None:
            return "nil"
        case int() if not -(2**63) <= value < 2**63:
            return f"uint64({value})" if 0 < value < 2**64 else f"{value}.0"
    return json.dumps(value)


# -mod=mod writes go.sum at the first run.
LANGUAGE = Language("go run -mod=mod .", "tools.go", _tools)
