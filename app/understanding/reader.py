"""The learned reader of one agent in one language: which tool, and with which arguments."""

from collections import defaultdict
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from app.language.lexicon import lexicon_for
from app.language.locales import Locales
from app.language.replies import Replies
from app.language.scripts import is_dravidian
from app.language.sounds import is_form_of
from app.language.utterance import Utterance
from app.understanding import common
from app.understanding.classifier import Classifier, Guess
from app.understanding.examples import (
    NONE,
    TOPICS,
    Intent,
    contexts_in,
    filled,
    read_examples,
    words_in,
)
from app.understanding.learner import Learner
from app.understanding.signatures import Signature
from app.understanding.spans import Text, anchored

# A tool is called above the first chance, and offered as a guess above the second.
SURE, POSSIBLE = 0.52, 0.3
LEAST_LIKENESS = 0.42
# A shared sentence this like one of the agent's own is not taught as being for no tool.
TOO_LIKE = 0.62
_SURE_OF_A_CLAUSE, _LIKENESS_OF_A_CLAUSE = 0.8, 0.6
_FAINT = 0.05
# How many times likelier a value is for being named, and for each word that hints at it.
_NAMED, _HINTED = 12, 4
_FIRM_ANCHOR = 2.5


@dataclass(frozen=True)
class Candidate:
    name: str
    """A tool's, a reply's, or `none`."""
    chance: float
    likeness: float
    implied: dict[str, Any] = field(default_factory=dict)

    @property
    def is_sure(self) -> bool:
        return self.name != NONE and self.chance >= SURE and self.likeness >= LEAST_LIKENESS

    @property
    def is_plain(self) -> bool:
        """Sure enough to go by, though it is the reading of one clause only."""
        is_like = self.likeness >= _LIKENESS_OF_A_CLAUSE
        return self.is_sure and self.chance >= _SURE_OF_A_CLAUSE and is_like

    @property
    def is_possible(self) -> bool:
        return self.name != NONE and self.chance >= POSSIBLE and self.likeness >= LEAST_LIKENESS


