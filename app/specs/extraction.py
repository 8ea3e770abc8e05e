"""What of a spec's `extract` the types cannot read: flags, and values in unknown words."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from app import kit
from app.kit.consulting import ask_json
from app.specs.arguments import misfit
from app.specs.fields import Answer
from app.specs.forms import Form, flags_of, promotes
from app.specs.procedure import Procedure
from app.specs.shape import Extractor, Json
from app.specs.wording import label_of
from app.understanding.decisions import Decision
from app.understanding.grounding import grounded
from app.understanding.policy import Deliberation

_RULE = "Answer with one JSON object. Use null for whatever the user has not clearly said."
# How like a flag's description the user's words must be, where no model can judge.
_RAISES_A_FLAG = 0.6
_MOST_SIGNS = 12
# Of "The caller asked to speak to a person instead…", the words that the caller might use.
_PREDICATE = slice(2, 8)


async def extracted(
    procedure: Procedure,
    form: Form,
    reading: Deliberation,
    decision: Decision,
    dialogue: list[tuple[str, str]],
    is_capable: bool,
) -> Json:
    """By field. `dialogue` is each turn's user and assistant words, this one last."""
    flags, values = flags_of(form), {}
    if reading.heard.is_murmur or not await asyncio.to_thread(_says_more, reading, decision):
        return {}
    for extractor in procedure.unit.extract:
        wanted = flags if decision.is_understood else form.signature.slots
        ways = [way for way in extractor.promote if way.field in wanted]
        fields = [way.field for way in ways]
        turns = dialogue[-extractor.window :]
        found = await _asked(extractor, fields, turns) if is_capable and fields else None
        if found is None:
            signs = {name: _signs(extractor, name) for name in fields if name in flags}
            found = await asyncio.to_thread(_raised, reading, signs)
        elif proposed := {name: one for name, one in found.items() if name not in flags}:
            earlier = [user for user, _reply in turns]
            said = await asyncio.to_thread(
                grounded, reading, form.signature.name, proposed, earlier, True
            )
            found = said | {name: one for name, one in found.items() if name in flags}
        for way in ways:
            known, value = procedure.run.state.get(way.to or way.field), found.get(way.field)
            if value != known and promotes(way, value, known):
                values[way.field] = value
    return values


def _says_more(reading: Deliberation, decision: Decision) -> bool:
    """Than its typed values and its common act account for."""
    if not decision.is_understood:
        return True
    if (filling := reading.filling) is None:
        return reading.act is None
    has_text = any(isinstance(one.slot.kind, Answer) for one in filling.mentions)
    return has_text or (bool(filling.leftover) and reading.act is None)


async def _asked(
    extractor: Extractor, names: list[str], turns: list[tuple[str, str]]
) -> Json | None:
    """None if the model gave nothing."""
    known = extractor.fields["properties"]
    wanted = {name: {"anyOf": [known[name], {"type": "null"}]} for name in names}
    shared = {key: value for key, value in extractor.fields.items() if key == "$defs"}
    schema = {"type": "object", "properties": wanted, "required": list(wanted), **shared}
    fields = json.dumps({name: known[name] for name in wanted})
    lines = (f"User: {user}" + (reply and f"\nAssistant: {reply}") for user, reply in turns)
    found: Any = None
    with suppress(kit.ModelFailed):
        instruction = f"{extractor.instruction}\nFields: {fields}\n{_RULE}"
        found = await ask_json(schema, instruction, "\n".join(lines))
    if not isinstance(found, dict):
        return None
    fitting = (name for name in wanted if not misfit(found.get(name), wanted[name] | shared))
    return {name: found[name] for name in fitting if found.get(name) is not None}


def _signs(extractor: Extractor, name: str) -> list[str]:
    """Its description, and any list in brackets after its name: "an emergency (chest pain, …)"."""
    about, label = extractor.fields["properties"][name], label_of(name).removeprefix("is ")
    description = about.get("description", "") if isinstance(about, dict) else ""
    listed = extractor.instruction.partition(f"{label} (")[2].partition(")")[0].split(",")
    predicate = description.split()[_PREDICATE]
    signs = [description or label, *listed, " ".join(predicate) if len(predicate) > 3 else ""]
    return [one.strip() for one in signs if one.strip()][:_MOST_SIGNS]


def _raised(reading: Deliberation, signs: dict[str, list[str]]) -> Json:
    said, learner = reading.said, reading.learner
    if not signs or said.covered("negator", "prohibition"):
        return {}
    heard = learner.encoder.encode([said.text.lower()])[0]
    likeness = {name: (learner.vectors(texts) @ heard).max() for name, texts in signs.items()}
    return {name: True for name, one in likeness.items() if one >= _RAISES_A_FLAG}
