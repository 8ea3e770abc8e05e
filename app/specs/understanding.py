"""How a spec's agent reads a turn: by its forms, its descriptions, and any examples that it has."""

import asyncio
import threading
from collections.abc import Iterator, Sequence

from google.adk.agents.context import Context
from google.adk.events import Event

from app.kit.agenda import Agenda
from app.kit.turn import Turn, turn_of
from app.kit.understanding import Understanding
from app.specs.fields import When
from app.specs.filling import SpecAgenda
from app.specs.forms import Forms
from app.specs.session import Sessions
from app.specs.shape import Skill
from app.specs.toolbox import LONGEST_NAME
from app.specs.wording import SpecWords, label_of, phrases, purpose_of, spoken
from app.understanding.amending import corrects
from app.understanding.arguments import fill
from app.understanding.choices import Flag
from app.understanding.common import Act
from app.understanding.decisions import Basis, Decision
from app.understanding.examples import Intent
from app.understanding.exchange import Question, Request, Situation
from app.understanding.moments import Day, Time
from app.understanding.policy import Deliberation
from app.understanding.reader import Reader

# Odds for the reader. None is 0, since one call of a model's may open the way for its next.
_OPEN, _CLOSED, _OF_ANOTHER_TASK = 2.0, 0.4, 1e-4
_LEAST_CHANCE, _LEAST_LIKENESS = 0.05, 0.48


