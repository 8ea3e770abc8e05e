"""The type of a problem that was typed or imported, by the examples that the desk learned."""

from functools import cache

from agents.fix_my_city.draft import IssueType
from app import kit

_LEAST_LIKENESS = 0.25


async def type_of(description: str, code: str = "en") -> IssueType:
    ranked = await _understanding().rank(description, code)
    problem = next(one for one in ranked if one.name == "note_details")
    kind: IssueType = problem.implied["issue_type"]
    return kind if problem.likeness >= _LEAST_LIKENESS else "other"


@cache
def _understanding() -> kit.Understanding:
    from agents.fix_my_city.agent import root_agent  # whose tools use this module

    return kit.understanding_of(root_agent)
