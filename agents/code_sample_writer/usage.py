"""What a sample does with its API, read from its syntax tree. The code is never run."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

Fields: TypeAlias = dict[str, "Fields"]

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_CALL_OPTIONS = ("retry", "timeout", "metadata")
_DEEPEST = 8


@dataclass
class Call:
    method: str
    sent: Fields
    read: list[list[str]] = field(default_factory=list)
    """The paths of fields taken from its response."""


@dataclass
class Usage:
    clients: list[str]
    calls: list[Call]


def usage_in(code: str, language: str) -> Usage:
    """Raises `SyntaxError`."""
    try:
        return _Python(code).usage() if language == "Python" else _JavaScript(code).usage()
    except (RecursionError, MemoryError, ValueError):
        raise SyntaxError("the code cannot be parsed") from None


def _is_client(receiver: str, made: dict[str, str]) -> bool:
    name = receiver.rpartition(".")[2].removesuffix("()")
    return name in made or name.lower().endswith("client")


def _paths_from(variable: str, chains: list[str]) -> list[list[str]]:
    paths = (
        chain.replace("?", "").split(".") for chain in chains if re.fullmatch(r"[\w.?]+", chain)
    )
    return [path[1:] for path in paths if path[0] == variable]


class _Python:
    def __init__(self, code: str) -> None:
        self._nodes = list(ast.walk(ast.parse(code)))
        self._values = {
            ast.unparse(node.targets[0]): node.value.value
            if isinstance(node.value, ast.Await)
            else node.value
            for node in self._nodes
            if isinstance(node, ast.Assign)
        }

    def usage(self) -> Usage:
        invocations = [node for node in self._nodes if isinstance(node, ast.Call)]
        classes = {id(call): ast.unparse(call.func).rpartition(".")[2] for call in invocations}
        classes = {key: name for key, name in classes.items() if name.endswith("Client")}
        made = {
            name: classes[id(value)] for name, value in self._values.items() if id(value) in classes
        }
        chains = [ast.unparse(node) for node in self._nodes if isinstance(node, ast.Attribute)]
        calls = []
        for call in invocations:
            if isinstance(call.func, ast.Attribute) and _is_client(
                ast.unparse(call.func.value), made
            ):
                sent = self._fields(call.args[0]) if call.args else {}
                for given in call.keywords:
                    if given.arg == "request":
                        sent |= self._fields(given.value)
                    elif given.arg and given.arg not in _CALL_OPTIONS:
                        sent[given.arg] = self._fields(given.value)
                holders = [name for name, value in self._values.items() if value is call]
                read = [path for name in holders for path in _paths_from(name, chains)]
                calls.append(Call(call.func.attr, sent, read))
        return Usage(list(classes.values()), calls)

    def _fields(self, node: ast.expr, depth: int = 0) -> Fields:
        node = self._values.get(node.id, node) if isinstance(node, ast.Name) else node
        pairs: list[tuple[object, ast.expr]] = []
        if isinstance(node, ast.Dict):
            keys = (key.value if isinstance(key, ast.Constant) else None for key in node.keys)
            pairs = list(zip(keys, node.values, strict=True))
        elif isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2][:1].isupper():
            pairs = [(given.arg, given.value) for given in node.keywords]
        named = ((key, value) for key, value in pairs if isinstance(key, str) and depth < _DEEPEST)
        return {key: self._fields(value, depth + 1) for key, value in named}


def _text(node: Node | None, part: str = "") -> str:
    node = node.child_by_field_name(part) if node and part else node
    return (node.text or b"").decode() if node else ""


def _descendants(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from _descendants(child)


class _JavaScript:
    def __init__(self, code: str) -> None:
        self._nodes = list(_descendants(Parser(_JAVASCRIPT).parse(code.encode()).root_node))
        if flaw := next((node for node in self._nodes if node.is_error or node.is_missing), None):
            what = f"missing {flaw.type}" if flaw.is_missing else f"unexpected {_text(flaw)[:30]!r}"
            raise SyntaxError(f"{what} (line {flaw.start_point.row + 1})")
        self._values: dict[str, Node] = {}
        for node in self._of("variable_declarator"):
            value = node.child_by_field_name("value")
            if value and value.type == "await_expression":
                value = value.named_children[0]
            if value:  # `const [secret] = ...` is how these clients hand over a response
                self._values[_text(node, "name").strip("[] ").partition(",")[0]] = value

    def usage(self) -> Usage:
        classes = {
            node.id: _text(node, "constructor").rpartition(".")[2]
            for node in self._of("new_expression")
        }
        classes = {key: name for key, name in classes.items() if name.endswith("Client")}
        made = {
            name: classes[value.id] for name, value in self._values.items() if value.id in classes
        }
        chains = [_text(node) for node in self._of("member_expression")]
        calls = []
        for call in self._of("call_expression"):
            function, given = map(call.child_by_field_name, ("function", "arguments"))
            if given and _is_client(_text(function, "object"), made):
                sent = self._fields(given.named_children[0]) if given.named_children else {}
                holders = [name for name, value in self._values.items() if value == call]
                read = [path for name in holders for path in _paths_from(name, chains)]
                calls.append(Call(_text(function, "property"), sent, read))
        return Usage(list(classes.values()), calls)

    def _of(self, kind: str) -> list[Node]:
        return [node for node in self._nodes if node.type == kind]

    def _fields(self, node: Node | None, depth: int = 0) -> Fields:
        node = self._values.get(_text(node), node)
        fields: Fields = {}
        for entry in (
            node.named_children if node and node.type == "object" and depth < _DEEPEST else ()
        ):
            if entry.type == "pair":
                value = entry.child_by_field_name("value")
                fields[_text(entry, "key").strip("'\"")] = self._fields(value, depth + 1)
            elif entry.type == "shorthand_property_identifier":
                fields[_text(entry)] = self._fields(entry, depth + 1)
        return fields
