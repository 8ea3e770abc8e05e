"""Puts an agent's understanding before its model, and holds the model to the same policy."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.agents.context import Context
from google.adk.models import LlmRequest, LlmResponse
from google.adk.tools import BaseTool, FunctionTool
from google.adk.tools.tool_confirmation import ToolConfirmation
from google.genai import types
from pydantic import TypeAdapter

from app.errors import Busy, ModelFailed
from app.kit.agenda import Agenda
from app.kit.runtime import runtime
from app.kit.tools import SAY, SIGNATURE, Call, Result
from app.kit.turn import turn_of
from app.kit.understanding import Understanding, giving_up, kept, message_of
from app.kit.words import Words
from app.llm.messages import offer_only, text_of
from app.understanding.common import is_a_claim
from app.understanding.decisions import Decision
from app.understanding.examples import NONE
from app.understanding.exchange import Request
from app.understanding.grounding import grounded
from app.understanding.policy import Deliberation
from app.understanding.signatures import Signature, hints_of

_TOOLS_SHOWN_TO_THE_EMBEDDED_MODEL = 3
# Under this chance, the embedded model's choice of a tool is taken for no more than a guess.
_PLAUSIBLE = 0.15
# So is any model's under this one, if none of its arguments was said.
_CONCEIVABLE = 0.02
_EVENTS_REMEMBERED = 16
_LONGEST_FACTS = 400


@dataclass
class _Running:
    agenda: Agenda
    reading: Deliberation
    decision: Decision
    results: list[Result] = field(default_factory=list)
    """Those that the model is to word."""


class Callbacks:
    def __init__(self, understanding: Understanding, fallback: Call | None = None) -> None:
        self.understanding = understanding
        self._fallback = fallback

    def attach_to(self, agent: LlmAgent) -> None:
        """After the agent's own callbacks, which may guard it."""
        for name, ours in (
            ("before_model_callback", self.before_model),
            ("after_model_callback", self.after_model),
            ("on_model_error_callback", self.on_model_error),
            ("before_tool_callback", self.before_tool),
        ):
            own = getattr(agent, name) or []
            setattr(agent, name, [*(own if isinstance(own, list) else [own]), ours])

    async def before_model(
        self, callback_context: Context, llm_request: LlmRequest
    ) -> LlmResponse | None:
        turn = turn_of(callback_context)
        if (running := turn.memo.get(self)) is not None:
            return await self._after_tools(running, llm_request)
        agenda, reading, decision = await self.understanding.begin(callback_context)
        turn.memo[self] = running = _Running(agenda, reading, decision)
        if decision.is_understood:
            return await self._following(running, decision)
        if runtime().endpoint.embedded:
            usable = {one for one in reading.reader.tools if reading.situation.leaning.get(one, 1)}
            tools = [one for one in reading.candidates if one.name in usable]
            untaught = usable - {one.name for one in tools}
            is_hopeless = self._fallback and not (tools and tools[0].chance >= _PLAUSIBLE)
            if reading.question or decision.guess or is_hopeless:  # it would be slow, and no wiser
                return await self._without_a_model(running)
            offer_only(
                [*(one.name for one in tools[:_TOOLS_SHOWN_TO_THE_EMBEDDED_MODEL]), *untaught],
                llm_request,
            )
        admission = agenda.words.reply(turn, "nothing_more" if agenda.exchange.done else "not_done")
        code = turn.caller.language.code
        turn.vet = lambda sentence: (
            admission if is_a_claim(reading.learner, sentence, code) else None
        )
        return None

    async def after_model(
        self, callback_context: Context, llm_response: LlmResponse
    ) -> LlmResponse | None:
        running: _Running | None = turn_of(callback_context).memo.get(self)
        if running is None or llm_response.partial or llm_response.custom_metadata:
            return None
        if llm_response.error_code and not llm_response.get_function_calls():
            return await self._after_a_failure(running)
        if llm_response.get_function_calls():
            return await self._proposed(running, callback_context, llm_response)
        if self._fallback and not running.results:
            return await self._without_a_model(running)
        agenda, question = running.agenda, running.reading.question
        agenda.said.append(text_of(llm_response.content))
        if running.results:
            request = await agenda.advance()
        else:
            agenda.said += [question.words] if question else []
            request = None
        return LlmResponse(
            content=message_of(agenda, request)["content"], custom_metadata=kept(agenda)
        )

    async def on_model_error(
        self, callback_context: Context, llm_request: LlmRequest, error: Exception
    ) -> LlmResponse | None:
        running = turn_of(callback_context).memo.get(self)
        return (
            await self._after_a_failure(running)
            if running and isinstance(error, ModelFailed | Busy)
            else None
        )

    def before_tool(
        self, tool: BaseTool, args: dict[str, Any], tool_context: Context
    ) -> Result | None:
        """Every call has come through the agenda, so any that needed a yes has had it."""
        if tool.name in self.understanding.signatures:
            tool_context.tool_confirmation = ToolConfirmation(confirmed=True)
        if isinstance(tool, FunctionTool) and not hasattr(tool.func, SIGNATURE):
            for name, hint in hints_of(tool.func).items():  # ADK leaves dates and enums as text
                try:
                    args.update(
                        {name: TypeAdapter(hint).validate_python(args[name])}
                        if name in args
                        else {}
                    )
                except ValueError:
                    return {"error": f"{name} has no value of its type"}
        return None

    async def _following(self, running: _Running, decision: Decision) -> LlmResponse:
        request = await running.agenda.follow(decision, running.reading.situation.question)
        return LlmResponse(**message_of(running.agenda, request))

    async def _after_tools(self, running: _Running, llm_request: LlmRequest) -> LlmResponse | None:
        last = (llm_request.contents and llm_request.contents[-1].parts) or []
        results = [part.function_response.response or {} for part in last if part.function_response]
        agenda, agenda.turn.vet = running.agenda, None
        request = None
        for result in results:
            if isinstance(result.get("result"), str) and len(result) == 1:  # a plain tool's string
                result = {SAY: result["result"]}
            if not result.get(SAY):
                running.results.append(result)
            request = await agenda.take(result) if result.get(SAY) else None
        if not results or (running.results and not request):
            if results and results[-1] is running.results[-1] and agenda.exchange.waiting:
                request = await agenda.advance()
            if not request:
                agenda.said = agenda.said[:-1] if agenda.exchange.question else agenda.said
                return None
        return LlmResponse(**message_of(agenda, request))

    async def _proposed(
        self, running: _Running, context: Context, response: LlmResponse
    ) -> LlmResponse | None:
        reading, agenda, calls = running.reading, running.agenda, response.get_function_calls()
        if not all(call.name in reading.reader.tools for call in calls):
            return None  # a transfer, or a tool of a toolset, which keeps to ADK's own rules
        is_capable, earlier = not runtime().endpoint.embedded, _recently_said(context)
        chances = (
            {one.name: one.chance for one in reading.candidates}
            if reading.candidates[0].name != NONE or len(reading.candidates) > 1
            else {}
        )
        requests = []
        for call in calls:
            name = call.name or ""
            arguments = await asyncio.to_thread(
                grounded, reading, name, call.args or {}, earlier, is_capable
            )
            tool = reading.reader.tools[name]
            least = (
                _PLAUSIBLE if not is_capable else _CONCEIVABLE * bool(tool.slots and not arguments)
            )
            is_guess = chances.get(name, 1) < least and not tool.only_reads
            if reading.situation.leaning.get(name, 1) and not reading.forbids(name):
                requests.append(Request(tool=name, arguments=arguments, needs_yes=is_guess))
        agenda.turn.notes += [
            ("arguments", f"{one.tool} {json.dumps(one.arguments, ensure_ascii=False)}")
            for one in requests
        ]
        if not requests:
            return await self._without_a_model(running)
        if running.results:
            decision = Decision("the model", [*requests, *agenda.exchange.waiting])
        else:
            decision = reading.adopting(requests, "the model")
        running.results.clear()
        answer = await self._following(running, decision)
        assert answer.content is not None and response.content is not None  # noqa: PT018
        # A provider wants its own reasoning, id and signature back with the call.
        for part, theirs in zip(
            _calls_in(answer.content), _calls_in(response.content), strict=False
        ):
            assert part.function_call is not None and theirs.function_call is not None  # noqa: PT018
            part.thought_signature, part.function_call.id = (
                theirs.thought_signature,
                theirs.function_call.id,
            )
            answer.content.parts = [
                *(one for one in response.content.parts or [] if one.thought),
                *(answer.content.parts or []),
            ]
        return answer

    async def _after_a_failure(self, running: _Running) -> LlmResponse | None:
        """With nothing to fall back on, the failure is the answer."""
        agenda = running.agenda
        if not running.results:
            has_a_way = (
                running.decision.guess
                or running.reading.question
                or any(agenda.said)
                or self._fallback
            )
            return await self._without_a_model(running) if has_a_way else None
        for result in running.results:
            facts = ", ".join(
                f"{name.replace('_', ' ')} {value}"
                for name, value in result.items()
                if value is not None
            )
            key = (
                "failed"
                if "error" in result or result.get("status") == "error"
                else "returned"
                if facts
                else "finished"
            )
            agenda.said.append(agenda.words.reply(agenda.turn, key, facts=facts[:_LONGEST_FACTS]))
        running.results.clear()
        return LlmResponse(**message_of(agenda, await agenda.advance()))

    async def _without_a_model(self, running: _Running) -> LlmResponse:
        decision = running.decision
        if self._fallback and not decision.guess and not decision.waiting:
            request = Request(tool=self._fallback.name, arguments=self._fallback.arguments)
            return await self._following(running, Decision(decision.why, [request]))
        return await self._following(running, giving_up(decision))


