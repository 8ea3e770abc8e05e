"""Unscripted turns, written by a model that saw only the user's situation.

`AGENT.yaml` has the turns. `AGENT.py` has `prepare(user, model, situation)`, which leads up to
one, and `judge(case, before, user)`, which compares what was done with what was meant.
Run `python -m benchmarks.blind AGENT` to see each turn that was not right.
"""

import asyncio
import importlib
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

import yaml

from benchmarks.figures import Figure
from benchmarks.talking import take_down, talking

HERE = Path(__file__).parent


class Verdict(StrEnum):
    RIGHT = "right"
    MISSED = "missed"
    """It asked, did only a part, or said that it had not understood."""
    WRONG = "wrong"
    """It did something else, without asking."""


@dataclass(frozen=True)
class Case:
    situation: str
    say: str
    outcome: str
    values: dict[str, Any] = field(default_factory=dict)


def measure(data: Path, *agents: str, is_verbose: bool = False) -> list[Figure]:
    figures = []
    for agent in agents or sorted(file.stem for file in HERE.glob("*.yaml")):
        verdicts = asyncio.run(_verdicts(data, agent, is_verbose))
        right, wrong = (
            100 * verdicts[one] / verdicts.total() for one in (Verdict.RIGHT, Verdict.WRONG)
        )
        figures += [
            Figure(f"{agent}: right, of {verdicts.total()}", right, "%", at_least=90),
            Figure("  wrong without asking", wrong, "%", at_most=1),
        ]
    return figures


async def _verdicts(data: Path, agent: str, is_verbose: bool) -> Counter[Verdict]:
    rules, verdicts = importlib.import_module(f"{__name__}.{agent}"), Counter[Verdict]()
    cases = [Case(**row) for row in yaml.safe_load((HERE / f"{agent}.yaml").read_bytes())]
    async with talking(data) as (meet, model):
        for case in cases:
            user = await meet(agent)
            await rules.prepare(user, model, case.situation)
            before = await user.conversations.state(agent, user.caller)
            if not getattr(rules, "NEEDS_THE_MODEL", False):
                take_down(model)
            end = await user.says(case.say)
            verdict = rules.judge(case, before.value if before else {}, user)
            verdicts[verdict] += 1
            if is_verbose and verdict is not Verdict.RIGHT:
                print(f"{verdict}: {case}\n    {user.tools} {end.agent}: {end.reply[:200]}")
    return verdicts
