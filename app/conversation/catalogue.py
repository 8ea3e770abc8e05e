"""The agents that this server has, each with an ADK runner of its own."""

import logging
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import aclosing
from pathlib import Path
from typing import Self

from google.adk.agents import LlmAgent, RunConfig
from google.adk.agents.run_config import StreamingMode, ToolThreadPoolConfig
from google.adk.events import Event
from google.adk.runners import Runner

from app.conversation.dialogue import Dialogues
from app.conversation.discovery import Agent, Broken, agents_in
from app.conversation.plain import PLAIN, plain_model
from app.conversation.priming import prime_next_turn
from app.errors import NotFound
from app.kit.model import Model
from app.kit.team import Specialist
from app.kit.turn import UNHEARD, Caller, Turn
from app.llm.messages import message, text_of
from app.resources import locate
from app.storage.database import Database

# An open question outlives this many turns that failed.
_TURNS_LOOKED_BACK = 3

logger = logging.getLogger(__name__)


class Catalogue:
    def __init__(self, agents: Iterable[Agent | Broken], database: Database) -> None:
        LlmAgent.set_default_model(Model())  # an agent that names no model gets ours
        self.dialogues = Dialogues(database)
        self._agents = {PLAIN: plain_model()}
        self.broken: dict[str, str] = {}
        """Why each agent that did not load failed to."""
        for agent in agents:
            if isinstance(agent, Broken) or self._agents.setdefault(agent.name, agent) is not agent:
                reason = agent.reason if isinstance(agent, Broken) else "its name is taken"
                logger.error("The agent in %s did not load: %s", agent.folder, reason)
                self.broken[agent.name] = reason
        self._runners = {
            agent.name: Runner(app=agent.app, session_service=self.dialogues) for agent in self
        }
        self._specialists = tuple(
            Specialist(agent.name, agent.description, agent.profile)
            for agent in self
            if agent.profile.routed
        )

    @classmethod
    def discover(cls, database: Database, more: Path | None = None, built_in: bool = True) -> Self:
        ours = list(agents_in(locate("agents"), package="agents")) if built_in else []
        return cls([*ours, *(agents_in(more) if more else [])], database)

    def __iter__(self) -> Iterator[Agent]:
        return iter(self._agents.values())

    def __contains__(self, name: str) -> bool:
        return name in self._agents

    def find(self, name: str) -> Agent:
        if name not in self and name in self.broken:
            raise NotFound(f"The agent {name} did not load: {self.broken[name]}")
        if name not in self:
            raise NotFound(
                f"Unknown agent {name[:80]!r}. Choose one of: {', '.join(self._agents)}."
            )
        return self._agents[name]

    @property
    def front_door(self) -> Agent:
        doors = [agent for agent in self if agent.profile.front_door]
        return doors[-1] if doors else self._agents[PLAIN]  # the user's own comes last

    def specialists(self) -> tuple[Specialist, ...]:
        return self._specialists

    async def history(self, name: str, caller: Caller) -> list[Event]:
        return await self.dialogues.latest(name, caller, _TURNS_LOOKED_BACK)

    async def run(self, name: str, turn: Turn, stream: bool = True) -> AsyncGenerator[Event, None]:
        """One agent's ADK events for the turn. The caller holds the conversation's lock."""
        turn.agent = self.find(name).name
        unheard = self.find(name).profile.unheard
        config = RunConfig(
            streaming_mode=StreamingMode.SSE if stream else StreamingMode.NONE,
            # A plain `def` tool would otherwise run on the event loop, and stall everyone's audio.
            tool_thread_pool_config=ToolThreadPoolConfig(),
        )
        async with self.dialogues.open(name, turn) as session:
            events = self._runners[name].run_async(
                user_id=session.user_id,
                session_id=session.id,
                new_message=message("user", turn.text),
                run_config=config,
            )
            unfinished: list[Event] = []
            earlier = len(session.events)
            try:
                async with aclosing(events):
                    async for event in events:
                        if event.author in unheard:
                            if not event.partial:
                                yield event.model_copy(update={"custom_metadata": UNHEARD})
                            continue
                        if event.partial:
                            unfinished.append(event)
                        elif event.content:
                            unfinished.clear()
                        yield event
                prime_next_turn(turn, session.events[earlier:])
            finally:
                # ADK forgets streamed words when a reply is cut short, but the user has seen them.
                if said := "".join(text_of(event.content) for event in unfinished):
                    update = {"content": message("model", said), "partial": None}
                    session.events.append(unfinished[-1].model_copy(update=update))
