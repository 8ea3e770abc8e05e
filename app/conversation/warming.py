"""Rehearses the agents at start, so that no user pays for a first run."""

import asyncio
from functools import partial

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.apps import App
from google.adk.models import LlmRequest, LlmResponse
from google.adk.plugins import BasePlugin
from google.adk.runners import InMemoryRunner

from app.conversation.catalogue import Catalogue
from app.kit.model import Model
from app.kit.runtime import runtime
from app.llm.messages import message
from app.specs.agent import SpecAgent


class _PromptCatcher(BasePlugin):
    """Answers in the model's place, before any reflex or tool can run."""

    def __init__(self) -> None:
        super().__init__("prompt_catcher")
        self.request: LlmRequest | None = None

    async def before_model_callback(
        self, *, callback_context: CallbackContext, llm_request: LlmRequest
    ) -> LlmResponse:
        self.request = llm_request
        return LlmResponse(content=message("model", "Hello."))


def _is_spec(root: LlmAgent) -> bool:
    """Its turn begins with a model call and a write of its own, which no rehearsal may make."""
    return isinstance(root, SpecAgent)


async def learn(catalogue: Catalogue) -> None:
    for agent in catalogue:
        if understanding := agent.profile.understanding:
            await asyncio.to_thread(understanding.warm)
        if agent.profile.warm:
            await agent.profile.warm()


async def rehearse(catalogue: Catalogue) -> list[tuple[Model, LlmRequest]]:
    """Greet each kit agent in a throwaway session. Returns their prompts."""
    prompts = []
    for agent in catalogue:
        root = agent.app.root_agent
        if isinstance(root, LlmAgent) and isinstance(root.model, Model) and not _is_spec(root):
            catcher = _PromptCatcher()
            app = App(name=agent.name, root_agent=root, plugins=[catcher])
            await InMemoryRunner(app=app).run_debug("Hello", quiet=True)
            if catcher.request:
                prompts.append((root.model, catcher.request))
    return prompts


def prime(prompts: list[tuple[Model, LlmRequest]]) -> None:
    """In the background. Which tools it is shown depends on the words, so only chat is primed."""

    async def read(chats: list[tuple[Model, LlmRequest]]) -> None:
        while chats:
            model, request = chats.pop(0)
            await model.prime(request)

    chats = [prompt for prompt in prompts if not prompt[1].tools_dict]
    runtime().endpoint.background.start("prime", partial(read, chats))
