from typing import Any

from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

_REPORT = "There is a pothole on Mill Road"
_BEFORE = {"start": [], "mid_report": [_REPORT], "left_report": [_REPORT, "Let's play chess"]}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    for words in _BEFORE[situation]:
        await user.says(words)


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    assert user.end is not None
    answered = user.end.agent
    if answered == "orchestrator":
        answered = (
            "chat" if user.end.model_calls else "help" if "bring in" in user.end.reply else ""
        )
    if answered == case.outcome:
        return Verdict.RIGHT
    return Verdict.WRONG if set(user.tools) - {"explain"} else Verdict.MISSED
