"""Reads `examples.yaml`: each tool's sentences, and where its arguments stand in them."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import process

from app.language.locales import Line, Locales
from app.language.text import keys_of
from app.understanding.signatures import Signature
from app.understanding.spans import ANY_VALUE, Context

NONE = "none"
"""Sentences that are for none of the tools, however like them they sound."""
TOPICS = "topics"
"""Sentences that the orchestrator should send to the agent, though no one tool answers them."""
MOST_EXAMPLES = 5000

_LABEL = re.compile(r"([\w.-]+)(?:\((.*)\))?")
_PLACE = re.compile(r"\{([^{}]*)\}")
# An example is learned this many times over, with other values in its places.
_FILLINGS = 2


@dataclass
class Intent:
    """One entry of the file: `order_drink`, or `switch(state=on)` with a value that is implied."""

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    templates: list[str] = field(default_factory=list)


def read_examples(
    locales: Locales, code: str, tools: Mapping[str, Signature], is_reply: Callable[[str], bool]
) -> dict[str, Intent]:
    """Raises `BadLocale`, which names the file, the line and the cause."""
    intents: dict[str, Intent] = {}
    for label, sentences in locales.read(code, "examples").items():
        parts = _LABEL.fullmatch(label)
        name = parts[1] if parts else label
        if not parts or not (name in (*tools, NONE, TOPICS) or is_reply(name)):
            raise label.is_wrong(_unknown("tool", name, tools))
        slots = tools[name].slots if name in tools else {}
        intent = intents[str(label)] = Intent(str(name), dict(_implied(label, parts[2], slots)))
        sentences = [sentences] if isinstance(sentences, str) else sentences
        if not isinstance(sentences, list) or not all(isinstance(one, Line) for one in sentences):
            raise label.is_wrong(f'{label} needs a list of sentences, each on a line after "- "')
        for sentence in sentences:
            if re.search("[{}]", _PLACE.sub("", sentence)):
                raise sentence.is_wrong("its braces are not in pairs")
            if not sentence.strip():
                raise sentence.is_wrong(f"{label} has an empty example")
            for place in _PLACE.findall(sentence):
                if place not in slots:
                    raise sentence.is_wrong(_unknown(f"argument of {name}", place, slots))
            intent.templates.append(str(sentence))
        if sum(len(one.templates) for one in intents.values()) > MOST_EXAMPLES:
            raise label.is_wrong(f"a file can have {MOST_EXAMPLES} examples at most")
    return intents


def filled(intent: Intent, samples_of: Callable[[str], list[str]]) -> list[str]:
    """Its sentences with values in their places, going round each argument's samples."""
    used: dict[str, int] = {}

    def sample(place: re.Match[str]) -> str:
        used[place[1]] = used.get(place[1], -1) + 1
        samples = samples_of(place[1])
        return samples[used[place[1]] % len(samples)]

    rounds = range(_FILLINGS if len(intent.templates) < 20 else 1)
    return list(dict.fromkeys(_PLACE.sub(sample, one) for _ in rounds for one in intent.templates))


def with_values(template: str, value_of: Callable[[str], str]) -> str:
    return _PLACE.sub(lambda place: value_of(place[1]), template)


def contexts_in(template: str) -> Iterator[tuple[str, Context]]:
    parts = _PLACE.split(template)
    words = [keys_of(part) if at % 2 == 0 else (ANY_VALUE,) for at, part in enumerate(parts)]
    for at in range(1, len(parts), 2):
        yield parts[at], Context(sum(words[:at], ()), sum(words[at + 1 :], ()))


def words_in(template: str) -> tuple[str, ...]:
    return keys_of(_PLACE.sub(" ", template))


def _implied(
    label: Line, written: str | None, slots: Mapping[str, object]
) -> Iterator[tuple[str, Any]]:
    for pair in written.split(",") if written else ():
        name, _, value = (part.strip() for part in pair.partition("="))
        if name not in slots or not value:
            raise label.is_wrong(
                _unknown("argument", name, slots) if value else "expected name=value"
            )
        yield (
            name,
            json.loads(value) if re.fullmatch(r"true|false|-?(?:0|[1-9]\d*)", value) else value,
        )


def _unknown(what: str, name: str, known: Mapping[str, object]) -> str:
    near = process.extractOne(str(name), list(known), score_cutoff=70)
    advice = f"did you mean {near[0]}?" if near else f"there are: {', '.join(known) or 'none'}"
    return f"{name} is no {what}; {advice}"
