"""A spec's `extract`: values from the user's words, by an extra model call for each extractor."""

import json
import re
from contextlib import suppress
from typing import Any

from rapidfuzz import fuzz

from app import kit
from app.kit.consulting import ask_json
from app.specs.arguments import misfit
from app.specs.procedure import Procedure
from app.specs.shape import Extractor, Json, Promotion

_RULE = "Answer with one JSON object. Use null for whatever the user has not clearly said."
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()
# How closely the user's words must match a value, or a flag's description, from the small model.
_SAME_WORDS, _SAME_MEANING = 80, 0.35


async def extracted(procedure: Procedure, turn: kit.Turn, dialogue: list[tuple[str, str]]) -> Json:
    """The state to write. `dialogue` is each turn's user and assistant words, this one last."""
    written: Json = {}
    consents = procedure.consent_keys
    active = procedure.active
    for extractor in procedure.unit.extract:
        # Consent counts only while it is being asked for, and a murmur is none.
        ways = [
            way
            for way in extractor.promote
            if (stage := consents.get(way.to or way.field)) is None
            or (stage.id in active and not turn.is_murmur)
        ]
        agreements = [way for way in ways if (way.to or way.field) in consents]
        if kit.is_yes(turn.text) and agreements and not turn.interrupted:
            written |= {way.to or way.field: True for way in agreements}
        if kit.uses_embedded_model():  # it would agree on the user's behalf
            ways = [way for way in ways if way not in agreements]
        is_bare_answer = agreements or any(stage.id in active for stage in consents.values())
        if not ways or (is_bare_answer and kit.is_yes(turn.text)):
            continue
        found = await _fields(extractor, ways, dialogue[-extractor.window :])
        for way in ways:
            key, value = way.to or way.field, found.get(way.field)
            about = extractor.fields["properties"][way.field]
            if _promotes(way, value, procedure.run.state.get(key)) and (
                not kit.uses_embedded_model() or await _was_said(value, about, way, turn.text)
            ):
                written[key] = value
    return written


async def _fields(
    extractor: Extractor, ways: list[Promotion], turns: list[tuple[str, str]]
) -> Json:
    known = extractor.fields["properties"]
    wanted = {way.field: {"anyOf": [known[way.field], {"type": "null"}]} for way in ways}
    shared = {key: value for key, value in extractor.fields.items() if key == "$defs"}
    schema = {"type": "object", "properties": wanted, "required": list(wanted), **shared}
    fields = json.dumps({name: known[name] for name in wanted})
    lines = (f"User: {user}" + (reply and f"\nAssistant: {reply}") for user, reply in turns)
    found: Any = None
    with suppress(kit.ModelFailed):  # the turn's own call to the model will apologise
        instruction = f"{extractor.instruction}\nFields: {fields}\n{_RULE}"
        found = await ask_json(schema, instruction, "\n".join(lines))
    if not isinstance(found, dict):
        return {}
    fitting = (name for name in wanted if not misfit(found.get(name), wanted[name] | shared))
    return {name: found.get(name) for name in fitting}


def _promotes(way: Promotion, value: Any, known: Any) -> bool:
    match way.policy:
        case "true_only":
            return value is True
        case "non_empty":
            return value not in (None, "", [], {})
        case "keep_known":
            return value not in (None, "") and known is None
    return value is not None


async def _was_said(value: Any, about: Any, way: Promotion, text: str) -> bool:
    words = kit.plain_words(text)
    if isinstance(value, bool):
        meaning = (isinstance(about, dict) and about.get("description")) or way.field
        return (await kit.likeness(text, [meaning.replace("_", " ")]))[0] >= _SAME_MEANING
    if isinstance(value, int | float):
        spoken = [_NUMBER_WORDS.index(word) for word in words.split() if word in _NUMBER_WORDS]
        digits = re.findall(r"\d+(?:\.\d+)?", text.replace(",", ""))
        return value in (*spoken, *map(float, digits))
    if isinstance(value, str):
        return fuzz.partial_ratio(kit.plain_words(value), words) >= _SAME_WORDS
    inner = value.values() if isinstance(value, dict) else value
    return all([await _was_said(one, None, way, text) for one in inner])
