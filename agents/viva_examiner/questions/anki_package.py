"""Reads an Anki package: a zip that holds an SQLite collection, in an old schema or the new one."""

import json
import re
import sqlite3
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

import zstandard
from google.protobuf import empty_pb2, unknown_fields

from agents.viva_examiner.questions.card_text import cards_of, plain
from agents.viva_examiner.questions.flash_cards import topic_of
from agents.viva_examiner.questions.material import MOST_ITEMS, Entry, Material, material_of
from app import kit

LARGEST_UNPACKED_MIB = 200
# Newest first. Beside a newer one, the oldest holds only a card that says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_LONGEST_READING_S = 60
_LONGEST_TEMPLATE = 20_000
_SUSPENDED = -1
_PLACEHOLDER = re.compile(r"\{\{(?![#^/])(?P<filters>(?:[^{}:]*+:)*+)(?P<name>[^{}]++)\}\}")
_CONDITION = re.compile(
    r"\{\{(?P<sign>[#^])(?P<name>[^{}]++)\}\}(?P<body>.*?)\{\{/(?P=name)\}\}", re.S
)
_CARDS = (
    "SELECT mid, flds, tags, ord, CASE odid WHEN 0 THEN did ELSE odid END, queue"
    " FROM cards JOIN notes ON notes.id = nid ORDER BY nid, ord LIMIT ?"
)


@dataclass
class _NoteType:
    fields: list[str] = field(default_factory=list)
    templates: list[tuple[str, str]] = field(default_factory=list)
    """The front and the back of each card that a note makes."""


def read_package(archive: zipfile.ZipFile) -> Material:
    deadline = time.monotonic() + _LONGEST_READING_S

    def in_time(entry: Entry) -> Entry:
        if time.monotonic() > deadline:
            raise kit.TooLarge("The package takes over a minute to read. Export fewer cards.")
        return entry

    try:
        with closing(sqlite3.connect(":memory:")) as collection:
            collection.deserialize(_unpacked(archive))
            collection.create_collation("unicase", lambda one, other: (one > other) - (one < other))
            collection.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
            collection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 2**24)
            return material_of(map(in_time, _entries(collection)))
    except (kit.BadInput, kit.TooLarge):
        raise
    except Exception:  # a damaged file can raise nearly anything
        raise kit.BadInput("The Anki package is damaged. Export it again.") from None


def _unpacked(archive: zipfile.ZipFile) -> bytearray:
    name, most = next(one for one in COLLECTIONS if one in archive.namelist()), LARGEST_UNPACKED_MIB
    with archive.open(name) as packed:
        is_squeezed = name == COLLECTIONS[0]
        stream = zstandard.ZstdDecompressor().stream_reader(packed) if is_squeezed else packed
        content = bytearray(stream.read(most * 2**20 + 1))
    if len(content) > most * 2**20:
        raise kit.TooLarge(f"The package unpacks to over {most} MiB. Export fewer decks.")
    content[18:20] = b"\1\1"  # SQLite cannot open a copy in memory that asks for a write-ahead log
    return content


def _entries(collection: sqlite3.Connection) -> Iterator[Entry]:
    is_new = collection.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone()
    note_types, decks = (_new_schema if is_new else _old_schema)(collection)
    cards = collection.execute(_CARDS, [MOST_ITEMS + 1])
    for number, (note_type, values, tags, ordinal, deck, queue) in enumerate(cards, 1):
        if number > MOST_ITEMS:
            raise kit.TooLarge(f"The package has more than {MOST_ITEMS:,} cards. Export a subdeck.")
        if queue == _SUSPENDED:
            yield Entry(f"Card {number}", problem="It is suspended in Anki.")
            continue
        kind = note_types[note_type]
        fields = dict(zip(kind.fields, values.split("\x1f"), strict=False))
        is_cloze = "cloze:" in kind.templates[0][0]
        front, back = kind.templates[0 if is_cloze else ordinal]
        question, answer, hint, passage = _sides(front, back, fields)
        topic = topic_of(decks.get(deck, ""), tags)
        note = Entry(f"Card {number}", question, answer, topic, hint, passage)
        yield from cards_of(note, only=ordinal + 1 if is_cloze else None)


def _sides(front: str, back: str, fields: dict[str, str]) -> tuple[str, str, str, str]:
    """The answer is the first field that only the back shows. The others explain it."""
    shown, hints = set(), []

    def filled(found: re.Match[str]) -> str:
        name, filters = found["name"].strip(), found["filters"]
        if "hint:" in filters:
            hints.append(fields.get(name, ""))
        elif not re.search("type:|tts ", filters):
            shown.add(name)
            return fields.get(name, "")
        return ""

    question = _PLACEHOLDER.sub(filled, _settled(front, fields))
    behind = dict.fromkeys(one["name"].strip() for one in _PLACEHOLDER.finditer(back))
    told = [fields[name] for name in behind if name not in shown and plain(fields.get(name, ""))]
    return question, "".join(told[:1]), " ".join(hints), " ".join(told[1:])


def _settled(template: str, fields: dict[str, str]) -> str:
    """Without the parts that are shown only if some field is filled, or is not."""

    def kept(found: re.Match[str]) -> str:
        is_filled = bool(fields.get(found["name"], "").strip())
        return _settled(found["body"], fields) if is_filled == (found["sign"] == "#") else ""

    return _CONDITION.sub(kept, template[:_LONGEST_TEMPLATE])


def _old_schema(collection: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    models, decks = map(json.loads, collection.execute("SELECT models, decks FROM col").fetchone())
    note_types = {
        int(key): _NoteType(
            [one["name"] for one in model["flds"]],
            [(one["qfmt"], one["afmt"]) for one in model["tmpls"]],
        )
        for key, model in models.items()
    }
    return note_types, {int(key): deck["name"] for key, deck in decks.items()}


def _new_schema(collection: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    note_types: dict[int, _NoteType] = {}
    for key, name in collection.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        note_types.setdefault(key, _NoteType()).fields.append(name)
    for key, config in collection.execute("SELECT ntid, config FROM templates ORDER BY ntid, ord"):
        message = unknown_fields.UnknownFieldSet(empty_pb2.Empty.FromString(config))
        parts = {message[at].field_number: message[at].data for at in range(len(message))}
        note_types[key].templates.append((parts[1].decode(), parts.get(2, b"").decode()))
    decks = collection.execute("SELECT id, name FROM decks")
    return note_types, {key: name.replace("\x1f", "::") for key, name in decks}
