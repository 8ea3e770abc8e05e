"""The kit's callbacks, where code speaks unless there is a capable model."""

from dataclasses import replace

from google.adk.agents.context import Context
from google.adk.models import LlmRequest, LlmResponse

from app import kit
from app.kit.callbacks import Callbacks, _Running
from app.kit.understanding import giving_up, message_of
from app.specs.filling import SpecAgenda
from app.specs.shape import Spec
from app.specs.wording import SpecWords
from app.understanding.decisions import Decision


def has_capable_model(spec: Spec) -> bool:
    return bool(spec.model) or not kit.uses_embedded_model()


class SpecCallbacks(Callbacks):
    async def before_model(
        self, callback_context: Context, llm_request: LlmRequest
    ) -> LlmResponse | None:
        contents = llm_request.contents
        while len(contents) > 1 and contents[-1].role == "model":
            contents.pop()  # words said verbatim, which it must not try to continue
        if answer := await super().before_model(callback_context, llm_request):
            return answer
        running = kit.turn_of(callback_context).memo[self]
        if has_capable_model(_agenda(running).sessions.spec):
            return None
        return await self._without_a_model(running)  # the embedded one invents facts

    async def _proposed(
        self, running: _Running, context: Context, response: LlmResponse
    ) -> LlmResponse | None:
        _agenda(running).is_the_models = True
        try:
            return await super()._proposed(running, context, response)
        finally:
            _agenda(running).is_the_models = False

    async def _after_a_failure(self, running: _Running) -> LlmResponse | None:
        return await self._without_a_model(running)

    async def _without_a_model(self, running: _Running) -> LlmResponse:
        agenda, decision = _agenda(running), running.decision
        assert isinstance(agenda.words, SpecWords)
        if running.results:
            calls = agenda.calls[-len(running.results) :]
            for tool, result in zip(calls, running.results, strict=False):
                if "error" in result:
                    agenda.said.append(agenda.words.reply(agenda.turn, "failed"))
                elif agenda.forms.all[tool].tool:
                    agenda.said.append(agenda.words.result(agenda.turn, tool, result))
                elif result.get("status") == "cancelled":
                    agenda.said.append(agenda.words.reply(agenda.turn, "dropped"))
            running.results.clear()
            return LlmResponse(**message_of(agenda, await agenda.advance()))
        guess, question = decision.guess, running.reading.question
        if guess and not guess[0].needs_yes:
            decision = Decision("a guess", guess)
        elif question and guess and guess[0].tool == question.tool:
            decision = giving_up(replace(decision, guess=[]))
        elif question or guess:
            decision = giving_up(decision)
        else:  # the flow knows what comes next
            is_opening = not running.reading.exchange.last_reply
            decision = Decision(decision.why, [], [] if is_opening else [("not_understood", {})])
        return await self._following(running, decision)


def _agenda(running: _Running) -> SpecAgenda:
    assert isinstance(running.agenda, SpecAgenda)
    return running.agenda
