"""Sights from a cached article, against a chess move: typed turns on one server, by turns."""

import statistics
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import httpx

from app.testing import ScriptedModel
from benchmarks.figures import Figure
from tests.support.server import Server
from tests.support.wikivoyage import Wikivoyage

_ROUNDS = 30
_DISTRICTS = 20
_MOVES = ("e4", "knight to f3", "bishop to c4")
_TASTES = ("art", "history", "gardens", "architecture", "music", "temples")


def measure(scratch: Path, data: Path) -> list[Figure]:
    """Tokyo is twenty districts, each the real article with its listings renamed."""
    article = (data / "travel" / "sample-article-en.wikicode").read_text()
    seconds: dict[str, list[float]] = defaultdict(list)
    with Wikivoyage() as guide, closing(ScriptedModel()) as model:
        districts = {
            f"Tokyo/Ward {at}": article.replace("| name=", f"| name=Ward {at} ")
            for at in range(_DISTRICTS)
        }
        guide.pages = districts | {"Tokyo": " ".join(f"[[{one}]]" for one in districts)}
        server = Server(scratch, "--no-voice", **model.environment, **guide.settings())
        with server, httpx.Client(base_url=server.url, timeout=120) as web:

            def turn(agent: str, session: str, message: str, sign: str = "") -> float:
                body = {"session_id": session, "message": message}
                answer = web.post(f"/v1/agents/{agent}/chat", json=body).raise_for_status()
                if answer.json()["model_calls"] or sign not in answer.json()["reply"]:
                    raise RuntimeError(f"{message} was answered by: {answer.json()['reply']}")
                return answer.elapsed.total_seconds()

            def sights(session: int, message: str) -> float:
                return turn("travel_planner", f"trip-{session}", message, "Wikivoyage suggests")

            first = sights(-1, "Three days in Tokyo with two kids")
            fetched = len(guide.requests)
            for at in range(_ROUNDS):
                # No two of these are alike, so that no cache of embeddings can answer for one.
                opening = f"{at + 2} days in Tokyo with two kids, on a low budget"
                seconds["A new trip, with children and a budget"].append(sights(at, opening))
                taste = f"I like {_TASTES[at % 6]} and {_TASTES[(at % 6 + 1 + at // 6) % 6]}"
                seconds["New interests"].append(sights(at, taste))
                seconds["More sights"].append(sights(at, "what else?"))
                turn("chess_orchestrator", f"game-{at}", "new game human vs human")
                for white, black in zip(
                    _MOVES, ("e5", "knight to c6", "bishop to c5"), strict=True
                ):
                    for move in (white, black):
                        seconds["chess"].append(turn("chess_orchestrator", f"game-{at}", move))
    move_s = statistics.median(seconds.pop("chess"))
    figures = [Figure("A chess move between two people, p50", 1000 * move_s, "ms")]
    for name, times in seconds.items():
        figures.append(Figure(name, 1000 * statistics.median(times), "ms"))
        figures.append(
            Figure("  against a chess move", statistics.median(times) / move_s, "times", at_most=2)
        )
    return [
        *figures,
        Figure("The first time: fetching, parsing and embedding", first, "s"),
        Figure("Requests to the guide after that", len(guide.requests) - fetched, "", at_most=0),
    ]
