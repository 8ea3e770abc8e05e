"""Understand first, generate last: an ADK agent whose readers run before its model."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cached_property

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool
from google.genai import types

from app.kit.callbacks import Callbacks
from app.kit.model import Model
from app.kit.reflex import Reflex, before_model, falling_back_on
from app.kit.tools import Call, Tool
from app.kit.turn import Turn
from app.kit.understanding import Grammar, Understanding
from app.kit.words import Words
from app.understanding.exchange import Situation


class _DeclaredOnce(FunctionTool):
    """ADK copies every tool's schema at each step, though most turns never reach a model."""

    @cached_property
    def _declared(self) -> types.FunctionDeclaration | None:
        return super()._get_declaration()

    def _get_declaration(self) -> types.FunctionDeclaration | None:
        return self._declared.model_copy() if self._declared else None


def voice_agent(
    name: str,
    *,
    description: str,
    instruction: str,
    tools: Sequence[Tool] = (),
    words: Words | None = None,
    grammar: Grammar | None = None,
    situation: Callable[[Turn], Awaitable[Situation]] | None = None,
    acts: Mapping[str, Tool] | None = None,
    fallback: Call | None = None,
    undo: Tool | None = None,
    reflex: Reflex | None = None,
) -> LlmAgent:
    """An ordinary `LlmAgent` on Maatu's model, which understands by the examples in `words`.

    `grammar` reads first, and returns calls, a reply or None. `acts` names the tools that answer
    such as "cancel"; `undo` is the one that takes the last effect back. With `fallback`, the model
    may only choose tools: in place of its own words, that call is made.
    `reflex` is the grammar of an agent that has no `words`, and is asked only in English.
    """
    acts = {**({"undo": undo} if undo else {}), **(acts or {})}
    tools = list(dict.fromkeys([*tools, *acts.values()]))
    agent = LlmAgent(
        name=name,
        description=description,
        instruction=lambda _context: instruction,  # as a function, so that braces stay text
        model=Model(tools_only=fallback is not None),
        tools=[*map(_DeclaredOnce, tools)] if words else [*tools],
    )
    if words:
        understanding = Understanding(
            tools, words, grammar=grammar or reflex, situation=situation, acts=acts
        )
        Callbacks(understanding, fallback).attach_to(agent)
    else:
        agent.before_model_callback = before_model(reflex, undo)
        agent.after_model_callback = falling_back_on(fallback)
    return agent
