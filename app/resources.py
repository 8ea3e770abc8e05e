"""Where the folders that ship beside the code are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def locate(folder: Literal["templates", "static", "migrations", "agents"]) -> Path:
    """The checkout comes first, because an editable install keeps a stale copy of the wheel's."""
    in_checkout = (_PACKAGE.parent / "pyproject.toml").is_file()
    if in_checkout or folder == "agents":
        return _PACKAGE.parent / folder
    return _PACKAGE / "bundled" / folder
