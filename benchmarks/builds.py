"""This commit and an earlier one, so that one run can measure both."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.support.server import Server

RELEASE = "0942123"
_ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Build:
    """An earlier one runs on this one's installed libraries, and on its own default models."""

    name: str
    code: Path
    data: Path

    def server(self, *arguments: str, **settings: str) -> Server:
        """It also has the sample agents of its own commit."""
        samples = str(self.code / "tests" / "sample_agents")
        return Server(
            self.data, "--agents", samples, *arguments, PYTHONPATH=str(self.code), **settings
        )


def builds(scratch: Path, commit: str) -> tuple[Build, Build]:
    now, then = (
        Build("now", _ROOT, scratch / "now"),
        Build(commit, scratch / "code", scratch / "then"),
    )
    for folder in (now.data, then.data, then.code):
        folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=_ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", then.code], input=archive.stdout, check=True)
    return now, then
