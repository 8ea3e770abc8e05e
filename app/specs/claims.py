"""A model may tell of a deed or a finding only when the tool that it is about has succeeded."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import cache, partial

from google.adk.models import LlmRequest, LlmResponse

from app import kit
from app.kit.runtime import runtime
from app.kit.turn import active_turn
from app.specs.forms import Form, Forms
from app.specs.session import Session, Sessions
from app.specs.wording import SpecWords, phrases, purpose_of
from app.understanding.classifier import Classifier
from app.understanding.common import is_a_claim, shared_examples
from app.understanding.learner import Learner

_SURE_OF_A_FINDING = 0.6
_LEANING_TO_FINAL = 0.2
# How like a tool that only reads a claim must be, as "I've checked availability" is.
_TELLS_OF_A_READ = 0.45


class HonestModel(kit.Model):
    sessions: Sessions
    forms: Forms
    words: SpecWords

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        vet = None
        if turn := active_turn.get():
            vet = partial(self._vet, turn, await self.sessions.load(turn.caller))
        model = kit.Model(other=self.other, vet=vet)
        async with aclosing(model.generate_content_async(llm_request, stream)) as responses:
            async for response in responses:
                yield response

    def _vet(self, turn: kit.Turn, session: Session, sentence: str) -> str | None:
        if sentence.rstrip().endswith("?"):
            return None
        learner, code = runtime().learner(), turn.caller.language.code
        tools = [form for form in self.forms.all.values() if form.tool]
        best = learner.rank(_findings(learner, code), sentence)[0]
        is_a_finding = best.label == "finding" and best.chance >= _SURE_OF_A_FINDING
        if not (is_a_finding or is_a_claim(learner, sentence, code)):
            return None
        abouts = [f"{purpose_of(one.signature.name)}. {one.description}" for one in tools]
        heard = learner.encoder.encode([sentence.lower()])[0]
        alike = list(zip(tools, learner.vectors(abouts) @ heard, strict=True)) if tools else []
        sources = _finders(session, alike) if is_a_finding else _doers(alike)
        if any(_has_succeeded(session, one) for one in sources):
            return None
        return self.words.reply(turn, "not_checked" if is_a_finding else "not_done")


@cache
def _findings(learner: Learner, code: str) -> Classifier:
    return learner.fit(shared_examples(code, "claims") | {"finding": list(phrases("findings"))})


def _doers(alike: list[tuple[Form, float]]) -> list[Form]:
    """The tool that a claim is about. In doubt it is the final one, and not a step before it."""

    def merit(form: Form, likeness: float) -> float:
        is_final = form.signature.is_final or bool(form.tool and form.tool.commit_key)
        return likeness + _LEANING_TO_FINAL * is_final

    able = [one for one in alike if not one[0].signature.only_reads or one[1] >= _TELLS_OF_A_READ]
    return [max(able, key=lambda one: merit(*one))[0]] if able else []


def _finders(session: Session, alike: list[tuple[Form, float]]) -> list[Form]:
    """The tool that a finding is most like, and any search in the step just before that tool's."""
    if not alike:
        return []
    nearest = max(alike, key=lambda one: one[1])[0]
    steps = session.procedure.walk.flow.steps
    own = [step for step in steps if nearest.tool and nearest.tool.name in step.allow]
    earlier = {edge.step for step in own for edge in step.after}
    names = {name for step in steps if step.id in earlier for name in step.allow}
    searches = (form for form, _ in alike if form.signature.only_reads)
    return [nearest, *(one for one in searches if one.tool and one.tool.name in names)]


def _has_succeeded(session: Session, form: Form) -> bool:
    assert form.tool is not None and form.unit is not None  # noqa: PT018
    if form.unit is session.root.unit:
        return form.tool.name in session.root.run.main.succeeded
    return any(
        (session.tasks.task(one.task).skill, one.tool, one.status)
        == (form.unit.name, form.tool.name, "succeeded")
        for one in session.saved.ledger.operations.values()
    )
