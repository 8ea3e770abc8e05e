"""A measured figure beside its target."""

from dataclasses import dataclass

from rich.console import Console
from rich.table import Table


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None

    @property
    def is_missed(self) -> bool:
        return self.at_most is not None and self.value > self.at_most


def show(figures: list[Figure]) -> None:
    table = Table("Figure", "Measured", "Target", "Of target", box=None)
    for figure in figures:
        target = share = ""
        if figure.at_most is not None:
            target = f"{figure.at_most:g} {figure.unit}"
            share = f"{figure.value / figure.at_most:.2f}{' MISSED' if figure.is_missed else ''}"
        table.add_row(figure.name, f"{figure.value:.3g} {figure.unit}", target, share)
    Console(width=110).print(table)
