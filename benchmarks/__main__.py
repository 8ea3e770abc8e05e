"""Runs the benchmarks, and fails if a target is missed."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from app.testing.model import ScriptedModel
from benchmarks import (
    blind,
    chess_levels,
    chess_speech,
    coffee,
    complaints_scale,
    complaints_understanding,
    dangers,
    desk_languages,
    embedded,
    footprint,
    hearing,
    interruption,
    latency,
    load,
    long_messages,
    model_sets,
    noises,
    plain_agents,
    reflex,
    routing,
    sights,
    spoken_languages,
    telephone,
    viva,
    warehouse_fleet,
    warehouse_orders,
    warehouse_planning,
    warehouse_speech,
)
from benchmarks.builds import RELEASE, Build, builds
from benchmarks.figures import Figure, show


def _with_a_model(measure: Callable[..., list[Figure]]) -> Callable[..., list[Figure]]:
    def run(data: object) -> list[Figure]:
        with closing(ScriptedModel()) as instant:
            return measure(data, instant.environment)

    return run


# The first kind takes this build and an earlier one, the second a scratch folder, and the third
# also the folder of public data.
_BESIDE_AN_EARLIER: dict[str, Callable[[Sequence[Build]], list[Figure]]] = {
    "footprint": _with_a_model(footprint.measure),
    "release": _with_a_model(reflex.beside_an_earlier),
    "embedded": embedded.measure,
    "load": load.measure,
}
_SELF_CONTAINED: dict[str, Callable[[Path], list[Figure]]] = {
    "sets": model_sets.measure,
    "reflex": _with_a_model(reflex.measure),
    "long": _with_a_model(long_messages.measure),
    "commands": latency.measure,
    "callers": latency.measure_reflexes,
    "interruption": interruption.measure,
    "blind": blind.measure,
    "languages": desk_languages.measure,
    "spoken": spoken_languages.measure,
    "desk": _with_a_model(complaints_scale.measure),
    "levels": lambda _data: chess_levels.measure(),
    "planning": warehouse_planning.measure,
}
_ON_PUBLIC_DATA: dict[str, Callable[[Path, Path], list[Figure]]] = {
    "latency": latency.measure,
    "hearing": hearing.measure,
    "noise": noises.measure,
    "coffee": coffee.measure,
    "telephone": telephone.measure,
    "routing": routing.measure,
    "complaints": complaints_understanding.measure,
    "dangers": dangers.measure,
    "plain": plain_agents.measure,
    "chess": chess_speech.measure,
    "orders": warehouse_orders.measure,
    "warehouse": warehouse_speech.measure,
    "fleet": warehouse_fleet.measure,
    "viva": viva.measure,
    "sights": sights.measure,
}


def main() -> None:
    known = [*_BESIDE_AN_EARLIER, *_SELF_CONTAINED, *_ON_PUBLIC_DATA]
    parser = argparse.ArgumentParser("make bench ARGS=...", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(known)}; by default all")
    parser.add_argument("--data", type=Path, help="the folder of public data; see docs/figures.md")
    parser.add_argument("--beside", default=RELEASE, metavar="COMMIT", help="the earlier commit")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    missed = False
    for name in options.names or known:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            if name in _BESIDE_AN_EARLIER:
                figures = _BESIDE_AN_EARLIER[name](builds(Path(scratch), options.beside))
            elif name in _SELF_CONTAINED:
                figures = _SELF_CONTAINED[name](Path(scratch))
            elif options.data:
                figures = _ON_PUBLIC_DATA[name](Path(scratch), options.data.resolve())
            else:
                print("Skipped: it needs --data.")
                continue
        show(figures)
        missed |= any(figure.is_missed for figure in figures)
    sys.exit(missed)


main()
