"""Tasks started from skills, and their operations. It calls nothing: it says what may be called."""

import time
from typing import Any, Literal

from pydantic import BaseModel

from app.specs.arguments import require_fitting
from app.specs.guards import value_of
from app.specs.problems import Refused, unknown
from app.specs.procedure import Procedure, Run, written_by
from app.specs.shape import Json, Skill, Spec, Tool

MOST_TASKS = 200
MOST_OPERATIONS = 1000

_PENDING = ("awaiting_approval", "running")
_OPEN = ("running", "suspended")


class Task(BaseModel):
    id: str
    skill: str
    version: str
    run: Run
    parent: str | None = None
    status: Literal["running", "suspended", "completed", "cancelled", "failed"] = "running"
    revision: int = 1
    output: Json | None = None


class Operation(BaseModel):
    id: str
    task: str
    revision: int
    tool: str
    arguments: Json
    key: str | None = None
    """The skill, tool and idempotency key of a commit."""
    status: Literal[
        "awaiting_approval", "running", "succeeded", "failed", "declined", "cancelled", "unknown"
    ]
    began_at: float = 0
    result: Any = None
    error: str | None = None


class Ledger(BaseModel):
    tasks: dict[str, Task] = {}
    operations: dict[str, Operation] = {}
    foreground: str | None = None


