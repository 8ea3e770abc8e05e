"""The folder of downloaded models, in which a model is either whole or absent."""

import os
import re
import shutil
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from filelock import FileLock

from app.errors import StartupError

# It is told how many bytes of a file have come, and the file's size.
download_listener: ContextVar[Callable[[int, int], None] | None] = ContextVar(
    "download_listener", default=None
)


class NotOnHub(StartupError):
    """The hub does not have a file, or cannot be reached."""


def download(repo: str, filename: str, into: Path) -> Path:
    """Fetch one file, with a progress bar."""
    # Imported here because a start with every model in place needs no hub client.
    from huggingface_hub import hf_hub_download

    bar = _bar_that_tells(listener) if (listener := download_listener.get()) else None
    try:
        return Path(hf_hub_download(repo, filename, local_dir=into, tqdm_class=bar))
    except Exception as error:  # the client raises its own, its HTTP library's and the system's
        if isinstance(error, OSError) and error.errno is not None:
            raise
        raise NotOnHub(
            f"could not download {filename} from {repo}; check the name and the network"
        ) from error


def _bar_that_tells(listener: Callable[[int, int], None]) -> Any:
    from huggingface_hub.utils.tqdm import tqdm

    class Bar(tqdm):
        done = 0  # `n` stands still where there is no terminal

        def update(self, n: float | None = 1) -> Any:
            self.done += int(n or 0)
            listener(self.done, int(self.total or 0))
            return super().update(n)

    return Bar


def repo_files(repo: str) -> list[str]:
    """The repository's files; empty where a mirror does not list them."""
    from huggingface_hub import list_repo_files

    try:
        return list_repo_files(repo)
    except Exception:
        return []


class ModelStore:
    def __init__(self, root: Path, may_fetch: bool = True) -> None:
        self._may_fetch = may_fetch
        self._root = root

    def obtain(self, kind: str, name: str, build: Callable[[Path, Path], None]) -> Path:
        """Return the model's folder, first calling `build(output, downloads)` if it is absent.

        The output is renamed into place only when complete. Finished downloads outlive an
        interruption, so that the next try need not fetch them again.
        """
        folder = self._root / kind / re.sub(r"[^\w.-]+", "--", name).strip(".-")
        if folder.is_dir():
            return folder
        if not self._may_fetch:
            raise StartupError(f"{name} is not in {self._root} yet")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            if folder.is_dir():
                return folder
            work = folder.with_name(f".{folder.name}.partial")
            output = work / "output"
            shutil.rmtree(output, ignore_errors=True)
            output.mkdir(parents=True)
            try:
                build(output, work / "downloads")
                _flush(output)
                output.rename(folder)
            finally:
                shutil.rmtree(output, ignore_errors=True)
            shutil.rmtree(work)
        return folder


def _flush(folder: Path) -> None:
    """Without this, a power cut could leave the new name pointing at empty files."""
    for path in folder.iterdir():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