class SpecUnderstanding(Understanding):
    def __init__(self, forms: Forms, sessions: Sessions, words: SpecWords) -> None:
        self.forms, self.sessions = forms, sessions
        self.described: set[str] = set()
        """The labels of what is learned from descriptions, and not from examples."""
        self._taught: set[str] = set()
        self._teaching = threading.Lock()
        signatures = [form.signature for form in forms.all.values()]
        super().__init__(signatures, words, situation=self._situation_now)

    def reader(self, code: str) -> Reader:
        with self._teaching:
            reader = super().reader(code)
            if code not in self._taught:
                self._taught.add(code)
                intents = dict(
                    self._from_descriptions({one.name for one in reader.intents.values()})
                )
                self.described |= intents.keys()
                reader.teach(intents)
            return reader

    def _from_descriptions(self, written: set[str]) -> Iterator[tuple[str, Intent]]:
        for name, form in self.forms.all.items():
            requests = _requests_for(name, form.description)
            if name not in written and (form.tool or form.starts_a_task):
                yield name, Intent(name, templates=requests)
            if isinstance(form.unit, Skill) and form.tool:  # asking for it starts its skill
                start = f"start_{form.unit.name}"[:LONGEST_NAME]
                yield f"{start} for {name}", Intent(start, templates=requests)

    async def begin(self, context: Context) -> tuple[Agenda, Deliberation, Decision]:
        plain, reading, decision = await super().begin(context)
        agenda = SpecAgenda(
            **vars(plain),
            forms=self.forms,
            sessions=self.sessions,
            is_correction=is_correction(reading),
        )
        return agenda, reading, decision

    async def read_back(self, context: Context, request: Request) -> str | bool:
        signature = self.signatures[request.tool]
        if not (signature.is_final or request.needs_yes):
            return False
        turn = turn_of(context)
        if self.words.replies.has(f"{request.tool}.read_back"):
            return True
        values = request.arguments
        if signature.is_final and not signature.slots:  # it acts on what earlier tools were given
            values = (await self.sessions.load(turn.caller)).saved.heard or {}
        details = ", ".join(filter(None, (self._detail(turn, *one) for one in values.items())))
        key = "form.read_back" if details else "form.offer"
        return self.words.reply(turn, key, purpose=signature.purpose, details=details)

    def _detail(self, turn: Turn, name: str, value: object) -> str:
        kinds = (one.slots[name].kind for one in self.signatures.values() if name in one.slots)
        kind, label = next(kinds, None), label_of(name)
        if isinstance(kind, Flag):
            return label if value else self.words.reply(turn, "form.denied", name=label)
        words = spoken(value, self.words.code_for(turn))
        if isinstance(kind, When) or (isinstance(kind, Day | Time) and " " not in label):
            return words
        return self.words.reply(turn, "form.labelled", name=label, value=words)

    async def _situation_now(self, turn: Turn) -> Situation:
        session = await self.sessions.load(turn.caller)
        front = session.procedure.unit
        leaning = {}
        for name, form in self.forms.all.items():
            if form.unit not in (None, front, self.sessions.spec):
                leaning[name] = _OF_ANOTHER_TASK
            elif name == f"start_{front.name}" or not self.forms.admits(session, form):
                leaning[name] = _CLOSED
            else:
                leaning[name] = _OPEN
        question = None
        # Stored before there were forms, when the model did the reading back.
        if session.saved.turns and session.saved.heard is None and (due := self.forms.due(session)):
            tool = self.forms.all[due.tool].tool
            if tool and session.procedure.consents_for(tool.name):
                words = self.words.reply(turn, "shall_i")
                question = Question(words=words, tool=due.tool, arguments=due.arguments)
        acts = {Act.CANCEL.value: "cancel_task"} if session.saved.ledger.foreground else {}
        return Situation(question, leaning, acts=acts)

    async def _read(self, turn: Turn, events: Sequence[Event]) -> tuple[Deliberation, Decision]:
        reading, decision = await super()._read(turn, events)
        if decision.basis not in (Basis.NONE, Basis.REQUEST):
            return reading, decision
        session = await self.sessions.load(turn.caller)
        due = self.forms.due(session)
        names = [due.tool] if due else [one.signature.name for one in self.forms.steps(session)]
        if not reading.question:
            decision = await asyncio.to_thread(self._unasked, reading, decision, names)
        if not decision.is_understood:
            decision.guess = await asyncio.to_thread(self._guess, reading)
        return reading, decision

    def _unasked(self, reading: Deliberation, decision: Decision, names: list[str]) -> Decision:
        """Values for an open form count, though nothing has been asked yet."""
        if any(reading.situation.leaning.get(one.tool) == _OPEN for one in decision.waiting):
            return decision
        fillings = {
            name: fill(reading.reader.tools[name], reading.said, reading.scene, takes_text=False)
            for name in names
            if not reading.forbids(name)
        }
        filled = [name for name, one in fillings.items() if one.items[0]]
        if len(filled) != 1:
            return decision
        reading.filling = filling = fillings[filled[0]]
        requests = [Request(tool=filled[0], arguments=filling.items[0]), *decision.waiting]
        return Decision("the open form", requests, decision.replies, basis=Basis.ANSWER)

    def _guess(self, reading: Deliberation) -> list[Request]:
        """A description is little to learn from, so one open tool that stands out is enough."""
        tools = [one for one in reading.candidates if one.name in self.forms.all]
        if not tools or reading.situation.leaning[tools[0].name] != _OPEN:
            return []
        best, rivals = tools[0], sum(one.chance for one in tools[1:])
        is_unlike = best.likeness < _LEAST_LIKENESS or best.chance < max(_LEAST_CHANCE, 2 * rivals)
        if is_unlike or reading.forbids(best.name):
            return []
        signature = reading.reader.tools[best.name]
        arguments = best.implied | fill(signature, reading.said, reading.scene).items[0]
        is_harmless = signature.only_reads or self.forms.all[best.name].starts_a_task
        return [Request(tool=best.name, arguments=arguments, needs_yes=not is_harmless)]


def is_correction(reading: Deliberation) -> bool:
    is_read_back = reading.question is not None and not reading.question.wants
    return is_read_back or corrects(reading.said)


def _requests_for(name: str, description: str) -> list[str]:
    first = description.partition(". ")[0].replace("{", " ").replace("}", " ").strip(" .")
    wishes = dict.fromkeys(filter(None, (purpose_of(name), first[:1].lower() + first[1:])))
    return [one.replace("{}", wish) for wish in wishes for one in phrases("requests")]