class Reader:
    """Making one checks the agent's files. Whatever uses the learner blocks."""

    def __init__(self, tools: Mapping[str, Signature], locales: Locales | None, code: str) -> None:
        self.code, self.tools = code, deepcopy(dict(tools))
        self.lexicon = lexicon_for(code, locales)
        self.intents: dict[str, Intent] = {}
        self.own_examples: dict[str, list[str]] = {}
        """Those in this language, without English's."""
        self._model: tuple[Learner, Classifier] | None = None
        self._locales = locales
        written = locales.languages("examples") if locales else []
        for language in [one for one in dict.fromkeys(("en", code)) if one in written] or written:
            assert locales is not None
            intents = read_examples(locales, language, tools, Replies(locales).has)
            self.own_examples = {label: list(one.templates) for label, one in intents.items()}
            self.teach(intents)

    def check(self) -> None:
        """Raises for a mistake in the examples of any language."""
        for code in self._locales.languages("examples") if self._locales else ():
            assert self._locales is not None
            read_examples(self._locales, code, self.tools, Replies(self._locales).has)

    def teach(self, intents: Mapping[str, Intent]) -> None:
        for label, intent in intents.items():
            known = self.intents.setdefault(label, Intent(intent.name, intent.arguments))
            known.templates += intent.templates
            for name, context in (one for text in intent.templates for one in contexts_in(text)):
                self.tools[intent.name].slots[name].contexts.append(context)

    @cached_property
    def ordinary(self) -> frozenset[str]:
        """The words of examples, apart from any that are written as names."""
        templates = (one for intent in self.intents.values() for one in intent.templates)
        lower = (
            " ".join(w for at, w in enumerate(one.split()) if not (at and w[0].isupper()))
            for one in templates
        )
        return common.ordinary_words(self.code) | {key for one in lower for key in words_in(one)}

    def sentences(self, intent: Intent) -> list[str]:
        def samples_of(name: str) -> list[str]:
            samples = self.tools[intent.name].slots[name].kind.samples
            own = (self.lexicon.names_of(name, one.replace(" ", "_")) for one in samples)
            # An example in another language needs that language's word for the value.
            return [
                " ".join(names[0]) if names and self.code != "en" else one
                for one, names in zip(samples, own, strict=True)
            ]

        return filled(intent, samples_of)

    def model(self, learner: Learner) -> Classifier | None:
        if self._model is None or self._model[0] is not learner:
            examples = {
                label: self.sentences(one)
                for label, one in self.intents.items()
                if label != TOPICS or TOPICS in self.tools
            }
            counter = examples.pop(NONE, []) if NONE not in self.tools else []
            if not examples:
                return None
            acts = common.shared_examples(self.code, "acts")
            unrelated = common.shared_examples(self.code, "unrelated")[NONE]
            idle = [
                text
                for act, texts in acts.items()
                if act not in (common.Act.CHANGE, "other")
                for text in texts[::2]
            ]
            self._model = (
                learner,
                learner.fit({**examples, "": counter}, {"": [*unrelated, *idle]}, TOO_LIKE),
            )
        return self._model[1]

    def rank(
        self, learner: Learner, text: str, leaning: Mapping[str, float] = {}
    ) -> list[Candidate]:
        """A tool's chance is that of all its entries, and its implied values the best's."""
        if (model := self.model(learner)) is None:
            return [Candidate(NONE, 1, 0)]
        names = {label: intent.name for label, intent in self.intents.items()} | {"": NONE}
        by_name = defaultdict(list)
        for guess in learner.rank(
            model, text, {label: leaning.get(name, 1) for label, name in names.items()}
        ):
            by_name[names[guess.label]].append(guess)
        candidates = [
            Candidate(
                name,
                sum(one.chance for one in guesses),
                max(one.likeness for one in guesses),
                self._implied(guesses, text),
            )
            for name, guesses in by_name.items()
        ]
        if is_dravidian(text):  # likeness then goes by wording, and `none` has words of every kind
            candidates = [
                replace(one, likeness=0.7 * one.likeness) if one.name == NONE else one
                for one in candidates
            ]
        return sorted(candidates, key=lambda one: -one.chance)

    def _implied(self, guesses: list[Guess], text: str) -> dict[str, Any]:
        """Among one tool's entries, a value's own names count, and so do its `NAME_hint` words."""
        entries = [(self.intents[one.label].arguments, one.chance) for one in guesses if one.label]
        if len(entries) < 2 or not entries[0][0] or sum(chance for _, chance in entries) < 0.02:
            return entries[0][0] if entries else {}
        said = Utterance(text, self.lexicon)

        def odds(entry: tuple[dict[str, Any], float]) -> float:
            arguments, chance = entry
            for name, value in arguments.items():
                own = any(is_form_of(key, str(value)) for key in said.keys)
                named, hinted = (
                    sum(one.value == str(value) for one in said.marks[kind].values())
                    for kind in (name, f"{name}_hint")
                )
                chance *= _NAMED ** bool(own or named) * _HINTED ** min(hinted, 2)
            return chance

        return max(entries, key=odds)[0]

    def rank_said(
        self, learner: Learner, said: Utterance, leaning: Mapping[str, float]
    ) -> list[Candidate]:
        """Free text can be about anything, so a doubtful reading is tried again without it."""
        ranked = self.rank(learner, said.text, leaning)
        for one in ranked[:2] if not ranked[0].is_sure else ():
            for slot in self.tools[one.name].slots.values() if one.name in self.tools else ():
                plain = [one for one in slot.contexts if len(one.before) + len(one.after) > 1]
                if isinstance(slot.kind, Text) and (
                    span := anchored(said, plain, (), _FIRM_ANCHOR)
                ):
                    parts = (
                        said.words(0, span.start),
                        slot.kind.samples[0],
                        said.words(span.stop, len(said)),
                    )
                    again = self.rank(learner, " ".join(parts), leaning)
                    if again[0].name == one.name and again[0].is_sure:
                        return again
        return ranked if ranked[0].is_sure else self._by_its_point(learner, said, leaning, ranked)

    def _by_its_point(
        self,
        learner: Learner,
        said: Utterance,
        leaning: Mapping[str, float],
        ranked: list[Candidate],
    ) -> list[Candidate]:
        """People wrap a request in reasons and remarks. One clause that is plain then decides."""
        chances = {one.name: one.chance for one in ranked}
        plain = [
            again
            for text in said.clauses()
            if (top := (again := self.rank(learner, text, leaning))[0]).is_plain
            and chances[top.name] >= _FAINT
        ]
        return plain[0] if len({one[0].name for one in plain}) == 1 else ranked
