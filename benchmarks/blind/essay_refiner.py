from typing import Any

from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

# To write, that is. It has no part in understanding what is asked.
NEEDS_THE_MODEL = True

_TURNS = {"start": 0, "written": 1, "revised": 2}
_TOOLS = {
    "writes": ["write_essay"],
    "revises": ["revise_essay"],
    "reads": ["read_essay"],
    "undoes": ["restore_version"],
    "nothing": [],
}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    model.reset()
    for number in range(3):
        model.will(f"Draft {number}.")
        model.will('{"feedback": "Fine.", "approved": true}')
    for words in ["Write an essay on why cities need trees", "Shorter"][: _TURNS[situation]]:
        await user.says(words)


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    after = user.state or {}
    has_topic = str(case.values.get("topic", "")).lower() in (after["topic"] or "").lower()
    if user.tools == _TOOLS[case.outcome] and has_topic:
        return Verdict.RIGHT
    return Verdict.MISSED if after == before else Verdict.WRONG
