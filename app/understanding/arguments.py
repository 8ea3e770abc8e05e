"""Finds one tool's arguments in an utterance, each by its type."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from app.language.utterance import Found, Utterance
from app.understanding.choices import Choice, Flag
from app.understanding.kinds import MOST_FOUND, Number, Scene
from app.understanding.moments import Day, Time
from app.understanding.signatures import Signature, Slot
from app.understanding.spans import ANY_VALUE, Text, Whole, anchored

MOST_ITEMS = 8
_NEGATION_REACH = 3
# The "medium" of "a light roast medium latte" is a size, though it is also half of a roast.
_FOR_A_PART = 3


@dataclass(frozen=True)
class Mention:
    slot: Slot
    found: Found
    is_denied: bool = False


@dataclass
class Filling:
    """What was said for a tool."""

    items: list[dict[str, Any]]
    """The arguments of each call: "a latte and a mocha" makes two."""
    mentions: list[Mention] = field(default_factory=list)
    leftover: list[int] = field(default_factory=list)
    """Telling words that no argument took."""
    leftover_words: str = ""
    doubts: dict[str, tuple[str, Mapping[str, Any]]] = field(default_factory=dict)
    """For an argument that was said and cannot be used, a reply's key and its placeholders."""
    ignored: str = ""
    """Words that asked for something which the tool has no argument for."""

    @property
    def has_values(self) -> bool:
        return any(self.items) or bool(self.doubts)


def fill(
    tool: Signature,
    said: Utterance,
    scene: Scene,
    asked: str | None = None,
    takes_text: bool = True,
) -> Filling:
    """`asked` is the argument that the user has just been asked for."""
    mentions = _mentions(tool, said, scene, asked)
    if takes_text:
        mentions = _with_text(tool, said, scene, mentions)
    taken = {at for one in mentions for at in one.found.span}
    labels = {word for slot in tool.slots.values() for word in slot.label.split()}
    leftover = [
        at
        for at, key in enumerate(said.keys)
        if at not in taken and at not in said.idle and key not in labels
    ]
    filling = Filling([], mentions, leftover)
    usable = [one for one in mentions if not one.is_denied]
    filling.doubts = {
        one.slot.name: (one.found.doubt, one.found.value) for one in usable if one.found.doubt
    }
    for group in _items(said, [one for one in usable if not one.found.doubt]):
        filling.items += _calls_for(tool, said, group, filling)
    filling.items = filling.items[: MOST_ITEMS + 1] or [{}]
    filling.doubts = {
        name: one for name, one in filling.doubts.items() if name not in filling.items[-1]
    }
    wholes = [slot for slot in tool.slots.values() if isinstance(slot.kind, Whole)]
    for slot in wholes if takes_text else ():
        filling.items = [filling.items[0] | {slot.name: _whole(said, slot, mentions)}]
        filling.leftover = []
    if not wholes:
        _account_for_strays(tool, said, scene, filling)
    filling.leftover_words = " ".join(said.tokens[at].text for at in filling.leftover)
    return filling


def _mentions(tool: Signature, said: Utterance, scene: Scene, asked: str | None) -> list[Mention]:
    """Of values that overlap, the surest and longest stands, for the argument that fits best."""
    candidates = [
        (slot, found)
        for slot in tool.slots.values()
        for found in slot.kind.find(
            said, replace(scene, name=slot.name, is_asked=slot.name == asked)
        )[:MOST_FOUND]
    ]
    valued = {at for _, found in candidates if found.is_sure for at in found.span}
    places = list(tool.slots)
    ranked = []
    for slot, found in candidates:
        cue = _cue(slot, said, found, valued, tool)
        if found.is_sure or cue >= 1 or slot.name == asked or found.doubt == "which":
            is_firm = (found.is_sure or slot.name == asked or cue >= 2) and found.doubt != "which"
            fit = cue + 1.5 * (slot.name == asked) - _FOR_A_PART * found.is_part
            merit = (is_firm, len(found.span), fit, found.is_sure)
            ranked.append(((*merit, -places.index(slot.name)), cue, Mention(slot, found)))
    ranked.sort(key=lambda one: one[0], reverse=True)
    kept: list[Mention] = []
    taken: set[int] = set()
    for _merit, cue, one in ranked:
        rivals = [
            other
            for _, _, other in ranked
            if other.found == one.found and other.slot is not one.slot
        ]
        earlier = [other for other in kept if other.slot is one.slot]
        is_for_a_rival = any(_is_vacant(other.slot, kept) for other in rivals) and cue < 1
        is_weaker = (
            not one.found.is_sure and cue < 1 and any(other.found.is_sure for other in earlier)
        )
        is_free = taken.isdisjoint(one.found.span) or all(
            _can_share(said, one, other) for other in kept
        )
        if is_free and not (earlier and is_for_a_rival) and not is_weaker:
            taken.update(one.found.span)
            kept.append(one)
    kept.sort(key=lambda one: one.found.start)
    if any(
        one.slot.name == asked for one in kept
    ):  # a name that no type vouches for is passed over
        kept = [one for one in kept if one.slot.name == asked or one.found.is_sure]
    return [_perhaps_denied(said, one, taken) for one in kept]


