from datetime import date
from typing import Any

from agents.fix_my_city.records.tables import complaints
from app import kit
from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

_POTHOLE = "There is a pothole on Mill Road"
_WHOLE = f"{_POTHOLE} in Leeds, yesterday at 6 pm"
_BEFORE = {
    "start": [],
    "asked_city": [_POTHOLE],
    "asked_area": ["Rubbish was dumped in Leeds"],
    "asked_day": [f"{_POTHOLE} in Leeds"],
    "asked_time": [f"{_POTHOLE} in Leeds", "yesterday"],
    "read_back": [_WHOLE],
    "filed": [_WHOLE, "yes"],
}
_FIELDS = {"days_ago": "incident_date", "time": "incident_time", "contact": "user_contact"}
_TOOLS = {
    "does_not_know": {"skip_detail"},
    "files": {"file_report"},
    "cancels": {"cancel_report"},
    "status": {"check_status"},
    "comments": {"add_comment", "correct_details"},
}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    await kit.execute(complaints.update().values(status="closed"))  # or they would be duplicates
    for words in _BEFORE[situation]:
        await user.says(words)


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    assert user.end is not None
    after = user.state or {}
    changed = {
        name: value for name, value in after["draft"].items() if value != before["draft"][name]
    }
    if after["complaint_id"] != before["complaint_id"] and case.outcome != "files":
        return Verdict.WRONG
    if case.outcome in _TOOLS and _TOOLS[case.outcome] & set(user.tools):
        return Verdict.RIGHT
    if case.outcome in ("holds", "asks") and not changed:
        is_lost = user.end.error or "Sorry" in user.end.reply
        return (
            Verdict.MISSED
            if (is_lost and case.outcome == "holds") or user.end.error
            else Verdict.RIGHT
        )
    if case.outcome == "describes" and changed.keys() == {"description"}:
        return Verdict.RIGHT
    if case.outcome != "changes":
        return Verdict.WRONG if changed else Verdict.MISSED
    wanted = {_FIELDS.get(name, name): value for name, value in case.values.items()}
    fits = {
        name: _is_same(name, wanted.get(name), value, user)
        for name, value in after["draft"].items()
    }
    unasked = changed.keys() - ({"description"} if case.situation in ("start", "filed") else set())
    unasked = {name for name in unasked if changed[name] is not None}  # a new draft starts empty
    if any(not fits[name] for name in unasked):
        return Verdict.WRONG
    return Verdict.RIGHT if all(fits[name] for name in wanted) else Verdict.MISSED


def _is_same(name: str, wanted: Any, found: str | None, user: User) -> bool:
    if wanted is None or found is None:
        return False
    if name == "incident_date":
        return bool((user.caller.now().date() - date.fromisoformat(found)).days == wanted)
    if name == "city":
        return kit.city_key(found) == kit.city_key(wanted)
    if name == "incident_time" and found.startswith(
        "about"
    ):  # it does not guess the half of the day
        hour, _, minutes = found.split()[1].partition(":")
        return wanted in (f"{int(hour) % 12 + half:02}:{minutes or '00'}" for half in (0, 12))
    ours, theirs = (kit.plain_words(str(one)).replace(" ", "") for one in (found, wanted))
    return theirs in ours or (name == "area" and ours in theirs)
