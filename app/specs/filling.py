"""The kit's agenda, held to a spec's flow and led on by it."""

from contextlib import suppress
from dataclasses import dataclass, field

from app.kit.agenda import Agenda
from app.specs.fields import Answer, When
from app.specs.forms import Form, Forms
from app.specs.problems import Refused
from app.specs.session import Session, Sessions
from app.specs.stages import repair_key
from app.specs.wording import purpose_of
from app.understanding.common import Act
from app.understanding.decisions import Decision
from app.understanding.exchange import Question, Request
from app.understanding.kinds import Number
from app.understanding.moments import Day
from app.understanding.signatures import Slot

_MOST_OFFERED = 5


@dataclass(kw_only=True)
class SpecAgenda(Agenda):
    forms: Forms
    sessions: Sessions
    is_correction: bool
    is_the_models: bool = False
    """Whether a model chose the calls that wait."""
    calls: list[str] = field(default_factory=list)
    """The tools that have been called in this turn."""

    async def follow(self, decision: Decision, standing: Question | None) -> Request | None:
        is_dropped = ("dropped", {}) in decision.replies
        if is_dropped and decision.why == Act.CANCEL:
            await self.sessions.change(self.turn.caller, _give_up)
        # The flow says whether it can be done again.
        decision.replies = [one for one in decision.replies if one[0] != "cannot_change"]
        return await super().follow(
            decision, standing if decision.asks_again and not is_dropped else None
        )

    async def advance(self) -> Request | None:
        caller = self.turn.caller
        refused: Request | None = await self.sessions.change(caller, self._arrange)
        if refused:
            self.calls.append(refused.tool)
            return refused
        request = await super().advance()
        if request:
            self.calls.append(request.tool)
            if request.is_agreed and (tool := self.forms.all[request.tool].tool):
                await self.sessions.change(
                    caller, lambda one: one.procedure.write(one.procedure.consents_for(tool.name))
                )
        return request

    def _arrange(self, session: Session) -> Request | None:
        """Leaves waiting what the flow admits. A model's other calls are made, to be refused."""
        waiting, closed = self.exchange.waiting, []
        for request in list(waiting):
            form = self.forms.all.get(request.tool)
            if form:
                self.forms.note(session, request, self.is_correction)
            if form and self.forms.admits(session, form):
                continue
            waiting.remove(request)
            if form and not form.is_details:
                if self.is_the_models:
                    return request
                closed.append(form)
        self._speak_exact_words(session)
        due = self._due(session)
        steps = self.forms.steps(session)
        for request in waiting:
            if (form := self.forms.all[request.tool]) in steps:
                request.arguments = self.forms.known(session, form) | request.arguments
                request.arguments.pop(request.wants or "", None)
        is_urgent = due and due.needs_yes and self.forms.all[due.tool] not in steps
        if due and (not waiting or (is_urgent and waiting[0].tool != due.tool)):
            waiting[:] = [due]
        is_carried_on = due and (self.is_correction or self.calls or self._collects(due))
        self.said += [] if is_carried_on else [self._refusal(session, one) for one in closed]
        for request in waiting:
            self._ask_for_halves(session, request)
        if not waiting:
            self.said.append(self._what_is_open(session, steps))
        return None

    def _collects(self, request: Request) -> bool:
        return self.forms.all[request.tool].is_details

    def _due(self, session: Session) -> Request | None:
        front = session.saved.ledger.foreground
        if front and session.procedure.run.main.succeeded and not self.forms.steps(session):
            with suppress(Refused):  # something is still unresolved
                session.tasks.complete(front)
                session.forget_values()
        due = self.forms.due(session)
        return None if due and due.tool in self.calls else due

    def _speak_exact_words(self, session: Session) -> None:
        while stages := session.procedure.unspoken:  # each is spoken once, so this ends
            self.said += [stage.verbatim for stage in stages]
            session.procedure.mark_spoken()

    def _ask_for_halves(self, session: Session, request: Request) -> None:
        form = self.forms.all[request.tool]
        values = self.forms.known(session, form) if form.is_details else request.arguments
        for name, slot in form.signature.slots.items():
            if isinstance(slot.kind, When) and (key := slot.kind.question_after(values.get(name))):
                request.arguments.pop(name, None)
                request.wants, request.words = name, self.words.reply(self.turn, key)

    def _refusal(self, session: Session, form: Form) -> str:
        name = form.tool.name if form.tool else form.signature.name
        if name in session.saved.in_doubt:
            key = "in_doubt"
        elif name in session.procedure.run.main.succeeded:
            key = "not_again"
        else:
            key = "not_yet" if session.procedure.active else "not_now"
        return self.words.reply(self.turn, f"form.{key}", purpose=purpose_of(name))

    def _what_is_open(self, session: Session, steps: list[Form]) -> str:
        procedure = session.procedure
        steps = [one for one in steps if one.signature.name not in self.calls]
        if not steps and self.calls:
            return ""
        if session.is_waiting_for_the_page:
            return self.words.reply(self.turn, "form.needs_approval")
        state = procedure.run.state
        if not steps and any(
            state.get(repair_key(one, "escalate")) for one in procedure.main.progress.done
        ):
            return self.words.reply(self.turn, "form.given_up")
        offered = steps or [
            one
            for one in self.forms.all.values()
            if (one.tool or one.starts_a_task) and self.forms.admits(session, one)
        ]
        purposes = [purpose_of(one.signature.name) for one in offered[:_MOST_OFFERED]]
        key = "menu" if purposes else "noted" if procedure.active else "nothing_open"
        if offered and all(one.starts_a_task for one in offered):
            key, purposes = "tasks", [one.removeprefix("start ") for one in purposes]
        if not purposes and any(self.said):
            return ""
        return self.words.reply(self.turn, f"form.{key}", purposes=purposes)

    def _question_for(self, request: Request, slot: Slot) -> str:
        is_plural = slot.label.endswith("s") and not slot.label.endswith(("ss", "us"))
        days = sum(
            isinstance(one.kind, Day) for one in self.reader.tools[request.tool].slots.values()
        )
        if self.words.replies.has(f"{request.tool}.{slot.name}"):
            key = None
        elif isinstance(slot.kind, Number):
            key = "ask.count" if is_plural else "ask.value"
        elif isinstance(slot.kind, Day) and (slot.kind.is_past or days > 1):
            key = "ask.value"
        else:
            key = "ask.several" if is_plural and isinstance(slot.kind, Answer) else None
        if key:
            return self.words.reply(self.turn, key, name=slot.label)
        return super()._question_for(request, slot)


def _give_up(session: Session) -> None:
    if front := session.saved.ledger.foreground:
        session.tasks.cancel(front)
    session.forget_values()
