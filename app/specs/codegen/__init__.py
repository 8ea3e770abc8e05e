"""A project that serves a spec's mock tools over MCP, in Python, Go or Rust."""

from pathlib import Path
from typing import Any

from app.errors import BadInput
from app.specs.codegen import go, python, rust
from app.specs.codegen.project import Project

LANGUAGES = {"python": python.LANGUAGE, "go": go.LANGUAGE, "rust": rust.LANGUAGE}

_OTHER_NAMES = {"py": "python", "golang": "go", "rs": "rust"}
_TEMPLATES = Path(__file__).with_name("templates")


def generate(document: Any, language: str) -> dict[str, str]:
    """The content of each file. Text from the spec appears only in literals and comments."""
    name = _OTHER_NAMES.get(language.lower(), language.lower())
    if name not in LANGUAGES:
        choices = ", ".join(LANGUAGES)
        raise BadInput(f"The language {language[:40]!r} is not supported. Choose from {choices}.")
    chosen, folder = LANGUAGES[name], _TEMPLATES / name
    project = Project.of(document, chosen.command)
    files = {"agent.json": project.agent_json, chosen.tools_file: chosen.tools(project.stubs)}
    for template in sorted(folder.rglob("*.in")):
        text = template.read_text("utf-8").replace("@NAME@", project.name)
        path = template.relative_to(folder).with_suffix("").as_posix()
        files[path] = text.replace("@COMMAND@", chosen.command)
    return files


def write(files: dict[str, str], folder: Path, force: bool) -> None:
    paths = {name: folder / name for name in files}
    there = [name for name, path in paths.items() if path.is_symlink() or path.exists()]
    if there and not force:
        raise BadInput(f"{folder} already has {', '.join(there)}. Use --force to overwrite.")
    try:
        for path in paths.values():
            path.parent.mkdir(parents=True, exist_ok=True)
        for name, path in paths.items():
            path.unlink(missing_ok=True)  # a link must not be written through
            path.write_text(files[name], "utf-8")
    except OSError as error:
        raise BadInput(f"{folder} cannot be written: {error.strerror}") from None
