"""Finds the area and the city in what a resident said. When unsure it finds nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from agents.fix_my_city.draft import LONGEST_PLACE
from agents.fix_my_city.hearing.gazetteer import is_city, is_region


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PREPOSITIONS = _words(
    "in on at near outside opposite behind along beside off around of from to by across inside"
)
_DETERMINERS = _words("the a an my our your his her their this that these those every some any no")
_OTHER_FUNCTION_WORDS = _words(
    "i im ive id we you he she it its they there theres here me us them is are was were be been "
    "being am has have had do does did not isnt arent wasnt dont doesnt didnt cant wont hasnt will "
    "would can could should and but or so because since for with without which who whom what whats "
    "when where why how if than as also just still again very too please yes yeah okay ok sorry "
    "thanks thank hello hi hey hmm um uh oh wait stop cancel actually maybe sure know tell nothing "
    "next until during after before about same"
)
FUNCTION_WORDS = _PREPOSITIONS | _DETERMINERS | _OTHER_FUNCTION_WORDS
_KINDS_OF_PLACE = _words(
    "road rd street st avenue ave lane drive boulevard highway way cross main block sector phase "
    "stage layout nagar colony circle junction square park market marg chowk bazaar bagh vihar "
    "enclave extension garden gardens hill hills bridge flyover station terrace close court place "
    "crescent ward town lake"
)
_LANDMARKS = _words(
    "temple church mosque school college hospital mall metro bus stand depot theatre hotel signal"
)
_POSTCODE = re.compile(r"(?<=[^\W\d]{3})[ ,-]{1,3}\d{5,6}\b")
_TAKES_A_NUMBER = _words("sector phase block stage ward highway")
_NAMES_NO_PLACE = _KINDS_OF_PLACE - {"main", "park", "market", "station", "lake", "hill"} | _words(
    "busy whole entire same public side service narrow small big many several all both other one"
)
_IN_ANY_REPORT = _words(
    "today yesterday morning afternoon evening night noon pm day days week weeks last ago problem "
    "issue broken damaged house up out"
)
_SAY_LITTLE = FUNCTION_WORDS | _NAMES_NO_PLACE | _IN_ANY_REPORT
_NEIGHBOURHOOD_ENDING = re.compile(r"\w{2,}(?:nagara?|halli|pura|puram|palya|ganj|gudi|wadi|kkam)")
_TOKEN = re.compile(r"(?:[^\W\d]\.){2,}|\b(?:St|Dr|Mt)\.|\w[\w'\u2019/-]*|[,.;:!?\n()]")
_LEAD_IN = re.compile(
    r"^(?:(?:it|that|this|i|we)(?:['\u2019]?[sm]| is| was| am| live| stay| are)|the (?:city"
    r"|area) is"
    r"|staying|living|located|um|uh|well|oh|in|on|at|of)\b[\s,]*",
    re.IGNORECASE,
)
_TAIL = re.compile(r"(?:[\s,.!]|\b(?:please|thanks|i think|since|for|on|at)\b)+$")
_LONGEST_CITY_WORDS = 3
_LONGEST_ANSWER_WORDS = 14


@dataclass(frozen=True)
class Places:
    area: str | None = None
    city: str | None = None


def find_places(text: str) -> Places:
    text = _POSTCODE.sub("", text)
    names = list(_names_in(text.lower() if text.isupper() else text))
    cities = [name for name in names if is_city(name)]
    if len(cities) > 1 and is_region(cities[-1]):
        cities.pop()  # "Buffalo, New York"
    city = cities[-1] if cities else None
    areas = [name for name in dict.fromkeys(names) if name != city and not is_region(name)]
    return Places(as_name(", ".join(areas)) or None, city and as_name(city))


def place_in_answer(text: str) -> str | None:
    """The whole of a short answer to "where?", if it could be a place."""
    if len(text) > LONGEST_PLACE:
        return None
    text = _TAIL.sub("", text).strip(" ,")
    while lead_in := _LEAD_IN.match(text):
        text = text[lead_in.end() :]
    words = [_plain(token) for token in _TOKEN.findall(text) if token[0].isalnum()]
    if not 0 < len(words) <= _LONGEST_ANSWER_WORDS or set(words) <= FUNCTION_WORDS:
        return None
    is_a_sentence = set(words) & (_OTHER_FUNCTION_WORDS - {"and", "next", "stop", "just"})
    return None if is_a_sentence else text.rstrip("?")


def is_plainly_a_place(name: str | None) -> bool:
    """By its own words, rather than by a capital letter after "on" or "at"."""
    words = map(_plain, _TOKEN.findall(name or ""))
    return any(word in _KINDS_OF_PLACE or _NEIGHBOURHOOD_ENDING.fullmatch(word) for word in words)


def telling_words(text: str) -> set[str]:
    """The words that could tell one report from another, in the singular."""
    words = (_plain(token) for token in _TOKEN.findall(text) if token[0].isalnum())
    return {word.removesuffix("s") for word in words if word not in _SAY_LITTLE}


def as_name(place: str) -> str:
    """Capitalises a place that was typed all in lower case."""
    if not place.islower():
        return place
    return " ".join(w if w in FUNCTION_WORDS else w[0].upper() + w[1:] for w in place.split())


def _plain(token: str) -> str:
    return re.sub(r"['\u2019.]", "", token.lower())


def _names_in(text: str) -> Iterator[str]:
    """Looks at each run of words between function words and punctuation."""
    run: list[str] = []
    before: list[str] = []
    follows_a_place = False
    tokens = [*_TOKEN.findall(text), "."]
    for index, token in enumerate(tokens):
        if token[0].isalnum() and _plain(token) not in FUNCTION_WORDS:
            run.append(token)
            continue
        if run:
            after = [word for word in tokens[index : index + 2] if word not in (",", "in")]
            names = _names_in_run(run, before, follows_a_place, any(map(is_city, after)))
            yield from names
            run, before, follows_a_place = [], [], bool(names)
        before.append(token.lower())


def _names_in_run(
    run: list[str], before: list[str], follows_a_place: bool, precedes_a_city: bool
) -> list[str]:
    last = before[-1] if before else "."
    after_article = last == "the" and len(before) > 1 and before[-2] in _PREPOSITIONS
    continues = follows_a_place and before == [","]
    opens_sentence = last in ".!?\n"
    # After "to", "of" or "by" a capital letter is as likely to be a person or an office.
    expected = last in _PREPOSITIONS - {"to", "by", "of"} or continues
    located = expected or last in _PREPOSITIONS or after_article

    whole = " ".join(run)
    if is_city(whole) and (expected or (located and whole[0].isupper()) or opens_sentence):
        return [whole] if whole[0].isupper() or last == "in" or continues else []

    plain = [_plain(token) for token in run]
    kinds = [i for i, word in enumerate(plain) if word in _KINDS_OF_PLACE]
    end = kinds[-1] + 1 if kinds else 0
    if end and plain[end - 1] in _TAKES_A_NUMBER and plain[end:] and plain[end][0].isdigit():
        end += 1
    if end > 1:
        marked = [
            i for i, token in enumerate(run[:end]) if not token.islower() or token[0].isdigit()
        ]
        plainly_named = marked and (marked != [0] or not opens_sentence or not run[0].istitle())
        if plainly_named or (expected and plain[0] not in _NAMES_NO_PLACE):
            start = 0 if located or not marked else marked[0]
            return [" ".join(run[start:end]), *_names_in_tail(run[end:])]

    if (expected or (located and precedes_a_city) or after_article) and run[0][0].isupper():
        length = next((i for i, token in enumerate(run) if not _in_a_name(token)), len(run))
        return _with_city_apart(run[:length])
    if expected:
        parts = _with_city_apart(run)
        beside_a_city = len(parts) > 1 or (precedes_a_city and last in ("in", "at", ","))
        if beside_a_city and len(run) <= _LONGEST_CITY_WORDS + 1:
            return parts
    return [token for token in run if _NEIGHBOURHOOD_ENDING.fullmatch(token.lower())]


def _in_a_name(token: str) -> bool:
    return not token[0].islower() or token in _LANDMARKS


def _names_in_tail(run: list[str]) -> list[str]:
    """What follows a street with no comma: "MG Road Bangalore"."""
    if not run:
        return []
    return [" ".join(run)] if is_city(" ".join(run)) else _names_in_run(run, [","], True, False)


def _with_city_apart(run: list[str]) -> list[str]:
    if not is_city(" ".join(run)) and run[-1].lower() not in _LANDMARKS:  # Temple is a city
        for split in range(max(1, len(run) - _LONGEST_CITY_WORDS), len(run)):
            if is_city(city := " ".join(run[split:])):
                return [" ".join(run[:split]), city]
    return [" ".join(run)]
