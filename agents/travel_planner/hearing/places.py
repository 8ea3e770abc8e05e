"""Finds where a traveller wants to go. Every function here may block."""

import re

from agents.travel_planner import atlas
from agents.travel_planner.atlas import Place
from agents.travel_planner.hearing.dates import MONTHS

_LONGEST_NAME_WORDS = 4
_MOST_WORDS = 120
_LARGE_CITY = 100_000
_WORD = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]{2,})?")
_LEADS_TO_A_PLACE = frozenset(
    "to in visit visiting see explore around near about at of for".split()
)
_FILLER = frozenset(
    "actually instead please ok okay no yes maybe lets let s go do try make it how what about and "
    "or then also add the i think um well sounds good".split()
)
_RULED_OUT = re.compile(
    r"\b(?:not|from|except|than|instead of|forget|skip|but not|been to|live in|based in"
    r"|anywhere but|(?:don t|do not|dont) (?:\w+ ){0,3}(?:to|visit|like|want))(?: to"
    r"| in)?(?: the)?$"
)
# Somewhere, each of these is a town.
_EVERYDAY_WORDS = frozenset(
    """a all am and any are as asia at bar be beach best by can central city come cost date day
    deal do europe africa fall family food for go goes golden he here hike him hit holiday home
    hope hot how i in is it lake law list long made man many march may me mid more most much museum
    my new north not of on one opportunity or our pace paradise park plan price relax sale same
    save say sea see ski so some south east west spring summer sun surprise temple than that the
    them there time to top tour travel trip university us visit wa was we winter you young
    christmas easter""".split()
) | frozenset(MONTHS)
# Real towns too, but only taken as such when a country is named with them.
_LEGENDS = frozenset("atlantis mars moon utopia eldorado gotham narnia oz".split())
_ALSO_WORDS = frozenset(
    "nice reading bath split mobile male orange independence enterprise".split()
)
_NAMED = re.compile(
    r"\b(?:(?i:(?:trip|go|going|travel|travell?ing|fly|flying|holiday|vacation|me) to|visit"
    r"|visiting|(?:do|see|days|week|holiday|vacation|attractions|sights) in"
    r"|(?:what|how) about)) (?:the )?([A-Z][\w'-]+(?: [A-Z][\w'-]+){0,3})"
    r"|\b([A-Z][\w'-]+),? instead\b|(?i:(?:trip|travel|holiday|vacation) to|go to|visit"
    r"|(?:do|see) in) ([a-z]{4,})\W*$"
)
_CONTINENTS = re.compile(
    r"\b(?:(?:(?:north|south|east|west|central|latin|south ?east)(?:ern)? )?(?:europe|asia|africa)"
    r"|(?:north|south|central|latin) america|scandinavia|the caribbean|the middle east|oceania)\b",
    re.I,
)


def continent_in(text: str) -> str:
    found = _CONTINENTS.search(text)
    return found[0].title() if found else ""


def places_in(text: str, home: str | None) -> list[Place]:
    """Without those that they come from, or have ruled out."""
    words = _WORD.findall(_CONTINENTS.sub("", text))[:_MOST_WORDS]
    found: list[tuple[str, Place]] = []
    at = 0
    while at < len(words):
        size, place = _longest_at(words, at, home, follows_one=bool(found))
        if place and not _RULED_OUT.search(" ".join(words[:at]).lower()):
            found.append((" ".join(words[at : at + size]), place))
        at += size
    return _agreeing(found)


def unlisted_name(text: str) -> str | None:
    """What stands where a place should, as in "a trip to Hampi"."""
    for found in _NAMED.finditer(_CONTINENTS.sub("", text)):
        name = found[found.lastindex or 0]
        is_word = name.lower().split()[0] in _EVERYDAY_WORDS or name.lower().startswith(
            ("some", "any")
        )
        is_plural = name.islower() and name.endswith("s")
        if name.lower() in _LEGENDS or not (is_word or is_plural or atlas.find(name)):
            return name
    return None


def look_harder(name: str, home: str | None) -> Place | None:
    """A small town, at home if there is one, or else a known place misspelt."""
    if name.lower() in _LEGENDS:
        return None
    towns = sorted(atlas.towns(name), key=lambda town: town.country != home)
    return atlas.find(name, home) or next(iter(towns), None) or atlas.find_misspelt(name)


def _longest_at(
    words: list[str], at: int, home: str | None, follows_one: bool
) -> tuple[int, Place | None]:
    for size in range(min(_LONGEST_NAME_WORDS, len(words) - at), 0, -1):
        place = atlas.find(" ".join(words[at : at + size]), home)
        if place and _is_meant(place, words, at, size, follows_one):
            return size, place
    return 1, None


def _is_meant(place: Place, words: list[str], at: int, size: int, follows_one: bool) -> bool:
    name = " ".join(words[at : at + size])
    lower, before = name.lower(), words[at - 1].lower() if at else ""
    if name == "US" or lower in ("the us", "the states"):
        return True
    if lower in ("states", "u s") or _EVERYDAY_WORDS.issuperset(lower.split()):
        return False
    if place.kind != "city" or lower in _LEGENDS:
        return place.kind != "city"
    if size > 1 and place.name.isalpha() and not name.istitle():
        return False  # two words that only spell its name when run together
    is_alone = all(word.lower() in _FILLER for word in words[:at] + words[at + size :])
    is_led_to = before in _LEADS_TO_A_PLACE or (follows_one and before in ("and", "or", "then"))
    is_capitalised = name[0].isupper() and at > 0
    is_led_to |= is_capitalised and before in ("me", "like", "love", "prefer", "choose", "pick")
    if lower in _ALSO_WORDS:
        return before in ("to", "in", "visit") and (is_capitalised or at + size == len(words))
    if place.population >= _LARGE_CITY:
        return is_alone or is_led_to or name[0].isupper()
    is_last = at + size == len(words) and before in ("to", "in", "visit")
    return (is_capitalised and is_led_to) or is_last or (is_alone and name[0].isupper())


def _agreeing(found: list[tuple[str, Place]]) -> list[Place]:
    """In "Cordoba, Spain", the country says which Cordoba."""
    countries = {place.country for _, place in found if place.kind != "city"}
    if len(countries) != 1:
        return list(dict.fromkeys(place for _, place in found))
    [country] = countries
    places = [
        (place.kind == "city" and atlas.find_in(name, country)) or place for name, place in found
    ]
    return list(dict.fromkeys(places))