def _can_share(said: Utterance, one: Mention, other: Mention) -> bool:
    """The "night" of "last night" gives both a day and a time."""
    shared, kinds = set(one.found.span) & set(other.found.span), (one.slot.kind, other.slot.kind)
    is_day_and_time = all(any(isinstance(kind, each) for kind in kinds) for each in (Day, Time))
    return not shared or (is_day_and_time and shared <= said.covered("part_of_day"))


def _is_vacant(slot: Slot, kept: list[Mention]) -> bool:
    """An optional argument is never filled merely for being next in line."""
    return slot.is_required and all(one.slot is not slot for one in kept)


def _cue(slot: Slot, said: Utterance, found: Found, valued: set[int], tool: Signature) -> float:
    """How well the words round a value fit this argument's examples, and its name."""

    def keys(places: range) -> list[str]:
        return [
            ANY_VALUE if at in valued else said.keys[at] for at in places if 0 <= at < len(said)
        ]

    before, after = (
        keys(range(found.start - 1, found.start - 4, -1)),
        keys(range(found.end, found.end + 2)),
    )
    best = 0.0
    for context in slot.contexts:
        matched = 0.0
        for words, heard in ((context.before[::-1], before), (context.after, after)):
            for word, key in zip(words, heard, strict=False):
                if word != key:
                    break
                matched += (
                    0.4 if key == ANY_VALUE or (key,) in said.lexicon.classes["indefinite"] else 1
                )
        best = max(best, matched)
    shared = {
        word for other in tool.slots.values() if other is not slot for word in other.label.split()
    }
    own = {word.removesuffix("s") for word in slot.label.split() if word not in shared}
    return best + 2 * any(key.removesuffix("s") in own for key in (*before, *after[:1]))


def _perhaps_denied(said: Utterance, one: Mention, taken: set[int]) -> Mention:
    if one.found.end in said.marks["negator_after"] and not said.pauses_before(one.found.end):
        return replace(one, is_denied=not isinstance(one.slot.kind, Text | Flag))
    at = one.found.start
    while (
        at > max(0, one.found.start - _NEGATION_REACH)
        and not said.pauses_before(at)
        and at - 1 not in taken
    ):
        at -= 1
        if at in said.covered("negator"):
            # In "no it's Elm Street", "no" answers the question; in "no sugar" it denies.
            is_answer = at in said.covered("correction") and at + 1 in said.covered(
                "lead_in", "in_place", "on_place"
            )
            if is_answer or isinstance(one.slot.kind, Text):
                break
            if isinstance(one.slot.kind, Flag):
                return replace(one, found=replace(one.found, value=not one.found.value))
            return replace(
                one,
                is_denied=at not in said.covered("correction") or isinstance(one.slot.kind, Choice),
            )
        if at not in said.idle:
            break
    return one


def _with_text(
    tool: Signature, said: Utterance, scene: Scene, mentions: list[Mention]
) -> list[Mention]:
    for slot in tool.slots.values():
        if not isinstance(slot.kind, Text) or isinstance(slot.kind, Whole):
            continue
        if any(one.slot is slot for one in mentions):  # it was in quotes
            continue
        values = {at for one in mentions if one.found.is_sure for at in one.found.span}
        for one in mentions:  # the "people" of "for three people" goes with the number
            follows = said.keys[one.found.end : one.found.end + 1]
            values |= {
                one.found.end
                for context in one.slot.contexts
                if follows and context.after[:1] == follows and one.found.end not in said.idle
            }
        span = anchored(said, slot.contexts, values)
        if span and (value := slot.kind.value_of(said, span.start, span.stop)):
            end = (
                span.stop
                if slot.kind.is_many
                else min(span.stop, span.start + len(Utterance(value, said.lexicon)))
            )
            outside = [one for one in mentions if not span.start <= one.found.start < end]
            mentions = [*outside, Mention(slot, Found(span.start, end, value))]
    return sorted(mentions, key=lambda one: one.found.start)


