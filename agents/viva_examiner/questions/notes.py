"""Turns notes into questions where their form allows it, and into passages where it does not."""

import re
from collections.abc import Iterable, Iterator, Sequence

from markdown_it import MarkdownIt

from agents.viva_examiner.marking.terms import is_term, terms, words
from agents.viva_examiner.questions.material import MOST_ITEMS, Material, Passage, difficulty_of
from agents.viva_examiner.viva import LONGEST_PASSAGE, LONGEST_QUESTION, LONGEST_REFERENCE, Question
from agents.viva_examiner.words import word_list
from app import kit

MOST_CHARACTERS = 1_000_000
TOO_MUCH_TEXT = f"The notes have more than {MOST_CHARACTERS:,} characters. Split them."
# The embedded model reads a passage of this length in about two seconds.
_PASSAGE_LENGTH = 320
_LONGEST_SENTENCE = 800
_LONGEST_HEADING = 80
_FULL_LINE = 60
_FEWEST_TERMS = 3

# Every repeat is possessive or bounded, so that no line is read more than a few times.
_NAME = r"(?P<name>[^\W\d_][\w'/+#-]*+(?: [\w'/+#-]++){0,3})"
_GLOSSARY_ENTRY = re.compile(rf"{_NAME}(?::| [-\u2013\u2014=]) (?P<meaning>.++)")
_DEFINITION = re.compile(
    rf"{_NAME} (?:(?P<verb>is|are|was|were) (?:an?|the|defined as)|refers to|means) .++"
)
_LABELS = word_list("labels")
_ASKED = re.compile(r"q(?:uestion)? ?\d*+[:.)] *+(?=.)", re.I)
_ANSWERED = re.compile(r"a(?:ns(?:wer)?)? ?\d*+[:.)] *+", re.I)
# Indented prose is not code.
_MARKDOWN = MarkdownIt().enable("table").disable("code")


def read_notes(text: str) -> Material:
    if len(text) > MOST_CHARACTERS:
        raise kit.TooLarge(TOO_MUCH_TEXT)
    return material_in_lines(_lines(text.replace("\0", "")))


def material_in_lines(lines: Iterable[tuple[str, str]], banks: Sequence[Material] = ()) -> Material:
    """Each line comes with its heading. `banks` are the tables that were among them."""
    questions = {one.text.casefold(): one for bank in banks for one in bank.questions}
    passages: list[Passage] = []
    asked = ""
    for heading, line in lines:
        if not line:
            continue
        topic = heading[:_LONGEST_HEADING]
        if (label := _ASKED.match(line)) or line[1:].endswith("?"):
            asked = line[label.end() if label else 0 :][:LONGEST_QUESTION]
            continue
        if asked:
            label = _ANSWERED.match(line)
            pairs, prose = [(asked, line[label.end() :] if label else line)], []
        else:
            sentences = [one[:_LONGEST_SENTENCE] for one in kit.sentences_in(line)]
            pairs = [pair for one in sentences if (pair := _defined(one))]
            prose = [one for one in sentences if not _defined(one)]
        asked = ""
        for question, reference in pairs:
            if reference and question.casefold() not in questions:
                questions[question.casefold()] = Question(
                    text=question,
                    reference=reference[:LONGEST_REFERENCE],
                    difficulty=difficulty_of(reference),
                    topic=topic,
                    passage=_around(reference, line),
                )
        _extend(passages, prose, topic)
    left_out = [f"In a table, {one[0].lower()}{one[1:]}" for bank in banks for one in bank.left_out]
    material = Material(questions=list(questions.values()), passages=passages, left_out=left_out)
    if not material:
        raise kit.BadInput("The notes have no full sentence to ask about.")
    if len(material) > MOST_ITEMS:
        raise kit.TooLarge(f"The notes make more than {MOST_ITEMS:,} questions. Split them.")
    return material


def _around(reference: str, paragraph: str) -> str:
    """The paragraph, or that part of a long one which begins with the reference."""
    is_long = len(paragraph) > LONGEST_PASSAGE
    return paragraph[max(0, paragraph.find(reference)) * is_long :][:LONGEST_PASSAGE]


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """Each paragraph, list item or table row as plain text, with the heading above it."""
    topic, opened = "", ""
    cells: list[str] = []
    for token in _MARKDOWN.parse(text):
        if token.type == "tr_close" and cells:
            yield topic, f"{cells[0]}: {', '.join(cells[1:])}"
            cells = []
        if token.type != "inline":
            opened = token.type
            continue
        plain = "".join(
            "\n" if part.type.endswith("break") else part.content
            for part in token.children or []
            if part.type != "image"
        )
        if opened == "td_open":
            cells.append(plain)
        elif opened == "heading_open" and not plain.endswith("?"):
            topic = " ".join(plain.split())
        elif opened != "th_open":
            yield from ((topic, line) for line in _unwrapped(plain))


def _unwrapped(paragraph: str) -> list[str]:
    """A line that was only broken to fit the page is joined to the one before."""
    lines: list[list[str]] = []
    for raw in paragraph.splitlines():
        line = " ".join(raw.lstrip(" \t•◦▪●").split())
        before = lines[-1][-1] if lines else ""
        is_entry = any(form.match(line) for form in (_GLOSSARY_ENTRY, _ANSWERED))
        runs_on = line[:1].islower() or (len(before) >= _FULL_LINE and before[-1] not in ".?!")
        if before and runs_on and not is_entry:
            lines[-1].append(line)
        elif line:
            lines.append([line])
    return [" ".join(parts) for parts in lines]


def _defined(sentence: str) -> tuple[str, str] | None:
    """The question that a definition answers, and the answer."""
    entry, definition = _GLOSSARY_ENTRY.fullmatch(sentence), _DEFINITION.fullmatch(sentence)
    found = entry or definition
    if not found:
        return None
    name = re.sub(r"^(?:A|An|The) ", lambda article: article[0].lower(), found["name"])
    named = [word for word in words(name) if word not in ("a", "an", "the", "of", "s")]
    is_a_name = named and all(map(is_term, named)) and _LABELS.isdisjoint(named)
    if not is_a_name or len(terms(sentence).keys() - terms(name).keys()) < _FEWEST_TERMS - 1:
        return None
    if entry:
        return f"What is meant by {name}?", entry["meaning"]
    return f"What {found['verb'] or 'is meant by'} {name}?", sentence


def _extend(passages: list[Passage], sentences: list[str], topic: str) -> None:
    """A sentence that leans on the one before it ("It also...") stays with that one."""
    for sentence in sentences:
        if len(terms(sentence)) < _FEWEST_TERMS or len(words(sentence)) <= 2 * _FEWEST_TERMS - 1:
            continue
        last = passages[-1] if passages else None
        leans = re.match(r"(?:It|Its|They|Their|This|These|He|She|His|Her)\b", sentence)
        if last and leans and last.topic == topic and len(last.text + sentence) < _PASSAGE_LENGTH:
            last.text += f" {sentence}"
        else:
            passages.append(Passage(text=sentence, topic=topic))
