"""A spec's tools, and those that manage its tasks, as ADK tools."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from google.adk.tools import BaseTool, ToolContext
from google.genai import types

from app import kit
from app.specs.problems import CallFailed, Refused
from app.specs.prompt import posture
from app.specs.shape import Json, Skill, Tool
from app.specs.sitting import Sitting, Sittings
from app.tasks import KeyedLock

_NOTHING: Json = {"type": "object", "properties": {}}
_MOST_CALLS_AT_ONCE = 32


class SpecTool(BaseTool):
    def __init__(
        self,
        box: "Toolbox",
        name: str,
        description: str,
        parameters: Json,
        run: Callable[[kit.Turn, Json], Awaitable[Any]],
        is_open: Callable[[Sitting], object],
    ) -> None:
        name = re.sub(r"[^A-Za-z0-9_-]", "_", name)[:60]  # as endpoints require
        while any(name == other.name for other in box.tools):
            name += "_"
        super().__init__(name=name, description=description)
        self.is_open = is_open
        self._box, self._parameters, self._run = box, parameters, run

    def _get_declaration(self) -> types.FunctionDeclaration:
        return types.FunctionDeclaration(
            name=self.name, description=self.description, parameters_json_schema=self._parameters
        )

    async def run_async(self, *, args: Json, tool_context: ToolContext) -> Json:
        return await self._box.run(kit.turn_of(tool_context), self._run, args)


class Toolbox:
    def __init__(self, sittings: Sittings) -> None:
        self.tools: list[SpecTool] = []
        self._sittings = sittings
        # ADK runs the calls of one model reply at the same time, and each may rule out the next.
        self._one_at_a_time = KeyedLock(_MOST_CALLS_AT_ONCE, "That is too many calls at once.")
        for tool in sittings.spec.tools:
            self._add_own(tool)
        for skill in sittings.spec.skills:
            self._add_skill(skill)
        if sittings.spec.skills:
            self._add_task_tools()

    def open_in(self, sitting: Sitting) -> list[str]:
        return [tool.name for tool in self.tools if tool.is_open(sitting)]

    async def run(
        self, turn: kit.Turn, run: Callable[[kit.Turn, Json], Awaitable[Any]], arguments: Json
    ) -> Json:
        async with self._one_at_a_time.hold(turn.caller.conversation):
            try:
                result = await run(turn, arguments)
            except CallFailed as failure:
                doubt = (
                    "Nobody knows if it happened."
                    if failure.may_have_acted
                    else "Nothing happened."
                )
                return kit.say(f"Sorry, that failed: {failure}. {doubt}", error=str(failure))
            except Refused as refusal:
                sitting = await self._sittings.load(turn.caller)
                advice = {"available": self.open_in(sitting), "posture": posture(sitting.procedure)}
                return {"error": str(refusal), **advice}
        if isinstance(result, _Words):
            return kit.say(result)
        # A service's answer must not be taken for the kit's own words or instructions.
        is_plain = isinstance(result, dict) and not {"say", "then"} & result.keys()
        return result if is_plain else {"result": result}

    def _add(self, *about: Any) -> None:
        self.tools.append(SpecTool(self, *about))

    def _add_own(self, tool: Tool) -> None:
        self._add(
            tool.name,
            tool.description,
            tool.declared,
            lambda turn, arguments: self._sittings.call(turn, tool, arguments),
            lambda sitting: not sitting.root.objection(tool.name),
        )

    def _add_skill(self, skill: Skill) -> None:
        def is_in_front(sitting: Sitting) -> bool:
            return sitting.procedure.unit is skill

        def is_open(tool: Tool, sitting: Sitting) -> bool:
            return is_in_front(sitting) and not sitting.procedure.objection(tool.name)

        async def start(turn: kit.Turn, inputs: Json) -> Json:
            task = await self._sittings.change(
                turn.caller,
                lambda one: one.tasks.start(skill.name, inputs, one.saved.ledger.foreground),
            )
            return {"started": task.id}

        inputs = {
            key: slot.model_dump(include={"type", "description"}, exclude_defaults=True)
            for key, slot in skill.inputs.items()
        }
        required = [key for key, slot in skill.inputs.items() if slot.default is None]
        parameters = {**_NOTHING, "properties": inputs, "required": required}
        self._add(
            f"start_{skill.name}",
            skill.description,
            parameters,
            start,
            lambda one: not is_in_front(one),
        )
        for tool in skill.tools:
            invoke = partial(self._invoke, skill, tool)
            name = f"{skill.name}__{tool.name}"
            self._add(name, tool.description, tool.declared, invoke, partial(is_open, tool))

    async def _invoke(self, skill: Skill, tool: Tool, turn: kit.Turn, arguments: Json) -> Any:
        operation = await self._sittings.invoke(turn, skill.name, tool.name, arguments)
        if operation.status == "awaiting_approval":
            return _Words("That is ready, but not done yet. It needs your approval on the screen.")
        if operation.status != "succeeded":
            raise CallFailed(operation.error or operation.status, may_have_acted=False)
        return operation.result

    def _add_task_tools(self) -> None:
        def changing(action: str) -> Callable[[kit.Turn, Json], Awaitable[Json]]:
            async def run(turn: kit.Turn, arguments: Json) -> Json:
                def change(sitting: Sitting) -> Any:
                    task_id = str(arguments.get("task") or sitting.saved.ledger.foreground)
                    return getattr(sitting.tasks, action)(task_id)

                task = await self._sittings.change(turn.caller, change)
                return {"task": task.id, "status": task.status, "output": task.output}

            return run

        def has_one_in_front(sitting: Sitting) -> bool:
            return bool(sitting.saved.ledger.foreground)

        def has_one_waiting(sitting: Sitting) -> bool:
            return any(task.status == "suspended" for task in sitting.saved.ledger.tasks.values())

        which = {**_NOTHING, "properties": {"task": {"type": "string"}}, "required": ["task"]}
        for action, purpose, parameters, is_open in (
            ("complete", "End the current task, once it is done.", _NOTHING, has_one_in_front),
            (
                "cancel",
                "Give up the current task, if the user asks to.",
                _NOTHING,
                has_one_in_front,
            ),
            ("resume", "Go back to a suspended task.", which, has_one_waiting),
        ):
            self._add(f"{action}_task", purpose, parameters, changing(action), is_open)


class _Words(str):
    """A result that is the reply itself."""
