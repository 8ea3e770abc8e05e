"""Starts and stops the embedded language model's process."""

import json
import secrets
import subprocess
import sys
import threading

from app.errors import StartupError
from app.models.files import ModelFiles
from app.settings import Settings


class EmbeddedModel:
    def __init__(self, settings: Settings) -> None:
        self.key = secrets.token_urlsafe(32)
        self._settings = settings
        self._process: subprocess.Popen[str] | None = None
        self._address = ""
        self._starting = threading.Lock()

    @property
    def running(self) -> bool:
        return bool(self._address) and self._process is not None and self._process.poll() is None

    def address(self) -> str:
        """The OpenAI-compatible base URL. Blocks to start the process if it is not running."""
        with self._starting:
            if not self.running:
                self._start()
            return self._address

    def _start(self) -> None:
        self.stop()
        path = ModelFiles(self._settings).language_model()
        options = {
            "path": str(path),
            "key": self.key,
            "context": self._settings.llm_context,
            "threads": self._settings.threads,
        }
        # -P keeps a folder called `app` in the working directory from hiding ours. A group of
        # its own keeps Ctrl-C from ending it before the server has finished its turns. A whole
        # session would too, but Linux then ignores its lower priority.
        process = self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "app.models.llama_server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        assert process.stdin is not None
        assert process.stdout is not None
        print(json.dumps(options), file=process.stdin, flush=True)
        listening = process.stdout.readline().strip()
        if not listening:
            self.stop()
            raise StartupError(f"MAATU_LLM_MODEL: llama.cpp could not load {path}")
        self._address = f"{listening}/v1"

    def stop(self) -> None:
        process, self._process, self._address = self._process, None, ""
        if process is not None:
            process.kill()
            process.communicate()
