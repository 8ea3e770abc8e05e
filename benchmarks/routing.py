"""Where the orchestrator sends public requests, and how long it takes to choose."""

import asyncio
import csv
import statistics
import time
from pathlib import Path

from agents.orchestrator.agent import router_for
from app import kit
from app.conversation.opening import opened
from app.kit.runtime import Runtime
from app.settings import Settings
from benchmarks.figures import Figure


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def measure(data: Path, public: Path) -> list[Figure]:
    trips = rows_of(public / "routing" / "travel.tsv")
    sets = {
        "travel_planner": [row for row in trips if row["intent"] == "travel_suggestion"],
        "fix_my_city": rows_of(public / "complaints" / "complaints.tsv"),
        "nobody": rows_of(public / "routing" / "out_of_scope.tsv"),
    }
    return asyncio.run(_route(data, sets))


async def _route(data: Path, sets: dict[str, list[dict[str, str]]]) -> list[Figure]:
    seconds, right = [], dict.fromkeys(sets, 0)
    async with opened(Runtime(Settings(data_dir=data, database_url=None))):
        router = router_for(await kit.specialists())
        for wanted, rows in sets.items():
            for row in rows:
                turn = kit.Turn(kit.Caller("new", "new"), "", row["text"], "orchestrator")
                began = time.perf_counter()
                fitting = await router.choose(turn, None)
                seconds.append(time.perf_counter() - began)
                reached = fitting[0] if len(fitting) == 1 else "nobody"  # with two, it asks
                right[wanted] += reached == wanted
    share = {wanted: 100 * right[wanted] / len(rows) for wanted, rows in sets.items()}
    return [
        Figure(
            "Travel suggestions routed to the planner", share["travel_planner"], "%", at_least=90
        ),
        Figure("Complaints routed to the desk", share["fix_my_city"], "%", at_least=85),
        Figure("Out-of-scope requests that reach a specialist", 100 - share["nobody"], "%", 5),
        Figure("Choosing, p50", 1000 * statistics.median(seconds), "ms", 20),
    ]
