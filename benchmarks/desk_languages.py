"""Whole typed reports in each language, through the orchestrator, with the language model down.

The conversations were written blind by a model. `python -m benchmarks.desk_languages` prints
those that went wrong.
"""

import asyncio
import tempfile
from collections import defaultdict
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from agents.fix_my_city.records.tables import complaints
from app import kit
from app.testing import User
from benchmarks.figures import Figure
from benchmarks.talking import talking

_ANSWERS = {"city": "city", "area": "area", "incident_date": "day", "incident_time": "time"}


def measure(data: Path, is_verbose: bool = False) -> list[Figure]:
    results = asyncio.run(_results(data, is_verbose))
    return [
        Figure(f"{code}: filed right, of {len(rights)}", sum(rights), "")
        for code, rights in results.items()
    ]


async def _results(data: Path, is_verbose: bool) -> dict[str, list[bool]]:
    results = defaultdict(list)
    async with talking(data) as (meet, _model):
        for case in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()):
            await kit.execute(complaints.update().values(status="closed"))  # no duplicates
            user = await meet("orchestrator", case["language"])
            fault = await _fault_in(case, user)
            results[case["language"]].append(not fault)
            if fault and is_verbose:
                print(f"{fault}: {case}\n    {user.state and user.state.get('draft')}")
    return results


async def _fault_in(case: dict[str, Any], user: User) -> str:
    end = await user.says(case["opening"])
    if end.agent != "fix_my_city":
        return "not routed"
    if ("112" in end.reply) != case["danger"]:
        return "danger"
    answers = dict(case.get("answers", {}))
    while user.state and (name := _ANSWERS.get(user.state["asking"])):
        if name not in answers:
            return f"asked for the {name} again"
        await user.says(answers.pop(name))
    draft = (user.state or {})["draft"]
    day = draft["incident_date"] and date.fromisoformat(draft["incident_date"])
    faults = {
        "type": draft["issue_type"] != case["issue_type"],
        "city": kit.city_key(draft["city"] or "") != kit.city_key(case["city"]),
        "day": not day or (user.caller.now().date() - day).days != case["days_ago"],
        "a detail that was never given": bool(answers.keys() - {"time"}),
    }
    if fault := next((name for name, is_so in faults.items() if is_so), ""):
        return fault
    await user.says(case["refuses"])
    if not user.state or user.state["complaint_id"] or user.state["draft"] != draft:
        return "the no"
    for _ in range(2):  # after a no, the first yes only brings the read-back again
        await user.says(case["agrees"])
        if (user.state or {}).get("complaint_id"):
            return ""
    return "the yes"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(*measure(Path(folder), is_verbose=True), sep="\n")
