import sys
import tempfile
from pathlib import Path

from benchmarks.blind import measure
from benchmarks.figures import show

with tempfile.TemporaryDirectory() as scratch:
    show(measure(Path(scratch), *sys.argv[1:], is_verbose=True))
