"""Which kind of problem a resident is describing, if any. The examples are model-made."""

import re

from agents.fix_my_city.draft import IssueType
from app import kit

PROBLEMS: dict[IssueType, tuple[str, ...]] = {
    "pothole": (
        "There is a deep pothole in the road",
        "The road surface is broken and full of holes",
        "The tarmac has caved in and left a crater",
        "Our road was dug up and never repaired",
        "The street is in terrible condition and needs resurfacing",
        "My bike hit a hole in the road",
    ),
    "garbage": (
        "Garbage has not been collected for days",
        "Someone dumped rubbish on the pavement",
        "The bins are overflowing and it stinks",
        "The trash truck missed our street",
        "An old mattress and furniture were left on the roadside",
        "There is litter and waste everywhere, nobody sweeps",
        "Our recycling was not picked up",
    ),
    "streetlight": (
        "The street light is not working",
        "The lamp post outside has gone out",
        "Our lane is completely dark at night, the lights are off",
        "A streetlamp keeps flickering",
        "The bulb on the light pole needs replacing",
    ),
    "water": (
        "A water pipe has burst and is leaking onto the street",
        "There has been no water supply in our area",
        "The tap water is dirty and smells",
        "The drain is blocked and sewage is overflowing",
        "The road floods whenever it rains",
        "A fire hydrant is leaking",
        "The water pressure is very low in the whole neighbourhood",
    ),
    "noise": (
        "The neighbours play loud music all night",
        "Construction noise starts before dawn and we cannot sleep",
        "Loudspeakers are blaring in our street",
        "A dog next door barks constantly",
        "A generator is making a terrible racket",
        "Constant honking and a car alarm are disturbing us",
    ),
    "other": (
        "A fallen tree is blocking the road",
        "The traffic signal at the junction is broken",
        "Cars are parked illegally on the footpath",
        "Stray dogs are chasing people in our street",
        "There is graffiti on the wall",
        "The swings and benches in the park are damaged",
        "An abandoned vehicle has been here for weeks",
        "The sidewalk is cracked and people trip on it",
        "A manhole cover is missing",
        "A street sign has been knocked down",
        "Electric wires are hanging low from the pole",
        "Shops have encroached on public land",
        "There are rats and mosquitoes all over the neighbourhood",
    ),
}
_NOT_PROBLEMS = (
    "Hello, how are you?",
    "What can you do?",
    "How long will it take to fix?",
    "What is the weather like?",
    "Tell me a joke",
    "Play some music",
    "Turn on the lights",
    "How do I get to the station?",
    "I want to report a problem",
    "I would like to make a complaint",
    "It is on Station Road in the city",
    "Near the bus stop",
    "Yesterday evening",
    "Thank you, that is all",
)
_NAMES: dict[IssueType, str] = {
    "pothole": r"pot ?holes?",
    "garbage": r"garbage|trash|rubbish|litter|fly ?tipping",
    "streetlight": r"street ?(?:light|lamp)s?|lamp ?posts?",
    "water": r"water|sewage",
    "noise": r"noise|noisy",
}
_LEAST_LIKENESS = 0.36
_LEAST_LIKENESS_TO_A_TYPE = 0.25
_NAMING_BONUS = 0.2

_EXAMPLES = kit.Examples[IssueType | None](dict([*PROBLEMS.items(), (None, _NOT_PROBLEMS)]))


def named_types(text: str) -> list[IssueType]:
    words = kit.plain_words(text)
    return [kind for kind, name in _NAMES.items() if re.search(rf"\b(?:{name})\b", words)]


async def _ranked(text: str) -> list[tuple[IssueType | None, float]]:
    named = named_types(text)
    scores = await _EXAMPLES.rank(text)
    boosted = [(kind, score + _NAMING_BONUS * (kind in named)) for kind, score in scores]
    return sorted(boosted, key=lambda scored: -scored[1])


async def is_problem(text: str) -> bool:
    kind, score = (await _ranked(text))[0]
    return kind is not None and score >= _LEAST_LIKENESS


async def type_of(description: str) -> IssueType:
    kind, score = next((kind, score) for kind, score in await _ranked(description) if kind)
    return kind if score >= _LEAST_LIKENESS_TO_A_TYPE else "other"
