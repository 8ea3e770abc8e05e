"""A spec's tools, and those that manage its tasks, as ADK tools."""

import hashlib
import json
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from google.adk.tools import BaseTool, ToolContext
from google.genai import types

from app import kit
from app.specs.problems import CallFailed, Refused
from app.specs.prompt import posture
from app.specs.session import Session, Sessions
from app.specs.shape import Json, Skill, Tool, Unit
from app.specs.wording import SpecWords
from app.tasks import KeyedLock

LONGEST_NAME = 60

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
        is_open: Callable[[Session], object],
        unit: Unit | None = None,
        tool: Tool | None = None,
    ) -> None:
        name = re.sub(r"[^A-Za-z0-9_-]", "_", name)[:LONGEST_NAME]  # as endpoints require
        while any(name == other.name for other in box.tools):
            name += "_"
        super().__init__(name=name, description=description)
        self.is_open, self.schema, self.unit, self.tool = is_open, parameters, unit, tool
        self._box, self._run = box, run

    def _get_declaration(self) -> types.FunctionDeclaration:
        return types.FunctionDeclaration(
            name=self.name, description=self.description, parameters_json_schema=self.schema
        )

    async def run_async(self, *, args: Json, tool_context: ToolContext) -> Json:
        return await self._box.run(kit.turn_of(tool_context), self._run, args)


class Toolbox:
    def __init__(self, sessions: Sessions, words: SpecWords) -> None:
        self.tools: list[SpecTool] = []
        self._sessions, self._words = sessions, words
        # ADK runs the calls of one model reply at the same time, and each may rule out the next.
        self._one_at_a_time = KeyedLock(_MOST_CALLS_AT_ONCE, "That is too many calls at once.")
        for tool in sessions.spec.tools:
            self._add_own(tool)
        for skill in sessions.spec.skills:
            self._add_skill(skill)
        if sessions.spec.skills:
            self._add_task_tools()
        self._arguments = {name for one in self.tools for name in one.schema["properties"]}

    def open_in(self, session: Session) -> list[str]:
        return [tool.name for tool in self.tools if tool.is_open(session)]

    async def run(
        self, turn: kit.Turn, run: Callable[[kit.Turn, Json], Awaitable[Any]], arguments: Json
    ) -> Json:
        async with self._one_at_a_time.hold(turn.caller.conversation):
            try:
                result = await run(turn, arguments)
            except CallFailed as failure:
                key = "form.may_have_failed" if failure.may_have_acted else "form.failed"
                return kit.say(self._words.reply(turn, key, cause=str(failure)), error=str(failure))
            except Refused as refusal:
                session = await self._sessions.load(turn.caller)
                advice = {"available": self.open_in(session), "posture": posture(session.procedure)}
                return {"error": str(refusal), **advice}
            if isinstance(result, dict) and (names := self._arguments & result.keys()):
                values = {name: result[name] for name in names}
                await self._sessions.change(
                    turn.caller, lambda one: one.saved.returned.update(values)
                )
        if isinstance(result, _Words):
            return kit.say(result)
        # A service's answer must not be taken for the kit's own words or instructions.
        is_plain = isinstance(result, dict) and not {"say", "then", "asking"} & result.keys()
        is_plain = is_plain and result.keys() != {"result"}  # the kit would speak it
        return result if is_plain else {"returned": result}

    def _add(self, *about: Any) -> None:
        self.tools.append(SpecTool(self, *about))

    def _add_own(self, tool: Tool) -> None:
        self._add(
            tool.name,
            tool.description,
            tool.declared,
            lambda turn, arguments: self._sessions.call(turn, tool, arguments),
            lambda session: not session.root.objection(tool.name),
            self._sessions.spec,
            tool,
        )

    def _add_skill(self, skill: Skill) -> None:
        def is_in_front(session: Session) -> bool:
            return session.procedure.unit is skill

        def is_open(tool: Tool, session: Session) -> bool:
            return is_in_front(session) and not session.procedure.objection(tool.name)

        async def start(turn: kit.Turn, inputs: Json) -> Json:
            def begin(session: Session) -> str:
                session.forget_values()
                return session.tasks.start(skill.name, inputs, session.saved.ledger.foreground).id

            return {"started": await self._sessions.change(turn.caller, begin)}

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
            self._add(
                name, tool.description, tool.declared, invoke, partial(is_open, tool), skill, tool
            )

    async def _invoke(self, skill: Skill, tool: Tool, turn: kit.Turn, arguments: Json) -> Any:
        if key := tool.commit_key:  # nobody says it, and the same request must get the same one
            task = (await self._sessions.load(turn.caller)).saved.ledger.foreground
            request = json.dumps([turn.caller.conversation, task, arguments], sort_keys=True)
            arguments = {key: hashlib.sha256(request.encode()).hexdigest()[:24], **arguments}
        operation = await self._sessions.invoke(turn, skill.name, tool.name, arguments)
        if operation.status == "awaiting_approval":
            return _Words(self._words.reply(turn, "form.needs_approval"))
        if operation.status != "succeeded":
            raise CallFailed(operation.error or operation.status, may_have_acted=False)
        return operation.result

    def _add_task_tools(self) -> None:
        def changing(action: str) -> Callable[[kit.Turn, Json], Awaitable[Json]]:
            async def run(turn: kit.Turn, arguments: Json) -> Json:
                def change(session: Session) -> Any:
                    task_id = str(arguments.get("task") or session.saved.ledger.foreground)
                    return getattr(session.tasks, action)(task_id)

                task = await self._sessions.change(turn.caller, change)
                return {"task": task.id, "status": task.status, "output": task.output}

            return run

        def has_one_in_front(session: Session) -> bool:
            return bool(session.saved.ledger.foreground)

        def has_one_waiting(session: Session) -> bool:
            return any(task.status == "suspended" for task in session.saved.ledger.tasks.values())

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
