"""`maatu new`: a working agent's folder, to change into one's own."""

import keyword
import re
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from string import Template

from app.errors import BadInput
from app.resources import locate

_TEMPLATES = Path(__file__).with_name("new_agent")
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
# ADK keeps the first for the person, and the second is plain LLM mode.
_RESERVED = ("user", "llm")


def create(name: str, parent: Path) -> str:
    """Returns what to do next."""
    folder = parent / name
    _check(name, folder)
    try:
        folder.mkdir(parents=True)
        for template in sorted(_TEMPLATES.rglob("*.in")):
            file = folder / template.relative_to(_TEMPLATES).with_suffix("")
            # pytest cannot collect two files of one name from folders that are not packages.
            file = file.with_name(file.name.replace("test_agent", f"test_{name}"))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(Template(template.read_text("utf-8")).substitute(name=name), "utf-8")
    except OSError as error:
        raise BadInput(f"{folder} cannot be written: {error.strerror}.") from None
    place = shlex.quote(str(folder))
    return (
        f"Wrote {folder}: a flower shop, to change into your own agent.\n"
        f"  Talk to it:  maatu chat {name} --agents {place} --verbose\n"
        f"  Score it:    maatu eval {name} --agents {place}\n"
        f"  Test it:     pytest {place}"
    )


def _check(name: str, folder: Path) -> None:
    if not _NAME.fullmatch(name):
        raise BadInput(
            f"{name[:60]!r} cannot be an agent's name. Use up to 40 small letters, digits and "
            "underscores, beginning with a letter, as in flower_shop."
        )
    if folder.exists() or folder.is_symlink():
        raise BadInput(f"{folder} is already there. Choose another name, or another --agents.")
    if name in _RESERVED or (locate("agents") / name).is_dir():
        raise BadInput(f"Maatu already uses the name {name}. Choose another.")
    if keyword.iskeyword(name) or name in sys.stdlib_module_names or find_spec(name):
        raise BadInput(f"Python already has a module or a keyword called {name}. Choose another.")
