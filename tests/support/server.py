"""Runs the real `maatu serve` as a user would."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from typing import Self

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# llama.cpp's threads wait for one another, and so crawl when other tests take a core.
ON_THE_SMALL_MODEL = {"MAATU_LLM_MODEL": SMALL_MODEL, "MAATU_THREADS": "1"}
SAMPLE_AGENTS = Path(__file__).parent.parent / "sample_agents"


def command(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


def environment(data: Path, **settings: str) -> dict[str, str]:
    """This process's environment, without the developer's own settings."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == "MAATU_MODELS_DIR" or not name.startswith(("MAATU_", "LITELLM_"))
    }
    # A busy machine must not turn a test of the embedded model into a timed one.
    usual = {"MAATU_DATA_DIR": str(data), "MAATU_MODEL_TIMEOUT": "120", "MAATU_RATE_LIMIT": "off"}
    usual["MAATU_TRAVEL_GUIDE"] = "off"
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start compiles everything again
    return inherited | usual | settings


class Server:
    def __init__(self, data: Path, *arguments: str, **settings: str) -> None:
        self.data = data
        self.settings = settings
        self.port = 0
        self.program = command("maatu")
        self._arguments = arguments

    def start(self) -> None:
        """Returns once it is ready. A second start uses the same port."""
        with (self.data / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [self.program, "serve", "--port", str(self.port), *self._arguments],
                cwd=self.data,
                env=environment(self.data, **self.settings),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert self.process.stdout is not None
        line = self.process.stdout.readline()
        if "ready at" not in line:
            self.stop()
            raise RuntimeError(f"The server did not start:\n{line}{self.log()}")
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def stop(self) -> None:
        self.process.terminate()
        self.process.communicate(timeout=60)

    def log(self) -> str:
        return (self.data / "server.log").read_text()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
