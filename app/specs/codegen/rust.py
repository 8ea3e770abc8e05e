"""`src/tools.rs`, laid out as rustfmt would, since the machine that writes it may have no Rust."""

import json
import re
from typing import Any

from app.specs.codegen.datatypes import (
    Arguments,
    Budget,
    Choice,
    ListOf,
    MapOf,
    Maybe,
    Record,
    Type,
)
from app.specs.codegen.project import Language, Stub
from app.specs.codegen.text import Names, comment_lines, quoted

_HEADER = "//! One function for each tool. Each returns its mock response: replace the bodies."
_SCALARS = {"string": "String", "integer": "i64", "number": "f64", "boolean": "bool"}
_KEYWORDS = (
    "abstract as async await become box break const continue crate do dyn else enum extern false "
    "final fn for gen if impl in let loop macro match mod move mut override priv pub ref return "
    "self static struct super trait true try type typeof unsafe unsized use virtual where while "
    "yield"
).split()
_TYPES_IN_USE = "Box BTreeMap Deserialize Option Result Self ServedTool String Value Vec".split()
_WIDTH = 100
_LONGEST_INLINE = 50
_LONGEST_TYPE = 60
_MOST_MACRO_STEPS = 100  # `json!` recurses for each entry, and the compiler allows 128 levels


def _tools(stubs: list[Stub]) -> str:
    source, functions = _Source(), Names("_".join, [*_KEYWORDS, "served"])
    blocks, served = [], ""
    for stub in stubs:
        function = functions.new(stub.name, "tool")
        blocks += source.tool(stub, function)
        wire = f"{_string(stub.skill)}, {_string(stub.tool.name)}"
        served += f"        ServedTool::new({wire}, {function}),\n"
    entries = f"\n{served}    " if served else ""
    table = (
        "/// Each function, with its skill and its name on the wire.\n#[rustfmt::skip]\n"
        f"pub(crate) fn served() -> Vec<ServedTool> {{\n    vec![{entries}]\n}}"
    )
    imports = ["use std::collections::BTreeMap;"] * source.has_map
    if stubs:
        values = "{Value, json}" if source.has_macro else "Value"
        imports.append(f"use serde::Deserialize;\nuse serde_json::{values};")
    imports.append(f"use crate::{'{Result, ServedTool}' if stubs else 'ServedTool'};")
    return "\n\n".join([_HEADER, *imports, *blocks, table]) + "\n"


class _Source:
    def __init__(self) -> None:
        self.has_map = self.has_macro = False
        self._names = Names(_camel, _TYPES_IN_USE)
        self._budget = Budget()
        self._declared: dict[Record | Choice, str] = {}
        self._aliases: list[str] = []

    def tool(self, stub: Stub, function: str) -> list[str]:
        arguments, self._aliases = Arguments(function, stub.tool.declared, self._budget), []
        for one in arguments.named:
            ending = "Args" * (one is arguments.root)
            self._declared[one] = self._names.new(one.label, "type", ending)
        blocks = [
            self._struct(one) if isinstance(one, Record) else self._enum(one)
            for one in arguments.named
        ]
        blocks[0] = f"/// The arguments of [`{function}`].\n{blocks[0]}"
        parameter = f"_args: {self._declared[arguments.root]}"
        signature = f"pub async fn {function}({parameter}) -> Result<Value> {{"
        if len(signature) > _WIDTH:
            signature = signature.replace(parameter, f"\n    {parameter},\n")
        body = self._body(stub.tool.response)
        return [*blocks, *self._aliases, f"{_doc(stub.tool.description)}{signature}\n{body}\n}}"]

    def _struct(self, record: Record) -> str:
        scope, fields = Names("_".join, _KEYWORDS), ""
        for one in record.fields:
            name = scope.new(one.wire, "field")
            kind = self._type(one.type, one.wire, one.is_recursive)
            fields += f"{_doc(one.description, '    ')}{_rename(name, one.wire)}"
            fields += _broken(f"pub {name}:", f"{kind},", "    ") + "\n"
        body = f"{{\n{fields}}}" if fields else "{}"
        return f"#[derive(Debug, Clone, Deserialize)]\npub struct {self._declared[record]} {body}"

    def _enum(self, choice: Choice) -> str:
        scope = Names(_camel, ["Self"])
        names = {scope.new(value, "value"): value for value in choice.values}
        variants = "".join(f"{_rename(name, value)}    {name},\n" for name, value in names.items())
        return (
            "#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]\n"
            f"pub enum {self._declared[choice]} {{\n{variants}}}"
        )

    def _type(self, kind: Type, label: str, is_boxed: bool = False) -> str:
        match kind:
            case ListOf(item):
                return f"Vec<{self._inner(item, label)}>"
            case MapOf(item):
                self.has_map = True
                return f"BTreeMap<String, {self._inner(item, label)}>"
            case Maybe(item):
                return f"Option<{self._inner(item, label, is_boxed)}>"
            case Record() | Choice():
                return f"Box<{self._declared[kind]}>" if is_boxed else self._declared[kind]
        return _SCALARS.get(kind, "Value")

    def _inner(self, kind: Type, label: str, is_boxed: bool = False) -> str:
        """An alias, if it is too long for its line or too involved for clippy."""
        text = self._type(kind, label, is_boxed)
        if "<" not in text or (len(text) <= _LONGEST_TYPE and text.count("<") < 3):
            return text
        alias = self._names.new(label, "type", "Inner")
        self._aliases.append(_broken(f"pub type {alias} =", f"{text};"))
        return alias

    def _body(self, response: Any) -> str:
        is_object = isinstance(response, dict)
        if _steps(response) <= _MOST_MACRO_STEPS and (is_object or _is_short(response)):
            self.has_macro = True
            return f"    Ok(json!({_literal(response, '    ')}))"
        lines = json.dumps(response, indent=4, ensure_ascii=False).split("\n")
        text = "".join(f"        {''.join(map(_in_json, line))}\n" for line in lines)
        fence = "#" * max(map(len, re.findall('"#*', text)), default=0)
        return f'    let mock = r{fence}"\n{text}    "{fence};\n    Ok(serde_json::from_str(mock)?)'


