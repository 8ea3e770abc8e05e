"""What the routes have to work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.accounts.keys import ApiKey
from app.accounts.register import Register
from app.conversation.turn import Conversations
from app.errors import NotFound
from app.kit.runtime import Runtime
from app.speech.engines import SpeechEngines
from app.web.realtime.switchboard import Switchboard

NO_VOICE = "This server was started with --no-voice, so it takes only text."


@dataclass(frozen=True)
class Services:
    runtime: Runtime
    conversations: Conversations
    speech_engines: SpeechEngines | None
    key: ApiKey
    register: Register
    switchboard: Switchboard

    @property
    def speech(self) -> SpeechEngines:
        if self.speech_engines is None:
            raise NotFound(NO_VOICE)
        return self.speech_engines


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Using = Annotated[Services, Depends(services_of)]
