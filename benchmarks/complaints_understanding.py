"""How the desk reads real residents' first messages, and whether the orchestrator finds it."""

import csv
import uuid
from pathlib import Path
from statistics import fmean
from typing import Any

import httpx

from benchmarks.figures import Figure
from tests.support.server import Server

_AGENT = "fix_my_city"


def measure(data: Path, settings: dict[str, str], public_data: Path) -> list[Figure]:
    reports = _rows(public_data / "complaints" / "complaints.tsv")
    others = _rows(public_data / "routing" / "out_of_scope.tsv")
    with (
        Server(data, **settings) as server,
        httpx.Client(base_url=server.url, timeout=120) as web,
    ):

        def answer(agent: str, row: dict[str, str]) -> Any:
            body = {"session_id": uuid.uuid4().hex, "message": row["text"]}
            return web.post(f"/v1/agents/{agent}/chat", json=body).raise_for_status().json()

        def routed_here(rows: list[dict[str, str]]) -> float:
            return 100 * fmean(answer("orchestrator", row)["agent"] == _AGENT for row in rows)

        right = [
            answer(_AGENT, row)["state"]["draft"]["issue_type"] == row["ours"] for row in reports
        ]
        # The other half of the rows was read while the examples were being written.
        unseen = right[1::2]
        return [
            Figure("Complaint type right, first message", 100 * fmean(right), "%", at_least=85),
            Figure("  on the half that was kept aside", 100 * fmean(unseen), "%"),
            Figure("Complaints routed to the desk", routed_here(reports), "%", at_least=85),
            Figure("Out-of-scope requests routed to it", routed_here(others), "%", at_most=5),
        ]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
