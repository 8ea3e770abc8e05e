import json
from typing import Any

from agents.travel_planner.records import TRIP
from agents.travel_planner.trip import Attraction
from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

_SUGGESTED = {"Fushimi Inari Shrine": "Kyoto", "Osaka Castle": "Osaka", "Tokyo Skytree": "Tokyo"}
_SAVED = {"Nijo Castle": "Kyoto", "Kinkaku-ji": "Kyoto", "Nara Park": "Nara"}
_FIELDS = ("country", "length", "start", "party", "budget")
_READING = {"read_list", "plan_days", "read_details"}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    if situation == "planned":
        model.reset()
        sights = [{"name": name, "city": city, "kind": ""} for name, city in _SUGGESTED.items()]
        model.will(json.dumps({"sights": sights}))
        await user.says("Five days in Japan from 10 March")
        trip = await TRIP.load(user.caller)
        for day, (name, city) in enumerate(_SAVED.items(), 1):
            trip.save([Attraction(name=name, city=city, day=day)])
        await TRIP.save(user.caller, trip)
        await user.says("what's on my list?")


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    old, new, values = _facts(before), _facts(user.state or before), case.values
    wanted = old | {"days": dict(old["days"])}
    if case.outcome == "sets":
        wanted |= values
        if wanted["country"] != old["country"]:  # a list is put aside with its country
            wanted["days"], old["days"] = {}, {}
    for name in values.get("names", [values["name"]] if "name" in values else []):
        wanted["days"][name] = values.get("day")
        if case.outcome == "removes":
            del wanted["days"][name]
    if case.outcome == "suggests" and case.situation == "start":
        wanted["country"] = new["country"]
    has_its_days = all(new["days"].get(name) == values["day"] for name in _placed(values))
    if _plain(new) == _plain(wanted) and has_its_days and _has_answered(case, user):
        return Verdict.RIGHT
    is_astray = any(new[name] not in (old[name], wanted[name]) for name in _FIELDS)
    touched = {*values.get("names", ()), values.get("name")}
    is_astray |= not (new["days"].keys() ^ old["days"].keys()) <= touched
    is_astray |= case.outcome != "saves" and bool(new["days"].keys() - old["days"].keys())
    is_astray |= case.outcome != "removes" and bool(old["days"].keys() - new["days"].keys())
    is_astray |= _plain(new) == _plain(old) and new != old and not has_its_days
    return Verdict.WRONG if is_astray else Verdict.MISSED


def _has_answered(case: Case, user: User) -> bool:
    """The model is down, so ideas count once it has been asked for the right kind."""
    reply = user.end.reply if user.end else ""
    if case.outcome == "brainstorms":
        return "usable ideas" in reply or ("plan_trip" in user.tools and "you enjoy" in reply)
    if case.outcome == "suggests":
        return "usable suggestions" in reply
    if case.outcome == "nothing":
        return "plan_trip" not in user.tools and "suggest_more" not in user.tools
    return case.outcome != "reads" or bool(_READING.intersection(user.tools))


def _placed(values: dict[str, Any]) -> list[str]:
    return values.get("names", [values.get("name")]) if "day" in values else []


def _facts(state: dict[str, Any] | None) -> dict[str, Any]:
    state = state or {}
    days = {name: day["day"] for day in state.get("days", ()) for name in day["attractions"]}
    return {
        "country": state.get("country"),
        "length": state.get("length"),
        "start": (state.get("start") or "")[5:],
        "party": bool(state.get("party")),
        "budget": bool(state.get("budget")),
        "days": {name: days.get(name) for name in state.get("attractions", ())},
    }


def _plain(facts: dict[str, Any]) -> dict[str, Any]:
    return facts | {"days": set(facts["days"])}
