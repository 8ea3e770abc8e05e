"""Draft, judge, revise: the loop of a dynamic `Workflow` whose inner agents are not heard."""

import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.agents.context import Context
from google.adk.events import Event
from google.adk.models import LlmRequest
from pydantic import BaseModel

from app.errors import ModelFailed
from app.kit.consulting import uses_embedded_model
from app.kit.model import Model
from app.kit.turn import PROGRESS, worded_in
from app.llm.messages import message

MOST_ROUNDS = 3

_LONGEST_VERSION = 20_000
_ATTEMPTS = 2

logger = logging.getLogger(__name__)


class Critique(BaseModel):
    approved: bool
    findings: list[str] = []
    score: float | None = None


class Version(BaseModel):
    text: str
    critique: Critique | None = None


def best_of(versions: list[Version]) -> Version | None:
    """An approved one, else the best scored, else the latest."""

    def merit(version: Version) -> tuple[bool, float]:
        critique = version.critique
        return (critique.approved, critique.score or 0) if critique else (False, 0)

    return max(reversed(versions), key=merit, default=None)


def progress(words: str, code: str = "en") -> Event:
    """Spoken at once, and the agent's state is pushed with it."""
    return Event(
        content=message("model", words), custom_metadata=worded_in(code) | {PROGRESS: "yes"}
    )


def inner_agent(
    name: str, instruction: str, most_tokens: int, shape: type[BaseModel] | None = None
) -> LlmAgent:
    """List it in the profile's `unheard`. `most_tokens` binds only the embedded model."""

    def cap(callback_context: CallbackContext, llm_request: LlmRequest) -> None:
        if uses_embedded_model():
            llm_request.config.max_output_tokens = most_tokens

    return LlmAgent(
        name=name,
        instruction=lambda _context: instruction,
        model=Model(is_heard=False),
        output_schema=shape,
        before_model_callback=cap,
    )


async def answer_of(ctx: Context, agent: LlmAgent, text: str) -> Any:
    """Its text, or the fields of its shape. A malformed answer is retried once."""
    for _attempt in range(_ATTEMPTS if agent.output_schema else 1):
        try:
            if answer := await ctx.run_node(agent, text):
                return answer[:_LONGEST_VERSION] if isinstance(answer, str) else answer
        except Exception as error:  # ADK wraps whatever failed in errors of its own
            logger.warning("%s failed: %s", agent.name, type(error).__name__)
    raise ModelFailed("The language model gave no answer that could be used.")


@dataclass
class Refinement:
    write: Callable[[Version | None], Awaitable[str]]
    """The first version, or a revision of one that was not approved."""
    judge: Callable[[str], Awaitable[Critique]]
    keep: Callable[[list[Version]], Awaitable[None]]
    """Called after every step, so that an interruption or a failure loses nothing."""
    versions: list[Version] = field(default_factory=list)
    has_failed: bool = False

    async def rounds(
        self, checking: str, revising: str, code: str = "en"
    ) -> AsyncGenerator[Event, None]:
        """Yields those words as progress. It ends at an approval, a failure or the last round."""
        try:
            for number in range(1, MOST_ROUNDS + 1):
                version = Version(
                    text=await self.write(self.versions[-1] if self.versions else None)
                )
                self.versions.append(version)
                await self.keep(self.versions)
                yield progress(checking.format(number=number), code)
                version.critique = await self.judge(version.text)
                await self.keep(self.versions)
                if version.critique.approved or number == MOST_ROUNDS:
                    return
                yield progress(revising, code)
        except ModelFailed:
            self.has_failed = True
