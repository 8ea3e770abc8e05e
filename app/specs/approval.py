"""What only the user can do, on the page: approve a commit, or say whether one happened."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel

from app import kit
from app.specs.problems import Refused
from app.specs.session import Change, Session, Sessions, settle
from app.specs.tasks import Operation
from app.tasks import uninterrupted

Verdict = Literal["approve", "decline", "happened", "did_not_happen"]


class Decision(BaseModel):
    operation: str
    verdict: Verdict


def routes(name: str, sessions: Sessions) -> APIRouter:
    router = APIRouter()

    @router.post(f"/v1/agents/{name}/decide")
    async def answer(
        decision: Decision, caller: kit.WebCaller, act: kit.WebAction
    ) -> dict[str, Any]:
        """Answer a request in the agent's state, which is returned."""
        await uninterrupted(decide(name, sessions, caller, act, decision))
        return public_state(name, await sessions.load(caller))

    return router


async def decide(
    name: str,
    sessions: Sessions,
    caller: kit.Caller,
    act: Callable[..., Awaitable[kit.Result]],
    decision: Decision,
) -> None:
    approved: list[Operation] = []  # stays empty on a retry, which gets the receipt

    async def apply(change: Change, stage: str) -> None:
        async def decided(turn: kit.Turn, **_asked: str) -> kit.Result:
            await sessions.change(turn.caller, change)
            return {}

        try:
            await act(name, decided, stage=stage, **decision.model_dump())
        except Refused as refusal:
            raise kit.BadInput(str(refusal)) from None

    def rule(session: Session) -> None:
        doubted = [tool for tool in sessions.spec.tools if tool.name == decision.operation]
        if decision.verdict in ("approve", "decline"):
            operation = session.tasks.decide(decision.operation, decision.verdict == "approve")
            approved.extend([operation] if operation.status == "running" else [])
        elif decision.operation not in session.saved.in_doubt or not doubted:
            session.tasks.reconcile(decision.operation, decision.verdict == "happened")
        elif decision.verdict == "happened":
            settle(session, doubted[0], {"ok": True})
        else:
            session.saved.in_doubt.discard(decision.operation)

    await apply(rule, "decided")
    for operation in approved:
        await apply(await sessions.perform(caller, operation), "performed")


def public_state(name: str, session: Session) -> dict[str, Any]:
    procedure, ledger = session.procedure, session.saved.ledger
    walk, active = procedure.walk, procedure.active
    shown = {"id", "tool", "arguments", "status", "result", "error"}
    requests = [one.model_dump(include=shown) for one in ledger.operations.values() if one.key]
    doubts = [
        {"id": one, "tool": one, "status": "unknown"} for one in sorted(session.saved.in_doubt)
    ]
    return {
        "agent": name,
        "state": procedure.run.state,
        "steps": [step.id for step in walk.flow.steps],
        "active": active,
        "done": sorted(walk.progress.done),
        "complete": procedure.main.is_complete,
        "tasks": [
            one.model_dump(include={"id", "skill", "status"}) for one in ledger.tasks.values()
        ],
        "operations": [*requests, *doubts],
    }
