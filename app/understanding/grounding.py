"""A value that the user never said is refused, whoever proposes it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.language.text import is_latin
from app.language.utterance import Utterance
from app.understanding.arguments import fill
from app.understanding.choices import Choice, Flag
from app.understanding.kinds import Kind
from app.understanding.policy import Deliberation
from app.understanding.signatures import Slot
from app.understanding.spans import Text, Whole

# How like a value some unread word must be, for a capable model to have read it there.
_MEANS_IT = 0.6
_MOST_WORDS_COMPARED = 12


def grounded(
    turn: Deliberation,
    tool: str,
    proposed: Mapping[str, Any],
    earlier: Sequence[str],
    is_capable: bool,
) -> dict[str, Any]:
    """The model's arguments that were said, and then whatever else their types find.

    `earlier` is what was said in the last few turns, by either side, and what tools returned.
    """
    signature = turn.reader.tools[tool]
    filling = fill(signature, turn.said, turn.scene)
    unread = [
        turn.said.tokens[at].text
        for at in fill(signature, turn.said, turn.scene, takes_text=False).leftover
    ]
    found = filling.items[0] if len(filling.items) == 1 else {}
    # A description's category is a judgement of it, which need not be among its words.
    is_described = any(isinstance(one.kind, Whole) for one in signature.slots.values())
    kept = {}
    for name, value in proposed.items():
        slot = signature.slots.get(name)
        if slot is None or value in (None, "", []):
            continue
        if isinstance(slot.kind, Whole):
            kept[name] = found.get(name, turn.heard.text)
        elif _was_said(turn, slot, value, [turn.heard.text]) or (
            name not in found
            and (
                _was_said(turn, slot, value, earlier)
                or (is_capable and _is_meant(turn, slot, value, unread))
                or (is_capable and is_described and isinstance(slot.kind, Choice))
            )
        ):
            kept[name] = value
    used = {str(value).casefold() for value in kept.values()}
    rest = {name: value for name, value in found.items() if str(value).casefold() not in used}
    return {
        name: value
        for name, value in rest.items()
        if not isinstance(signature.slots[name].kind, Text) or name in proposed
    } | kept


def _was_said(turn: Deliberation, slot: Slot, value: Any, texts: Sequence[str]) -> bool:
    if isinstance(value, dict):
        return all(
            _was_said(turn, Slot(name, Kind(), False), one, texts) for name, one in value.items()
        )
    if isinstance(value, list):
        return all(_was_said(turn, slot, one, texts) for one in value)
    scene = replace(turn.scene, name=slot.name, is_asked=True)
    for text in texts:
        said = turn.said if text == turn.heard.text else Utterance(text, turn.said.lexicon)
        if any(
            slot.kind.is_same(value, one.value)
            for one in slot.kind.find(said, scene)
            if not one.doubt
        ):
            return True
        if type(slot.kind) is Kind and any(
            value == one.value for one in said.marks["number"].values()
        ):
            return True
    if isinstance(slot.kind, Flag):
        return value is False and not slot.is_required
    return (
        isinstance(value, str)
        and not isinstance(slot.kind, Choice)
        and Text().was_said(value, texts)
    )


def _is_meant(turn: Deliberation, slot: Slot, value: Any, unread: list[str]) -> bool:
    """Said in words that no type knows: another language, or "a whopper" for "large"."""
    if not unread:
        return False
    if not is_latin(" ".join(unread)):  # the encoder reads some scripts too poorly to object
        return not isinstance(slot.kind, Text) or turn.said.lexicon.code != "en"
    names = [slot.kind.spoken(value, "en") or slot.label]
    names += (
        []
        if isinstance(slot.kind, Choice | Text) or not slot.kind.question.endswith(("day", "time"))
        else slot.kind.samples
    )
    words = [*unread[:_MOST_WORDS_COMPARED], " ".join(unread)]
    vectors = turn.learner.encoder.encode([one.lower() for one in (*names, *words)])
    return bool((vectors[: len(names)] @ vectors[len(names) :].T).max() >= _MEANS_IT)
