from typing import Any

from agents.viva_examiner.questions.uploads import read_upload
from agents.viva_examiner.tools.setting_up import keep_upload
from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict
from benchmarks.talking import take_down

_BANK = b"""question,answer,difficulty
Which organ pumps blood?,The heart,medium
What do red blood cells carry?,Oxygen,easy
What do platelets do?,They help blood to clot,hard
What is plasma?,The liquid part of blood,hard
"""
_TOOLS = {
    "answers": "mark_answer",
    "hint": "give_hint",
    "skips": "skip_question",
    "gives_up": "give_up",
    "ends": "end_viva",
}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    if situation == "asked":
        take_down(model)
        upload = {"name": "blood.csv", "material": read_upload("blood.csv", _BANK)}
        await user.conversations.act(user.caller, "1", "viva_examiner", keep_upload, **upload)
        await user.says("Quiz me on my notes", "The liver")


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    after, reply = user.state or before, user.end.reply if user.end else ""
    is_unchanged = after == before and "give_hint" not in user.tools
    if case.outcome == "starts":
        if "set_up" not in user.tools or is_unchanged:
            return Verdict.MISSED if is_unchanged else Verdict.WRONG
        topic, wanted = (after["title"] or "").lower(), case.values["topic"].lower()
        topic, wanted = topic.removeprefix("the "), wanted.removeprefix("the ")
        if topic == wanted and after["length"] == case.values.get("count", 5):
            return Verdict.RIGHT
        return Verdict.MISSED if topic in ("", wanted) else Verdict.WRONG
    if case.outcome == "repeats":
        is_right = is_unchanged and reply.startswith("Question 2")
    elif case.outcome == "scores":
        is_right = is_unchanged and user.tools in (["tell_scores"], ["explain_mark"])
    elif case.outcome == "nothing":
        is_right = is_unchanged
    else:
        is_right = user.tools[:1] == [_TOOLS[case.outcome]]
    return Verdict.RIGHT if is_right else Verdict.MISSED if is_unchanged else Verdict.WRONG
