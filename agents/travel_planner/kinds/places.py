"""Where a trip goes, and the sights in it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from agents.travel_planner import atlas
from agents.travel_planner.kinds.days import DayOfTrip
from app import kit

IT = "it"
"""Which sight that is can be told only when the call runs: an earlier one may have saved it."""

_LONGEST_AREA_WORDS = 4
_LONGEST_SIGHT_WORDS = 8
_NO_NAMES = ("number", "ordinal", "last", "all", "span", "month", "weekday", "listing", "them")


class Places(kit.Kind):
    """Names of countries, regions and towns, which the atlas has yet to check."""

    samples = ("Japan", "Lisbon", "Italy", "Chicago", "Kerala", "Kyoto", "Peru")
    is_many = True

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        areas = [*_areas_in(said), *kit.Country().find(said, scene)]
        areas = [one for one in areas if not _are_plain_words(said, one)]
        taken = {at for one in areas for at in one.span}
        towns = []
        for one in kit.Town().find(said, replace(scene, is_asked=False)):
            # Its span takes in the country after it, which is a place of its own here.
            end = one.start + len(kit.Utterance(one.value, said.lexicon))
            if not (taken.issuperset(range(one.start, end)) or _are_plain_words(said, one)):
                towns.append(replace(one, end=end if taken & set(one.span) else one.end))
        others = said.covered("pastime", "season", "month", "companion", "listing")
        found = [
            one
            for one in (*areas, *towns)
            if one.start - 1 not in said.covered("origin") and others.isdisjoint(one.span)
        ]
        return found or kit.Listed("ideas").find(said, scene)


def is_a_place(found: kit.Found) -> bool:
    """The shared types are unsure of a city that is also a person's name, as Florence is."""
    return found.is_sure or bool((city := atlas.find(found.value)) and atlas.is_well_known(city))


class Joining(kit.Kind):
    """Whether a place comes `also`, `next`, or `instead` of where the trip goes."""

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        marks = said.marks["joining"]
        places = Places().find(said, scene) if marks and not said.covered("sight") else []
        places = [one for one in places if one.start not in said.covered("span")]  # "zwei Tage"
        if not places or not all(map(is_a_place, places)):  # a sight is what is added
            return []
        # The "then" of "Italy, then" adds nothing, nor does that of "Rome and then Pisa".
        first = min(one.start for one in places)
        found = [
            kit.Found(at, *mark) for at, mark in marks.items() if at < first or mark.value != "next"
        ]
        return sorted(found, key=lambda one: (one.value != "instead", one.value != "next"))[:1]


