"""The complaint desk with 10,000 complaints and with 100,000, side by side in one run."""

import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from benchmarks.complaints_sample import CITY, CLERK, fill
from benchmarks.figures import Figure
from tests.support.server import Server
from tests.support.staff import add_staff, sign_in

_FEW, _MANY = 10_000, 100_000
_MOST_TIMES = 3
_QUICK_ENOUGH_MS = 100
_MOST_GROWTH_MB = 20
_ROUNDS = 15
_AT_ONCE = 20

_OPEN = "status=open&status=in_progress"
_WHOLE_CITY = "south=12.8&west=77.3&north=13.15&east=77.9"
_DRAFT = {
    "description": "A deep pothole",
    "city": CITY,
    "area": "Mill Rd, Jayanagar",
    "location": {"latitude": 12.93, "longitude": 77.58},
}
_CASES: dict[str, Callable[[httpx.Client], httpx.Response]] = {
    "Queue": lambda web: web.get("/v1/staff/complaints"),
    "Queue, open, by priority, page 40": lambda web: web.get(
        f"/v1/staff/complaints?{_OPEN}&sort=priority&page=40"
    ),
    "Queue, overdue in one area": lambda web: web.get(
        "/v1/staff/complaints?overdue=true&area=jayanagar&assignee=nobody"
    ),
    "Search, a rare phrase": lambda web: web.get("/v1/staff/complaints?q=hydrant+temple"),
    "Search, a word in a sixth of them": lambda web: web.get(
        f"/v1/staff/complaints?q=pothole&{_OPEN}"
    ),
    "Map, the whole city": lambda web: web.get(f"/v1/staff/map?{_WHOLE_CITY}"),
    "Map, open potholes": lambda web: web.get(
        f"/v1/staff/map?{_WHOLE_CITY}&{_OPEN}&issue_type=pothole"
    ),
    "Map, a few streets": lambda web: web.get(
        "/v1/staff/map?south=12.93&west=77.58&north=12.94&east=77.6"
    ),
    "Dashboard, 30 days": lambda web: web.get("/v1/staff/dashboard"),
    "Dashboard, 12 months": lambda web: web.get("/v1/staff/dashboard?step=month"),
    "Duplicate check": lambda web: web.patch("/v1/complaints/draft", json=_DRAFT),
}


def measure(data: Path, settings: dict[str, str]) -> list[Figure]:
    with _desk(data, _FEW, settings) as (_, few), _desk(data, _MANY, settings) as (server, many):
        by_name = many.patch("/v1/complaints/draft", json=_DRAFT | {"location": None})
        if not by_name.json()["duplicate"]:
            raise RuntimeError("the duplicate check found nothing")
        figures = [one for name in _CASES for one in _compared(name, few, many)]
        return [*figures, _export_growth(server, many), _filings_kept(server, many)]


@contextmanager
def _desk(
    data: Path, count: int, settings: dict[str, str]
) -> Iterator[tuple[Server, httpx.Client]]:
    (folder := data / str(count)).mkdir()
    add_staff(folder, CLERK)
    fill(next(folder.glob("*.db")), count)
    with (
        Server(folder, "--no-voice", **settings) as server,
        httpx.Client(base_url=server.url, timeout=120) as web,
    ):
        sign_in(web, CLERK)
        yield server, web


def _compared(name: str, *desks: httpx.Client) -> list[Figure]:
    """The queue, the map and the dashboard must keep the ratio. The rest may be quick instead."""

    def timed(web: httpx.Client) -> float:
        began = time.perf_counter()
        _CASES[name](web).raise_for_status()
        return 1000 * (time.perf_counter() - began)

    rounds = [[timed(web) for web in desks] for _ in range(_ROUNDS)]
    few, many = map(statistics.median, zip(*rounds, strict=True))
    is_held = name.startswith(("Queue", "Map", "Dashboard"))
    most_ms = None if is_held else max(_QUICK_ENOUGH_MS, _MOST_TIMES * few)
    return [
        Figure(f"{name}, {_MANY:,} complaints", many, "ms", most_ms),
        Figure(f"  against {_FEW:,}", many / few, "times", _MOST_TIMES if is_held else None),
    ]


def _export_growth(server: Server, web: httpx.Client) -> Figure:
    """What the server's memory gains after the first tenth of the export."""
    process = psutil.Process(server.process.pid)
    with web.stream("GET", "/v1/staff/complaints.csv") as export:
        sizes = [
            process.memory_info().rss
            for row, _ in enumerate(export.iter_lines())
            if row % 1000 == 0
        ]
    if len(sizes) <= _MANY // 1000:
        raise RuntimeError("the export was cut short")
    growth = (max(sizes) - max(sizes[: _FEW // 1000])) / 1e6
    return Figure(f"Export, memory for {_MANY:,} less {_FEW:,}", growth, "MB", _MOST_GROWTH_MB)


def _filings_kept(server: Server, web: httpx.Client) -> Figure:
    def say(resident: int, message: str) -> str:
        body = {"session_id": f"resident-{resident}", "message": message}
        answer = httpx.post(f"{server.url}/v1/agents/fix_my_city/chat", json=body, timeout=120)
        return str(answer.raise_for_status().json()["state"]["complaint_id"])

    for resident in range(_AT_ONCE):
        say(resident, "A pothole on Park Lane in Leeds, yesterday at noon")
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        announced = set(pool.map(say, range(_AT_ONCE), ["yes"] * _AT_ONCE))
    server.process.kill()
    server.stop()
    server.start()
    kept = sum(web.get(f"/v1/staff/complaints/{one}").is_success for one in announced)
    return Figure("Filed at once, and there after kill -9", kept, "reports", at_least=_AT_ONCE)
