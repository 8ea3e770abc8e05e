"""Signatures from a spec's schemas, which have no examples to say where a value stands."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, time
from typing import Any

from app.language.text import keys_of
from app.language.utterance import Found, Utterance, without_overlaps
from app.specs.shape import Json
from app.specs.wording import phrases, purpose_of, spoken
from app.understanding.choices import Choice
from app.understanding.kinds import MOST_FOUND, Kind, Scene
from app.understanding.moments import Day, Moment, Time
from app.understanding.signatures import Signature, Slot
from app.understanding.spans import Name, Text, bare_answer

_LONGEST_NAME_WORDS = 4
_FEWEST_LISTED = 3


@dataclass(frozen=True)
class When(Kind):
    """A day and a time in one argument. It finds each apart, since they may come in two turns."""

    needs_a_day: bool = True

    question = "ask.moment"
    samples = ("tomorrow at 3 pm",)
    is_many = True

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        return without_overlaps([*Time().find(said, scene), *Day().find(said, scene)])

    def spoken(self, value: Any, code: str) -> str:
        return spoken(self.joined(None, value), code)

    def is_same(self, proposed: Any, found: Any) -> bool:
        return str(found) in str(proposed)

    def joined(self, known: Any, said: Any) -> Any:
        """What was known, with each half that has now been said in its place."""
        day, clock = _halves(known)
        for part in said if isinstance(said, list) else [said]:
            if not any(halves := _halves(part)):
                return part  # a model's, in the user's own words
            day, clock = halves[0] or day, halves[1] or clock
        return f"{day}T{clock}:00" if day and clock else day or clock

    def question_after(self, value: Any) -> str | None:
        """The reply that asks for the half that is missing."""
        day, clock = _halves(value)
        if day and not clock:
            return Time.question
        return Day.question if clock and not day and self.needs_a_day else None


@dataclass(frozen=True)
class Answer(Text):
    """Free text, less the words of the question: "the order number is A12" gives "A12"."""

    label: str = ""

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        """Unasked, it follows its whole name, and ends at a pause."""
        own = keys_of(self.label)
        ends = (at for at in range(len(own), len(said)) if said.keys[at - len(own) : at] == own)
        start = next(ends, len(said))
        if start >= len(said) - 1 or (said.keys[start],) not in map(keys_of, phrases("copulas")):
            return super().find(said, scene)
        pauses = (at for at in range(start + 2, len(said)) if said.pauses_before(at))
        end = len(said) if scene.is_asked else next(pauses, len(said))
        return [Found(start + 1, end, said.words(start + 1, end))]

    def answer(self, said: Utterance) -> Any:
        start, end = bare_answer(said)
        own, at = self.label.split(), start
        while at < end - 1 and (at in said.idle or said.keys[at] in own):
            at += 1
        repeats_the_question = any(key in own for key in said.keys[start:at])
        return self.value_of(said, at if repeats_the_question else start, end)


class IntroducedName(Name):
    """Found after "my name is" and its like."""

    def value_of(self, said: Utterance, start: int, end: int) -> Any:
        name = super().value_of(said, start, end)
        return name if any(map(str.isalpha, name)) else ""

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        taken = said.idle | said.covered("number", "weekday", "month", "relative_day")
        found = []
        for group in ("introductions", "weak_introductions"):
            openings = [keys_of(one) for one in phrases(group)]
            for start in range(1, len(said)):
                if not any(said.keys[max(0, start - len(one)) : start] == one for one in openings):
                    continue
                end = start
                while (
                    end < min(len(said), start + _LONGEST_NAME_WORDS)
                    and end not in taken
                    and (end == start or not said.pauses_before(end))
                    and (
                        said.tokens[end].text[0].isupper()
                        or (group == "introductions" and said.keys[end] not in scene.ordinary)
                    )
                ):
                    end += 1
                found += [Found(start, end, self.value_of(said, start, end))] if end > start else []
        return without_overlaps(found[:MOST_FOUND])


def signature_for(name: str, schema: Json) -> Signature:
    signature = Signature.from_schema(name, purpose_of(name).capitalize(), schema)
    has_a_day = any(slot.kind == Day() for slot in signature.slots.values())
    for key, slot in signature.slots.items():
        about = schema["properties"][key]
        kind = _kind(slot, about if isinstance(about, dict) else {}, has_a_day)
        signature.slots[key] = replace(slot, kind=kind)
    return signature


def _kind(slot: Slot, about: Json, has_a_day: bool) -> Kind:
    kind, last_word = slot.kind, slot.label.rpartition(" ")[2]
    if isinstance(kind, Name) or slot.label in (f"{one} name" for one in phrases("people")):
        return IntroducedName(samples=phrases("names"))
    if isinstance(kind, Moment):
        return When()
    if isinstance(kind, Time) and not has_a_day and "format" not in about:
        return When(needs_a_day=False)
    if type(kind) is not Text or kind.is_many:
        return kind
    if last_word in phrases("moments"):
        return Time() if has_a_day else When()
    listed = [one.strip().removeprefix("or ") for one in about.get("description", "").split(",")]
    is_a_list = len(listed) >= _FEWEST_LISTED and all(one.isidentifier() for one in listed)
    return Choice(tuple(listed)) if is_a_list else Answer(label=slot.label)


def _halves(value: Any) -> tuple[str, str]:
    day = clock = ""
    for part in value.split("T", 1) if isinstance(value, str) else ():
        with suppress(ValueError):
            if ":" in part:
                clock = time.fromisoformat(part).strftime("%H:%M")
            else:
                day = date.fromisoformat(part).isoformat()
    return day, clock
