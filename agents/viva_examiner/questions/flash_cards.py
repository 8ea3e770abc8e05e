"""Reads cards that have no header: Anki's and Quizlet's text exports, and two plain columns."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import takewhile

from agents.viva_examiner.questions.bank import is_a_heading
from agents.viva_examiner.questions.card_text import cards_of, has_markup
from agents.viva_examiner.questions.material import MOST_ITEMS, Entry, Material, material_of
from app import kit

Rows = list[tuple[int, list[str]]]

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_SETTING = re.compile(
    rf"\"?#(separator|html|columns|deck|notetype|tags|if matches|{'|'.join(_NOT_FIELDS)}):(.*)",
    re.I,
)
_MOST_LINES_ABOVE = 5
_MOSTLY = 0.5
_LONGEST_TERM = 200


def is_from_anki(text: str) -> bool:
    opening = text.lstrip()[:2000].splitlines()[:_MOST_LINES_ABOVE]
    return any(map(_SETTING.match, opening))


def read_anki_text(text: str) -> Material:
    lines = list(io.StringIO(text, newline=None))
    start = next(at for at, line in enumerate(lines) if _SETTING.match(line.lstrip()))
    head = list(takewhile(lambda line: line.lstrip()[:1] in ("#", ""), lines[start:]))
    settings = {one[1].lower(): one[2] for one in map(_SETTING.match, map(str.lstrip, head)) if one}
    body = lines[start + len(head) :]
    stated = settings.get("separator", "")
    separator = _SEPARATORS.get(stated.strip(" \t,;").lower(), stated[:1])
    if not separator or not any(separator in line for line in body[:_MOST_LINES_ABOVE]):
        separator = max("\t;|,", key="".join(body[:1]).count)
    places = {name: _column(settings.get(name, "")) for name in _NOT_FIELDS}
    stated_html = settings.get("html", "").strip(" \t,;").lower()
    is_html = stated_html == "true" if stated_html else has_markup(text)

    def entries() -> Iterator[Entry]:
        rows, line = csv.reader(body, delimiter=separator), start + len(head) + 1
        for row in rows:
            cells = dict(enumerate(row, 1))
            _, kind, deck, tags = (cells.pop(places[name], "") for name in _NOT_FIELDS)
            front, back, *rest = *cells.values(), "", ""
            note = Entry(f"Line {line}", front, back, topic_of(deck, tags), passage=" ".join(rest))
            if any(map(str.strip, row)):
                yield from cards_of(note, is_html)
                if "and reversed" in kind:
                    yield from cards_of(Entry(note.place, back, front, note.topic), is_html)
            line = start + len(head) + rows.line_num + 1

    try:
        return material_of(entries())
    except csv.Error:
        raise kit.BadInput("The file has a quotation mark that is never closed.") from None


def topic_of(deck: str, tags: str) -> str:
    """The last part of a subdeck's name, or else the first tag, or else the deck."""
    own_tags = [one for one in tags.split() if one not in ("marked", "leech")]
    if own_tags and "::" not in deck:
        return own_tags[0].rpartition("::")[2].replace("_", " ")
    return "" if deck == "Default" else deck.rpartition("::")[2]


def read_pairs(text: str) -> Material | None:
    """None unless most of its lines are a term and a definition. Quizlet quotes nothing."""
    text = text.strip()
    lines = text.splitlines()
    if len(lines) == 1:  # semicolons are between the cards
        lines = re.split(r";(?=[^;\t]*+\t)" if "\t" in text else r";(?=[^;,]*+,\S)", text)
    filled = [(at, line.strip(" ")) for at, line in enumerate(lines, 1) if line.strip()]
    # A comma in prose has a space after it, or digits on both sides.
    for mark in (r"\t+", r";(?=\S)", r",(?=\S)(?!(?<=\d,)\d{3})"):
        rows = [(at, re.split(mark, line, maxsplit=1)) for at, line in filled]
        pairs = [row for _, row in rows if len(row) > 1 and _is_a_term(row[0])]
        if len(pairs) >= _MOSTLY * len(rows) and (
            len(pairs) > 1 or (len(rows) == 1 and "\t" in text)
        ):
            return _cards([(at, [*map(_unquoted, row)]) for at, row in rows], has_markup(text))
    return None


def read_columns(content: bytes) -> Material | None:
    """None unless it has two columns, of which neither is headed."""
    rows = kit.read_rows(content, MOST_ITEMS)
    if any(is_a_heading(cell) for _, row in rows[:_MOST_LINES_ABOVE] for cell in row[:5]):
        return None
    used = sorted({at for _, row in rows for at, cell in enumerate(row) if cell})
    if len(used) != 2:
        return None
    pairs = [(line, [row[at] for at in used if at < len(row)]) for line, row in rows]
    return _cards(pairs, any(has_markup(cell) for _, row in pairs for cell in row))


def _cards(rows: Rows, is_html: bool) -> Material:
    """A line with no separator is the title, or carries on the definition above it."""
    cards: Rows = []
    for line, row in rows:
        if len(row) > 1 and (cards or all(row)):
            cards.append((line, row))
        elif cards:
            cards[-1][1].append(row[0])
    notes = (
        Entry(f"Line {line}", row[0], *_back_and_tag(" ".join(row[1:]))) for line, row in cards
    )
    return material_of(card for note in notes for card in cards_of(note, is_html))


def _back_and_tag(rest: str) -> tuple[str, str]:
    """Older exports of Anki's have no settings, and tags in a third column."""
    back, _, tags = rest.partition("\t")
    return _unquoted(back), topic_of("", tags)


def _is_a_term(text: str) -> bool:
    """Not a bullet or a number, which a word processor also follows with a tab."""
    is_a_bullet = re.fullmatch(r"\W*|\w{1,2}[.)]|o", text.strip())
    return not is_a_bullet and (len(text) <= _LONGEST_TERM or "{{" in text or text.endswith("?"))


def _unquoted(cell: str) -> str:
    is_quoted = re.fullmatch(r'"(?:[^"]|"")*+"', cell)
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _column(setting: str) -> int:
    return int(found[0]) if (found := re.search(r"\d{1,3}", setting)) else 0
