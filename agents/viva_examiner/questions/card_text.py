"""Turns the fields of an Anki note into plain text, and its cloze deletions into cards."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree, html
from rapidfuzz.distance import Prefix

from agents.viva_examiner.questions.material import Entry, tidy
from agents.viva_examiner.viva import GAP

_LONGEST_FIELD = 50_000
_MOST_GAPS = 100
_DEEPEST_GAP = 5
_FEWEST_WORDS_BESIDE_A_PICTURE = 3
_BLOCKS = ("br", "div", "p", "li", "tr", "td", "th", "hr", "h1", "h2", "h3", "h4")
_MARKUP = re.compile(r"</(?:b|i|u|div|p|span|li|su[bp]|strong|em)>|<(?:br|img)\b|&(?:nbsp|amp);")
_UNSPOKEN = re.compile(r"\[sound:[^\]\[]*+\]|\[anki:play:[^\]\[]*+\]|\\[()\[\]]|\[\[type:\w*+\]\]")
# The innermost of those that are nested.
_GAP = re.compile(r"\{\{c(?P<number>\d{1,4})::(?P<words>(?:(?!\{\{c\d|\}\}).)*+)\}\}", re.S | re.I)
_SHOWN_GAP = re.compile(r"\[([^\]\[]++)\]")
_CONTROL = re.compile(
    r"[\x00-\x1f\ufffe\uffff]|&#(?:[12]?\d|3[01]|x1?[\da-f]);"
)  # lxml refuses them


def has_markup(text: str) -> bool:
    return bool(_MARKUP.search(text))


def plain(field: str, is_html: bool = True) -> str:
    field = _UNSPOKEN.sub("", field[:_LONGEST_FIELD])
    if not (is_html and re.search("[<&]", field)):
        return tidy(field)
    root = html.fromstring(f"<body><div>{_CONTROL.sub(' ', field)}")
    etree.strip_elements(root, "script", "style", with_tail=False)
    for element in root.iter("sup", *_BLOCKS):
        is_a_power = element.tag == "sup" and re.fullmatch(r"-?\d+|\w", element.text or "")
        gap = " " * (element.tag != "sup")
        element.text = ("^" if is_a_power else gap) + (element.text or "")
        is_listed = element.tag == "li" and element.getnext() is not None
        element.tail = (", " if is_listed else gap) + (element.tail or "")
    return tidy(root.text_content())


def cards_of(note: Entry, is_html: bool = True, only: int | None = None) -> Iterator[Entry]:
    """`note` still has its markup. One with gaps gives a card for each, or for gap `only`."""
    question, answer, passage, hint = (
        plain(one, is_html) for one in (note.question, note.answer, note.passage, note.hint)
    )
    card = replace(note, question=question, answer=answer, passage=passage, hint=hint)
    is_a_picture = "<img" in note.question or "::image-occlusion:" in note.question
    if is_a_picture and len(_GAP.sub("", question).split()) < _FEWEST_WORDS_BESIDE_A_PICTURE:
        yield replace(card, problem="Its question is a picture, which cannot be asked aloud.")
    elif numbers := sorted({int(one) for one in re.findall(r"\{\{[cC](\d{1,4})::", question)}):
        for number in numbers[:_MOST_GAPS]:
            if only in (None, number):
                yield _with_gap(replace(card, passage=tidy(f"{answer} {passage}")), number)
    else:
        yield _without_the_sentence(card)


def _with_gap(card: Entry, number: int) -> Entry:
    answers, hints = [], []

    def filled(found: re.Match[str]) -> str:
        words, _, hint = found["words"].partition("::")
        if int(found["number"]) != number:
            return words
        answers.append(words)
        hints.append(hint)
        return GAP

    text = card.question
    for _ in range(_DEEPEST_GAP):
        text = _GAP.sub(filled, text)
    answer, hint = (", ".join(dict.fromkeys(filter(None, one))) for one in (answers, hints))
    return replace(card, question=text, answer=answer, hint=hint or card.hint)


def _without_the_sentence(card: Entry) -> Entry:
    """An export of cards, not notes, has "[...]" or a hint in front and the sentence behind."""
    parts = _SHOWN_GAP.split(card.question)
    if len(parts) != 3:
        return card
    before, hint, after = parts
    is_repeated = (before or after) and card.answer.startswith(before) and after in card.answer
    if not (hint == "..." or is_repeated):
        return card
    rest = card.answer[Prefix.similarity(before, card.answer) :]
    answer, _, extra = rest.partition(after) if after else (rest, "", "")
    return replace(
        card, question=before + GAP + after, answer=answer, passage=extra, hint=hint.strip(".")
    )
