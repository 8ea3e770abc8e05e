"""Installs and runs the Pipecat bot that Maatu is measured against."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from app.models.files import ModelFiles
from app.settings import Settings
from tests.support.server import command

_REQUIREMENT = "pipecat-ai[whisper,piper,silero,websocket]==1.15.0"
_ENVIRONMENT = platformdirs.user_cache_path("maatu") / "pipecat"


def _python() -> Path:
    python = _ENVIRONMENT / "bin" / "python"
    if not python.exists():
        subprocess.run(
            [command("uv"), "venv", "-q", "-p", sys.executable, _ENVIRONMENT], check=True
        )
    subprocess.run([command("uv"), "pip", "install", "-q", "-p", python, _REQUIREMENT], check=True)
    return python


@contextmanager
def running(model_address: str, tuned: bool) -> Iterator[str]:
    """Yields the address of its socket."""
    settings = Settings(_env_file=None)  # type: ignore[call-arg]
    files = ModelFiles(settings)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = {
        "port": port,
        "whisper": str(files.whisper()),
        "voice": str(files.voice(settings.voice)),
        "model": model_address,
        "tuned": tuned,
    }
    # CTranslate2 otherwise starts four threads, however many cores there are.
    threads = {"OMP_NUM_THREADS": str(settings.threads)} if tuned else {}
    line = [str(_python()), "-P", str(Path(__file__).with_name("bot.py")), json.dumps(options)]
    with subprocess.Popen(line, env=os.environ | threads, stdout=subprocess.PIPE) as bot:
        try:
            if not bot.stdout or not bot.stdout.readline():
                raise RuntimeError("the Pipecat bot did not start")
            yield f"ws://127.0.0.1:{port}"
        finally:
            bot.kill()
