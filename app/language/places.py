"""Towns, countries, streets and landmarks in what someone said. When unsure it says so."""

import unicodedata
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import lru_cache

from app.language.gazetteer import SMALLEST_CITY, Town, gazetteer, key_of
from app.language.scripts import is_indian
from app.language.text import is_latin
from app.language.utterance import Found, Utterance, without_overlaps

_LONGEST_TOWN_WORDS = 4
_LONGEST_STREET_WORDS = 5
_LONGEST_LANDMARK_WORDS = 5
_LONGEST_UNCASED_WORDS = 2
_WELL_KNOWN = 400_000


def countries_in(said: Utterance) -> list[Found]:
    """Each value is an ISO code."""
    countries = gazetteer().countries
    found = [Found(at, mark.end, mark.value) for at, mark in said.marks["country"].items()]
    found += [
        Found(at, end, countries[key])
        for at, end, key in _runs(said)
        if key in countries and (end == at + 1 or at not in said.idle)  # "to go" is not Togo
    ]
    return without_overlaps(found)


@lru_cache(maxsize=16)
def towns_in(said: Utterance, ordinary: frozenset[str] = frozenset()) -> list[Found]:
    """Each as it was said, with any state or country after it. `ordinary` words name no town."""
    known, found = gazetteer(), []
    regions = {
        at: end for at, end, key in _runs(said) if key in known.countries or key in known.states
    }
    regions |= {
        at: mark.end for name in ("region", "country") for at, mark in said.marks[name].items()
    }
    for start, end, key in _runs(said):
        town, name = known.towns.get(key), as_name(said.words(start, end), said)
        is_inflected = False
        if not town and end == start + 1 and (other := _in_another_form(said, start, ordinary)):
            town, name = other
            is_inflected = key_of(name) != key
        is_street = end in said.marks["kind_of_place"] and not said.pauses_before(end)
        is_cut_badly = end - 1 in said.idle or (
            start in said.idle and not _is_capitalised(said, start)
        )
        if not town or is_street or is_cut_badly or _names_a_person(said, start, end):
            continue
        if key in known.countries and town.population < _WELL_KNOWN:
            continue
        after = _after_region(said, end, regions)
        is_name = _is_capitalised(said, start) or not is_latin(key)
        is_placed = start - 1 in said.covered("in_place") or end in said.marks["in_after"]
        is_placed = is_placed or is_inflected or after > end
        is_word = end == start + 1 and (
            key in ordinary or start in said.covered("landmark", "month")
        )
        is_large = town.population >= (SMALLEST_CITY if is_placed or is_name else _WELL_KNOWN)
        is_listed = (
            said.pauses_before(start)
            or start - 1 in said.covered("kind_of_place")
            or start == 0
            or (
                is_name and (end in said.covered("negator") or start - 1 in said.covered("lead_in"))
            )
        )
        is_sure = is_large and (
            is_placed
            or is_listed
            or ((is_name or end == len(said)) and town.population >= _WELL_KNOWN)
        )
        if is_word and not (is_name and is_placed and start not in said.marks["month"]):
            continue
        if is_sure or is_name or is_placed or len(said) <= end - start + 2:
            found.append(Found(start, after, name, is_sure))
    return without_overlaps(found)


def names_in(said: Utterance, ordinary: Container[str] = ()) -> list[Found]:
    """Runs of capitalised words, which may be places that no gazetteer has. None is sure."""
    found: list[Found] = []
    common = said.idle | said.covered("month", "weekday", "relative_day", "holiday", "number")
    for at, token in enumerate(said.tokens):
        is_first = said.opens_sentence(at) and (
            token.key in ordinary or not _is_in_a_name(said, at)
        )
        if token.is_capitalised and at not in common and not is_first and not said.text.isupper():
            joins = found and found[-1].end == at and not said.pauses_before(at)
            start = found.pop().start if joins else at
            found.append(Found(start, at + 1, said.words(start, at + 1), is_sure=False))
    return [
        one
        for one in found
        if len(one.span) <= _LONGEST_STREET_WORDS and not _names_a_person(said, one.start, one.end)
    ]


