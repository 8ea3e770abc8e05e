"""Reads the sentences that `maatu eval` scores, each with the tool that it is for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.errors import BadInput
from app.kit.spreadsheets import read_sheet
from app.language.locales import LARGEST_FILE, Line, Locales
from app.understanding.examples import MOST_EXAMPLES, NONE, Intent, read_examples
from app.understanding.reader import Reader

_COLUMNS = {"tool": ("intent", "label", "expected"), "text": ("sentence", "utterance", "example")}


@dataclass(frozen=True)
class _OneFile(Locales):
    """Stands for a `locales/` folder, so that any file is checked as `examples.yaml` is."""

    entries: dict[Line, Any]

    def read(self, code: str, name: str) -> dict[Line, Any]:
        return self.entries


def read_held_out(file: Path, reader: Reader) -> list[Intent]:
    if not file.is_file():
        raise BadInput(f"{file} is not a file.")
    if file.stat().st_size > LARGEST_FILE:
        raise BadInput(f"{file} is over {LARGEST_FILE // 1024} KiB. Split it.")
    if file.suffix != ".yaml" and file.suffix.lower() in (".yml", ".yaml"):
        raise BadInput(f"Rename {file} so that it ends in .yaml.")
    try:
        is_yaml = file.suffix == ".yaml"
        entries = Locales(file.parent).read(".", file.stem) if is_yaml else _rows(file)
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    replies = {intent.name for intent in reader.intents.values()}
    source = _OneFile(file.parent, entries)
    return list(read_examples(source, reader.code, reader.tools, replies.__contains__).values())


def _rows(file: Path) -> dict[Line, Any]:
    def line(text: str, number: int) -> Line:
        written = Line(text)
        written.file, written.number = file, number
        return written

    entries: dict[Line, Any] = {}
    for row in read_sheet(file.read_bytes(), _COLUMNS, _COLUMNS, MOST_EXAMPLES).rows:
        tool = line(row.cells["tool"], row.line)
        if row.problem:
            raise tool.is_wrong(row.problem)
        if not tool:
            raise tool.is_wrong(f"it has no tool; write {NONE} for a sentence that is for none")
        # A sheet holds what people said, in which a brace marks no argument.
        text = row.cells["text"].replace("{", "(").replace("}", ")")
        entries.setdefault(tool, []).append(line(text, row.line))
    return entries
