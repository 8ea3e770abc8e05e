"""One of several known things: a `Literal`, an `Enum`, a flag, or one of a current list."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from app.language.lexicon import Lexicon
from app.language.sounds import is_form_of, sounds_like
from app.language.text import keys_of
from app.language.utterance import Found, Utterance, without_overlaps
from app.understanding.kinds import MOST_FOUND, Kind, Scene

_Names = list[tuple[tuple[str, ...], Any]]
# Past this many words, a message is not someone naming a thing, so only exact names count.
_LONGEST_MATCHED_BY_SOUND = 60
_LONGEST_HEARD_WORDS = 3


@dataclass(frozen=True)
class Choice(Kind):
    """Other names for a value are in `words.yaml`, under the argument's name."""

    values: tuple[Any, ...]
    is_many: bool = False

    question = "ask.choice"

    @property
    def samples(self) -> Sequence[str]:  # type: ignore[override]
        return [_as_words(value) for value in self.values]

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        found = named_in(said, _names(self.values, scene.name, said.lexicon), scene)
        return found or (by_place(said, self.values) if scene.is_asked else [])

    def spoken(self, value: Any, code: str) -> str:
        return super().spoken([*map(_as_words, value if self.is_many else [value])], code)

    def options(self, scene: Scene) -> list[str]:
        return list(self.samples)


@dataclass(frozen=True)
class Flag(Kind):
    """True when its name is said, and false when that is denied: "decaf", "no sugar"."""

    name: str

    question = "ask.flag"

    @property
    def samples(self) -> Sequence[str]:  # type: ignore[override]
        return [self._words]

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        own = said.lexicon.classes.get(scene.name, {})
        names = [
            (keys_of(self._words), True),
            *((keys, one != "false") for keys, one in own.items()),
        ]
        return without_overlaps(list(_exactly(said, names)))

    def spoken(self, value: Any, code: str) -> str:
        return self._words if value else ""

    @property
    def _words(self) -> str:
        return _as_words(self.name.removeprefix("is_").removeprefix("with_").removeprefix("has_"))


@dataclass(frozen=True)
class Listed(Kind):
    """One of the situation's list of that name: "the castle", "the second one"."""

    name: str
    is_many: bool = False
    samples: Sequence[str] = ("the first one", "the castle")

    question = "ask.choice"

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        entries = scene.lists.get(self.name, {})
        names = [(keys_of(name), value) for value, known in entries.items() for name in known]
        found = named_in(said, names, scene, parts_are_sure=True)
        taken = {at for one in found for at in one.span}
        found += [one for one in by_place(said, list(entries)) if one.start not in taken]
        if self.is_many and not found:
            return [Found(one.start, one.end, list(entries)) for one in said.matches("all")][:1]
        return found

    def options(self, scene: Scene) -> list[str]:
        return [names[0] for names in scene.lists.get(self.name, {}).values() if names]


def named_in(
    said: Utterance, names: _Names, scene: Scene, parts_are_sure: bool = False
) -> list[Found]:
    """By a whole name, by its sound, or by words that only one value's names have."""
    found = without_overlaps(list(_exactly(said, names)))[:MOST_FOUND]
    taken = {at for one in found for at in one.span}
    free = [at for at in range(len(said)) if at not in taken and at not in said.idle]
    if len(said) <= _LONGEST_MATCHED_BY_SOUND:
        found = without_overlaps([*found, *_by_sound(said, names, scene, taken)])
    taken = {at for one in found for at in one.span}
    parts = _by_parts(said, names, scene, [at for at in free if at not in taken][:MOST_FOUND])
    is_sure = parts_are_sure or None
    found += [
        replace(
            one,
            is_sure=bool(is_sure or said.keys[one.start] not in scene.ordinary) and not one.doubt,
            is_part=True,
        )
        for one in parts
    ]
    return sorted(found, key=lambda one: one.start)


def by_place(said: Utterance, values: Sequence[Any]) -> list[Found]:
    places = {at: (mark.end, mark.value) for at, mark in said.marks["ordinal"].items()}
    places |= {at: (mark.end, len(values)) for at, mark in said.marks["last"].items()}
    places |= {at: (mark.end, 1) for at, mark in said.marks["former"].items()}
    return [
        Found(at, end, values[place - 1])
        for at, (end, place) in places.items()
        if 0 < place <= len(values) and end not in said.covered("span", "month", "kind_of_place")
    ]


