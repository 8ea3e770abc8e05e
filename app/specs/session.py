"""One conversation with a spec's agent: what is stored, and the calls that change it."""

import time
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from app import kit
from app.specs.arguments import require_fitting
from app.specs.bindings import Bindings
from app.specs.problems import CallFailed, Refused
from app.specs.procedure import Procedure, Run, written_by
from app.specs.shape import Json, Spec, Tool
from app.specs.tasks import Ledger, Operation, Tasks
from app.tasks import uninterrupted

Change = Callable[["Session"], Any]


class Saved(BaseModel):
    run: Run | None = None
    ledger: Ledger = Ledger()
    turns: int = 0
    in_doubt: set[str] = set()
    """A flow's irreversible tools that were called, and whose outcome nobody knows."""
    heard: Json | None = None
    """The user's values, by name, so that no form asks for one twice."""
    returned: Json = {}
    """Values from results that have the name of some tool's argument."""


class Session:
    def __init__(self, spec: Spec, saved: Saved) -> None:
        self.saved = saved
        self.root = Procedure(spec, saved.run)
        saved.run = self.root.run
        self.tasks = Tasks(spec, saved.ledger)

    @property
    def procedure(self) -> Procedure:
        """That of the task in front, or else the spec's own."""
        front = self.saved.ledger.foreground
        return self.tasks.procedure(self.tasks.task(front)) if front else self.root

    @property
    def is_waiting_for_the_page(self) -> bool:
        ledger = self.saved.ledger
        return any(
            one.task == ledger.foreground and one.status in ("awaiting_approval", "unknown")
            for one in ledger.operations.values()
        )

    def forget_values(self) -> None:
        self.saved.heard, self.saved.returned = {}, {}


class Sessions:
    def __init__(self, name: str, spec: Spec, bindings: Bindings) -> None:
        self.spec = spec
        self._stored = kit.Stored(f"{name}.spec", Saved)
        self._bindings = bindings

    async def load(self, caller: kit.Caller) -> Session:
        session = Session(self.spec, await self._stored.load(caller))
        overdue_at = time.time() - 2 * self._bindings.timeout_s
        for operation in session.saved.ledger.operations.values():
            if operation.status == "running" and operation.began_at < overdue_at:
                session.tasks.fail(operation, "the server stopped during the call")
        return session

    async def change(self, caller: kit.Caller, change: Change) -> Any:
        """The caller holds the conversation's lock. A change that raises stores nothing."""
        session = await self.load(caller)
        outcome = change(session)
        await self._stored.save(caller, session.saved)
        return outcome

    async def call(self, turn: kit.Turn, tool: Tool, arguments: Json) -> Any:
        """A tool of the spec's own. Raises `Refused` or `CallFailed`."""

        def admit(session: Session) -> Json:
            if tool.name in session.saved.in_doubt:
                raise Refused(
                    "Nobody knows whether the last try worked. The user must say, on the page."
                )
            if objection := session.root.objection(tool.name):
                raise Refused(f"{tool.name} is not allowed now: {objection}.")
            require_fitting(tool, arguments)
            # Noted first, so that even a crash in mid-call cannot lead to a second one.
            if not tool.is_mock and session.root.is_irreversible(tool.name):
                session.saved.in_doubt.add(tool.name)
            return session.root.run.state

        async def make() -> Any:
            state = await self.change(turn.caller, admit)
            try:
                result = await self._bindings.call(tool, arguments, state)
            except CallFailed as failure:
                if not failure.may_have_acted:
                    await self.change(
                        turn.caller, lambda one: one.saved.in_doubt.discard(tool.name)
                    )
                raise
            await self._record(turn, lambda session: settle(session, tool, result))
            return result

        return await uninterrupted(make())

    async def invoke(self, turn: kit.Turn, skill: str, name: str, arguments: Json) -> Operation:
        """A skill's tool, in the task in front. A commit only becomes a proposal."""

        def admit(session: Session) -> Operation:
            front = session.saved.ledger.foreground
            if not front or session.tasks.task(front).skill != skill:
                raise Refused(f"Start or resume a {skill} task first.")
            return session.tasks.invoke(front, name, arguments)

        async def make() -> Operation:
            operation: Operation = await self.change(turn.caller, admit)
            if operation.status == "running":
                await self._record(turn, await self.perform(turn.caller, operation))
            return (await self.load(turn.caller)).tasks.operation(operation.id)

        return await uninterrupted(make())

    async def perform(self, caller: kit.Caller, operation: Operation) -> Change:
        """Make a running operation's call. Returns the change that records how it ended."""
        tasks = (await self.load(caller)).tasks
        tool, state = (
            tasks.tool(operation.task, operation.tool),
            tasks.task(operation.task).run.state,
        )
        try:
            result = await self._bindings.call(tool, operation.arguments, state)
        except CallFailed as failure:
            reason = str(failure)
            return lambda one: one.tasks.fail(one.tasks.operation(operation.id), reason)
        return lambda one: one.tasks.succeed(one.tasks.operation(operation.id), result)

    async def _record(self, turn: kit.Turn, change: Change) -> None:
        async def spec_tool(turn: kit.Turn) -> kit.Result:
            await self.change(turn.caller, change)
            return {}

        await kit.commit(turn, spec_tool)  # with a receipt, so that a retried turn calls nothing


def settle(session: Session, tool: Tool, result: Any) -> None:
    session.saved.in_doubt.discard(tool.name)
    session.root.record_success(tool.name, written_by(tool, result))
