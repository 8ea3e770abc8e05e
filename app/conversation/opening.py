"""The agents and their services, ready for turns, with or without a server around them."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from app.conversation.catalogue import Catalogue
from app.conversation.records import Records
from app.conversation.relay import Relay
from app.conversation.turn import LONGEST_TURN_S, Conversations
from app.kit.runtime import Runtime, install


@asynccontextmanager
async def opened(
    runtime: Runtime, more_agents: Path | None = None, built_in: bool = True
) -> AsyncIterator[Conversations]:
    install(runtime)
    async with AsyncExitStack() as running:
        running.push_async_callback(runtime.database.close)
        running.push_async_callback(runtime.endpoint.background.close)
        await runtime.database.open()
        runtime.team = catalogue = Catalogue.discover(runtime.database, more_agents, built_in)
        for agent in catalogue:
            if agent.profile.lifespan:
                await running.enter_async_context(agent.profile.lifespan())
        relay = None
        if base := runtime.settings.agent_base_url:
            relay = Relay(base, runtime.settings, LONGEST_TURN_S)
            running.push_async_callback(relay.close)
        if runtime.database.peers:
            await runtime.database.peers.listen()
        yield Conversations(catalogue, Records(runtime.database), relay)
