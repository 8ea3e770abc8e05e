"""What a student has uploaded, ready to be asked."""

from pydantic import BaseModel

from agents.viva_examiner.marking.terms import terms
from agents.viva_examiner.viva import EASY, HARD, MEDIUM, Question

MOST_ITEMS = 5000
_MOST_TERMS = {EASY: 4, MEDIUM: 10}


class Passage(BaseModel):
    text: str
    topic: str = ""


class Material(BaseModel):
    questions: list[Question] = []
    passages: list[Passage] = []
    """Prose, from which the model writes questions."""
    left_out: list[str] = []
    """Why some rows of the file are not used."""

    def about(self, topic: str) -> "Material":
        wanted = terms(topic).keys()
        return Material(
            questions=[one for one in self.questions if wanted <= _subject_matter(one)],
            passages=[one for one in self.passages if wanted <= _subject_matter(one)],
        )

    def __len__(self) -> int:
        return len(self.questions) + len(self.passages)


def difficulty_of(reference: str) -> int:
    """Where a file does not say, a question is as hard as its answer is long."""
    count = len(terms(reference))
    return next((level for level, most in _MOST_TERMS.items() if count <= most), HARD)


def _subject_matter(item: Question | Passage) -> set[str]:
    return set(terms(f"{item.topic} {item.text}"))
