"""Finds agents by folder."""

import importlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace

from google.adk.agents.config_agent_utils import from_config
from google.adk.apps import App

from app.kit.callbacks import given_understanding
from app.kit.listening import listening_for
from app.kit.profile import Profile
from app.kit.words import Words
from app.specs.agent import build

_DEFINING_FILES = ("agent.py", "agent.json", "root_agent.yaml")


@dataclass(frozen=True)
class Agent:
    name: str
    app: App
    profile: Profile
    folder: Path | None = None

    @property
    def description(self) -> str:
        return self.app.root_agent.description if self.app.root_agent else ""


@dataclass(frozen=True)
class Broken:
    name: str
    reason: str
    folder: Path


def agents_in(place: Path, package: str = "") -> Iterator[Agent | Broken]:
    """The agents in a folder of agents, or the one agent that a folder or a spec file is.

    Without a `package`, the folders are top-level modules, as they are for `adk run`.
    """
    is_one_agent = (place / "agent.py").is_file()
    files = (
        [place] if place.is_file() else [place / "agent.py"] if is_one_agent else _files_in(place)
    )
    for file in files:
        is_spec = file.suffix == ".json"
        name = name_of_spec(file) if is_spec else file.parent.name
        try:
            yield _from_spec(file, file == place) if is_spec else _from_code(file, package)
        except (Exception, SystemExit) as error:
            yield Broken(name, f"{type(error).__name__}: {error}", file.parent)


def name_of_spec(file: Path) -> str:
    name = file.parent.name if file.name == "agent.json" else file.stem
    name = re.sub(r"[^a-z0-9_]+", "_", name.lower()).strip("_")
    return name if name[:1].isalpha() else f"agent_{name}"


def _files_in(parent: Path) -> list[Path]:
    folders = sorted(parent.glob("[!._]*/"))
    loose_specs = sorted(parent.glob("[!._]*.json"))
    return [file for folder in folders for file in _defining_file(folder)] + loose_specs


def _defining_file(folder: Path) -> list[Path]:
    files = [file for name in _DEFINING_FILES if (file := folder / name).is_file()]
    package = folder / "__init__.py"
    if package.is_file() and b"root_agent" in package.read_bytes():
        files.append(package)
    return files[:1]


def _from_spec(file: Path, is_alone: bool) -> Agent:
    name = name_of_spec(file)
    root, profile = build(file, name)
    return Agent(name, App(name=name, root_agent=root), replace(profile, front_door=is_alone))


def _from_code(file: Path, package: str) -> Agent:
    if not package and str(file.parent.parent) not in sys.path:
        sys.path.append(str(file.parent.parent))
    if file.suffix == ".yaml":
        return _describe(file.parent, SimpleNamespace(root_agent=from_config(str(file))))
    return _describe(file.parent, _import(file, package))


def _import(file: Path, package: str) -> ModuleType:
    name = file.parent.name
    # `adk run` may already have loaded the folder, under its bare name.
    loaded = sys.modules.get(f"{name}.agent")
    if loaded and _is_from(loaded, file):
        return loaded
    module = importlib.import_module(
        f"{package}.{name}.{file.stem}".removesuffix(".__init__").lstrip(".")
    )
    if not _is_from(module, file):
        raise ImportError(f"another module is already called {name}; rename the folder")
    return module


def _is_from(module: ModuleType, file: Path) -> bool:
    return Path(module.__file__ or "").resolve() == file.resolve()


def _describe(folder: Path, module: ModuleType | SimpleNamespace) -> Agent:
    name = folder.name
    app = getattr(module, "app", None)
    if isinstance(app, App):
        app = app.model_copy(update={"name": name})
    else:
        app = App(name=name, root_agent=module.root_agent)
    profile = getattr(module, "profile", None)
    if not isinstance(profile, Profile):
        profile = Profile(title=name.replace("_", " ").capitalize())
    words = Words(folder / "agent.py")
    pages = {code: words.locales.read(code, "page") for code in words.locales.languages("page")}
    titles = {
        code: str(page[key]) for code, page in pages.items() for key in page if key == "title"
    }
    languages = tuple(dict.fromkeys([*profile.languages, *words.languages]))
    profile = replace(profile, titles=titles, languages=languages)
    if understanding := profile.understanding or given_understanding(app.root_agent, words):
        listening = profile.listening or partial(listening_for, name, understanding)
        profile = replace(profile, understanding=understanding, listening=listening)
    return Agent(name, app, profile, folder)
