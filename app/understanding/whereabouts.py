"""Places and contacts, as arguments."""

from dataclasses import dataclass, replace
from typing import Any

from babel import Locale

from app.language.contacts import emails_in, phones_in
from app.language.gazetteer import city_key
from app.language.places import (
    countries_in,
    landmarks_in,
    names_in,
    place_name,
    streets_in,
    towns_in,
)
from app.language.utterance import Found, Utterance
from app.understanding.kinds import Kind, Scene
from app.understanding.spans import bare_answer

_LONGEST_TOWN_WORDS, _LONGEST_AREA_WORDS = 3, 8


class Town(Kind):
    """As it was said. When it is asked for, one that no gazetteer has is taken too."""

    question = "ask.town"
    samples = ("Leeds", "Mumbai")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        countries = {at for one in countries_in(said) for at in one.span}
        known = towns_in(said, scene.ordinary)
        towns = {one.start for one in known}
        found = self._among(known, said, scene)
        return [one for one in found if one.start in towns or not countries.issuperset(one.span)]

    def _among(self, known: list[Found], said: Utterance, scene: Scene) -> list[Found]:
        if scene.is_asked and not any(
            one.is_sure for one in known
        ):  # "St. Helena" and "Menlo Park" only look like streets
            usual = said.covered("kind_of_place") - said.covered("kind_of_town") - {0}
            names = names_in(said, scene.ordinary)
            if towns := [one for one in names if usual.isdisjoint(one.span[1:])]:
                return [one for one in known if one.start == towns[-1].start] or towns[-1:]
        taken = {at for one in known for at in one.span}
        names = [one for one in names_in(said, scene.ordinary) if one.start not in taken]
        streets = [one for one in names if not said.covered("kind_of_place").isdisjoint(one.span)]
        names = [one for one in names if one not in streets]
        if known or names or streets or not scene.is_asked:
            return known + names
        return [
            one
            for one in _as_answer(said, scene, _LONGEST_TOWN_WORDS)
            if one.end - 1 not in said.covered("kind_of_place") - said.covered("kind_of_town")
        ]

    def is_same(self, proposed: Any, found: Any) -> bool:
        return city_key(str(proposed)) == city_key(found)


class Country(Kind):
    """Its name in English."""

    question = "ask.country"
    samples = ("Japan", "Spain")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        names = Locale("en").territories
        return [replace(one, value=names.get(one.value, one.value)) for one in countries_in(said)]


class Street(Kind):
    """A street, a junction or a neighbourhood."""

    question = "ask.street"
    samples = ("Mill Road", "Elm Street")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        found = streets_in(said, scene.ordinary)
        if not scene.is_asked or any(one.is_sure for one in found):
            return found
        is_landmark = any(one.is_sure for one in landmarks_in(said, scene.ordinary))
        return found if is_landmark else _as_answer(said, scene, _LONGEST_AREA_WORDS) or found


class Landmark(Kind):
    """Such as "near the school", with its preposition."""

    question = "ask.street"
    samples = ("near the school", "opposite the bank")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        return landmarks_in(said, scene.ordinary)


@dataclass(frozen=True)
class Contact(Kind):
    takes_phone: bool = True
    takes_email: bool = True

    question = "ask.contact"

    @property
    def samples(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("0113 496 0000",) * self.takes_phone + ("sam@example.org",) * self.takes_email

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        phones = phones_in(said) if self.takes_phone else []
        return phones + (emails_in(said) if self.takes_email else [])

    def spoken(self, value: Any, code: str) -> str:
        """A voice would read a run of digits as millions."""
        return value if "@" in value else " ".join(one for one in value if one in "+0123456789")

    def is_same(self, proposed: Any, found: Any) -> bool:
        return self.spoken(str(proposed).lower(), "") == self.spoken(found.lower(), "")


def _as_answer(said: Utterance, scene: Scene, most_words: int) -> list[Found]:
    """A short answer that has a word of its own, and is no sentence."""
    start, end = bare_answer(said)
    start += start in said.covered("determiner") and start + 1 < end
    inner = [
        at
        for at in range(start, end)
        if at in said.idle - said.covered("in_place", "crossing", "the")
    ]
    is_strange = any(
        said.keys[at] not in scene.ordinary
        and at not in said.idle
        and not said.keys[at][0].isdigit()
        for at in range(start, end)
    )
    is_place = any(at in said.covered("kind_of_place", "landmark") for at in range(start, end))
    if not (is_strange or is_place) or inner or end - start > most_words or said.is_question:
        return []
    return [Found(start, end, place_name(said, start, end), is_sure=False)]
