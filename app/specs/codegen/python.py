"""`tools.py`."""

import builtins
import keyword
import pprint
import re
import textwrap
from typing import Any

from app.specs.codegen.project import Language, Stub
from app.specs.shape import Tool

_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
_RESERVED = {*keyword.kwlist, "Any", "SERVED", "str", "int", "float", "bool", "list", "dict"}
_HEADER = '"""One function for each tool. Each returns its mock response: replace the bodies."""'


def _tools(stubs: list[Stub]) -> str:
    functions, served, taken = [], [], {*_RESERVED, *dir(builtins)}
    for stub in stubs:
        name = _identifier(stub.name, taken)
        source, renamed = _function(name, stub.tool)
        functions.append(source)
        served.append(f"    ({stub.skill!r}, {stub.tool.name!r}): ({name}, {renamed!r}),\n")
    table = (
        "# By skill and tool: the function, and its name for each argument on the wire.\n"
        f"SERVED: dict[tuple[str, str], tuple[Any, dict[str, str]]] = {{\n{''.join(served)}}}\n"
    )
    return "\n\n\n".join([f"{_HEADER}\n\nfrom typing import Any", *functions, table])


def _identifier(name: str, taken: set[str]) -> str:
    word = re.sub(r"[^0-9A-Za-z_]+", "_", name).strip("_") or "value"
    word = f"n{word}" if word[0].isdigit() else word
    while word in taken or word in ("l", "O", "I"):
        word += "_"
    taken.add(word)
    return word


def _function(name: str, tool: Tool) -> tuple[str, dict[str, str]]:
    schema, taken = tool.declared, set(_RESERVED)
    required = schema.get("required", [])
    properties = dict.fromkeys(required, True) | schema["properties"]
    renamed = {wire: _identifier(wire, taken) for wire in properties}
    parameters = [
        f"    {renamed[wire]}: {_annotation(about)}{' | None = None' * (wire not in required)},\n"
        for wire, about in properties.items()
    ]
    signature = f"\n    *,\n{''.join(parameters)}" if parameters else ""
    result = "dict[str, Any]" if isinstance(tool.response, dict) else "Any"
    response = textwrap.indent(pprint.pformat(tool.response, width=76, sort_dicts=False), " " * 11)
    docstring = f"    {_docstring(tool.description)}\n" if tool.description.strip() else ""
    return (
        f"def {name}({signature}) -> {result}:\n{docstring}    return {response.lstrip()}",
        renamed,
    )


def _docstring(text: str) -> str:
    lines = textwrap.wrap(text, 78, break_long_words=False)
    escaped = ("".join(map(_escaped, line)) for line in lines)
    return '"""' + "\n    ".join(escaped) + '"""'


def _escaped(character: str) -> str:
    if character in '\\"':
        return f"\\{character}"
    return character if character.isprintable() else ascii(character)[1:-1]


def _annotation(schema: Any) -> str:
    kind = schema.get("type") if isinstance(schema, dict) else None
    if isinstance(kind, list):
        return " | ".join(_TYPES.get(one) or _annotation({**schema, "type": one}) for one in kind)
    if kind == "array":
        return f"list[{_annotation(schema.get('items'))}]"
    if kind == "object":
        return "dict[str, Any]"
    return _TYPES.get(str(kind), "Any")


LANGUAGE = Language("python server.py", "tools.py", _tools)