class Tasks:
    def __init__(self, spec: Spec, ledger: Ledger) -> None:
        self.ledger = ledger
        self._skills = {skill.name: skill for skill in spec.skills}

    def task(self, task_id: str, *statuses: str) -> Task:
        if (task := self.ledger.tasks.get(task_id)) is None:
            raise Refused(unknown("task", task_id, self.ledger.tasks))
        if statuses and task.status not in statuses:
            raise Refused(f"{task_id} is {task.status}.")
        return task

    def operation(self, operation_id: str, *statuses: str) -> Operation:
        if (operation := self.ledger.operations.get(operation_id)) is None:
            raise Refused(unknown("operation", operation_id, self.ledger.operations))
        if statuses and operation.status not in statuses:
            raise Refused(f"That request is {operation.status.replace('_', ' ')}.")
        return operation

    def skill(self, name: str) -> Skill:
        if name not in self._skills:
            raise Refused(unknown("skill", name, self._skills))
        return self._skills[name]

    def procedure(self, task: Task) -> Procedure:
        return Procedure(self.skill(task.skill), task.run)

    def tool(self, task_id: str, name: str) -> Tool:
        tools = {tool.name: tool for tool in self.skill(self.task(task_id).skill).tools}
        if name not in tools:
            raise Refused(unknown("tool", name, tools))
        return tools[name]

    def start(self, name: str, inputs: Json, parent: str | None = None) -> Task:
        skill, tasks = self.skill(name), self.ledger.tasks
        if len(tasks) >= MOST_TASKS:
            raise Refused(f"A conversation holds {MOST_TASKS} tasks at most. Start a new one.")
        if parent:
            self.task(parent, *_OPEN)
        run, task_id = _fresh_run(skill, inputs), f"task-{len(tasks) + 1}"
        tasks[task_id] = Task(id=task_id, skill=name, version=skill.version, run=run, parent=parent)
        return self.resume(task_id)

    def resume(self, task_id: str) -> Task:
        task = self.task(task_id, *_OPEN)
        if self.ledger.foreground:
            self.suspend(self.ledger.foreground)
        task.status, self.ledger.foreground = "running", task_id
        return task

    def suspend(self, task_id: str) -> None:
        self.task(task_id, "running").status, self.ledger.foreground = "suspended", None

    def invoke(self, task_id: str, name: str, arguments: Json) -> Operation:
        """The caller makes the call if the operation is `running`, and then says how it ended."""
        task, tool = self.task(task_id, "running"), self.tool(task_id, name)
        require_fitting(tool, arguments)
        operations = self.ledger.operations
        key = tool.commit_key and f"{task.skill}/{name}/{arguments[tool.commit_key]}"
        for earlier in operations.values():
            if key and earlier.key == key and earlier.status in ("succeeded", "unknown", *_PENDING):
                if earlier.arguments != arguments:
                    raise Refused(f"That {tool.commit_key} was used with other arguments.")
                return self.operation(earlier.id, "succeeded")
        if self._operations_of(task, *_PENDING):
            raise Refused("An earlier request of this task is still pending.")
        self._admit(task, tool)
        if len(operations) >= MOST_OPERATIONS:
            raise Refused(f"A conversation holds {MOST_OPERATIONS} calls at most. Start a new one.")
        operation = Operation(
            id=f"operation-{len(operations) + 1}",
            task=task_id,
            revision=task.revision,
            tool=name,
            arguments=arguments,
            key=key,
            status="awaiting_approval" if key else "running",
            began_at=time.time(),
        )
        return operations.setdefault(operation.id, operation)

    def decide(self, operation_id: str, approve: bool) -> Operation:
        operation = self.operation(operation_id, "awaiting_approval")
        if approve:
            self._admit(
                self.task(operation.task, *_OPEN), self.tool(operation.task, operation.tool)
            )
        operation.status, operation.began_at = "running" if approve else "declined", time.time()
        return operation

    def succeed(self, operation: Operation, result: Any) -> None:
        if operation.status == "cancelled":
            return
        operation.status, operation.result, operation.error = "succeeded", result, None
        task = self.task(operation.task)
        if task.status in _OPEN and task.revision == operation.revision:
            written = written_by(self.tool(task.id, operation.tool), result)
            self.procedure(task).record_success(operation.tool, written)

    def fail(self, operation: Operation, error: str) -> None:
        """A commit may have happened even so."""
        if operation.status != "cancelled":
            operation.status, operation.error = "unknown" if operation.key else "failed", error

    def reconcile(self, operation_id: str, happened: bool, result: Any = None) -> None:
        operation = self.operation(operation_id, "unknown")
        if happened:
            self.succeed(operation, {"ok": True} if result is None else result)
        else:
            operation.status = "failed"

    def complete(self, task_id: str, given: Json | None = None) -> Task:
        task = self.task(task_id, *_OPEN)
        if self._operations_of(task, "unknown", *_PENDING):
            raise Refused("A request of this task is still unresolved.")
        if not (walk := self.procedure(task).main).is_complete:
            raise Refused(f"Not done yet: {', '.join(sorted(walk.required - walk.progress.done))}.")
        output = dict(given or {})
        for key, slot in self.skill(task.skill).outputs.items():
            found = (value_of(key, task.run.state), output.get(key), slot.default)
            output[key] = next((value for value in found if value is not None), None)
            if output[key] is None:
                raise Refused(f"The task has no {key} yet.")
        task.status, task.output = "completed", output
        return self._leave(task)

    def cancel(self, task_id: str) -> Task:
        task = self.task(task_id, *_OPEN)
        self._void(task)
        task.status = "cancelled"
        return self._leave(task)

    def revise(self, task_id: str, expected_revision: int, inputs: Json) -> None:
        task = self.task(task_id, *_OPEN)
        if task.revision != expected_revision:
            raise Refused(f"{task_id} is at revision {task.revision}.")
        task.run, task.revision = _fresh_run(self.skill(task.skill), inputs), task.revision + 1
        self._void(task)

    def _admit(self, task: Task, tool: Tool) -> None:
        if objection := self.procedure(task).objection(tool.name):
            raise Refused(f"{tool.name} is not allowed now: {objection}.")
        # Whichever task it was in, or a new task and a new key would be a way to repeat it.
        for one in self.ledger.operations.values() if tool.commit_key else ():
            is_alike = (self.task(one.task).skill, one.tool) == (task.skill, tool.name)
            if one.status == "unknown" and (one.task == task.id or is_alike):
                raise Refused("Nobody knows whether an earlier request happened. Settle it first.")

    def _operations_of(self, task: Task, *statuses: str) -> list[Operation]:
        every = self.ledger.operations.values()
        return [one for one in every if one.task == task.id and one.status in statuses]

    def _void(self, task: Task) -> None:
        for operation in self._operations_of(task, *_PENDING):
            if not (operation.key and operation.status == "running"):  # that cannot be recalled
                operation.status = "cancelled"

    def _leave(self, task: Task) -> Task:
        if self.ledger.foreground == task.id:
            self.ledger.foreground = None
            if task.parent and self.task(task.parent).status in _OPEN:
                self.resume(task.parent)
        return task


def _fresh_run(skill: Skill, inputs: Json) -> Run:
    for key in inputs.keys() - skill.inputs.keys():
        raise Refused(unknown("input", key, skill.inputs))
    values = {key: inputs.get(key, slot.default) for key, slot in skill.inputs.items()}
    for key, slot in skill.inputs.items():
        if values[key] is None or not slot.fits(values[key]):
            raise Refused(f"{skill.name} needs {key}, as a {slot.type or 'value'}.")
    procedure = Procedure(skill)
    procedure.write(values)
    return procedure.run