def _camel(words: list[str]) -> str:
    return "".join(map(str.capitalize, words))


def _broken(start: str, rest: str, indent: str = "") -> str:
    gap = " " if len(f"{indent}{start} {rest}") <= _WIDTH else f"\n{indent}    "
    return f"{indent}{start}{gap}{rest}"


def _rename(name: str, wire: str) -> str:
    if name == wire:
        return ""
    setting = f"rename = {_string(wire)}"
    if len(setting.encode()) > 70:  # rustfmt would move it, by its width on a screen
        return f"    #[rustfmt::skip]\n    #[serde({setting})]\n"
    return f"    #[serde({setting})]\n"


def _doc(text: str, indent: str = "") -> str:
    """With its Markdown escaped, or a code block in it would become a test."""
    lines = comment_lines(re.sub(r"[\\`\[<]", r"\\\g<0>", text), 92 - len(indent))
    escaped = (re.sub(r"^(\d*)([-+*>#~=_|.)])", r"\1\\\2", line) for line in lines)
    return "".join(f"{indent}/// {line}\n" for line in escaped)


def _string(text: str) -> str:
    return quoted(text, lambda code: f"\\u{{{code:x}}}")


def _in_json(character: str) -> str:
    return character if character.isprintable() else json.dumps(character)[1:-1]


def _steps(value: Any) -> int:
    """How deep `json!` would recurse, at most."""
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return 3 * len(value) + 3 + max(map(_steps, inner), default=0)
    is_too_large = isinstance(value, int) and not -(2**63) <= value < 2**63
    return _MOST_MACRO_STEPS + 1 if is_too_large else 0


def _is_short(value: Any) -> bool:
    return len(_inline(value).encode()) <= _LONGEST_INLINE


def _literal(value: Any, indent: str) -> str:
    if not isinstance(value, dict | list) or _is_short(value):
        return _inline(value)
    deeper = indent + "    "
    if isinstance(value, list):
        return (
            "[\n" + "".join(f"{deeper}{_literal(one, deeper)},\n" for one in value) + f"{indent}]"
        )
    pairs = (f"{deeper}{_string(key)}: {_literal(one, deeper)},\n" for key, one in value.items())
    return f"{{\n{''.join(pairs)}{indent}}}"


def _inline(value: Any) -> str:
    match value:
        case dict():
            pairs = ", ".join(f"{_string(key)}: {_inline(one)}" for key, one in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case list():
            return f"[{', '.join(map(_inline, value))}]"
        case str():
            return _string(value)
        case int() if not -(2**31) <= value < 2**31:
            return f"{value}_i64"
    return json.dumps(value)


LANGUAGE = Language("cargo run --quiet --", "src/tools.rs", _tools)
