"""Wires the parts together into one ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from app import __version__
from app.accounts.keys import ApiKey
from app.accounts.register import Register
from app.conversation.expiry import keep_expiring
from app.conversation.opening import opened
from app.conversation.turn import Conversations
from app.conversation.warming import learn, prime, rehearse
from app.errors import StartupError
from app.kit.meaning import warm_examples
from app.kit.runtime import Runtime
from app.models.embedded import EmbeddedModel
from app.resources import locate
from app.settings import Settings
from app.speech.engines import SpeechEngines
from app.tasks import stop
from app.web import auth, chat, health, history, pages, projects, relayed, visitors
from app.web.callers import identify
from app.web.envelope import Envelope
from app.web.errors import ErrorBody, handle_errors
from app.web.guard import Guard
from app.web.phone import stream, webhook
from app.web.phone.words import wishes
from app.web.realtime import socket
from app.web.realtime.switchboard import Switchboard
from app.web.services import Services


@asynccontextmanager
async def warm_app(
    settings: Settings,
    embedded: EmbeddedModel | None = None,
    agents: Path | None = None,
    has_voice: bool = True,
) -> AsyncIterator[FastAPI]:
    """The application, with the database migrated and every model loaded and warm."""
    runtime = Runtime(settings, embedded)
    async with opened(runtime, agents) as conversations, AsyncExitStack() as running:
        for name in settings.public_agents:
            if name not in conversations.catalogue and name not in conversations.catalogue.broken:
                raise StartupError(f"MAATU_PUBLIC_AGENTS: there is no agent called {name}")
        speech, _ = await asyncio.gather(
            asyncio.to_thread(lambda: SpeechEngines(settings) if has_voice else None),
            asyncio.sleep(0) if conversations.relay else _warm_agents(runtime, conversations),
        )
        if speech:
            running.push_async_callback(speech.close)
        if speech and settings.twilio_auth_token:
            await asyncio.to_thread(lambda: wishes(runtime.learner(), "en"))
        if settings.keep_days:
            expiring = asyncio.create_task(keep_expiring(conversations, settings.keep_days))
            running.push_async_callback(stop, expiring)
        key, register = ApiKey(settings.api_key), Register(runtime.database)
        switchboard = Switchboard(settings.max_voice_calls)
        yield _application(Services(runtime, conversations, speech, key, register, switchboard))


async def _warm_agents(runtime: Runtime, conversations: Conversations) -> None:
    await runtime.endpoint.warm()
    await warm_examples()
    await learn(conversations.catalogue)
    prompts = await rehearse(conversations.catalogue)
    if runtime.endpoint.embedded:
        await asyncio.to_thread(runtime.endpoint.embedded.address)
        prime(prompts)


def _application(services: Services) -> FastAPI:
    settings = services.runtime.settings
    errors = {"model": ErrorBody, "description": "An error that names its cause"}
    app = FastAPI(
        title="Maatu",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": errors, "5XX": errors},
    )
    app.state.services = services
    app.state.identify = identify
    handle_errors(app)

    for part in (chat, history, auth, socket, visitors, webhook, stream, health, pages, projects):
        app.include_router(part.router)
    if not services.speech_engines:
        app.include_router(relayed.router)
    app.mount("/static", pages.FreshFiles(directory=locate("static")))
    for agent in services.conversations.catalogue:
        for routes in filter(None, (agent.profile.routes, agent.profile.open_routes)):
            app.include_router(routes, tags=[agent.name])
        for page in agent.profile.pages:
            app.add_api_route(page.path, pages.agent_page(agent, page), include_in_schema=False)
        if agent.folder and (static := agent.folder / "static").is_dir():
            app.mount(f"/agents/{agent.name}/static", pages.FreshFiles(directory=static))

    # The last one added is the first to see a request.
    app.add_middleware(Guard, services=services)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_credentials="*" not in settings.allowed_origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["X-Request-ID", "Retry-After"],
    )
    app.add_middleware(Envelope)
    return app
