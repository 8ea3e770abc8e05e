"""Reads a question bank: a CSV file with a question and its answer on each row."""

from agents.viva_examiner.questions.material import MOST_ITEMS, Material, difficulty_of
from agents.viva_examiner.viva import (
    EASY,
    HARD,
    LONGEST_QUESTION,
    LONGEST_REFERENCE,
    MEDIUM,
    Question,
)
from app import kit

_COLUMNS = {
    "question": ("questions", "q", "prompt", "question text", "front"),
    "answer": (
        *("reference answer", "model answer", "correct answer", "expected answer", "ideal answer"),
        *("answers", "reference", "a", "answer key", "solution", "back"),
    ),
    "difficulty": ("level", "difficulty level"),
    "topic": ("chapter", "unit", "category", "subject"),
    "hint": ("hints", "clue"),
}
_DIFFICULTIES = {
    word: level
    for level, words in {
        EASY: "1 easy basic beginner low simple",
        MEDIUM: "2 medium moderate intermediate",
        HARD: "3 4 5 hard difficult advanced high",
    }.items()
    for word in words.split()
}
_LONGEST_LABEL = 300


def read_bank(content: bytes) -> Material:
    sheet = kit.read_sheet(content, _COLUMNS, ("question", "answer"), MOST_ITEMS)
    questions: dict[str, Question] = {}
    left_out = []
    for row in sheet.rows:
        cells = {name: " ".join(cell.split()) for name, cell in row.cells.items()}
        text, reference = cells["question"], cells["answer"]
        key = text.casefold().rstrip(" ?.")
        problem = row.problem or _problem(text, reference)
        if problem or key in questions:
            left_out.append(f"Line {row.line}: {problem or 'It repeats an earlier question.'}")
            continue
        stated = kit.plain_words(cells["difficulty"]).partition(" ")[0]
        questions[key] = Question(
            text=text,
            reference=reference,
            difficulty=_DIFFICULTIES.get(stated) or difficulty_of(reference),
            topic=cells["topic"][:_LONGEST_LABEL],
            hint=cells["hint"][:_LONGEST_LABEL],
        )
    if not questions:
        cause = left_out[0] if left_out else "There are no rows under the header."
        raise kit.BadInput(f"The file has no question that can be asked. {cause}")
    return Material(questions=list(questions.values()), left_out=left_out)


def _problem(text: str, reference: str) -> str | None:
    for name, cell, longest in (
        ("question", text, LONGEST_QUESTION),
        ("answer", reference, LONGEST_REFERENCE),
    ):
        if not cell:
            return f"It has no {name}."
        if len(cell) > longest:
            return f"Its {name} is longer than {longest:,} characters."
    return None
