"""How one agent learns of the others and hands a turn to them, without importing any."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Protocol

from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event

from app.kit.profile import Profile
from app.kit.runtime import runtime
from app.kit.turn import Caller, Turn


@dataclass(frozen=True, eq=False)
class Specialist:
    name: str
    description: str
    profile: Profile


class Team(Protocol):
    def specialists(self) -> tuple[Specialist, ...]: ...

    async def history(self, name: str, caller: Caller) -> list[Event]: ...

    def run(self, name: str, turn: Turn, stream: bool) -> AsyncGenerator[Event, None]: ...


async def _team() -> Team:
    services = runtime()
    if services.team is None:
        # Under `adk run` no server has supplied one, so the installed package does.
        discover = await asyncio.to_thread(lambda: entry_points(group="maatu")["team"].load())
        services.team = await asyncio.to_thread(discover, services.database)
    return services.team


async def specialists() -> tuple[Specialist, ...]:
    """Every agent that takes routed turns."""
    return (await _team()).specialists()


async def history_of(name: str, caller: Caller) -> list[Event]:
    """The events of that agent's last few turns in the conversation."""
    return await (await _team()).history(name, caller)


async def hand_over(
    name: str, turn: Turn, context: InvocationContext
) -> AsyncGenerator[Event, None]:
    """Run this turn on the specialist's own runner, with its own history and state."""
    config = context.run_config
    stream = bool(config and config.streaming_mode.value)
    async with aclosing((await _team()).run(name, turn, stream)) as events:
        async for event in events:
            # Its actions are already applied to its own session, and must not reach the caller's.
            if event.content:
                yield Event(
                    invocation_id=context.invocation_id,
                    author=event.author,
                    content=event.content,
                    partial=event.partial,
                    custom_metadata=event.custom_metadata,
                )