def streets_in(said: Utterance, ordinary: frozenset[str] = frozenset()) -> list[Found]:
    """Streets, junctions and neighbourhoods, each as it was said."""
    streets = list(_named_by_kind(said, ordinary))
    endings = tuple(keys[0] for keys in said.lexicon.classes.get("place_ending", ()))
    for at, key in enumerate(said.keys):
        forms = (key, *said.lexicon.plain_forms(key))
        is_named = any(one.endswith(endings) and one not in endings for one in forms)
        is_common = key in ordinary or at in said.covered("kind_of_place", "unnamed", "landmark")
        if is_named and not is_common:
            streets.append(Found(at, at + 1, None))
    towns = {at for one in towns_in(said, ordinary) if one.is_sure for at in one.span}
    streets = [replace(one, is_sure=one.is_sure or one.end in towns) for one in streets]
    streets = [one for one in streets if is_latin(said.keys[one.start]) or one.start not in towns]
    for one in names_in(said, ordinary):
        end = next((at for at in one.span if at in towns), one.end)
        is_placed = one.start - 1 in said.covered("in_place", "on_place") or end + 1 in towns
        if not said.covered("unnamed").issuperset(range(one.start, end)):
            streets.append(Found(one.start, end, None, is_placed or end in towns))
    for one in said.matches("junction"):
        end = _end_of_name(said, one.end, ordinary=())
        if end > one.end and end in said.marks["crossing"]:
            streets.append(Found(one.start, _end_of_name(said, end + 1, ordinary), None))
    found: list[Found] = []
    for one in without_overlaps(streets):
        if found and _continues(said, found[-1], one):
            one = replace(one, start=found[-1].start, is_sure=found.pop().is_sure or one.is_sure)
        found.append(one)
    return [replace(one, value=place_name(said, one.start, one.end)) for one in found]


def landmarks_in(said: Utterance, ordinary: Container[str] = ()) -> list[Found]:
    """Such as "near the school", with its preposition."""
    found = []
    for one in said.matches("near determiner?"):
        if one.start in said.covered("filler"):  # "by the way"
            continue
        end = one.end
        while end - one.end < _LONGEST_LANDMARK_WORDS and _goes_on(said, end):
            end += 1
        kinds = [
            at for at in range(one.end, end) if at in said.covered("landmark", "kind_of_place")
        ]
        is_named = end > one.end and _is_capitalised(said, one.end)
        if is_named and not kinds:
            end = _end_of_name(said, one.end, ordinary)
        end = kinds[-1] + 1 if kinds else end
        if end > one.end and said.keys[one.end - 1] not in ("my", "our"):
            words = said.words(one.start, end)
            found.append(
                Found(one.start, end, words[0].lower() + words[1:], bool(kinds) or is_named)
            )
    for one in said.matches("landmark near_after"):
        found.append(replace(one, value=said.words(one.start, one.end)))
    return without_overlaps(found)


def as_name(place: str, said: Utterance) -> str:
    """Capitalises a place that was typed all in lower case."""
    small = said.lexicon.classes.get("function", {})
    words = place.split()
    if place.islower():
        words = [one if (one,) in small else one[0].upper() + one[1:] for one in words]
    return " ".join(words)


def place_name(said: Utterance, start: int, end: int) -> str:
    """As a name, and without the case ending of its last word where that is sure."""
    last, key = said.tokens[end - 1], said.keys[end - 1]
    endings = tuple(keys[0] for keys in said.lexicon.classes.get("place_ending", ()))
    if not key.endswith(endings):
        key = next((one for one in said.lexicon.plain_forms(key) if one.endswith(endings)), key)
    plain = last.text if key == last.key else unicodedata.normalize("NFC", key)
    return as_name(said.text[said.tokens[start].start : last.start] + plain, said)


def _in_another_form(said: Utterance, at: int, ordinary: Container[str]) -> tuple[Town, str] | None:
    """A town with a case ending or in a spelling of its own, and its plain name."""
    key, known = said.keys[at], gazetteer()
    if not is_indian(key) or said.lexicon.knows(key) or key in ordinary:
        return None
    forms = said.lexicon.plain_forms(key)
    # Many a word sounds like some town, so it has to stand where one would.
    is_placed = at + 1 in said.marks["in_after"] or said.pauses_before(at + 1)
    for find in (known.towns.get, known.sounding_like):
        for form in [*forms, key] if is_placed or len(said) == 1 else forms:
            if town := find(form):
                return town, unicodedata.normalize("NFC", form)
    return None


def _names_a_person(said: Utterance, start: int, end: int) -> bool:
    is_introduced = any(one.end == start for one in said.marks["own_name"].values())
    return is_introduced or end in said.marks["own_name_after"]


def _runs(said: Utterance) -> Iterator[tuple[int, int, str]]:
    for start in range(len(said)):
        key = ""
        for end in range(start + 1, min(start + _LONGEST_TOWN_WORDS, len(said)) + 1):
            if end > start + 1 and said.pauses_before(end - 1):
                break
            key += said.keys[end - 1]
            yield start, end, key


