"""Reads a `locales/` folder: one folder for each language, holding YAML files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from app.decoding import text_in
from app.errors import StartupError

LARGEST_FILE = 1024 * 1024

_DEEPEST = 4


class BadLocale(StartupError):
    def __init__(self, file: Path, line: int, cause: str) -> None:
        super().__init__(f"{file}, line {line}: {cause}")


class Line(str):
    """A piece of text that knows where it was written, for errors."""

    file: Path
    number: int

    def is_wrong(self, cause: str) -> BadLocale:
        return BadLocale(self.file, self.number, cause)


@dataclass(frozen=True)
class Locales:
    folder: Path

    def languages(self, name: str) -> list[str]:
        return sorted(file.parent.name for file in self.folder.glob(f"*/{name}.yaml"))

    def read(self, code: str, name: str) -> dict[Line, Any]:
        """Every scalar is text, so that `yes` and `12` stay words. Empty without the file."""
        file = self.folder / code / f"{name}.yaml"
        if not file.is_file():
            return {}
        if file.stat().st_size > LARGEST_FILE:
            raise BadLocale(file, 1, f"the file is over {LARGEST_FILE // 1024} KiB")
        if (text := text_in(file.read_bytes())) is None:
            raise BadLocale(file, 1, "this is not a text file; save it as UTF-8")
        try:
            root = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        except yaml.YAMLError as error:
            raise _explained(file, text, error) from None
        found = _value(root, file, text.splitlines(), 0) if root else {}
        if not isinstance(found, dict):
            raise BadLocale(file, 1, "expected a name and a colon, with its entries below")
        return found


def _explained(file: Path, text: str, error: yaml.YAMLError) -> BadLocale:
    cause = getattr(error, "problem", None) or str(error)
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    is_unclosed = re.search("quoted|flow|simple key", getattr(error, "context", None) or "")
    line = next((mark.line for mark in (marks[::-1] if is_unclosed else marks) if mark), 0)
    written = "".join(text.splitlines()[line : line + 1])
    if re.match(r"\s*(?:-|[\w.]+:) \{", written):
        cause = 'a sentence that begins with { needs "quotes" round it'
    elif written.startswith("\t"):
        cause = "indent with spaces, not tabs"
    elif is_unclosed:
        cause = f"{getattr(error, 'context', '')}, {cause}"
    return BadLocale(file, line + 1, f"this is not valid YAML: {cause}")


def _value(node: yaml.Node, file: Path, lines: list[str], depth: int, is_item: bool = False) -> Any:
    start, end = node.start_mark, node.end_mark
    if depth > _DEEPEST:
        raise BadLocale(file, start.line + 1, "this is nested too deeply")
    if isinstance(node, yaml.SequenceNode):
        return [_value(one, file, lines, depth + 1, is_item=True) for one in node.value]
    if isinstance(node, yaml.MappingNode) and not is_item:
        entries: dict[Line, Any] = {}
        for key, value in node.value:
            name = _value(key, file, lines, depth + 1, is_item=True)
            if not isinstance(name, Line) or name in entries:
                raise BadLocale(file, key.start_mark.line + 1, f"{name} is here twice")
            entries[name] = _value(value, file, lines, depth + 1)
        return entries
    if isinstance(node, yaml.MappingNode):  # "{drink}" and "note: buy milk" are sentences
        stop = end.column if end.line == start.line else None
        text = Line(lines[start.line][start.column : stop].strip())
    else:
        text = Line(node.value)
    text.file, text.number = file, start.line + 1
    return text
