"""What every conversation has, learned once from the shared examples."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from app.language.locales import Locales
from app.language.text import keys_of
from app.language.utterance import Utterance
from app.understanding.classifier import Classifier
from app.understanding.learner import Learner

SHARED = Locales(Path(__file__).with_name("locales"))

SURE_OF_A_YES = 0.8
SURE_OF_AN_ACT = 0.6
_LEAST_LIKENESS = 0.5
_SURE_OF_A_CLAIM = 0.6
_MOST_SENTENCES = 4


class Act(StrEnum):
    YES = "yes"
    NO = "no"
    CHANGE = "change"
    CANCEL = "cancel"
    UNDO = "undo"
    REPEAT = "repeat"
    WAIT = "wait"
    HELP = "help"
    THANKS = "thanks"
    GREETING = "greeting"
    DONE = "done"
    UNKNOWN = "unknown"
    BACK = "back"


def shared_examples(code: str, name: str) -> dict[str, list[str]]:
    """English's always count, since the encoder carries meaning between languages."""
    merged: dict[str, list[str]] = {}
    for language in dict.fromkeys(("en", code)):
        for label, sentences in _read(language, name).items():
            merged.setdefault(label, []).extend(sentences)
    return merged


@cache
def ordinary_words(code: str) -> frozenset[str]:
    sentences = (one for texts in shared_examples(code, "acts").values() for one in texts)
    return frozenset(key for sentence in sentences for key in keys_of(sentence))


def act_in(learner: Learner, said: Utterance) -> tuple[Act | None, float]:
    """A yes must be one throughout: "yes, but…" and "yes, should I?" are not."""
    model = acts(learner, said.lexicon.code)
    best = learner.rank(model, said.text)[0]
    has_reservation = bool(said.covered("reservation") - said.covered("no_reservation"))
    if best.label == Act.YES and has_reservation:
        return None, 0
    least = SURE_OF_A_YES if best.label == Act.YES else SURE_OF_AN_ACT
    if best.label in _ACTS and best.chance >= least and best.likeness >= _LEAST_LIKENESS:
        is_asking_back = (
            best.label == Act.YES and said.is_question and not _opens_with_yes(learner, said)
        )
        return (None, 0) if is_asking_back else (Act(best.label), best.chance)
    if (
        not has_reservation
        and best.label not in (Act.CHANGE, Act.NO, Act.WAIT, Act.CANCEL, Act.UNDO, Act.REPEAT)
        and _opens_with_yes(learner, said)
    ):
        return Act.YES, SURE_OF_A_YES
    return None, 0


def is_a_claim(learner: Learner, sentence: str, code: str) -> bool:
    """Whether a model's sentence says that something has been done, or promises that it will be."""
    best = learner.rank(claims(learner, code), sentence)[0]
    return best.label == "claim" and best.chance >= _SURE_OF_A_CLAIM


@cache
def acts(learner: Learner, code: str) -> Classifier:
    others = shared_examples(code, "unrelated")["none"]
    examples = shared_examples(code, "acts")
    return learner.fit(examples | {"other": [*examples["other"], *others]})


@cache
def claims(learner: Learner, code: str) -> Classifier:
    return learner.fit(shared_examples(code, "claims"))


def _opens_with_yes(learner: Learner, said: Utterance) -> bool:
    """As in "Yes, that's right. How long will it take?"."""
    ends = [at for at in range(1, len(said)) if said.opens_sentence(at)]
    if not 0 < len(ends) < _MOST_SENTENCES or "?" in said.tokens[ends[0]].gap:
        return False
    best = learner.rank(acts(learner, said.lexicon.code), said.words(0, ends[0]))[0]
    return best.label == Act.YES and best.chance >= SURE_OF_A_YES


@cache
def _read(code: str, name: str) -> dict[str, list[str]]:
    return {str(label): list(map(str, texts)) for label, texts in SHARED.read(code, name).items()}


_ACTS = frozenset(Act)
