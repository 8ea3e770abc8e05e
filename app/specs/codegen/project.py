"""What a generated project is, in any language."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Self

from app.specs.codegen.text import words
from app.specs.reading import parse
from app.specs.shape import Skill, Tool


@dataclass(frozen=True)
class Stub:
    """A mock tool, which gets a function."""

    skill: str
    """Empty for a tool of the spec's own."""
    tool: Tool

    @property
    def name(self) -> str:
        return f"{self.skill}_{self.tool.name}" if self.skill else self.tool.name


@dataclass(frozen=True)
class Language:
    command: str
    """Starts the server, in the project's folder."""
    tools_file: str
    tools: Callable[[list[Stub]], str]


@dataclass(frozen=True)
class Project:
    name: str
    stubs: list[Stub]
    agent_json: str
    """The spec, with each stub's tool bound to the server."""

    @classmethod
    def of(cls, document: Any, command: str) -> Self:
        spec, _warnings = parse(document)
        bound, stubs = deepcopy(document), []
        entries = [bound, *bound.get("skills", [])]
        for unit, written in zip(spec.units.values(), entries, strict=True):
            skill = unit.name if isinstance(unit, Skill) else ""
            for tool, entry in zip(unit.tools, written.get("tools", []), strict=True):
                if not tool.is_mock:
                    continue
                entry["mcp"] = f"{command} --skill {skill}" if skill else command
                if tool.commit_key:
                    entry["parameters"] = tool.declared
                stubs.append(Stub(skill, tool))
        name = "-".join([*words(spec.name, "agent"), "tools"])
        return cls(name, stubs, json.dumps(bound, indent=2, ensure_ascii=False) + "\n")
