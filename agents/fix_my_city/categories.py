"""The type of a problem, by the examples that the desk came with and those that the city added."""

from dataclasses import dataclass
from functools import cache
from itertools import islice

from agents.fix_my_city.draft import IssueType
from agents.fix_my_city.gist import gist_of, likeness_of
from agents.fix_my_city.office import services
from agents.fix_my_city.office.services import Service
from agents.fix_my_city.words import WORDS
from app import kit

_LEAST_LIKENESS = 0.25
_LIKE_THE_CITYS = 0.45
# "Other" is only what is left over, so a city's category need not be quite as near as that.
_HEAD_START_ON_OTHER = 0.08
_FOR_ITS_NAME = 0.15
_LONGEST_COMPARED = 1000


@dataclass(frozen=True)
class Taught:
    code: str
    likeness: float


async def type_of(description: str, code: str = "en", read_as: IssueType | None = None) -> str:
    """`read_as` is what the reader made of it, which knows nothing of the city's examples."""
    if taught := await taught_type(description, code):
        return taught.code
    return read_as or (await _usual_type(description, code))[0]


async def taught_type(description: str, code: str = "en") -> Taught | None:
    """The service whose own examples are nearer to it than the desk's are.

    A few sentences are too few to fit a classifier to, so the nearest one decides.
    """
    if not (taught := [one for one in (await services.offered()).values() if one.examples]):
        return None
    gist = await gist_of(description[:_LONGEST_COMPARED], code)
    sentences = [text for one in taught for text in (one.name, *one.examples)]
    likeness = iter(await likeness_of(gist, sentences))
    said = WORDS.utterance(gist, code=None)
    scores = [
        Taught(one.code, max(islice(likeness, 1 + len(one.examples))) + _bonus(one, said))
        for one in taught
    ]
    best = max(scores, key=lambda one: one.likeness)
    if best.likeness < _LIKE_THE_CITYS:
        return None
    usual, its_likeness = await _usual_type(gist, code)
    return (
        best if best.likeness + _HEAD_START_ON_OTHER * (usual == "other") >= its_likeness else None
    )


async def learn() -> None:
    """Now, so that no resident waits for it."""
    await taught_type("hello there")


async def _usual_type(description: str, code: str) -> tuple[str, float]:
    ranked = await understanding().rank(description, code)
    problem = next(one for one in ranked if one.name == "note_details")
    is_like = problem.likeness >= _LEAST_LIKENESS
    return problem.implied["issue_type"] if is_like else "other", problem.likeness


@cache
def understanding() -> kit.Understanding:
    from agents.fix_my_city.agent import root_agent  # whose tools use this module

    return kit.understanding_of(root_agent)


def spans_of(name: str, said: kit.Utterance) -> list[range]:
    """Where a service's whole name stands, in the singular or the plural."""
    keys = WORDS.utterance(name, code=None).keys
    spans = (range(at, at + len(keys)) for at in range(len(said) - len(keys) + 1))
    return [
        span
        for span in spans
        if keys
        and all(
            kit.is_form_of(said.keys[at], key) or kit.is_form_of(key, said.keys[at])
            for at, key in zip(span, keys, strict=True)
        )
    ]


def _bonus(service: Service, said: kit.Utterance) -> float:
    """For each word of its name. One word alone, such as Parks, may only say where."""
    spans = spans_of(service.name, said) if service.own_name else []
    return _FOR_ITS_NAME * len(spans[0]) if spans else 0
