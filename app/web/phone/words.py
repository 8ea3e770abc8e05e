"""The line's own words, and the few wishes that are for the line and not for the agent."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from app.language.lexicon import lexicon_for
from app.language.locales import Locales
from app.language.replies import Replies
from app.language.utterance import Utterance
from app.understanding.classifier import Classifier
from app.understanding.common import Act, act_in, forbids, shared_examples
from app.understanding.learner import Learner

_LOCALES = Locales(Path(__file__).with_name("locales"))
REPLIES = Replies(_LOCALES)
LANGUAGES = _LOCALES.languages("replies")

_SURE, _LEAST_LIKENESS = 0.7, 0.55
_LONGEST_WISH = 200


class Wish(StrEnum):
    PERSON = "person"
    GOODBYE = "goodbye"
    OWN_NUMBER = "own_number"


def wish_in(learner: Learner, text: str, code: str) -> Wish | None:
    """Blocks, as do the others."""
    if len(text) > _LONGEST_WISH:
        return None
    best = learner.rank(wishes(learner, code), text)[0]
    is_sure = best.chance >= _SURE and best.likeness >= _LEAST_LIKENESS
    if not is_sure or best.label not in set(Wish):
        return None
    is_refused = forbids(Utterance(text, lexicon_for(code, _LOCALES)), _examples(code)[best.label])
    return None if is_refused else Wish(best.label)


def answer_in(learner: Learner, text: str, code: str) -> Act | None:
    return act_in(learner, Utterance(text, lexicon_for(code, _LOCALES)))[0]


@cache
def wishes(learner: Learner, code: str) -> Classifier:
    return learner.fit(_examples(code))


@cache
def _examples(code: str) -> dict[str, list[str]]:
    examples: dict[str, list[str]] = {}
    for language in dict.fromkeys(("en", code)):
        for label, sentences in _LOCALES.read(language, "wishes").items():
            examples.setdefault(str(label), []).extend(map(str, sentences))
    shared = shared_examples(code, "acts") | shared_examples(code, "unrelated")
    examples["other"] += [one for act, texts in shared.items() if act != Act.DONE for one in texts]
    return examples
