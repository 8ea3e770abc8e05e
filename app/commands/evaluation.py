"""`maatu eval`: how well an agent's examples pick its tools. No tool or model is called."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from app.commands.held_out import read_held_out
from app.commands.learned import printable
from app.errors import BadInput
from app.kit.runtime import runtime
from app.kit.understanding import Understanding
from app.specs.understanding import SpecUnderstanding
from app.understanding.decisions import Heard
from app.understanding.examples import NONE, TOPICS, Intent
from app.understanding.exchange import Exchange, Situation
from app.understanding.policy import Deliberation
from app.understanding.reader import Reader

_FOLDS = 5
_MOST_CONFUSIONS, _SENTENCES_SHOWN, _LONGEST_SHOWN = 30, 3, 100


@dataclass(frozen=True)
class Outcome:
    text: str
    expected: str
    read_as: str


def evaluate(understanding: Understanding, file: Path | None, code: str) -> str:
    reader = understanding.reader(code)
    if file:
        outcomes = [one for intent in read_held_out(file, reader) for one in _read(reader, intent)]
        title = f"held-out sentences from {printable(file.name)}"
    else:
        outcomes = list(_cross_validated(understanding, reader))
        title = f"examples, cross-validated in {_FOLDS} folds"
    if not outcomes:
        where = file or "The agent's examples.yaml"
        raise BadInput(f"{where} has no sentences to score.")
    return "\n".join([f"{len(outcomes)} {title}", *_report(outcomes)])


def _cross_validated(understanding: Understanding, whole: Reader) -> Iterator[Outcome]:
    """What a spec has learned from its descriptions is always kept, and never scored."""
    kept = understanding.described if isinstance(understanding, SpecUnderstanding) else set()
    for fold in range(_FOLDS):
        reader, held_out = Reader(understanding.signatures, None, whole.code), []
        reader.lexicon = whole.lexicon
        for label, intent in whole.intents.items():
            left_out = [] if label in kept else intent.templates[fold::_FOLDS]
            rest = [one for one in intent.templates if one not in left_out]
            reader.teach({label: replace(intent, templates=rest)} if rest else {})
            held_out.append(replace(intent, templates=left_out))
        for intent in held_out:
            yield from _read(reader, intent)


def _read(reader: Reader, intent: Intent) -> Iterator[Outcome]:
    """Each sentence as the first of a conversation."""
    if intent.name == TOPICS and TOPICS not in reader.tools:
        return
    for at, template in enumerate(intent.templates):
        fillings = reader.sentences(replace(intent, templates=[template]))
        heard = Heard(fillings[at % len(fillings)], datetime.now().astimezone())
        reading = Deliberation(reader, runtime().learner(), heard, Exchange(), Situation())
        decision, name, implied = reading.decision, NONE, {}
        if decision.waiting:
            name, arguments = decision.waiting[0].tool, decision.waiting[0].arguments
            implied = {key: arguments.get(key) for key in intent.arguments if name == intent.name}
        elif decision.replies and decision.replies[0][0] == reading.candidates[0].name:
            name = reading.candidates[0].name
        yield Outcome(heard.text, _label(intent.name, intent.arguments), _label(name, implied))


def _label(name: str, implied: dict[str, object]) -> str:
    values = ", ".join(f"{key}={value}" for key, value in implied.items())
    return f"{name}({values})" if values else name


def _report(outcomes: list[Outcome]) -> Iterator[str]:
    confusions = defaultdict(list)
    for one in outcomes:
        if one.read_as != one.expected:
            confusions[one.expected, one.read_as].append(one.text)
    missed = sum(len(texts) for (_, read_as), texts in confusions.items() if read_as == NONE)
    wrong = sum(map(len, confusions.values())) - missed
    counts = {"right": len(outcomes) - wrong - missed, "wrong": wrong, "not understood": missed}
    for name, count in counts.items():
        yield f"  {name:<15}{count:>5}  {count / len(outcomes):>4.0%}"
    if confusions:
        yield "\nConfusions (expected -> read as)"
    commonest = sorted(confusions.items(), key=lambda one: (-len(one[1]), one[0]))
    for (expected, read_as), texts in commonest[:_MOST_CONFUSIONS]:
        pair = f"{expected} -> {'not understood' if read_as == NONE else read_as}"
        yield f"  {printable(pair)}: {len(texts)}"
        yield from (f"      {printable(one)[:_LONGEST_SHOWN]}" for one in texts[:_SENTENCES_SHOWN])
    if len(commonest) > _MOST_CONFUSIONS:
        yield f"  and {len(commonest) - _MOST_CONFUSIONS} more"
