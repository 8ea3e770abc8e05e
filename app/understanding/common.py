"""What every conversation has, learned once from the shared examples."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path

from app.language.locales import Locales
from app.language.scripts import is_indian
from app.language.text import keys_of
from app.language.utterance import Utterance
from app.understanding.classifier import Classifier
from app.understanding.learner import Learner

SHARED = Locales(Path(__file__).with_name("locales"))

SURE_OF_A_YES = 0.75
_HALF_A_YES = 0.2
SURE_OF_AN_ACT = 0.6
_LEAST_LIKENESS = 0.5
_SURE_OF_A_CLAIM = 0.6
_MOST_SENTENCES = 4
_HALF_A_WAIT, _SURE_OF_A_WAIT = 0.2, 0.8
# What stands for an argument, as in "I don't want {sight}".
_PLACE, _A_THING = re.compile(r"\{\w+\}"), "thing"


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
    examples = shared_examples(code, "acts")
    examples["other"] = [  # without the names in them
        word for one in examples["other"] for word in one.split() if not word.istitle()
    ]
    return frozenset(key for texts in examples.values() for one in texts for key in keys_of(one))


@cache
def refusing_words(code: str) -> frozenset[str]:
    examples = shared_examples(code, "acts")
    sentences = (one for act in (Act.NO, Act.WAIT, Act.DONE) for one in examples[act])
    return frozenset(key for sentence in sentences for key in keys_of(sentence))


def act_in(learner: Learner, said: Utterance) -> tuple[Act | None, float]:
    """A yes must be one throughout: "yes, but…" and "is that right?" are not."""
    ranked = learner.rank(acts(learner, said.lexicon.code), said.text)
    best, chances = ranked[0], {one.label: one.chance for one in ranked}
    if not has_reservation(said):
        is_plain = best.label == Act.YES and best.chance >= SURE_OF_A_YES and not said.is_question
        objects = sum(chances[act] for act in _AGAINST) > 1 - SURE_OF_A_YES
        is_plain = is_plain and best.likeness >= _LEAST_LIKENESS
        if (is_plain or _has_only_words_of_a_yes(said)) or (
            not objects and _opens_with_yes(learner, said, chances[Act.YES])
        ):
            return Act.YES, max(chances[Act.YES], SURE_OF_A_YES)
    if chances[Act.WAIT] >= _HALF_A_WAIT and _opens_with_wait(learner, said):
        return Act.WAIT, max(chances[Act.WAIT], _SURE_OF_A_WAIT)
    is_sure = best.chance >= SURE_OF_AN_ACT and best.likeness >= _LEAST_LIKENESS
    if best.label in (Act.CANCEL, Act.UNDO) and forbids(
        said, shared_examples(said.lexicon.code, "acts")[best.label]
    ):
        return None, 0
    if is_sure and best.label in _ACTS and best.label != Act.YES:
        return Act(best.label), best.chance
    # "No, maybe another time" may be a no, a wait or a goodbye, but it is surely one of them.
    refusal = sum(chances[act] for act in (Act.NO, Act.WAIT, Act.DONE, Act.CANCEL))
    return (Act.NO, refusal) if refusal >= SURE_OF_A_YES and has_reservation(said) else (None, 0)


def forbids(said: Utterance, examples: Iterable[str]) -> bool:
    """As "don't cancel it" does, unless asking not to is what the examples are about."""
    if (forbidden := _forbidden_in(said)) is None:
        return False
    refused = {
        _forbidden_in(Utterance(_PLACE.sub(_A_THING, text), said.lexicon)) for text in examples
    }
    at = said.keys.index(forbidden) if forbidden else 0
    is_a_thing = at - 1 in said.covered("determiner") or (at > 0 and said.tokens[at].text.istitle())
    return forbidden not in refused and not (is_a_thing and _A_THING in refused)


def _forbidden_in(said: Utterance) -> str | None:
    """The first telling word, if a prohibition comes with it."""
    words = said.covered("prohibition") - said.covered("not_a_prohibition")
    telling = [at for at in range(len(said)) if at not in said.idle and at not in words]
    is_late = (
        words and telling and min(words) > telling[0] + 1 and not said.covered("prohibition_after")
    )
    return None if not words or is_late else "".join(said.keys[at] for at in telling[:1])


def has_reservation(said: Utterance) -> bool:
    return bool(said.covered("reservation") - said.covered("no_reservation"))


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


def _has_only_words_of_a_yes(said: Utterance) -> bool:
    """The encoder knows little of the Indian languages, so there the examples' words vouch too."""
    if not is_indian(said.text) or said.is_question:
        return False
    examples = shared_examples(said.lexicon.code, "acts")
    agreeing = [keys_of(one) for one in examples[Act.YES]]
    allowed = {key for keys in agreeing for key in keys}
    return any((key,) in agreeing for key in said.keys) and all(
        key in allowed or at in said.covered("filler") for at, key in enumerate(said.keys)
    )


def _opens_with_wait(learner: Learner, said: Utterance) -> bool:
    """As "hang on, I'm looking for it" does."""
    model = acts(learner, said.lexicon.code)
    openings = (learner.rank(model, one)[0] for one in said.clauses()[:1])
    return any(one.label == Act.WAIT and one.chance >= _SURE_OF_A_WAIT for one in openings)


def _opens_with_yes(learner: Learner, said: Utterance, chance: float) -> bool:
    """As "Yes, thanks a lot" and "That's right. How long will it take?" do."""
    sentences = [at for at in range(1, len(said)) if said.opens_sentence(at)]
    clauses = [at for at in range(1, len(said)) if said.pauses_before(at)]
    ends = sentences or (clauses if chance >= _HALF_A_YES and not said.is_question else [])
    if not 0 < len(ends) < _MOST_SENTENCES or "?" in said.tokens[ends[0]].gap:
        return False
    best = learner.rank(acts(learner, said.lexicon.code), said.words(0, ends[0]))[0]
    return best.label == Act.YES and best.chance >= SURE_OF_A_YES


@cache
def _read(code: str, name: str) -> dict[str, list[str]]:
    return {str(label): list(map(str, texts)) for label, texts in SHARED.read(code, name).items()}


_ACTS = frozenset(Act)
_AGAINST = (Act.NO, Act.CHANGE, Act.WAIT, Act.CANCEL, Act.UNDO, Act.REPEAT)
