"""The type of a problem, by the examples that the desk came with and those that the city added."""

from functools import cache, lru_cache

from agents.fix_my_city.draft import IssueType
from agents.fix_my_city.office import services
from agents.fix_my_city.office.services import BUILT_IN, Service
from agents.fix_my_city.words import WORDS
from app import kit

_LEAST_LIKENESS = 0.25
_LIKELY, _LIKE_THE_CITYS = 0.4, 0.45
# The desk's own example of graffiti must not speak for "other" once the city has that category.
_TAKEN_OVER = 0.72
_USUAL = "usual "


async def type_of(description: str, code: str = "en", read_as: IssueType | None = None) -> str:
    """`read_as` is what the reader made of it, which knows nothing of the city's examples."""
    if taught := await taught_type(description):
        return taught
    if read_as:
        return read_as
    ranked = await understanding().rank(description, code)
    problem = next(one for one in ranked if one.name == "note_details")
    return str(problem.implied["issue_type"]) if problem.likeness >= _LEAST_LIKENESS else "other"


async def taught_type(description: str) -> str | None:
    """The service whose name or examples it fits, if the city has written any."""
    if not (taught := [one for one in (await services.offered()).values() if one.examples]):
        return None
    if len(named := await kit.reading(description, lambda: _named_in(description, taught))) == 1:
        return named[0]
    examples = tuple((one.code, (one.name, *one.examples)) for one in taught)
    [[best, *_]] = await _labels(examples).rank(description)
    is_sure = best.chance >= _LIKELY and best.likeness >= _LIKE_THE_CITYS
    return best.label if is_sure and not best.label.startswith(_USUAL) else None


async def learn() -> None:
    """Now, so that no resident waits for it."""
    await taught_type("hello there")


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


def _named_in(description: str, taught: list[Service]) -> list[str]:
    """A name of one word, such as Parks, may only say where: it is left to the examples."""
    said = WORDS.utterance(description[:1000], code=None)
    return [
        one.code
        for one in taught
        if one.own_name
        and any(len(span) > 1 or len(said) == 1 for span in spans_of(one.name, said))
    ]


@lru_cache(maxsize=2)
def _labels(taught: tuple[tuple[str, tuple[str, ...]], ...]) -> kit.Labels:
    usual: dict[str, list[str]] = {}
    for code in WORDS.locales.languages("examples"):
        for label, sentences in WORDS.locales.read(code, "examples").items():
            kind = next((one for one in BUILT_IN if label == f"note_details(issue_type={one})"), "")
            if kind or code == "en":
                usual.setdefault(_USUAL + kind, []).extend(
                    str(one) for one in sentences if "{" not in one
                )
    return kit.Labels(dict(taught), usual, _TAKEN_OVER, unrelated=_USUAL)
