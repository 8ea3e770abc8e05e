"""Someone who talks to an agent in a test."""

import tempfile
import uuid
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from app.conversation.events import End, State, ToolCall, TurnEvent
from app.conversation.opening import opened
from app.conversation.turn import Conversations
from app.kit.runtime import Runtime
from app.kit.turn import Caller
from app.settings import Settings
from app.testing.model import ScriptedModel


@dataclass
class User:
    """`state` and `tools` are those of the last turn."""

    conversations: Conversations
    agent: str
    caller: Caller
    state: dict[str, Any] | None = None
    tools: list[str] = field(default_factory=list)
    end: End | None = None

    def turn(self, text: str, request_id: str | None = None) -> AsyncGenerator[TurnEvent, None]:
        return self.conversations.take_turn(self.agent, self.caller, text, request_id)

    async def says(self, *texts: str, request_id: str | None = None) -> End:
        """Returns the end of the last turn."""
        for text in texts:
            *events, end = [event async for event in self.turn(text, request_id)]
        assert isinstance(end, End)
        self.tools = [event.name for event in events if isinstance(event, ToolCall)]
        self.state = next((event.value for event in events if isinstance(event, State)), None)
        self.end = end
        return end

    def expect(
        self,
        reply: str = "",
        tools: list[str] | None = None,
        state: dict[str, Any] | None = None,
        model_calls: int | None = None,
    ) -> None:
        """The reply contains those words, just those tools ran, and the state has those values."""
        assert self.end, "nothing has been said yet"
        assert reply in self.end.reply, f"expected {reply!r} in the reply {self.end.reply!r}"
        assert tools in (None, self.tools), f"expected the tools {tools}, but {self.tools} ran"
        for key, value in (state or {}).items():
            found = (self.state or {}).get(key)
            assert found == value, f"expected {key} to be {value!r}, but it is {found!r}"
        calls = self.end.model_calls
        assert model_calls in (None, calls), f"expected {model_calls} model calls, not {calls}"


@asynccontextmanager
async def trial(agent: str | Path) -> AsyncIterator[tuple[User, ScriptedModel]]:
    """A user of the agent in that folder, and the model behind it, on a throwaway database."""
    with tempfile.TemporaryDirectory() as data, closing(ScriptedModel()) as model:
        # Every setting that could reach a real service is given here.
        given: dict[str, Any] = {
            "data_dir": data,
            "database_url": None,
            "redis_url": None,
            "agent_base_url": None,
        }
        settings = Settings(**given, LITELLM_API_KEY=None, **model.environment)  # type: ignore[call-arg,arg-type]
        async with opened(Runtime(settings), Path(agent), built_in=False) as conversations:
            catalogue = conversations.catalogue
            assert not catalogue.broken, f"the agent did not load: {catalogue.broken}"
            name = list(catalogue)[-1].name
            assert name != "llm", f"there is no agent in {agent}"
            conversation = await conversations.records.conversation("test", uuid.uuid4().hex)
            yield User(conversations, name, Caller(conversation.id, "test")), model