def _exactly(said: Utterance, names: _Names) -> Iterator[Found]:
    by_opening: dict[str, _Names] = defaultdict(list)
    for keys, value in names:
        by_opening[keys[0][:3] if keys else ""].append((keys, value))
    for start, key in enumerate(said.keys):
        for keys, value in by_opening.get(key[:3], ()):
            heard = said.keys[start : start + len(keys)]
            if len(heard) == len(keys) and all(map(is_form_of, heard, keys)):
                yield Found(start, start + len(keys), value)


def _by_sound(said: Utterance, names: _Names, scene: Scene, taken: set[int]) -> Iterator[Found]:
    """A longer name that was half heard may take in a shorter one that was heard exactly."""
    joined = [("".join(keys), len(keys), value) for keys, value in names]
    longest = max([_LONGEST_HEARD_WORDS, *(length for _, length, _ in joined)])
    strange = {
        at
        for at, key in enumerate(said.keys)
        if at not in said.idle | taken and key not in scene.ordinary
    }
    for start in range(len(said)):
        for end in range(start + 1, min(start + longest, len(said)) + 1):
            heard = "".join(said.keys[start:end])
            is_padded = end - 1 in said.idle or start in said.idle
            alike = {
                str(value): value
                for name, length, value in joined
                if (heard == name and end - start != length)
                or (
                    not strange.isdisjoint(range(start, end))
                    and (end - start == length or not (is_padded or taken & {start, end - 1}))
                    and sounds_like(heard, name)
                )
            }
            if len(alike) == 1:
                yield Found(start, end, *alike.values())


def _by_parts(said: Utterance, names: _Names, scene: Scene, free: list[int]) -> Iterator[Found]:
    runs: list[tuple[int, int, list[Any]]] = []
    for at in free:
        values = [
            value
            for keys, value in names
            if len(keys) > 1 and any(_is_part(said, at, one, scene) for one in keys)
        ]
        values = list(dict.fromkeys(values))
        both = runs and at - runs[-1][1] <= 1 and [one for one in runs[-1][2] if one in values]
        if both:
            runs[-1] = (runs[-1][0], at + 1, both)
        elif values:
            runs.append((at, at + 1, values))
    for start, end, values in runs:
        if len(values) == 1:
            yield Found(start, end, values[0])
        else:
            yield Found(start, end, {"options": [*map(_as_words, values)]}, doubt="which")


def _is_part(said: Utterance, at: int, word: str, scene: Scene) -> bool:
    """Whether a token is that word of a name: inflected, one of its halves, or a letter off."""
    key = said.keys[at]
    halves = ("".join(said.keys[max(0, at - 1) : at + 1]), "".join(said.keys[at : at + 2]))
    is_slip = key not in scene.ordinary and len(key) > 4 and len(said) <= _LONGEST_MATCHED_BY_SOUND
    return (
        is_form_of(key, word)
        or is_form_of(word, key)
        or word in halves
        or (is_slip and key[0] == word[0] and sounds_like(key, word))
    )


@lru_cache(maxsize=512)
def _names(values: tuple[Any, ...], argument: str, lexicon: Lexicon) -> _Names:
    names: _Names = [(keys_of(_as_words(value)), value) for value in values]
    numbers: Mapping[tuple[str, ...], str] = lexicon.classes.get("number", {})
    for keys, value in list(names):  # "twelve ounce" is also written "12 ounce"
        names += [((numbers[keys[:1]], *keys[1:]), value)] if keys[:1] in numbers else []
        names += [
            ((*one, *keys[1:]), value) for one in lexicon.names_of("number", "".join(keys[:1]))
        ]
    for source in (argument, "synonym"):
        taken = {keys for keys, _ in names}
        names += [
            (keys, value)
            for value in values
            for keys in lexicon.names_of(source, str(value))
            if keys not in taken
        ]
    return names


def _as_words(value: Any) -> str:
    return str(value).replace("_", " ")
