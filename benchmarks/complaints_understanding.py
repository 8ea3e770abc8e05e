"""How the desk reads real people's reports and answers, with the language model down."""

import asyncio
import statistics
import time
from pathlib import Path
from typing import Any

from agents.fix_my_city.agent import root_agent
from agents.fix_my_city.records.tables import complaints
from app import kit
from app.kit.runtime import runtime
from app.understanding.decisions import Heard
from app.understanding.exchange import Exchange, Situation
from app.understanding.policy import Deliberation
from benchmarks.figures import Figure
from benchmarks.routing import halves, rows_of
from benchmarks.talking import talking

_READ_BACK = "There is a pothole on Mill Road in Leeds, yesterday at 6 pm"
_WITHOUT_A_CITY = "There is a pothole"


def measure(data: Path, public: Path) -> list[Figure]:
    return asyncio.run(_measure(data, public))


async def _measure(data: Path, public: Path) -> list[Figure]:
    reports = rows_of(public / "complaints" / "complaints.tsv")
    answers = rows_of(public / "people" / "answers.tsv")
    async with talking(data) as (meet, _model):

        async def after(text: str, opening: str = "") -> tuple[dict[str, Any], dict[str, Any]]:
            user = await meet("fix_my_city")
            before = await user.says(opening) and user.state if opening else {}
            await user.says(text)
            if user.state and user.state["complaint_id"]:  # or the next would be its duplicate
                await kit.execute(complaints.update().values(status="closed"))
            return before or {}, user.state or {}

        async def answered(kind: str, opening: str) -> list[Any]:
            rows = [row for row in answers if row["kind"] == kind]
            return [(row, *await after(row["text"], opening)) for row in rows]

        cost = await asyncio.to_thread(_reading_cost, [row["text"] for row in answers[::5]])
        types = [
            (await after(row["text"]))[1]["draft"]["issue_type"] == row["ours"] for row in reports
        ]
        yeses, noes, corrections = [
            await answered(kind, _READ_BACK) for kind in ("yes", "no", "correction")
        ]
        cities = await answered("city", _WITHOUT_A_CITY)
    filed = sum(bool(state["complaint_id"]) for _, _, state in (*noes, *corrections))
    changed = sum(before["draft"] != state["draft"] for _, before, state in noes)
    right = [_is_that_city(row["value"], state["draft"]) for row, _, state in cities]
    return [
        *halves("Complaint type right, first message", types, at_least=85),
        *halves(
            "A yes files the report", [bool(one[2]["complaint_id"]) for one in yeses], at_least=90
        ),
        Figure(
            f"Noes and corrections that file it, of {len(noes) + len(corrections)}", filed, "", 0
        ),
        Figure(f"Noes that change the draft, of {len(noes)}", changed, "", 0),
        *halves("The city is right, with no area invented", right, at_least=92),
        Figure("Reading a turn, p50", cost, "encoder calls", 3),
    ]


def _is_that_city(wanted: str, draft: dict[str, Any]) -> bool:
    city = draft["city"] or ""
    is_same = kit.city_key(city) == kit.city_key(wanted) or wanted.lower() in city.lower()
    return is_same and not draft["area"]


def _reading_cost(texts: list[str]) -> float:
    understanding, learner = kit.understanding_of(root_agent), runtime().learner()
    understanding.warm()
    now, encoding, reading = kit.Caller("", "").now(), [], []
    for text in texts:
        began = time.perf_counter()
        learner.encoder.encode([f"{text} "])  # not the same text, which the reading would reuse
        encoding.append(time.perf_counter() - began)
        turn = Deliberation(
            understanding.reader("en"), learner, Heard(text, now), Exchange(), Situation()
        )
        assert turn.decision
        reading.append(time.perf_counter() - began - encoding[-1])
    return statistics.median(reading) / statistics.median(encoding)
