"""Compiles a `go run` or `cargo run` tool server apart from its calls, which have a time limit."""

import asyncio
import logging
import os
import re
import signal
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from app.specs.problems import CallFailed
from app.tasks import stop

LONGEST_BUILD_S = 1800

_NOTED_AFTER_S = 3
_MOST_OUTPUT_SHOWN = 8000
# A tool server does not get Maatu's environment, which has its keys, but a build needs these.
_BUILD_SETTING = re.compile(
    r"GO[A-Z0-9]+|(CGO|CARGO|RUSTUP|RUSTC|RUST|PKG_CONFIG|SSL_CERT)_\w+|RUST(C|FLAGS)|CC|CXX"
    r"|HOME|PATH|TMPDIR|XDG_(CACHE|CONFIG)_HOME|(?i:(HTTPS?|ALL|NO)_PROXY)"
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Toolchain:
    language: str
    run_nothing: tuple[str, ...]
    """After `run`, they have it build just what it would, and then start `true` instead."""


TOOLCHAINS = {
    "go": Toolchain("Go", ("-exec", "true")),
    "cargo": Toolchain("Rust", ("--config", "target.'cfg(all())'.runner='true'")),
}


class Compiler:
    def __init__(self, command: list[str], folder: Path) -> None:
        self._program, _run, *self._arguments = command
        self._toolchain, self._folder = TOOLCHAINS[Path(self._program).name], folder
        self._build: asyncio.Task[None] | None = None
        self.environment = {
            name: value for name, value in os.environ.items() if _BUILD_SETTING.fullmatch(name)
        }

    @classmethod
    def of(cls, command: list[str], folder: Path) -> Self | None:
        compiles = Path(command[0]).name in TOOLCHAINS and command[1:2] == ["run"]
        return cls(command, folder) if compiles and os.name == "posix" else None

    async def compile(self, patience_s: float | None = None) -> None:
        """Raises `CallFailed`. A build that outlasts `patience_s` goes on, for a later call."""
        if self._build is None or self._build.done():
            self._build = asyncio.create_task(self._run())
            # Nobody may be waiting by the time that it fails.
            self._build.add_done_callback(lambda build: build.cancelled() or build.exception())
        build = self._build
        await asyncio.wait([build], timeout=patience_s)
        if not build.done() or build.cancelled():
            raise CallFailed("the tool server is still being compiled; try again soon", False)
        build.result()

    async def close(self) -> None:
        await stop(self._build)

    async def _run(self) -> None:
        language = self._toolchain.language
        try:
            process = await asyncio.create_subprocess_exec(
                *(self._program, "run", *self._toolchain.run_nothing, *self._arguments),
                cwd=self._folder,
                env=self.environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError:
            missing = f"the tool server needs {language}, and {self._program} is not on the PATH"
            raise CallFailed(missing, False) from None
        note = f"Compiling the {language} tool server in %s. The first time can take minutes."
        noting = asyncio.get_running_loop().call_later(
            _NOTED_AFTER_S, logger.warning, note, self._folder
        )
        try:
            async with asyncio.timeout(LONGEST_BUILD_S):
                output, _ = await process.communicate()
        except TimeoutError:
            reason = f"the tool server was not compiled in {LONGEST_BUILD_S // 60} minutes"
            raise CallFailed(reason, False) from None
        finally:
            noting.cancel()
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)  # with the compilers that it started
                await process.wait()
        if process.returncode:
            said = output[-_MOST_OUTPUT_SHOWN:].decode(errors="replace").rstrip()
            logger.error("%s failed in %s:\n%s", self._program, self._folder, said)
            raise CallFailed(f"the {language} tool server could not be compiled", False)
