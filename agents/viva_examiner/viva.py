"""A viva and its rules."""

from statistics import fmean
from typing import Literal, TypeAlias

from pydantic import BaseModel

USUAL_LENGTH = 5
MOST_QUESTIONS = 30
MOST_SKIPS = 30
MOST_RETAKES = 2
LONGEST_QUESTION = 1000
LONGEST_REFERENCE = 4000
EASY, MEDIUM, HARD = 1, 2, 3
DIFFICULTIES = {EASY: "easy", MEDIUM: "medium", HARD: "hard"}
STRONG = 7
WEAK = 4
_MOST_REMEMBERED = 200

Detail: TypeAlias = Literal["level", "subject", "topic"]


class Question(BaseModel):
    text: str
    reference: str
    difficulty: int = MEDIUM
    topic: str = ""
    hint: str = ""
    is_from_model: bool = False
    hints_given: int = 0
    retakes: int = 0


class Answer(BaseModel):
    question: Question
    words: str
    score: int
    feedback: str


class Viva(BaseModel):
    id: str = ""
    stage: Literal["idle", "setting_up", "running", "finished"] = "idle"
    level: str = ""
    subject: str = ""
    topic: str = ""
    length: int = USUAL_LENGTH
    upload: str = ""
    """The name of the file that this conversation was last given."""
    uses_upload: bool = False
    question: Question | None = None
    postponed: Question | None = None
    """It was open when the student went back to the one before."""
    withdrawn: Answer | None = None
    """A mark that was taken back. It stands again unless its question gets a new answer."""
    answers: list[Answer] = []
    skipped: list[Question] = []
    earlier: list[str] = []
    """The questions of this conversation's earlier vivas."""

    @property
    def title(self) -> str:
        return self.topic or self.subject or (self.upload if self.uses_upload else "")

    @property
    def missing(self) -> Detail | None:
        """A topic says enough without its subject, and a file without any of the three."""
        if self.uses_upload:
            return None
        if not self.level:
            return "level"
        if self.topic:
            return None
        return "topic" if self.subject else "subject"

    @property
    def average(self) -> float | None:
        return fmean(answer.score for answer in self.answers) if self.answers else None

    @property
    def difficulty(self) -> int:
        """That of the next question: a step up after a strong answer, and down after a weak one."""
        reached = MEDIUM
        for answer in self.answers:
            step = (answer.score >= STRONG) - (answer.score <= WEAK)
            reached = min(HARD, max(EASY, reached + step))
        return reached

    @property
    def asked(self) -> list[str]:
        marked = [answer.question for answer in self.answers]
        return [one.text for one in (*marked, *self.skipped, self.question, self.postponed) if one]

    @property
    def is_complete(self) -> bool:
        return len(self.answers) >= self.length or len(self.skipped) >= MOST_SKIPS

    @property
    def strengths(self) -> list[Question]:
        best_first = sorted(self.answers, key=lambda answer: -answer.score)
        return [answer.question for answer in best_first if answer.score >= STRONG]

    @property
    def to_revise(self) -> list[Question]:
        worst_first = sorted(self.answers, key=lambda answer: answer.score)
        return [answer.question for answer in worst_first if answer.score < STRONG] + self.skipped

    def followed_by(self, new_id: str) -> "Viva":
        earlier = [*self.earlier, *self.asked][-_MOST_REMEMBERED:]
        return Viva(
            id=new_id, stage="setting_up", level=self.level, upload=self.upload, earlier=earlier
        )

    def record(self, answer: Answer) -> None:
        self.answers.append(answer)
        self.question = self.withdrawn = None

    def reopen_last(self) -> None:
        """Takes back the last mark, so that its question can be answered again."""
        self.withdrawn = self.answers.pop()
        self.withdrawn.question.retakes += 1
        self.postponed = self.question or self.postponed
        self.question, self.stage = self.withdrawn.question, "running"

    def finish(self) -> None:
        if self.withdrawn:
            self.record(self.withdrawn)
        self.stage, self.question, self.postponed = "finished", None, None
