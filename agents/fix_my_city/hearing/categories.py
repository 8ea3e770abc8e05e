"""Which kind of problem a resident is describing, if any: by its meaning, and by its words."""

import re
from collections import defaultdict
from statistics import fmean

from agents.fix_my_city.draft import IssueType
from agents.fix_my_city.hearing.dangers import is_dangerous
from agents.fix_my_city.hearing.examples import NOT_PROBLEMS, PROBLEMS
from app import kit

_NAMES: dict[IssueType, str] = {
    "pothole": r"p[oa]t+h? ?holes?|sink ?holes?",
    "garbage": r"garbage|trash|rubbish|litter|fly ?tip(?:ping|ped)?|dumped",
    "streetlight": r"streets? ?(?:light|lamp)(?:s|ing)?|lamp ?posts?",
    "water": r"water|sewage|sewers?|(?:storm ?)?drain(?:s|age)?",
    "noise": r"noises?|noisy|loud(?:ly)?",
}
_OTHER: dict[IssueType, str] = {"other": "other|something else"}
# Words that only suggest a type. They never correct one, as its name does.
_HINTS: dict[IssueType, str] = {
    "pothole": r"(?:man)?holes?(?! cover)|craters?|asphalt|tar(?:mac|red|ring)?|cave in|bump[sy]?"
    r"|re ?(?:pav|surfac)\w+|dip|t[iy]res?|(?:north|south|east|west) ?bound|intersection"
    r"|(?:left|right|middle|cent(?:er|re)|inner|outer|fast|slow) lane",
    "garbage": r"dump\w*|waste|bins?|debris|rubble|mattress(?:es)?|sofa|furniture|fridge|bags?"
    r"|box(?:es)?|sweep\w*|swept|filthy|recycling|refuse|dirty|clean\w*|dead|collect\w*",
    "streetlight": r"(?<!traffic )(?<!red )light(?:s|ing)?|lamps?|bulbs?|dark(?:ness)?",
    "water": r"leak\w*|flood\w*|pipes?|pipeline|taps?|hydrant|waterlog\w+|gutters?|borewell",
    "noise": r"music|party|parties|\w*speakers?|bark\w*|honk\w*|\w*hammer\w*|drilling|alarm|bass"
    r"|scream\w*|shout\w*|yell\w*|bang\w*|volume|sound|sleep",
    "other": r"graffiti|tag(?:s|ged)?|signs?|signals?|parked|parking|trees?|branch(?:es)?|dogs?"
    r"|cats?|bench(?:es)?|encroach\w+|abandoned|electricity|power|side ?walks?|snow|playground",
}
_NEAREST = 3
_LEAST_LIKENESS = 0.34
_LEAST_LIKENESS_TO_A_TYPE = 0.2
_PLAINLY_NO_PROBLEM = 0.6
_NAMING_BONUS = 0.2
_HINT_BONUS = 0.1

_Kind = IssueType | None
_PHRASES: dict[_Kind, tuple[str, ...]] = dict([*PROBLEMS.items(), (None, NOT_PROBLEMS)])
# Each phrase is a label of its own, so that several can vote.
_EXAMPLES = kit.Examples(
    {(kind, phrase): [phrase] for kind, phrases in _PHRASES.items() for phrase in phrases}
)


def named_types(text: str) -> list[IssueType]:
    return _mentioned(text, _NAMES)


def bare_type(text: str) -> IssueType | None:
    """The type in "it's a water problem", which tells nothing more about the problem."""
    for kind, name in (_NAMES | _OTHER).items():
        if re.fullmatch(
            rf"(?:(?:its|it is|thats|this is|an?|about|really) )*(?:{name})(?: problem| issue)?",
            kit.plain_words(text),
        ):
            return kind
    return None


async def is_problem(text: str) -> bool:
    scores = await _scores(text)
    best = max(scores, key=lambda kind: scores[kind])
    return best is not None and scores[best] >= _LEAST_LIKENESS


async def may_be_a_problem(text: str) -> bool:
    """A lower bar than `is_problem`: a little like one, and not plainly something else."""
    scores = await _scores(text)
    best = max(scores[kind] for kind in PROBLEMS)
    is_hinted = bool(_mentioned(text, _HINTS)) and scores[None] < _PLAINLY_NO_PROBLEM
    return best >= _LEAST_LIKENESS_TO_A_TYPE and (best > scores[None] or is_hinted)


async def type_of(description: str) -> IssueType:
    scores = await _scores(description)
    best = max(PROBLEMS, key=lambda kind: scores[kind])
    return best if scores[best] >= _LEAST_LIKENESS_TO_A_TYPE else "other"


async def _scores(text: str) -> dict[_Kind, float]:
    likenesses: dict[_Kind, list[float]] = defaultdict(list)
    for (kind, _phrase), likeness in await _EXAMPLES.rank(text):
        likenesses[kind].append(likeness)
    named = named_types(text) or (["other"] if is_dangerous(text) else [])
    hinted = _mentioned(text, _HINTS)
    # What is no problem is too various for its phrases to agree, so there the nearest decides.
    return {
        kind: fmean(ranked[: _NEAREST if kind else 1])
        + _NAMING_BONUS * (kind in named)
        + _HINT_BONUS * (kind in hinted)
        for kind, ranked in likenesses.items()
    }


def _mentioned(text: str, patterns: dict[IssueType, str]) -> list[IssueType]:
    words = kit.plain_words(text)
    return [kind for kind, pattern in patterns.items() if re.search(rf"\b(?:{pattern})\b", words)]
