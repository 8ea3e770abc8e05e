"""Progress through a flow's steps, and which tools it admits."""

from pydantic import BaseModel

from app.specs.guards import Guard, State, holds, named_in
from app.specs.shape import Flow, Step


class Progress(BaseModel):
    done: set[str] = set()
    succeeded: set[str] = set()
    resets_holding: set[int] = set()


class Walk:
    """A flow, seen with one run's progress and state."""

    def __init__(self, flow: Flow, progress: Progress, state: State) -> None:
        self.flow = flow
        self.progress = progress
        self._state = state

    def holds(self, guard: Guard) -> bool:
        return holds(guard, self._state, self.progress.succeeded, self.progress.done)

    @property
    def active(self) -> list[Step]:
        unfinished = (step for step in self.flow.steps if step.id not in self.progress.done)
        return [step for step in unfinished if self._is_eligible(step)]

    @property
    def required(self) -> set[str]:
        return {step for rule in self.flow.constraints for step in rule.require}

    @property
    def is_complete(self) -> bool:
        return self.required <= self.progress.done

    def advance(self) -> None:
        progress = self.progress
        for index, rule in enumerate(self.flow.constraints):
            if not (rule.reset and self.holds(rule.reset.when)):
                progress.resets_holding.discard(index)
            elif index not in progress.resets_holding:
                progress.resets_holding.add(index)
                self.reopen(set(rule.reset.steps))
        while ended := [step.id for step in self.active if step.terminal or self.holds(step.done)]:
            progress.done.update(ended)

    def reopen(self, step_ids: set[str]) -> None:
        for step in self.flow.steps:
            if step.id in step_ids & self.progress.done:
                self.progress.done.remove(step.id)
                self.progress.succeeded -= set(named_in(step.done, "called_ok"))

    def standing_objection(self, tool: str) -> str | None:
        """From the rules that hold in every step."""
        for rule in self.flow.constraints:
            if rule.once == tool and tool in self.progress.succeeded:
                return "it has already been done, and may be done only once"
        for wait in filter(None, (rule.never_until for rule in self.flow.constraints)):
            if wait.tool == tool and not self.holds(wait.until):
                return f"it must wait until {wait.until}"
        return None

    def objection(self, tool: str) -> str | None:
        if standing := self.standing_objection(tool):
            return standing
        active = self.active
        if any(tool in step.deny for step in active):
            return "this step forbids it"
        if tool in self.flow.ambient:
            return None
        if allowed := {name for step in active for name in step.allow}:
            return None if tool in allowed else "it does not belong to this step"
        # The format would admit anything here, such as a second settlement after a refund.
        if not active and any(tool in step.allow for step in self.flow.steps):
            return "its step is not open"
        return None

    def _is_eligible(self, step: Step) -> bool:
        done = self.progress.done
        edges = [edge.step in done and self.holds(edge.when) for edge in step.after]
        orders = (rule.before for rule in self.flow.constraints if rule.before)
        return (
            (not edges or (all if step.join == "all" else any)(edges))
            and all(first in done for first, second in orders if second == step.id)
            and self.holds(step.gate)
        )
