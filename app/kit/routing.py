"""The learned reader over several agents' examples at once, for a front door."""

import asyncio
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.kit.runtime import runtime
from app.kit.team import Specialist, history_of
from app.kit.turn import Turn
from app.kit.words import Words
from app.language.utterance import Utterance
from app.understanding.common import Act, act_in, is_a_claim
from app.understanding.decisions import Decision
from app.understanding.examples import NONE, TOPICS, Intent
from app.understanding.policy import Deliberation
from app.understanding.reader import Candidate, Reader
from app.understanding.signatures import Signature

# With fewer sentences than this nothing can be learned, so the nearest one decides.
_FEWEST_TO_LEARN_FROM = 8


@dataclass(frozen=True)
class Routing:
    candidates: list[Candidate]
    """Specialists by name, and `none`, likeliest first."""
    act: Act | None
    said: Utterance


class Router:
    def __init__(self, specialists: Sequence[Specialist], words: Words) -> None:
        self.specialists = {one.name: one for one in specialists}
        self._words = words
        self._readers: dict[str, Reader] = {}
        self._making = threading.Lock()

    async def read(self, turn: Turn, leaning: Mapping[str, float] = {}) -> Routing:
        routing = await runtime().reading.of(
            turn.text, lambda: self._read(turn.text, turn.caller.language.code, leaning)
        )
        turn.notes.append(
            (
                "candidates",
                ", ".join(f"{one.name} {one.chance:.2f}" for one in routing.candidates[:3]),
            )
        )
        return routing

    async def warm(self) -> None:
        await asyncio.to_thread(self._read, "hello", "en", {})

    def _read(self, text: str, code: str, leaning: Mapping[str, float]) -> Routing:
        learner, reader = runtime().learner(), self._reader(code)
        said = Utterance(text, reader.lexicon)
        candidates = reader.rank(learner, text, leaning)
        nearest = max(candidates, key=lambda one: one.likeness)
        if (
            one := self.specialists.get(nearest.name)
        ) and nearest.likeness >= one.profile.least_likeness:
            sentences = sum(
                len(intent.templates)
                for intent in reader.intents.values()
                if intent.name == one.name
            )
            if sentences < _FEWEST_TO_LEARN_FROM:
                others = [other for other in candidates if other is not nearest]
                twins = [
                    other
                    for other in others
                    if other.likeness > nearest.likeness - 0.01 and other.name != NONE
                ]
                raised = [
                    Candidate(other.name, 0.9 / (1 + len(twins)), other.likeness)
                    for other in (nearest, *twins)
                ]
                candidates = [
                    *raised,
                    *(
                        Candidate(other.name, other.chance / 10, other.likeness)
                        for other in others
                        if other not in twins
                    ),
                ]
        return Routing(candidates, act_in(learner, said)[0], said)

    def _reader(self, code: str) -> Reader:
        with self._making:
            if code not in self._readers:
                tools = {name: Signature(name, "", {}) for name in self.specialists}
                self._readers[code] = reader = Reader(tools, self._words.locales, code)
                for one in self.specialists.values():
                    reader.teach(_openings_of(one, code))
            return self._readers[code]


async def reading_by(specialist: Specialist, turn: Turn) -> tuple[Deliberation, Decision] | None:
    """What that agent would make of the turn. If it then gets the turn, it is not read again."""
    if (understanding := specialist.profile.understanding) is None:
        return None
    return await understanding.read(turn, await history_of(specialist.name, turn.caller))


def claims_a_deed(sentence: str, code: str = "en") -> bool:
    """Whether a sentence says that something is done, or promises it. It blocks, as a `vet` may."""
    return is_a_claim(runtime().learner(), sentence, code)


def _openings_of(specialist: Specialist, code: str) -> dict[str, Intent]:
    profile, groups = specialist.profile, {}
    if understanding := profile.understanding:
        reader = understanding.reader(code)
        for label, intent in reader.intents.items():
            if intent.name in (TOPICS, *reader.tools) and intent.name not in profile.follow_ups:
                groups[label] = reader.sentences(intent)
    described = (*profile.examples, specialist.description or profile.title)
    groups[TOPICS] = [*groups.get(TOPICS, []), *(profile.topics or (() if groups else described))]
    return {
        f"{specialist.name} {label}": Intent(
            specialist.name, templates=[one.replace("{", " ") for one in texts]
        )
        for label, texts in groups.items()
        if texts
    }
