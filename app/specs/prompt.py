"""What the model is told of a spec, and of where its conversation stands."""

import json

from app.specs.guards import filled
from app.specs.procedure import Procedure
from app.specs.session import Session
from app.specs.shape import Spec
from app.specs.stages import repair_key

_SPOKEN = (
    "Your words are spoken aloud, so keep them short. Say only what a tool has confirmed. "
    "Call a tool with the values that you have: the app asks for the rest, and for the user's yes. "
    "After a tool's result, ask nothing."
)
_LONGEST_FACT = 600
_OPERATIONS_TOLD = 3


def instruction(spec: Spec, session: Session) -> str:
    """What changes least comes first, for the model's prefix cache."""
    lines = [spec.instruction, _SPOKEN]
    if spec.greeting and session.saved.turns <= 1:
        lines.append(f"The conversation is just beginning. {spec.greeting}")
    ledger = session.saved.ledger
    for task in ledger.tasks.values():
        if task.status in ("running", "suspended"):
            lines.append(f"{task.id} ({task.skill}) is {task.status}.")
    if ledger.foreground:
        lines.append(session.procedure.unit.instruction)
    for one in [one for one in ledger.operations.values() if one.key][-_OPERATIONS_TOLD:]:
        result = json.dumps(one.result)[:_LONGEST_FACT] if one.status == "succeeded" else ""
        lines.append(f"The request to {one.tool}: {one.status.replace('_', ' ')}. {result}")
    return "\n".join(filter(None, [*lines, posture(session.procedure)]))


def posture(procedure: Procedure) -> str:
    state, walk = procedure.run.state, procedure.walk
    if procedure.run.is_terminated:
        return "The conversation is over. Say goodbye, and do nothing more."
    steps = walk.active or [s for s in walk.flow.steps if s.terminal and s.id in walk.progress.done]
    lines = [filled(text, state) for step in steps for text in (step.posture, step.ground) if text]
    for stage in procedure.active_stages:
        if missing := [key for key in stage.collect if state.get(key) is None]:
            lines.append(f"Still needed: {', '.join(missing)}.")
        if state.get(repair_key(stage.id, "reprompt")):
            lines.append("The user seems stuck, so ask again in simpler words.")
    return " ".join(lines)
