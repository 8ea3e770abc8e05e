"""A model may tell of a deed or a finding only when the tool that it is about has succeeded."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import cache, partial

from google.adk.models import LlmRequest, LlmResponse

from app import kit
from app.kit.runtime import runtime
from app.kit.turn import active_turn
from app.specs.forms import Form, Forms
from app.specs.sitting import Sitting, Sittings
from app.specs.wording import SpecWords, phrases, purpose_of
from app.understanding.classifier import Classifier
from app.understanding.common import is_a_claim, shared_examples
from app.understanding.learner import Learner

_SURE_OF_A_FINDING = 0.6
# In doubt, a claim is about the final tool, and a finding about a step before it.
_FOR_A_CLAIM, _FOR_A_FINDING = -0.2, 0.1


class HonestModel(kit.Model):
    sittings: Sittings
    forms: Forms
    words: SpecWords

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        vet = None
        if turn := active_turn.get():
            vet = partial(self._vet, turn, await self.sittings.load(turn.caller))
        model = kit.Model(other=self.other, vet=vet)
        async with aclosing(model.generate_content_async(llm_request, stream)) as responses:
            async for response in responses:
                yield response

    def _vet(self, turn: kit.Turn, sitting: Sitting, sentence: str) -> str | None:
        if sentence.rstrip().endswith("?"):
            return None
        learner, code = runtime().learner(), turn.caller.language.code
        tools = [form for form in self.forms.all.values() if form.tool]
        best = learner.rank(_findings(learner, code), sentence)[0]
        is_a_finding = best.label == "finding" and best.chance >= _SURE_OF_A_FINDING
        if not (is_a_finding or is_a_claim(learner, sentence, code)):
            return None
        leaning = _FOR_A_FINDING if is_a_finding else _FOR_A_CLAIM
        tools = [one for one in tools if is_a_finding or not one.signature.only_reads]
        if tools and _has_succeeded(sitting, _nearest(learner, sentence, tools, leaning)):
            return None
        return self.words.reply(turn, "not_checked" if is_a_finding else "not_done")


@cache
def _findings(learner: Learner, code: str) -> Classifier:
    return learner.fit(shared_examples(code, "claims") | {"finding": list(phrases("findings"))})


def _nearest(learner: Learner, sentence: str, tools: list[Form], leaning: float) -> Form:
    """`leaning` is added to the likeness of the tools that are not final."""
    abouts = [f"{purpose_of(one.signature.name)}. {one.description}" for one in tools]
    likeness = learner.vectors(abouts) @ learner.encoder.encode([sentence.lower()])[0]
    is_final = [one.signature.is_final or bool(one.tool and one.tool.commit_key) for one in tools]
    return tools[int((likeness + [0 if one else leaning for one in is_final]).argmax())]


def _has_succeeded(sitting: Sitting, form: Form) -> bool:
    assert form.tool is not None and form.unit is not None  # noqa: PT018
    if form.unit is sitting.root.unit:
        return form.tool.name in sitting.root.run.main.succeeded
    return any(
        (sitting.tasks.task(one.task).skill, one.tool, one.status)
        == (form.unit.name, form.tool.name, "succeeded")
        for one in sitting.saved.ledger.operations.values()
    )
