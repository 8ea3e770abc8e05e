"""Typed conversations in this process, with the language model down."""

import logging
import os
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from app.conversation.opening import opened
from app.kit import Caller
from app.kit.runtime import Runtime
from app.language.languages import find_language
from app.settings import Settings
from app.testing import ScriptedModel, User
from app.testing.model import Refusal

Meet = Callable[..., Awaitable[User]]


def take_down(model: ScriptedModel) -> None:
    model.reset()
    model.manners = lambda _request: Refusal(400, "It is down.")


@asynccontextmanager
async def talking(
    data: Path, agents: Path | None = None
) -> AsyncIterator[tuple[Meet, ScriptedModel]]:
    """`await meet(agent, language)` is a stranger in a new conversation."""
    logging.disable(logging.ERROR)
    os.environ["MAATU_TRAVEL_GUIDE"] = "off"  # so that no "yes" reaches Wikivoyage
    with closing(ScriptedModel()) as model:
        take_down(model)
        given: dict[str, Any] = {"data_dir": data, "database_url": None, "rate_limit": "off"}
        async with opened(Runtime(Settings(**given, **model.environment)), agents) as conversations:  # type: ignore[arg-type]

            async def meet(agent: str, language: str = "en") -> User:
                person = uuid.uuid4().hex
                conversation = await conversations.records.conversation(person, None)
                caller = Caller(conversation.id, person, language=find_language(language))
                return User(conversations, agent, caller)

            yield meet, model
    logging.disable(logging.NOTSET)