def _items(said: Utterance, mentions: list[Mention]) -> Iterator[list[Mention]]:
    """A second value for an argument begins another item after "and", or corrects the first."""
    item: list[Mention] = []
    for one in mentions:
        earlier = next((other for other in item if other.slot is one.slot), None)
        if earlier and not one.slot.kind.is_many:
            between = range(earlier.found.end, one.found.start + 1)
            joints = [at for at in between if at in said.covered("joiner")]
            joints = joints or [at for at in between if said.pauses_before(at)]
            if joints and said.covered("correction").isdisjoint(between):
                yield [other for other in item if other.found.start < joints[-1]]
                item = [other for other in item if other.found.start >= joints[-1]]
            else:
                item.remove(earlier)
        item.append(one)
    if item:
        yield item


def _calls_for(
    tool: Signature, said: Utterance, item: list[Mention], filling: Filling
) -> list[dict[str, Any]]:
    """Two lattes are two calls, unless the tool takes a count; then a latte gives it one."""
    arguments: dict[str, Any] = {}
    for one in item:
        value = one.found.value
        if one.slot.kind.is_many:
            value = [
                *arguments.get(one.slot.name, []),
                *(value if isinstance(value, list) else [value]),
            ]
        arguments[one.slot.name] = value
    things = [one for one in item if isinstance(one.slot.kind, Choice)]
    counts = [slot for slot in tool.slots.values() if isinstance(slot.kind, Number)]
    first = things[0].found.start if things else -1
    for slot in counts:
        counts_things = (
            any(one.after[:1] == (ANY_VALUE,) for one in slot.contexts) or not slot.contexts
        )
        if slot.is_required and counts_things and first - 1 in said.covered("indefinite"):
            arguments.setdefault(slot.name, 1)
    taken = {at for one in filling.mentions for at in one.found.span}
    for start, (end, count) in said.marks["number"].items() if not counts else ():
        if end == first and isinstance(count, int) and count and start not in taken:
            filling.leftover = [at for at in filling.leftover if not start <= at < end]
            return [dict(arguments) for _ in range(min(count, MOST_ITEMS + 1))]
    return [arguments]


def _whole(said: Utterance, slot: Slot, mentions: list[Mention]) -> str:
    """Without the clauses that give private arguments."""
    assert isinstance(slot.kind, Whole)
    text = said.text
    taken = {at for one in mentions for at in one.found.span}
    for one in reversed([one for one in mentions if one.slot.name in slot.kind.without]):
        start, end = one.found.start, one.found.end
        cues = {word for context in one.slot.contexts for word in context.before[-4:]}
        while (
            start
            and not said.pauses_before(start)
            and start - 1 not in taken
            and said.keys[start - 1] in cues
        ):
            start -= 1
        end += start == 0 and end in said.covered("joiner")
        before, after = text[: said.tokens[start].start], text[said.tokens[end - 1].end :]
        text = f"{before.rstrip(' ,+(')} {after.lstrip(' ,.')}".strip()
    return text


def _account_for_strays(tool: Signature, said: Utterance, scene: Scene, filling: Filling) -> None:
    """A strange word where a value stands is never passed over: "on the shelf", "oat milk"."""
    strays = {at for at in filling.leftover if said.keys[at] not in scene.ordinary}
    for at in sorted(strays)[:MOST_FOUND] if filling.mentions else ():
        start = at - (at - 1 in said.covered("determiner"))
        end = next(one for one in range(at, len(said) + 1) if one not in strays)
        link = said.keys[start - 1] if start - 1 in said.covered("link") else None
        for slot in tool.slots.values():
            options = slot.kind.options(replace(scene, name=slot.name))
            if not options or slot.name in filling.items[-1]:
                continue
            is_cued = any(link in one.before[-2:] for one in slot.contexts)
            is_named = (
                end < len(said)
                and end not in said.idle
                and any(said.keys[end] in one.split() for one in [slot.label, *options])
            )
            if is_cued or is_named:
                filling.doubts[slot.name] = (
                    "not_offered",
                    {"words": said.words(at, end + is_named)},
                )
                return
        if start - 1 in said.covered("with") and not filling.ignored:
            filling.ignored = said.words(start - 1, end)
