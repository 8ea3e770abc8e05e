"""Runs a spec's own tests and scenarios, with mocks and no model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.specs.guards import same, value_of
from app.specs.problems import Refused, unknown
from app.specs.procedure import Procedure, written_by
from app.specs.shape import Json, Spec, Unit
from app.specs.tasks import Ledger, Operation, Tasks


class Failed(Exception):
    """The step did not go as the spec says."""


@dataclass(frozen=True)
class Outcome:
    name: str
    failure: str | None


def run_all(spec: Spec) -> Iterator[Outcome]:
    for path, unit in spec.units.items():
        for index, test in enumerate(unit.tests):
            play = _Test(unit, test.script).play
            yield _run(test.name, f"{path}.tests[{index}].script", test.script, play)
        for index, one in enumerate(unit.scenarios):
            yield _run(
                one.name, f"{path}.scenarios[{index}].steps", one.steps, _Scenario(unit).play
            )
    for index, one in enumerate(spec.task_scenarios):
        play = _TaskScenario(spec).play
        yield _run(one.name, f"$.task_scenarios[{index}].steps", one.steps, play)


def _run(name: str, path: str, steps: Sequence[Any], play: Callable[[Any], None]) -> Outcome:
    for index, step in enumerate(steps):
        try:
            play(step)
        except (Failed, Refused) as failure:
            return Outcome(name, f"{path}[{index}]: {failure}")
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            return Outcome(name, f"{path}[{index}]: this step is malformed ({error!r})")
    return Outcome(name, None)


def _expect(what: str, actual: object, wanted: object) -> None:
    if not same(actual, wanted):
        raise Failed(f"expected {what} to be {wanted!r}, but it is {actual!r}")


def _expect_among(what: str, actual: Sequence[str] | set[str], wanted: list[str]) -> None:
    if not set(wanted) <= set(actual):
        raise Failed(f"expected {what} to include {wanted}, but it is {sorted(actual)}")


def _require_known(kind: str, names: Json, known: str) -> None:
    for name in names.keys() - set(known.split()):
        raise Failed(unknown(f"supported {kind}", name, known.split()))


class _Player:
    def __init__(self, unit: Unit) -> None:
        self.procedure = Procedure(unit)
        self._tools = {tool.name: tool for tool in unit.tools}
        self._names = {*self._tools, *self.procedure.main.flow.ambient}

    def objection(self, name: str) -> str | None:
        if name not in self._names:
            raise Failed(unknown("tool", name, self._names))
        return self.procedure.objection(name)

    def succeed(self, name: str) -> None:
        self.objection(name)
        tool = self._tools.get(name)
        self.procedure.record_success(name, written_by(tool, tool.response) if tool else {})

    def expect_admission(self, names: str | list[str], is_allowed: bool) -> None:
        for name in [names] if isinstance(names, str) else names:
            objection = self.objection(name)
            if is_allowed and objection:
                raise Failed(f"expected {name} to be allowed, but {objection}")
            if not is_allowed and not objection:
                raise Failed(f"expected {name} to be blocked, but it is allowed")


class _Test(_Player):
    def __init__(self, unit: Unit, script: list[Json]) -> None:
        super().__init__(unit)
        self._following = iter([*script[1:], {}])

    def play(self, step: Json) -> None:
        _require_known("step", step, "tool set user expect")
        procedure, following = self.procedure, next(self._following)
        if "tool" in step:
            if not (objection := self.objection(step["tool"])):
                self.succeed(step["tool"])
            elif step["tool"] not in following.get("expect", {}).get("blocked", []):
                raise Failed(f"{step['tool']} was refused: {objection}")
        if "set" in step:
            procedure.write(step["set"])
        if "user" in step:
            procedure.pass_turn()
        wanted = step.get("expect", {})
        _require_known("expectation", wanted, "active done allowed blocked state complete")
        _expect_among("active", procedure.active, wanted.get("active", []))
        _expect_among("done", procedure.walk.progress.done, wanted.get("done", []))
        self.expect_admission(wanted.get("allowed", []), is_allowed=True)
        self.expect_admission(wanted.get("blocked", []), is_allowed=False)
        for key, value in wanted.get("state", {}).items():
            _expect(key, value_of(key, procedure.run.state), value)
        if "complete" in wanted:
            _expect("complete", procedure.main.is_complete, wanted["complete"])


class _Scenario(_Player):
    _STEPS = (
        "turn user interrupt set remove tool_ok tool_failed tool_result schedule_tool "
        "expect_active expect_allowed expect_denied expect_slot expect_complete"
    )

    def __init__(self, unit: Unit) -> None:
        super().__init__(unit)
        self._turns = 0
        self._scheduled: list[tuple[int, str]] = []

    def play(self, step: str | Json) -> None:
        named: Json = {step: None} if isinstance(step, str) else step
        _require_known("step", named, self._STEPS)
        [(kind, operand)] = named.items()
        procedure = self.procedure
        match kind:
            case "turn" | "user":
                self._pass_turn()
            case "set":
                procedure.write({operand["key"]: operand["value"]})
            case "remove":
                procedure.run.state.pop(operand["key"], None)
                procedure.write({})
            case "tool_ok":
                self.expect_admission(operand, is_allowed=True)
                self.succeed(operand)
                self._pass_turn()
            case "tool_result" if operand["ok"]:
                self.succeed(operand["tool"])
            case "schedule_tool":
                self._scheduled.append((self._turns + operand["after"], operand["tool"]))
            case "expect_active":
                _expect_among("active", procedure.active, operand)
            case "expect_allowed" | "expect_denied":
                self.expect_admission(operand, kind == "expect_allowed")
            case "expect_slot":
                key = operand["key"]
                _expect(key, value_of(key, procedure.run.state), operand["value"])
            case "expect_complete":
                _expect("complete", procedure.main.is_complete, True)
            # An interruption and a failed call change nothing.

    def _pass_turn(self) -> None:
        self._turns += 1
        for _due, tool in [one for one in self._scheduled if one[0] <= self._turns]:
            self.succeed(tool)
        self._scheduled = [one for one in self._scheduled if one[0] > self._turns]
        self.procedure.pass_turn()


class _TaskScenario:
    def __init__(self, spec: Spec) -> None:
        self._tasks = Tasks(spec, Ledger())

    def play(self, step: Json) -> None:
        _require_known("event", {step["event"]: None}, "command finish expect")
        if step["event"] == "expect":
            self._expect(step)
        elif step["event"] == "finish":
            self._finish(self._tasks.operation(step["operation"], "running", "cancelled"), step)
        elif step.get("expected_error") is None:
            self._command(step["command"], step.get("defer", False))
        else:
            try:
                self._command(step["command"], step.get("defer", False))
            except Refused:
                return  # its wording is another implementation's, so only the refusal counts
            raise Failed("expected this command to be refused")

    def _command(self, command: Json, defer: bool) -> None:
        tasks, action, operation = self._tasks, command["action"], None
        match action:
            case "start":
                tasks.start(command["skill"], command.get("input") or {}, command.get("parent"))
            case "invoke":
                operation = tasks.invoke(
                    command["task"], command["tool"], command.get("args") or {}
                )
            case "decide":
                operation = tasks.decide(command["operation"], command["approve"])
            case "complete":
                tasks.complete(command["task"], command.get("output"))
            case "cancel" | "suspend" | "resume":
                getattr(tasks, action)(command["task"])
            case "revise":
                tasks.revise(command["task"], command["expected_revision"], command["input"])
            case "reconcile":
                tasks.reconcile(command["operation"], *_reconciled(command["outcome"]))
            case _:
                known = "start invoke decide complete cancel suspend resume revise reconcile"
                _require_known("action", {action: None}, known)
        if operation and operation.status == "running" and not defer:
            self._finish(operation, {})

    def _finish(self, operation: Operation, step: Json) -> None:
        _require_known("field", step, "event operation error")
        if "error" in step:
            self._tasks.fail(operation, str(step["error"]))
        else:
            self._tasks.succeed(
                operation, self._tasks.tool(operation.task, operation.tool).response
            )

    def _expect(self, step: Json) -> None:
        tasks = self._tasks
        _require_known("expectation", step, "event foreground tasks operations")
        if "foreground" in step:
            _expect("the foreground", tasks.ledger.foreground, step["foreground"])
        for wanted in step.get("tasks", []):
            _require_known("expectation", wanted, "task status active done revision version output")
            task = tasks.task(wanted["task"])
            _expect_among("active", tasks.procedure(task).active, wanted.get("active", []))
            _expect_among("done", task.run.main.done, wanted.get("done", []))
            for field in wanted.keys() - {"task", "active", "done"}:
                _expect(f"the {field} of {task.id}", getattr(task, field), wanted[field])
        for operation_id, status in step.get("operations", {}).items():
            _expect(operation_id, tasks.operation(operation_id).status, status)


def _reconciled(outcome: str | Json) -> tuple[bool, Any]:
    details = {"status": outcome} if isinstance(outcome, str) else outcome
    status = details.get("status") or details["kind"]
    _require_known("outcome", {status: None}, "succeeded failed")
    return status == "succeeded", details.get("result", details.get("value"))
