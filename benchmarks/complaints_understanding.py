"""How the desk reads real residents' first messages, and whether the orchestrator finds it."""

import uuid
from pathlib import Path
from statistics import fmean
from typing import Any

import httpx

from benchmarks.figures import Figure
from benchmarks.routing import rows_of
from tests.support.server import Server

_AGENT = "fix_my_city"


def measure(data: Path, settings: dict[str, str], public_data: Path) -> list[Figure]:
    reports = rows_of(public_data / "complaints" / "complaints.tsv")
    with (
        Server(data, **settings) as server,
        httpx.Client(base_url=server.url, timeout=120) as web,
    ):

        def answer(agent: str, row: dict[str, str]) -> Any:
            body = {"session_id": uuid.uuid4().hex, "message": row["text"]}
            return web.post(f"/v1/agents/{agent}/chat", json=body).raise_for_status().json()

        right = [
            answer(_AGENT, row)["state"]["draft"]["issue_type"] == row["ours"] for row in reports
        ]
        # The other half of the rows was read while the examples were being written.
        unseen = right[1::2]
        return [
            Figure("Complaint type right, first message", 100 * fmean(right), "%", at_least=85),
            Figure("  on the half that was kept aside", 100 * fmean(unseen), "%"),
        ]
