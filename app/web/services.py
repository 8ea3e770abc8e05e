"""What the routes have to work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.accounts.keys import ApiKey
from app.accounts.register import Register
from app.conversation.turn import Conversations
from app.kit.runtime import Runtime
from app.speech.engines import SpeechEngines


@dataclass(frozen=True)
class Services:
    runtime: Runtime
    conversations: Conversations
    speech: SpeechEngines
    key: ApiKey
    register: Register


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Using = Annotated[Services, Depends(services_of)]