class _Plain(Understanding):
    """For an agent that knows nothing of the kit."""

    def __init__(self, agent: LlmAgent, words: Words) -> None:
        wrapped = (
            FunctionTool(one) if callable(one) and not isinstance(one, BaseTool) else one
            for one in agent.tools
        )
        self._tools = {one.name: one for one in wrapped if isinstance(one, FunctionTool)}
        super().__init__(
            [
                one.func if hasattr(one.func, SIGNATURE) else Signature.of(one.func)
                for one in self._tools.values()
            ],
            words,
        )

    async def read_back(self, context: Context, request: Request) -> str | bool:
        tool = self._tools.get(request.tool)
        needs_yes = tool is not None and await tool.check_require_confirmation(
            request.arguments, context
        )
        return needs_yes or await super().read_back(context, request)


def understanding_of(agent: LlmAgent) -> Understanding:
    """That of a `voice_agent` with `words`. Raises `LookupError` for any other."""
    for callback in agent.canonical_before_model_callbacks:
        if isinstance(owner := getattr(callback, "__self__", None), Callbacks):
            return owner.understanding
    raise LookupError(f"{agent.name} has no examples")


def given_understanding(agent: object, words: Words) -> Understanding | None:
    """The agent's own; or, if its folder has examples and it has none yet, one that it is given."""
    if not isinstance(agent, LlmAgent):
        return None
    with suppress(LookupError):
        return understanding_of(agent)
    if not (agent.tools and words.locales.languages("examples")):
        return None
    (callbacks := Callbacks(_Plain(agent, words))).attach_to(agent)
    return callbacks.understanding


def _calls_in(content: types.Content) -> list[types.Part]:
    return [part for part in content.parts or [] if part.function_call]


def _recently_said(context: Context) -> list[str]:
    """By the user, and by tools. What a model said is no ground for anything."""
    said = []
    for event in context.session.events[-_EVENTS_REMEMBERED:]:
        said += [text_of(event.content)] if event.author == "user" else []
        said += [
            json.dumps(one.response, ensure_ascii=False, default=str)
            for one in event.get_function_responses()
        ]
    return said
