"""A measured figure beside its target."""

import math
from dataclasses import dataclass

from rich.console import Console
from rich.table import Table


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def beside(
    name: str, now: float, then: float, unit: str, commit: str, **target: float
) -> list[Figure]:
    """The target is for the ratio."""
    return [
        Figure(name, now, unit),
        Figure(f"  at {commit}", then, unit),
        Figure("  against that", now / then if then else math.inf, "times", **target),
    ]


def show(figures: list[Figure]) -> None:
    table = Table("Figure", "Measured", "Target", "", box=None)
    for figure in figures:
        bounds = {"at most": figure.at_most, "at least": figure.at_least}
        target = ", ".join(f"{side} {at:.4g}" for side, at in bounds.items() if at is not None)
        digits = ".0f" if figure.value >= 100 else ".3g"
        measured = f"{figure.value:{digits}} {figure.unit}"
        table.add_row(figure.name, measured, target, "MISSED" if figure.is_missed else "")
    Console(width=120).print(table)
