"""A viva and its rules."""

from statistics import fmean
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

USUAL_LENGTH = 5
MOST_QUESTIONS = 30
MOST_SKIPS = 30
MOST_RETAKES = 2
LONGEST_QUESTION = 1000
LONGEST_REFERENCE = 4000
LONGEST_PASSAGE = 1000
LONGEST_LABEL = 300
GAP = "[…]"
EASY, MEDIUM, HARD = 1, 2, 3
DIFFICULTIES = {EASY: "easy", MEDIUM: "medium", HARD: "hard"}
STRONG = 7
WEAK = 4
_MOST_REMEMBERED = 200

Detail: TypeAlias = Literal["level", "subject", "topic"]
Revising: TypeAlias = Literal["", "due", "wrong", "weakest"]


class Scope(NamedTuple):
    """Some of a person's cards. A blank leaves them all in."""

    deck: str = ""
    topic: str = ""
    revising: Revising = ""


class Question(BaseModel):
    text: str
    reference: str
    difficulty: int = MEDIUM
    topic: str = ""
    hint: str = ""
    passage: str = ""
    """Where the notes speak of it."""
    is_from_model: bool = False
    hints_given: int = 0
    retakes: int = 0
    was_probed: bool = False
    deck: str = ""
    card: str = ""
    memory: dict[str, Any] | None = None
    """Its card's from before it was asked, so that a mark can be given again."""


class Answer(BaseModel):
    question: Question
    words: str
    score: int
    feedback: str
    missed: list[str] = []
    is_sure: bool = True
    examiners_score: int | None = None
    """What it had before the student judged it."""
    is_scheduled: bool = True

    def judge(self, score: int) -> None:
        if self.examiners_score is None:
            self.examiners_score = self.score
        self.score, self.is_scheduled = score, False


class Viva(BaseModel):
    id: str = ""
    stage: Literal["idle", "setting_up", "running", "finished"] = "idle"
    level: str = ""
    subject: str = ""
    topic: str = ""
    length: int = USUAL_LENGTH
    upload: str = ""
    """The name of the file that this conversation was last given."""
    deck: str = ""
    """The id of the deck that holds that file."""
    uses_upload: bool = False
    """Whether its questions are the person's cards, from that deck or any other."""
    chosen: Scope | None = None
    """Which cards, where they are not simply those of that deck about the topic."""
    label: str = ""
    """What those are called."""
    question: Question | None = None
    postponed: Question | None = None
    """It was open when the student went back to the one before."""
    withdrawn: Answer | None = None
    """A mark that was taken back. It stands again unless its question gets a new answer."""
    probe: str = ""
    """The follow-up that is open. The mark so far is `withdrawn`."""
    unmarked: str = ""
    """Words that may not be an answer, and are marked only if the student says so."""
    awaits_verdict: bool = False
    """The student has been asked whether their last answer was right."""
    answers: list[Answer] = []
    skipped: list[Question] = []
    earlier: list[str] = []
    """The questions of this conversation's earlier vivas."""

    @property
    def title(self) -> str:
        return self.label or self.topic or self.subject or (self.upload if self.uses_upload else "")

    @property
    def scope(self) -> Scope:
        return self.chosen or Scope(self.deck, self.topic)

    @property
    def revising(self) -> Revising:
        return self.scope.revising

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
    def latest(self) -> Answer | None:
        return self.withdrawn or (self.answers[-1] if self.answers else None)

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

    def topic_of(self, question: Question) -> str:
        """The model's concepts are too fine to follow over a term."""
        return question.topic if self.uses_upload else self.title

    def so_far_and(self, words: str) -> str:
        """What answers a follow-up is marked together with what led to it."""
        if not (self.probe and self.withdrawn):
            return words
        return f"{self.withdrawn.words.rstrip(' .,')}, {words}"

    def followed_by(self, new_id: str) -> "Viva":
        earlier = [*self.earlier, *self.asked][-_MOST_REMEMBERED:]
        kept = self.model_dump(include={"level", "upload", "deck"})
        return Viva(id=new_id, stage="setting_up", earlier=earlier, **kept)

    def put(self, question: Question | None) -> None:
        self.question, self.postponed = question, None
        self.unmarked, self.awaits_verdict = "", False

    def record(self, answer: Answer) -> None:
        answer.is_scheduled = False
        self.answers.append(answer)
        self.question = self.withdrawn = None
        self.probe = self.unmarked = ""

    def hold(self, answer: Answer, probe: str) -> None:
        """Keeps the question open for one follow-up."""
        answer.question.was_probed = True
        self.question, self.withdrawn, self.probe, self.unmarked = (
            answer.question,
            answer,
            probe,
            "",
        )

    def reopen_last(self) -> None:
        """Takes back the last mark, so that its question can be answered again."""
        if not self.withdrawn:
            self.withdrawn = self.answers.pop()
            self.postponed = self.question or self.postponed
        self.withdrawn.question.retakes += 1
        self.question, self.stage = self.withdrawn.question, "running"
        self.probe, self.unmarked, self.awaits_verdict = "", "", False

    def finish(self) -> None:
        if self.withdrawn:
            self.record(self.withdrawn)
        self.stage, self.question, self.postponed = "finished", None, None
        self.unmarked, self.awaits_verdict = "", False
