"""Reads a question bank: a CSV file or a workbook with a header, and a card on each row."""

from agents.viva_examiner.questions.material import MOST_ITEMS, Entry, Material, material_of
from agents.viva_examiner.viva import EASY, HARD, MEDIUM
from app import kit

_COLUMNS = {
    "question": (
        *("questions", "q", "prompt", "question text", "front", "term", "word"),
        *("frage", "begriff", "vorderseite", "प्रश्न", "सवाल"),
    ),
    "answer": (
        *("reference answer", "model answer", "correct answer", "expected answer", "ideal answer"),
        *("answers", "reference", "a", "answer key", "solution", "back", "definition", "meaning"),
        *("antwort", "rückseite", "उत्तर", "जवाब"),
    ),
    "difficulty": ("level", "difficulty level"),
    "topic": ("chapter", "unit", "category", "subject", "thema", "विषय"),
    "hint": ("hints", "clue"),
    "passage": ("explanation", "notes", "extra"),
}
_HEADINGS = {heading for name in ("question", "answer") for heading in (name, *_COLUMNS[name])}
_DIFFICULTIES = {
    word: level
    for level, words in {
        EASY: "1 easy basic beginner low simple",
        MEDIUM: "2 medium moderate intermediate",
        HARD: "3 4 5 hard difficult advanced high",
    }.items()
    for word in words.split()
}


def read_bank(content: bytes) -> Material:
    sheet = kit.read_sheet(content, _COLUMNS, ("question", "answer"), MOST_ITEMS)

    def entry(row: kit.SheetRow) -> Entry:
        cells = dict(row.cells)
        stated = kit.plain_words(cells.pop("difficulty")).partition(" ")[0]
        difficulty = _DIFFICULTIES.get(stated)
        return Entry(f"Line {row.line}", **cells, difficulty=difficulty, problem=row.problem)

    return material_of(map(entry, sheet.rows))


def is_a_heading(cell: str) -> bool:
    return len(cell) > 1 and cell.casefold() in _HEADINGS
