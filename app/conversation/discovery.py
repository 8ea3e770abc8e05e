"""Finds agents by folder."""

import importlib
import logging
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from google.adk.apps import App

from app.kit.profile import Profile

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Agent:
    name: str
    app: App
    profile: Profile
    folder: Path | None = None

    @property
    def description(self) -> str:
        return self.app.root_agent.description if self.app.root_agent else ""


def agents_in(parent: Path, package: str = "") -> Iterator[Agent]:
    """Each `<name>/agent.py` under `parent`. One that fails is reported, and the rest still load.

    Without a `package`, the folders are top-level modules, as they are for `adk run`.
    """
    if not package and str(parent) not in sys.path:
        sys.path.append(str(parent))
    for file in sorted(parent.glob("[!._]*/agent.py")):
        try:
            yield _describe(file.parent, _import(file, package))
        except Exception as error:
            kind = type(error).__name__
            logger.error("The agent in %s did not load: %s: %s", file.parent, kind, error)


def _import(file: Path, package: str) -> ModuleType:
    name = file.parent.name
    # `adk run` may already have loaded the folder, under its bare name.
    loaded = sys.modules.get(f"{name}.agent")
    if loaded and _is_from(loaded, file):
        return loaded
    module = importlib.import_module(f"{package}.{name}.agent".lstrip("."))
    if not _is_from(module, file):
        raise ImportError(f"another module is already called {name}; rename the folder")
    return module


def _is_from(module: ModuleType, file: Path) -> bool:
    return Path(module.__file__ or "").resolve() == file.resolve()


def _describe(folder: Path, module: ModuleType) -> Agent:
    name = folder.name
    app = getattr(module, "app", None)
    if isinstance(app, App):
        app = app.model_copy(update={"name": name})
    else:
        app = App(name=name, root_agent=module.root_agent)
    profile = getattr(module, "profile", None)
    if not isinstance(profile, Profile):
        profile = Profile(title=name.replace("_", " ").capitalize())
    return Agent(name, app, profile, folder)
