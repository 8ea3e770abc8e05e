"""A student's answer, which may be about anything and may hold any command's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agents.viva_examiner.marking.contradiction import yes_or_no
from agents.viva_examiner.marking.evidence import key_terms
from agents.viva_examiner.marking.terms import terms
from app import kit

PAPER = "paper"
"""The list of a `Situation` that maps the open question to its reference answer."""

_COMMANDS = ("command", "hint", "skip", "not_knowing")
_SHORT_REFERENCE_WORDS = 5
_TERMS_OF_AN_ANSWER = 2
_WORDS_OF_A_STATEMENT = 3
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
        """A command that was not understood is asked about, and never marked."""
        return "" if is_addressed(said) and said.covered(*_COMMANDS) else said.text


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


def sounds_like_a_command(said: kit.Utterance) -> bool:
    return is_addressed(said) or bool(said.covered(*_COMMANDS))


def says_only(said: kit.Utterance, name: str) -> bool:
    """Whether a phrase of that class is all that it tells."""
    return bool(said.covered(name)) and len(said.covered(name) | said.idle) == len(said)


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
    """It has words that no command has, and asks nothing of the examiner."""
    if is_addressed(said) or restated_at(said):
        return False
    commands = said.covered(*_COMMANDS)
    telling = [
        key for at, key in enumerate(said.keys) if at not in said.idle and at not in commands
    ]
    strange = sum(key not in ordinary for key in telling)
    is_a_statement = len(telling) >= _WORDS_OF_A_STATEMENT or len(said) > _LONGEST_COMMAND_WORDS
    return is_a_statement or strange >= (_TERMS_OF_AN_ANSWER if commands else 1)
