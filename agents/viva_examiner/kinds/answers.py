"""A student's answer, which may be about anything and may hold any command's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agents.viva_examiner.marking.terms import key_terms, terms, yes_or_no
from app import kit

PAPER = "paper"
"""The list of a `Situation` that maps the open question to its reference answer."""

_COMMANDS = ("command", "hint", "skip", "not_knowing")
_SHORT_REFERENCE_WORDS = 5
_TERMS_OF_AN_ANSWER = 2
_WORDS_OF_A_STATEMENT = 3
_LONGEST_REMARK_WORDS = 18
_LONGEST_COMMAND_WORDS = 30


class Answer(kit.Text):
    """Found at once if it is plainly one. Otherwise the examples have their turn first."""

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        is_one = any(
            _is_expected(said, question, reference) or _is_subject_matter(said, scene.ordinary)
            for question, [reference] in scene.lists.get(PAPER, {}).items()
        )
        return [kit.Found(0, len(said), said.text)] if is_one else []

    def answer(self, said: kit.Utterance) -> Any:
        """A command or a remark that was not understood is asked about, and never marked."""
        is_a_command = is_addressed(said) and said.covered(*_COMMANDS)
        is_only_one = any(says_only(said, name) for name in _COMMANDS)
        return "" if is_a_command or is_only_one or is_personal(said) else said.text


@dataclass(frozen=True)
class Restated(kit.Text):
    """The answer in "That's not what I said. I said a stack." """

    samples: Sequence[str] = ("a stack", "carbon dioxide", "that it gets bigger")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        start = restated_at(said)
        return [kit.Found(start, len(said), said.text[said.tokens[start].start :])] if start else []

    def value_of(self, said: kit.Utterance, start: int, end: int) -> Any:
        return ""


def restated_at(said: kit.Utterance) -> int | None:
    aside = said.covered("not_restating")
    marks = said.marks["restating"].values()
    return next((end for end, _ in marks if end - 1 not in aside and end < len(said)), None)


def is_addressed(said: kit.Utterance) -> bool:
    """Whether it speaks to the examiner, or opens as an order does."""
    first = next((at for at in range(len(said)) if at not in said.covered("filler")), 0)
    addressing = said.covered("addressing") - said.covered("not_addressing")
    return len(said) <= _LONGEST_COMMAND_WORDS and (
        bool(addressing) or first in said.marks["order"]
    )


def is_personal(said: kit.Utterance) -> bool:
    """Whether it is about the student or the examiner, and ventures no answer."""
    is_short = len(said) <= _LONGEST_REMARK_WORDS
    return is_short and bool(said.covered("personal")) and not _ventured(said)


def sounds_like_a_command(said: kit.Utterance) -> bool:
    return is_addressed(said) or bool(said.covered(*_COMMANDS))


def says_only(said: kit.Utterance, name: str) -> bool:
    """Whether a phrase of that class is all that it tells."""
    return bool(said.covered(name)) and len(said.covered(name) | said.idle) == len(said)


def _ventured(said: kit.Utterance) -> list[str]:
    """The telling words beside such a hedge as "I think" or "is it"."""
    hedge = said.covered("venturing")
    aside = hedge | said.idle | said.covered("personal", *_COMMANDS)
    return [key for at, key in enumerate(said.keys) if hedge and at not in aside]


def _is_expected(said: kit.Utterance, question: str, reference: str) -> bool:
    """Even "pass" or "no" can be the answer."""
    given, expected = kit.plain_words(said.text), kit.plain_words(reference)
    is_short = len(expected.split()) <= _SHORT_REFERENCE_WORDS
    if given == expected or (is_short and f" {given} " in f" {expected} "):
        return True
    if restated_at(said):
        return False
    asked = kit.Utterance(question, said.lexicon)
    takes_a_verdict = yes_or_no(reference) or 0 in asked.covered("polar") - asked.covered("polite")
    if takes_a_verdict and 0 in said.marks["verdict"] and not sounds_like_a_command(said):
        return True
    shared = terms(said.text).keys() & key_terms(question, reference).keys()
    return len(shared) >= (_TERMS_OF_AN_ANSWER if is_addressed(said) else 1) and not any(
        says_only(said, name) for name in _COMMANDS
    )


def _is_subject_matter(said: kit.Utterance, ordinary: frozenset[str]) -> bool:
    """It has words that no command or remark has, and asks nothing of the examiner."""
    if is_addressed(said) or is_personal(said) or restated_at(said):
        return False
    if len(said) > _LONGEST_REMARK_WORDS or not ordinary.issuperset(_ventured(said)):
        return True
    aside = said.idle | said.covered(*_COMMANDS)
    telling = [key for at, key in enumerate(said.keys) if at not in aside]
    if said.is_question:  # "when it is full" only opens as one does
        return not (said.text.rstrip().endswith("?") or said.covered(*_COMMANDS))
    is_a_statement = len(telling) >= _WORDS_OF_A_STATEMENT and not said.covered(*_COMMANDS)
    return is_a_statement or sum(key not in ordinary for key in telling) >= _TERMS_OF_AN_ANSWER
