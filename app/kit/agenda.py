"""Works through the calls that wait: runs the next, asks for what it lacks, or reads it back."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any

from app.kit.tools import ASKING, SAY, THEN, Result
from app.kit.turn import Turn
from app.kit.words import Words
from app.language.replies import spelled
from app.understanding.choices import Choice, Listed
from app.understanding.decisions import Decision
from app.understanding.examples import NONE, TOPICS
from app.understanding.exchange import Exchange, Question, Request
from app.understanding.kinds import Number, Scene
from app.understanding.reader import Reader
from app.understanding.signatures import Slot
from app.understanding.spans import ANY_VALUE

_MOST_OPTIONS_SPOKEN = 8
_EXAMPLES_SPOKEN = 3
_LONGEST_REMEMBERED_REPLY = 1500


@dataclass
class Agenda:
    turn: Turn
    words: Words
    reader: Reader
    scene: Scene
    exchange: Exchange
    read_back: Callable[[Request], Awaitable[str | bool]]
    """Whether a call needs a yes, or the agent's own question for it."""
    said: list[str] = field(default_factory=list)
    """Not yet passed on."""
    _has_called: bool = False
    _spoken: str = ""

    async def follow(self, decision: Decision, standing: Question | None) -> Request | None:
        """`standing` is the question that follows from the agent's own state."""
        exchange = self.exchange
        question = exchange.question if exchange.waiting else standing
        exchange.waiting, exchange.was_cut_short = decision.waiting, decision.was_cut_short
        self.said += [self._reply(key, values) for key, values in decision.replies]
        if decision.holds and question:
            exchange.question = question.model_copy(
                update={"is_held": True, "words": self._reply("held")}
            )
            self.said.append(exchange.question.words)
        elif decision.asks_again or self._is_already_asked(standing):
            again = question if exchange.waiting else standing
            self.said += [again.words] if again else []
        elif not decision.keeps_quiet:
            return await self.advance()
        return None

    async def take(self, result: Result) -> Request | None:
        """Goes on from a tool that has worded its own reply."""
        words, waiting = str(result[SAY]), self.exchange.waiting
        self.said.append(words)
        if asking := result.get(ASKING):
            waiting.insert(
                0, first := Request(**asking, words=words, needs_yes=not asking["wants"])
            )
            return self._asked(first, words, first.wants)
        if following := result.get(THEN):
            waiting.insert(0, Request(tool=following, is_agreed=True))
        return await self.advance()

    async def advance(self) -> Request | None:
        """The call to make now. With none, what is left to say is in `said`."""
        exchange, waiting = self.exchange, self.exchange.waiting
        exchange.question = None
        if not waiting:
            return None
        first = waiting[0]
        asks = (
            not first.is_agreed
            and not self._gap_in(first)
            and (first.needs_yes or await self.read_back(first))
        )
        if not self._gap_in(first) and not asks:
            exchange.done = [
                *(exchange.done if self._has_called else []),
                Request(tool=first.tool, arguments=first.arguments),
            ]
            self._has_called, self.turn.has_more_calls = True, len(waiting) > 1
            return waiting.pop(0)
        for request in waiting:
            if slot := self._gap_in(request):
                self.said.append(request.words or self._question_for(request, slot))
                return self._asked(request, self.said[-1], slot.name)
        own = [one.words or await self.read_back(one) for one in waiting]
        plain = [one for one, words in zip(waiting, own, strict=True) if not isinstance(words, str)]
        sentences = [
            *self._read_backs(plain),
            *dict.fromkeys(one for one in own if isinstance(one, str)),
        ]
        self.said.append(
            " ".join([*sentences, *([self._reply("shall_i")] if len(plain) == len(own) else [])])
        )
        return self._asked(waiting[-1], self.said[-1], None)

    def flush(self) -> str:
        words = " ".join(dict.fromkeys(filter(None, self.said)))
        self._spoken = f"{self._spoken} {words}".strip()
        self.said.clear()
        self.exchange.last_reply = self._spoken[-_LONGEST_REMEMBERED_REPLY:]
        return words

    def _is_already_asked(self, standing: Question | None) -> bool:
        """A final call that the agent is itself reading back needs no second question."""
        waiting = self.exchange.waiting
        if (
            standing
            and not standing.wants
            and [one.tool for one in waiting if not one.is_agreed] == [standing.tool]
        ):
            waiting.clear()
            return True
        return False

    def _asked(self, request: Request, words: str, wants: str | None) -> Request | None:
        self.exchange.question = Question(words=words, tool=request.tool, wants=wants)
        return None

    def _gap_in(self, request: Request) -> Slot | None:
        if (tool := self.reader.tools.get(request.tool)) is None:
            return None
        wanted = (
            [tool.slots[request.wants]] if request.wants in tool.slots and request.wants else []
        )
        return next(iter([*wanted, *tool.missing_from(request.arguments)]), None)

    def _question_for(self, request: Request, slot: Slot) -> str:
        options = slot.kind.options(replace(self.scene, name=slot.name))
        key = slot.kind.question
        if isinstance(slot.kind, Choice | Listed) and not 0 < len(options) <= _MOST_OPTIONS_SPOKEN:
            key, options = "ask.among_many" if options else "ask.value", options[:_EXAMPLES_SPOKEN]
        key = own if self.words.replies.has(own := f"{request.tool}.{slot.name}") else key
        question = self._reply(key, {"name": slot.label, "options": options})
        has_siblings = sum(one.tool == request.tool for one in self.exchange.waiting) > 1
        if item := has_siblings and self._described(request):
            return self._reply("ask.about", {"item": item, "question": question})
        return question[:1].upper() + question[1:]

    def _read_backs(self, requests: list[Request]) -> list[str]:
        sentences = []
        for name in dict.fromkeys(one.tool for one in requests):
            tool, own = self.reader.tools[name], [one for one in requests if one.tool == name]
            counted = Counter(filter(None, map(self._described, own)))
            items = [
                self._reply("several", {"item": item, "count": n}) for item, n in counted.items()
            ]
            purpose = self._purpose_of(name)
            if self.words.replies.has(key := f"{name}.read_back"):
                sentences += [
                    self._reply(key, dict.fromkeys(tool.slots, "") | self._spoken_values(one))
                    for one in own
                ]
            else:
                sentences.append(
                    self._reply("read_back", {"purpose": purpose, "items": items})
                    if items
                    else f"{purpose}."
                )
        # An argument that was left out leaves a gap in the agent's own wording.
        return [" ".join(one.split()).replace(" .", ".") for one in sentences]

    def _purpose_of(self, name: str) -> str:
        """A docstring is in English, so another language quotes one of its own examples."""
        code = self.words.code_for(self.turn)
        examples = self.reader.own_examples.get(name, []) if code != "en" else []
        if example := next((one for one in examples if "{" not in one), None):
            return self._reply("quoted", {"words": example})
        purpose = self.reader.tools[name].purpose
        return (purpose.partition(". ")[0] or name.replace("_", " ")).rstrip(".")

    def _spoken_values(self, request: Request) -> dict[str, str]:
        slots, code = self.reader.tools[request.tool].slots, self.words.code_for(self.turn)
        return {
            name: slots[name].kind.spoken(value, code)
            for name, value in request.arguments.items()
            if name in slots
        }

    def _described(self, request: Request) -> str:
        """Its values as the examples put them: "large latte with oat milk"."""
        slots, values = self.reader.tools[request.tool].slots, self._spoken_values(request)
        links = self.reader.lexicon.classes["link"] | self.reader.lexicon.classes["for"]

        def place(name: str) -> float:
            return fmean(
                [one.before.count(ANY_VALUE) for one in slots[name].contexts] or [len(slots)]
            )

        text, runs_on = "", False
        for name in sorted(filter(values.get, values), key=place):
            slot, words = slots[name], values[name]
            link = next((one.before[-1] for one in slot.contexts if one.before[-1:] in links), "")
            leads = any(one.after[:1] == (ANY_VALUE,) for one in slot.contexts)
            if isinstance(slot.kind, Listed):
                words = next(iter(self.scene.lists.get(slot.kind.name, {}).get(words, ())), words)
            elif isinstance(slot.kind, Number) and not leads:
                words, link = f"{slot.label} {words}", ""
            joint = f" {link} " if link else " " if runs_on else ", "
            text, runs_on = f"{text}{joint}{words}" if text else words, leads
        return text

    def _reply(self, key: str, values: dict[str, Any] | None = None) -> str:
        values = dict(values or {})
        if key == "help":
            intents = [
                one
                for one in self.reader.intents.values()
                if one.name not in (NONE, TOPICS) and one.templates
            ]
            firsts = [self.reader.sentences(one)[0] for one in intents[:_EXAMPLES_SPOKEN]]
            values["examples"] = [
                self._reply("quoted", {"words": spelled(one, "en")}) for one in firsts
            ]
        return self.words.reply(self.turn, key, **values)
