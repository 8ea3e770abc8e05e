"""How many dangers to life the desk notices, and how many ordinary reports it takes for one."""

import asyncio
import statistics
from pathlib import Path

from agents.fix_my_city.dangers import is_dangerous, names_a_danger
from benchmarks.figures import Figure
from benchmarks.routing import halves, rows_of
from benchmarks.talking import talking

BLIND = Path(__file__).with_suffix(".tsv")
"""Model-made, by a writer who had not seen the detector. Nothing is tuned on them."""


def measure(data: Path, public: Path) -> list[Figure]:
    return asyncio.run(_measure(data, public))


async def _measure(data: Path, public: Path) -> list[Figure]:
    blind, reports = rows_of(BLIND), rows_of(public / "complaints" / "complaints.tsv")
    async with talking(data):
        raised = {
            row["text"]: await is_dangerous(row["text"], row.get("language", "en"))
            for row in (*blind, *reports)
        }
    dangers = [row for row in blind if row["danger"] == "yes"]
    ordinary = [row for row in blind if row not in dangers]

    def share(rows: list[dict[str, str]], language: str | None = None) -> float:
        chosen = (row for row in rows if language in (None, row["language"]))
        return 100 * statistics.fmean(raised[row["text"]] for row in chosen)

    by_words = 100 * statistics.fmean(names_a_danger(row["text"]) for row in dangers)
    languages = dict.fromkeys(row["language"] for row in blind)
    return [
        Figure(f"Dangers caught, of {len(dangers)}", share(dangers), "%", at_least=95),
        Figure("  by words alone", by_words, "%"),
        *(Figure(f"  in {code}", share(dangers, code), "%") for code in languages),
        Figure(f"Ordinary reports raised, of {len(ordinary)}", share(ordinary), "%", at_most=3),
        *(Figure(f"  in {code}", share(ordinary, code), "%") for code in languages),
        *halves("Real reports raised", [raised[row["text"]] for row in reports], at_most=3),
    ]
