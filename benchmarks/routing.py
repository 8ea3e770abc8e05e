"""Where the orchestrator sends public requests."""

import asyncio
import csv
import statistics
from pathlib import Path

from agents.orchestrator.routing import route
from agents.orchestrator.thread import Thread
from app import kit
from benchmarks.figures import Figure
from benchmarks.talking import talking


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def halves(name: str, outcomes: list[bool], **target: float) -> list[Figure]:
    """Rows 0, 2, 4 and so on may be read while tuning. The rest never are."""
    return [
        Figure(name, 100 * statistics.fmean(outcomes), "%", **target),
        Figure("  on the rows kept aside", 100 * statistics.fmean(outcomes[1::2]), "%", **target),
    ]


def measure(data: Path, public: Path) -> list[Figure]:
    return asyncio.run(_route(data, public))


async def _route(data: Path, public: Path) -> list[Figure]:
    trips = rows_of(public / "routing" / "travel.tsv")
    answers = rows_of(public / "people" / "answers.tsv")
    async with talking(data):

        async def reach(agent: str | None, rows: list[dict[str, str]]) -> list[bool]:
            turns = (kit.Turn(kit.Caller("new", "new"), "", row["text"], "") for row in rows)
            return [(await route(turn, Thread())).thread.specialist == agent for turn in turns]

        openings = await reach(
            "travel_planner", [row for row in answers if row["kind"] == "travel"]
        )
        ideas = await reach(
            "travel_planner", [row for row in trips if row["intent"] == "travel_suggestion"]
        )
        problems = await reach("fix_my_city", rows_of(public / "complaints" / "complaints.tsv"))
        others = await reach(None, rows_of(public / "routing" / "out_of_scope.tsv"))
    return [
        *halves("Opening travel requests that reach the planner", openings, at_least=90),
        *halves("Requests for travel suggestions that do", ideas, at_least=90),
        *halves("Complaints that reach the desk", problems, at_least=85),
        *halves(
            "Out-of-scope requests that reach a specialist", [not one for one in others], at_most=5
        ),
    ]
