"""Turns sent to an agents service, so that speech and agents can scale apart."""

import json
from collections.abc import AsyncGenerator, Callable
from dataclasses import asdict
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import BaseModel, Field

from app.conversation.brief import Brief
from app.conversation.events import End, Paced, State, Text, Timing, ToolCall, Traced, TurnEvent
from app.errors import MaatuError, ModelFailed
from app.kit.apologies import apology
from app.kit.turn import Caller
from app.settings import Settings

PATH = "/v1/relayed_turns"

_KINDS: dict[str, Callable[..., TurnEvent]] = {
    kind.__name__: kind for kind in (Text, ToolCall, State, Paced)
}
_STATE_FIELDS = ("state", "warehouse_state", "chess_state")


class RelayedTurn(BaseModel):
    agent: str
    text: str
    conversation: str = Field(pattern=r"^[0-9a-f]{32}$")
    person: str = Field(pattern=r"^[ -~]{1,80}$")
    client: str = Field(default="", max_length=64)
    language: str = "en"
    is_spoken: bool = False
    is_aloud: bool = False
    interrupts: bool = False
    rivals: tuple[str, ...] = Field(default=(), max_length=16)
    corrects: str | None = Field(default=None, pattern=r"^[0-9a-f]{32}$")
    has_panel: bool = True
    brief: Brief | None = None


def as_line(event: TurnEvent) -> str:
    fields: dict[str, Any]
    if isinstance(event, Traced):
        fields = {"agent": event.agent, "lines": event.lines}
    elif isinstance(event, End):
        error = event.error and [str(event.error), event.error.code, event.error.status]
        fields = {"agent": event.agent, "reply": event.reply, "model_calls": event.model_calls}
        fields["error"] = error
    else:
        fields = asdict(event)
    return json.dumps({"kind": type(event).__name__, **fields}, default=str) + "\n"


def _from_line(line: str) -> TurnEvent:
    fields = json.loads(line)
    kind = fields.pop("kind")
    if kind == "Traced":
        return Traced(fields["agent"], None, fields["lines"])
    if kind != "End":
        return _KINDS[kind](**fields)
    if told := fields["error"]:
        fields["error"] = MaatuError(*told[:2])
        fields["error"].status = told[2]
    return End(**fields)


class Relay:
    def __init__(self, base: str, settings: Settings, longest_turn_s: float) -> None:
        key = {"X-API-Key": settings.api_key.get_secret_value()} if settings.api_key else {}
        timeout = httpx.Timeout(longest_turn_s, connect=5)
        limits = httpx.Limits(max_connections=1000)
        self._client = httpx.AsyncClient(base_url=base, headers=key, timeout=timeout, limits=limits)

    async def turn(
        self,
        agent: str,
        caller: Caller,
        text: str,
        request_id: str,
        timing: Timing,
        brief: Brief | None,
    ) -> AsyncGenerator[TurnEvent, None]:
        if timing.before_tools:  # the service cannot be held back later
            await timing.before_tools()
        asked = RelayedTurn(
            agent=agent,
            text=text,
            conversation=caller.conversation,
            person=caller.person,
            client=caller.client,
            language=caller.language.code,
            is_spoken=timing.is_spoken,
            is_aloud=timing.is_aloud,
            interrupts=timing.interrupts,
            corrects=timing.corrects,
            rivals=timing.rivals,
            has_panel=caller.has_panel,
            brief=brief,
        )
        headers = {"X-Request-ID": request_id, "X-Timezone": str(caller.timezone or "")}
        try:
            body = asked.model_dump(mode="json", exclude_none=True)
            sending = self._client.stream("POST", PATH, json=body, headers=headers)
            async with sending as response:
                if response.status_code != httpx.codes.NOT_FOUND:
                    async for line in response.raise_for_status().aiter_lines():
                        yield _from_line(line)
                    return
            for event in await self._by_the_public_route(asked, headers):
                yield event
        except (httpx.HTTPError, ValueError, KeyError) as cause:
            error = ModelFailed(f"The agents service failed ({type(cause).__name__}).")
            words, is_english = apology(error, caller.language.code)
            yield Text(agent, words, is_english, is_finished=True)
            yield End(agent, words, 0, error)

    async def is_reachable(self) -> bool:
        try:
            return (await self._client.get("/health", timeout=2)).is_success
        except httpx.HTTPError:
            return False

    async def close(self) -> None:
        await self._client.aclose()

    async def _by_the_public_route(
        self, asked: RelayedTurn, headers: dict[str, str]
    ) -> list[TurnEvent]:
        """For a service that has only that: it cannot stream, and keeps the state to itself."""
        body = {"session_id": asked.conversation, "message": asked.text}
        path = f"/v1/agents/{quote(asked.agent, safe='')}/chat"
        answer = (
            (await self._client.post(path, json=body, headers=headers)).raise_for_status().json()
        )
        agent, reply = answer.get("agent", asked.agent), answer["reply"]
        states = [
            State(agent, field, answer[field]) for field in _STATE_FIELDS if answer.get(field)
        ]
        end = End(agent, reply, answer.get("model_calls", 0))
        return [Text(agent, reply, is_finished=True), *states, end]