@dataclass(frozen=True)
class Sights(kit.Kind):
    """Names from the situation's list: by name, sound, kind, city or position.

    A name that the list lacks is given as it was said.
    """

    name: str
    samples: Sequence[str] = (
        "the castle",
        "Wat Arun",
        "the first two",
        "Ueno Park",
        "the museum",
        "Alhambra",
        "Todai-ji",
        "Hawa Mahal",
        "Big Ben",
    )

    is_to_go: bool = False
    """Then a day says which are meant, and a stop of the trip may be named too."""

    is_many = True

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        if self.is_to_go and (found := _stops_in(said, scene)):
            return found
        if self.is_to_go and (days := DayOfTrip().find(said, replace(scene, is_asked=False))):
            return self._of_the_day(said, scene, days[0])
        return self._named(said, scene)

    def options(self, scene: kit.Scene) -> list[str]:
        """With these, a request that is little but strange names counts as spelled out."""
        return list(scene.lists.get(self.name) or self.samples)

    def _of_the_day(self, said: kit.Utterance, scene: kit.Scene, day: kit.Found) -> list[kit.Found]:
        """With none, the whole day is meant."""
        own = scene.lists.get(f"day {day.value}", {})
        found = self._named(said, replace(scene, lists={self.name: own}))
        pointing = said.covered("one_thing")
        found = [one for one in found if {*day.span, *pointing}.isdisjoint(one.span)]
        is_a_sight = said.covered("sight", "landmark")
        found = [one for one in found if one.is_sure or one.doubt or one.end - 1 in is_a_sight]
        if not found and pointing and len(own) > 1:
            return [
                kit.Found(min(pointing), min(pointing) + 1, {"options": list(own)}, doubt="which")
            ]
        return found

    def _named(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        # With these words in its span, "instead of the castle" names what goes, and is no denial.
        starts = {one.end: one.start for one in said.matches("giving_up the?")}
        starts = starts if self.name == "saved" else {}
        found = [
            replace(one, start=starts.get(one.start, one.start))
            for one in self._all_in(said, scene)
        ]
        taken = {at for one in found for at in one.span}
        is_alone = len(taken | said.idle | said.covered("in_", "excepting")) == len(said)
        if not is_alone:  # a sentence is a request of its own, and no answer to "which?"
            has_a_day = scene.is_asked and DayOfTrip().find(said, replace(scene, is_asked=False))
            return [] if scene.is_asked and not has_a_day else found
        names = scene.lists.get(self.name, {})
        return [one for one in found if _may_stand_alone(said, one, names, scene.is_asked)]

    def _all_in(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        names = list(scene.lists.get(self.name, {}))
        known = kit.Listed(self.name).find(said, scene)
        exact = {at for one in known if not one.doubt for at in one.span}
        matched = {at for one in known for at in one.span}
        new = [one for one in _names_in(said, scene) if not matched.issuperset(one.span)]
        if known or any(one.is_sure for one in new):  # beside a plain name, a stray word is none
            new = [one for one in new if one.is_sure or _is_listed_too(said, one)]
        cities = {at for one in _runs(said, scene) if _is_a_city(said, one) for at in one}
        covered = {at for one in new for at in one.span}
        if new or exact - cities:
            covered |= cities
        known = [one for one in known if covered.isdisjoint(one.span)]
        whole = next(said.matches("all|them" if said.covered("excepting") else "all"), None)
        if whole and not any(one.is_sure for one in new):
            meant = [name for one in known for name in _meant_by(one)]
            if said.covered("excepting"):
                meant = [name for name in names if name not in meant] if meant else []
            elif not meant:
                meant = [] if cities or new else names
            end = max(one.end for one in (whole, *known))
            return [kit.Found(whole.start, end, meant)] if meant else []
        found = [*_by_count(said, names), *known, *new]
        return found or _pointed_at(
            said, names, has_a_subject=self.name == "saved" or "subject" in scene.lists
        )


def _stops_in(said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
    """If nothing else is named: "drop Florence", but not "drop the museum in Florence"."""
    stops = {
        atlas.key(name): value
        for value, names in scene.lists.get("stops", {}).items()
        for name in names
    }
    runs = {
        run: stops.get(atlas.key(said.words(run.start, run.stop))) for run in _runs(said, scene)
    }
    if (
        not all(runs.values())
        or any(_is_a_city(said, run) for run in runs)
        or scene.is_asked
        or any(run.stop in said.covered("number") for run in runs)
    ):
        return []
    return [kit.Found(run.start, run.stop, name) for run, name in runs.items()]


def _are_plain_words(said: kit.Utterance, one: kit.Found) -> bool:
    """As "to go" and "split" are, which spell Togo and Split."""
    is_small = one.start in said.idle - said.covered("the") and len(one.span) > 1
    is_word = one.start in said.covered("also_a_word")
    return is_small or (is_word and not said.tokens[one.start].is_capitalised)


def _areas_in(said: kit.Utterance) -> Iterator[kit.Found]:
    for start in range(len(said)):
        for end in range(start + 1, min(start + _LONGEST_AREA_WORDS, len(said)) + 1):
            if end - 1 not in said.idle and (area := atlas.area("".join(said.keys[start:end]))):
                yield kit.Found(start, end, area.name)


def _runs(said: kit.Utterance, scene: kit.Scene) -> Iterator[range]:
    """Of words that could be a name, with the small words inside one: "Tower of London"."""
    plain, sights = said.idle | said.covered(*_NO_NAMES), said.covered("landmark", "sight")
    run = range(0)
    for at, token in enumerate(said.tokens):
        is_written_so = token.is_capitalised and not said.opens_sentence(at)
        is_common = token.key in scene.ordinary and not is_written_so and at not in sights
        is_hyphenated = run and run.stop == at and said.text[token.start - 1] == "-"
        if (at in plain or is_common) and not is_hyphenated:
            continue
        links = said.covered("of", "the") if run.stop in said.covered("of") else frozenset()
        is_joined = links.issuperset(range(run.stop, at))
        if run and (not is_joined or said.pauses_before(at)):
            yield run
            run = range(0)
        run = range(run.start if run else at, at + 1)
    if run:
        yield run


def _is_a_city(said: kit.Utterance, run: range) -> bool:
    return run.start - 1 in said.covered("in_") or run.stop in said.covered("in_after")


def _is_listed_too(said: kit.Utterance, one: kit.Found) -> bool:
    is_joined = not said.covered("joiner").isdisjoint((one.start - 1, one.start - 2, one.end))
    return is_joined or one.end - 1 in said.covered("landmark", "sight")


def _names_in(said: kit.Utterance, scene: kit.Scene) -> Iterator[kit.Found]:
    for run in _runs(said, scene):
        if len(run) <= _LONGEST_SIGHT_WORDS and not _is_a_city(said, run):
            is_sure = said.tokens[run.start].is_capitalised and not said.opens_sentence(run.start)
            yield kit.Found(run.start, run.stop, said.words(run.start, run.stop), is_sure)


def _may_stand_alone(
    said: kit.Utterance, one: kit.Found, names: Collection[str], is_asked: bool
) -> bool:
    """A bare "Kyoto" is a place to go to, and a stray word is no sight."""
    words = said.words(one.start, one.end)
    if (atlas.area(words) or kit.is_city(words)) and words not in names:
        return _is_a_city(said, one.span)
    is_new = one.value == words and words not in names
    return not is_new or one.is_sure or (is_asked and one.end - 1 in said.covered("sight"))


def _meant_by(one: kit.Found) -> list[str]:
    return list(one.value["options"]) if one.doubt else [one.value]


def _by_count(said: kit.Utterance, names: list[str]) -> Iterator[kit.Found]:
    """ "The first two", "number three", or nothing but "1, 3"."""
    for one in said.matches("from=ordinal|last|top n=number"):
        count, is_last = one.value["n"], one.start in said.covered("last")
        is_first = one.value["from"] == 1 or one.start in said.covered("top")
        if (is_first or is_last) and count in range(2, len(names) + 1):
            yield replace(one, value=names[-int(count) :] if is_last else names[: int(count)])
    is_bare = len(said.idle | said.covered("number", "listing")) == len(said)
    is_bare = is_bare and not said.covered("of_us", "we_are")
    for at, (end, place) in said.marks["number"].items():
        is_counted = at - 1 in said.covered("numbered")
        is_pronoun = at - 1 in said.covered("determiner") and at in said.idle
        if (is_counted or is_bare) and not is_pronoun and place in range(1, len(names) + 1):
            yield kit.Found(at, end, names[int(place) - 1])


def _pointed_at(said: kit.Utterance, names: list[str], has_a_subject: bool) -> list[kit.Found]:
    if names and (one := next(said.matches("them"), None)):
        return [replace(one, value=names)]
    one = next(said.matches("it"), None)
    if one and has_a_subject:
        return [replace(one, value=[IT])]
    return [replace(one, value=names)] if one and len(names) == 1 else []
