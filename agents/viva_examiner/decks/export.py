"""A deck as a file that Maatu, a spreadsheet or Anki can read."""

import csv
import html
import io
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from agents.viva_examiner.viva import DIFFICULTIES
from app import kit

_COLUMNS = ("question", "answer", "difficulty", "topic", "hint", "passage")


def as_csv(cards: Sequence[sa.Row[Any]]) -> bytes:
    rows = (
        (one.question, one.answer, DIFFICULTIES[one.difficulty], one.topic, one.hint, one.passage)
        for one in cards
    )
    return kit.csv_lines([_COLUMNS, *rows], starts_file=True)


def for_anki(cards: Sequence[sa.Row[Any]]) -> bytes:
    """Without the passages that are only prose, of which Anki can make no card."""
    text = io.StringIO()
    text.write("#separator:tab\n#html:true\n#tags column:3\n")
    # Quoted, or a question that opens with # would be a comment.
    csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(
        (html.escape(one.question), html.escape(one.answer), one.topic.replace(" ", "_"))
        for one in cards
        if one.question
    )
    return text.getvalue().encode()
