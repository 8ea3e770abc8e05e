"""A Python project that serves a spec's mock tools over MCP."""

import builtins
import json
import keyword
import pprint
import re
import textwrap
from copy import deepcopy
from pathlib import Path
from typing import Any

from app.errors import BadInput
from app.specs.reading import parse
from app.specs.shape import Skill, Tool

_FIXED_FILES = Path(__file__).with_name("project")
_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
_RESERVED = {*keyword.kwlist, "Any", "SERVED", "str", "int", "float", "bool", "list", "dict"}
_HEADER = '"""One function for each tool. Each returns its mock response: replace the bodies."""'


def generate(document: Any, language: str) -> dict[str, str]:
    """The content of each file. Text from the spec appears only inside string literals."""
    if language.lower() not in ("python", "py"):
        raise BadInput(f"The language {language[:40]!r} is not supported; only python is.")
    spec, _warnings = parse(document)
    bound = deepcopy(document)
    functions, served, taken = [], [], {*_RESERVED, *dir(builtins)}
    for unit, written in zip(spec.units.values(), [bound, *bound.get("skills", [])], strict=True):
        skill = unit.name if isinstance(unit, Skill) else ""
        for tool, entry in zip(unit.tools, written.get("tools", []), strict=True):
            if not tool.is_mock:
                continue
            entry["mcp"] = f"python server.py --skill {skill}" if skill else "python server.py"
            if tool.commit_key:
                entry["parameters"] = tool.declared
            name = _identifier(f"{skill}_{tool.name}" if skill else tool.name, taken)
            source, renamed = _function(name, tool)
            functions.append(source)
            served.append(f"    ({skill!r}, {tool.name!r}): ({name}, {renamed!r}),\n")
    table = (
        "# By skill and tool: the function, and its name for each argument on the wire.\n"
        f"SERVED: dict[tuple[str, str], tuple[Any, dict[str, str]]] = {{\n{''.join(served)}}}\n"
    )
    tools = "\n\n\n".join([f"{_HEADER}\n\nfrom typing import Any", *functions, table])
    fixed = {file.stem: file.read_text("utf-8") for file in sorted(_FIXED_FILES.glob("*.in"))}
    agent = json.dumps(bound, indent=2, ensure_ascii=False) + "\n"
    return {"agent.json": agent, "tools.py": tools, **fixed}


def write(files: dict[str, str], folder: Path, force: bool) -> None:
    paths = [folder / name for name in files]
    if not force and (there := [path.name for path in paths if path.is_symlink() or path.exists()]):
        raise BadInput(f"{folder} already has {', '.join(there)}. Use --force to overwrite.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in zip(paths, files.values(), strict=True):
            path.unlink(missing_ok=True)  # a link must not be written through
            path.write_text(content, "utf-8")
    except OSError as error:
        raise BadInput(f"{folder} cannot be written: {error.strerror}") from None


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