def _after_region(said: Utterance, end: int, regions: dict[int, int]) -> int:
    for _ in range(2):
        if end >= len(said) or said.opens_sentence(end):
            break
        text = said.tokens[end].text
        is_code = text.upper() in gazetteer().state_codes and (
            text.isupper() or end not in said.idle
        )
        is_alone = not "".join(said.keys[end + 1 : end + 2]).isdigit()  # or it is a phone number
        is_postcode = text.isdigit() and len(text) in (5, 6) and is_alone
        end = regions.get(end) or end + (is_code or is_postcode)
    return end


def _named_by_kind(said: Utterance, ordinary: frozenset[str]) -> Iterator[Found]:
    for at, kind in said.marks["kind_of_place"].items():
        start = at
        while at - start < _LONGEST_STREET_WORDS and start and not said.pauses_before(start):
            if start - 1 in said.idle and start - 1 not in said.marks["number"]:
                break
            if is_indian(said.keys[start - 1]) and _ends_a_name(said, start - 1, at, ordinary):
                break
            start -= 1
        named = [
            one
            for one in range(start, at)
            if _is_capitalised(said, one) or said.keys[one][0].isdigit()
        ]
        is_placed = (
            start - 1 in said.covered("in_place", "on_place") or kind.end in said.marks["in_after"]
        )
        is_alone = start == 0 or said.pauses_before(start) or start - 1 in said.covered("lead_in")
        is_placed = is_placed or kind.end - 1 in said.marks["case_ending"]
        if named and not (is_placed or (start == 0 and _is_in_a_name(said, 0))):
            start = named[0]
        elif not named and not is_placed:
            start = max(start, at - 1) if not is_alone or at - start > 2 else start
        end = kind.end
        has_number = at in said.marks["numbered_place"] and end in said.marks["number"]
        end = said.marks["number"][end].end if has_number else end
        common = ("unnamed", "kind_of_place") if is_indian(said.keys[at]) else ("unnamed",)
        is_generic = all(one in said.covered(*common) for one in range(start, at))
        is_described = start - 1 in said.covered("determiner") and not _is_capitalised(said, start)
        is_known = start < at and said.keys[start] in ordinary and not _is_capitalised(said, start)
        is_a_fitting = end in said.marks["street_fitting"] and not said.pauses_before(end)
        if has_number or named or not (is_generic or is_described or is_a_fitting):
            is_sure = bool(has_number or named or is_placed or (is_alone and not is_known))
            if start < at or has_number:
                yield Found(start, end, None, is_sure or not is_latin(said.keys[at]))


def _ends_a_name(said: Utterance, at: int, kind: int, ordinary: frozenset[str]) -> bool:
    """With no capitals to go by, a street's name reaches back only over a few strange words."""
    if at in said.covered("kind_of_place", "ordinal", "unnamed") or len(said.keys[at]) < 3:
        return False
    is_known = said.keys[at] in ordinary or said.lexicon.knows(said.keys[at])
    is_a_town = any(at in one.span for one in towns_in(said, ordinary))
    return is_known or is_a_town or kind - at > _LONGEST_UNCASED_WORDS


def _continues(said: Utterance, before: Found, one: Found) -> bool:
    """As "5th Cross, Jayanagar" and "Elm Street and Oak Road" do."""
    if before.start - 1 in said.covered("negator") - said.covered("correction"):
        return False  # "not Elm Street, Oak Road"
    if before.end == one.start:
        return not said.opens_sentence(one.start) and one.start not in said.marks["kind_of_place"]
    is_crossing = before.end + 1 == one.start and before.end in said.marks["crossing"]
    return is_crossing and before.is_sure and one.is_sure


def _goes_on(said: Utterance, at: int) -> bool:
    ends_a_place = said.covered("relative_day", "weekday", "which", "lasting")
    return at < len(said) and not said.pauses_before(at) and at not in said.idle | ends_a_place


def _end_of_name(said: Utterance, start: int, ordinary: Container[str]) -> int:
    end = start
    while end - start < _LONGEST_STREET_WORDS and _goes_on(said, end):
        is_name = _is_capitalised(said, end) or end in said.covered("kind_of_place")
        if (
            end > start
            and not is_name
            and (said.keys[end] in ordinary or _is_capitalised(said, start))
        ):
            break
        end += 1
    return end


def _is_capitalised(said: Utterance, at: int) -> bool:
    """By choice, and not for opening a sentence."""
    is_first = said.opens_sentence(at) and not _is_in_a_name(said, at)
    return (
        at < len(said)
        and said.tokens[at].is_capitalised
        and not is_first
        and not said.text.isupper()
    )


def _is_in_a_name(said: Utterance, at: int) -> bool:
    """For a sentence's first word: whether it is alone, or the next is capitalised too."""
    is_last = at + 1 >= len(said) or said.pauses_before(at + 1)
    return is_last or (said.tokens[at + 1].is_capitalised and at + 1 not in said.idle)
