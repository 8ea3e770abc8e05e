"""Runs every benchmark, and fails if a target is missed."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks import footprint, reflex
from benchmarks.figures import show
from tests.support.fake_model import FakeModel


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, closing(FakeModel()) as instant:

        def fresh() -> Path:
            return Path(tempfile.mkdtemp(dir=scratch))

        figures = [
            *footprint.measure("default models", fresh(), {}, most_gb=3.5),
            *footprint.measure("remote model", fresh(), instant.environment, most_gb=1.2),
            *reflex.measure(fresh(), instant.environment),
        ]
    show(figures)
    sys.exit(any(figure.is_missed for figure in figures))


main()
