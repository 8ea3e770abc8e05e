"""Decides what one turn does: act, ask, answer, or pass it on."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from app.language.utterance import Utterance
from app.understanding.amending import amended, corrects
from app.understanding.arguments import MOST_ITEMS, Filling, fill
from app.understanding.choices import Choice, Flag
from app.understanding.clauses import requests_in
from app.understanding.common import Act, act_in, forbids, refusing_words
from app.understanding.decisions import Basis, Decision, Heard
from app.understanding.examples import NONE
from app.understanding.exchange import Exchange, Question, Request, Situation
from app.understanding.kinds import Scene
from app.understanding.learner import Learner
from app.understanding.moments import Day, Time
from app.understanding.reader import SURE, Candidate, Reader
from app.understanding.spans import Text, Whole

# A tool must be this sure to take words from an open question, or from a common act.
VERY_SURE = 0.85
_ACKNOWLEDGEMENT_WORDS = 2
_ASIDE_WORDS = 3
_FAINT_LIKENESS, _PLAINLY_LIKE = 0.3, 0.6
_REFUSALS = (Act.NO, Act.WAIT, Act.DONE, Act.CANCEL, Act.UNKNOWN, Act.THANKS)
# For an agent whose undo takes back a whole turn, of which a correction may keep a part.
_UNDO_ONE_CALL = "undo_call"
_TO_A_GUESS = (Act.YES, Act.NO, Act.CANCEL, Act.UNDO, Act.REPEAT, Act.WAIT)


class Deliberation:
    """One turn's reading and decision. Every method may block."""

    def __init__(
        self,
        reader: Reader,
        learner: Learner,
        heard: Heard,
        exchange: Exchange,
        situation: Situation,
    ) -> None:
        self.reader, self.heard, self.exchange, self.situation = reader, heard, exchange, situation
        self.said = Utterance(heard.text, reader.lexicon)
        self.scene = Scene(heard.now, lists=situation.lists, ordinary=reader.ordinary)
        self.question = exchange.question if exchange.waiting else situation.question
        self.filling: Filling | None = None
        """The one that the decision rests on."""
        self.learner = learner
        self._waiting = [one.model_copy(deep=True) for one in exchange.waiting]

    @cached_property
    def candidates(self) -> list[Candidate]:
        return self.reader.rank_said(self.learner, self.said, self.situation.leaning)

    @cached_property
    def act(self) -> Act | None:
        return self._act[0]

    @cached_property
    def decision(self) -> Decision:
        if self.heard.is_murmur or not self.said.keys:
            return replace(
                self._saying("a murmur", *([] if self.question else ["go_on"])), basis=Basis.ACT
            )
        self._let_a_guess_lapse()
        question = self.question
        readings: list[tuple[Basis, Callable[[], Decision | None]]] = [
            (Basis.ANSWER, lambda: self._answer(question) if question else self._correction()),
            (Basis.REQUEST, self._requests),
            (Basis.ACT, self._common_act),
            (Basis.FREE_ANSWER, lambda: self._free_answer(question) if question else None),
        ]
        for basis, read in readings:
            if decision := read():
                return replace(decision, basis=basis)
        return self._not_understood()

    def adopting(self, requests: list[Request], why: str) -> Decision:
        """For calls that a grammar or a model gave. They go before whatever waits."""
        question = self.question
        for one in requests:
            if question and one.tool == question.tool:
                one.arguments = question.arguments | one.arguments
                self._waiting = self._waiting[1:]
                question = None
        return Decision(why, [*requests, *self._kept])

    @property
    def is_wholly_read(self) -> bool:
        """Whether the words are nothing but an answer."""
        return self.decision.basis is Basis.ANSWER and not (self.filling and self.filling.leftover)

    def forbids(self, tool: str) -> bool:
        return self._is_forbidden(self.said, Candidate(tool, 0, 0))

    @cached_property
    def _act(self) -> tuple[Act | None, float]:
        return act_in(self.learner, self.said)

    @cached_property
    def _clauses(self) -> list[tuple[Utterance, Candidate]]:
        undo = None if self._waiting else self.situation.acts.get(Act.UNDO)
        return requests_in(self.reader, self.learner, self.said, self.situation.leaning, undo)

    @property
    def _kept(self) -> list[Request]:
        """A new request lets go of offers, and of what was refused."""
        is_held = self.question and self.question.is_held
        return [] if is_held else [one for one in self._waiting if not (one.needs_yes or one.words)]

    def _let_a_guess_lapse(self) -> None:
        """Passed over, it must not stand in the way of the agent's own question."""
        is_a_guess = self._waiting and all(one.needs_yes and not one.words for one in self._waiting)
        if is_a_guess and self.situation.question and self.act not in _TO_A_GUESS:
            self._waiting, self.question = [], self.situation.question

    def _saying(self, why: str, *keys: str, **values: Any) -> Decision:
        return Decision(why, self._waiting, [(key, values) for key in keys], asks_again=True)

    def _fill(self, tool: str, said: Utterance | None = None, **options: Any) -> Filling:
        self.filling = fill(self.reader.tools[tool], said or self.said, self.scene, **options)
        return self.filling

    # An open question

    def _answer(self, question: Question) -> Decision | None:
        top, tool = self.candidates[0], question.amends or question.tool
        is_for_it = top.name == tool and top.is_sure
        if is_for_it and any(one.needs_yes and not one.words for one in self._waiting):
            return None  # a guess gives way to the request itself
        filling = self._fill(
            tool, asked=question.wants, takes_text=is_for_it and not self._takes_all(tool)
        )
        asked = self.reader.tools[tool].slots.get(question.wants or "")
        tells_more = filling.leftover or any(
            isinstance(one.slot.kind, Choice) for one in filling.mentions
        )
        if asked and isinstance(asked.kind, Whole) and tells_more:
            return None  # the words themselves are wanted, not only the values in them
        if filling.leftover and self._clauses and all(one.name != tool for _, one in self._clauses):
            return None
        is_an_aside = top.name == NONE and len(filling.leftover) >= _ASIDE_WORDS
        is_elsewhere = top.is_sure and top.name not in (tool, question.tool)
        is_familiar = all(self.said.keys[at] in self.reader.ordinary for at in filling.leftover)
        is_rivalled = (top.is_possible and top.name != tool) or self.said.is_question
        is_bare = not filling.leftover or (is_familiar and not is_rivalled)
        if self._has_news(question, filling) and (
            is_bare or not (is_elsewhere and top.chance >= VERY_SURE)
        ):
            is_marked = corrects(self.said) or self.act is Act.CHANGE or is_for_it
            is_answer = question.wants in filling.items[0] or question.wants in filling.doubts
            if (
                is_bare
                or is_answer
                or is_marked
                or (question.wants and not (is_elsewhere or is_an_aside))
            ):
                return self._with_values(question, filling)
        if question.wants:
            kind = self.reader.tools[question.tool].slots[question.wants].kind
            if isinstance(kind, Flag) and self.act in (Act.YES, Act.NO):
                return self._with_values(question, Filling([{question.wants: self.act is Act.YES}]))
            return None
        is_ordered = (
            top.name == question.tool and top.is_sure and not self._is_forbidden(self.said, top)
        )
        is_ordered = (
            is_ordered
            and not self.said.is_question
            and self.act not in _REFUSALS
            and not filling.has_values
        )
        is_ordered = is_ordered and not self.said.covered("reservation") - self.said.covered(
            "no_reservation", "correction"
        )
        is_another = is_elsewhere and top.chance >= VERY_SURE and top.likeness > 0.75
        if (self.act is Act.YES and not is_another) or (is_ordered and top.chance >= VERY_SURE):
            return self._agreed(question, is_ordered)
        return None

    def _takes_all(self, tool: str) -> bool:
        return any(isinstance(one.kind, Whole) for one in self.reader.tools[tool].slots.values())

    def _has_news(self, question: Question, filling: Filling) -> bool:
        """A "no, maybe another day" changes nothing, and nor does "yes, the latte"."""
        said, act = self.said, self.act
        if act and act is not Act.CHANGE:
            usual = refusing_words(said.lexicon.code)
            stated = [one for one in filling.mentions if not one.is_denied]
            if act is Act.UNKNOWN:  # "I don't know the street's name" chooses no street light
                stated = [one for one in stated if not isinstance(one.slot.kind, Choice)]
            length = sum(len(one.found.span) for one in stated)
            is_bare = not filling.leftover and len(said) <= length + _ACKNOWLEDGEMENT_WORDS
            if not any(
                (
                    is_bare
                    and (
                        one.found.is_sure or said.keys[one.found.start] not in self.reader.ordinary
                    )
                )
                or (
                    one.found.is_sure
                    and not usual.issuperset(said.keys[one.found.start : one.found.end])
                    and not (
                        act in _REFUSALS
                        and isinstance(one.slot.kind, Day | Time)
                        and not question.wants
                    )
                )
                for one in stated
            ):
                return False
        known = [one.arguments for one in self._waiting] if act is Act.YES else []
        is_repeated = all(
            any(item.items() <= one.items() for one in known) for item in filling.items
        )
        return filling.has_values and not is_repeated

    def _with_values(self, question: Question, filling: Filling) -> Decision:
        tool = question.amends or question.tool
        if not self._waiting or question.amends:
            arguments = {} if question.amends else question.arguments
            return self._calling(
                "an answer",
                [(tool, replace(filling, items=[arguments | one for one in filling.items]))],
                kept=[],
            )
        for one in self._waiting:
            one.is_agreed, one.words = False, ""
        waiting = amended(self._waiting, tool, filling, self.said, question.wants)
        return self._with_doubts(Decision("an answer", waiting), tool, filling)

    def _agreed(self, question: Question, is_ordered: bool) -> Decision:
        heard = self.heard
        is_listening = heard.interrupted and len(self.said) <= _ACKNOWLEDGEMENT_WORDS
        missed_the_end = is_listening and not self.exchange.was_cut_short
        waiting = self._waiting or [Request(tool=question.tool, arguments=question.arguments)]
        if not is_ordered and (heard.is_stale or question.is_held or missed_the_end):
            if (
                question.is_held
                and not self._waiting
                and (review := self.situation.acts.get(Act.YES))
            ):
                return Decision("a yes to what is on hold", [Request(tool=review)])
            again = Decision(
                "a yes that may not be to the read-back", waiting, was_cut_short=missed_the_end
            )
            return (
                again
                if question.is_held
                else replace(again, waiting=self._waiting, asks_again=True)
            )
        for one in waiting:
            one.is_agreed = True
        return Decision("a yes", waiting)

    def _free_answer(self, question: Question) -> Decision | None:
        slot = self.reader.tools[question.tool].slots.get(question.wants or "")
        if (
            not slot
            or not isinstance(slot.kind, Text)
            or (self.said.is_question and len(self.said) > 3)
        ):
            return None
        filling = self._fill(question.tool, asked=slot.name)
        if not (value := filling.items[0].get(slot.name) or slot.kind.answer(self.said)):
            return None
        best = next((one for one in self.candidates if one.name == question.tool), None)
        filling.items = [(best.implied if best else {}) | filling.items[0] | {slot.name: value}]
        return self._with_values(question.model_copy(update={"amends": None}), filling)

    # What was just done

    def _correction(self) -> Decision | None:
        done, top = self.exchange.done, self.candidates[0]
        if (
            self.question
            or not done
            or self.act is Act.UNDO
            or self.heard.is_stale
            or (top.is_sure and top.name != done[-1].tool)
        ):
            return None
        tool = self.reader.tools.get(done[-1].tool)
        if not tool or self._takes_all(tool.name):
            return None
        filling = self._fill(tool.name, takes_text=False)
        if not any(filling.items) or not all(one.found.is_sure for one in filling.mentions):
            return None
        is_marked = corrects(self.said) or (self.act is Act.CHANGE and not top.is_sure)
        adds = (
            not self.said.covered("addition").isdisjoint(range(len(self.said)))
            and not filling.leftover
        )
        if adds and not is_marked:
            return self._calling("one more", [(tool.name, filling)])
        if not is_marked:
            return None
        after = amended([one.model_copy(deep=True) for one in done], tool.name, filling, self.said)
        first = next((at for at, one in enumerate(after) if done[at : at + 1] != [one]), None)
        if first is None:
            return self._saying("a correction to what it already is", "already_so")
        again = [Request(tool=one.tool, arguments=one.arguments) for one in after[first:]]
        if tool.only_reads:
            return Decision("a correction", again[:1])
        if undo := self.situation.acts.get(_UNDO_ONE_CALL) or self.situation.acts.get(Act.UNDO):
            undoing = [Request(tool=undo, is_agreed=True) for _ in done[first:]]
            return Decision("a correction, by undoing", [*undoing, *again])
        again[0].needs_yes = True
        return Decision("a correction to what cannot be undone", again[:1], [("cannot_change", {})])

    # New requests

    def _requests(self) -> Decision | None:
        top = self.candidates[0]
        clauses = self._clauses
        slot = self.question and self.reader.tools[self.question.tool].slots.get(
            self.question.wants or ""
        )
        is_act = self.act not in (None, Act.CHANGE, Act.GREETING) and self._act[1] > top.chance
        is_act = is_act or (self.act is Act.WAIT and top.likeness < _PLAINLY_LIKE)
        may_be_the_answer = slot and isinstance(slot.kind, Text) and top.chance < VERY_SURE
        is_contested = is_act or may_be_the_answer
        if (
            self.said.covered("prohibition")
            and top.is_possible
            and not self.act
            and self.forbids(top.name)
        ):
            return self._saying("told not to", "will_not")
        if not clauses and (
            not (top.is_sure or self._is_expected(top) or self._is_spelled_out()) or is_contested
        ):
            return None
        fillings, replies = [], []
        for said, one in clauses or [(self.said, self._best_tool() if top.name == NONE else top)]:
            if one.name not in self.reader.tools:
                replies.append(one.name)
            elif self._is_forbidden(said, one):
                replies.append("will_not")
            else:
                filling = self._fill(one.name, said)
                is_whole = self._takes_all(one.name)
                filling.items = [
                    item | one.implied if is_whole else one.implied | item for item in filling.items
                ]
                fillings.append((one.name, filling))
        if not fillings:
            return self._saying("a reply of the agent's", *replies)
        decision = self._calling("a request", fillings)
        decision.replies[:0] = [(key, {}) for key in replies]
        return decision

    def _is_expected(self, top: Candidate) -> bool:
        """Where the agent waits for free text, it need not be like any example."""
        is_leaned_to = self.situation.leaning.get(top.name, 1) > 1 and not self.act
        return (
            is_leaned_to
            and top.chance >= SURE
            and top.name in self.reader.tools
            and self._takes_all(top.name)
            and top.likeness >= _FAINT_LIKENESS
        )

    def _best_tool(self) -> Candidate:
        return next((one for one in self.candidates if one.name != NONE), self.candidates[0])

    def _is_spelled_out(self) -> bool:
        """Whether the words are little but one tool's values, as "two large lattes" is."""
        best = self._best_tool()
        rivals = sum(one.chance for one in self.candidates if one.name not in (NONE, best.name))
        if (
            best.name not in self.reader.tools
            or self._takes_all(best.name)
            or rivals > best.chance / 2
        ):
            return False
        filling = self._fill(best.name, takes_text=False)
        listed = [
            one
            for one in filling.mentions
            if one.found.is_sure and one.slot.kind.options(self.scene)
        ]
        strange = [at for at in filling.leftover if self.said.keys[at] not in self.reader.ordinary]
        is_plain = not filling.leftover or (len(strange) < len(listed) and best.chance > 0.15)
        return (bool(listed) and is_plain and not self.said.is_question) or (
            bool(listed) and best.is_possible and not strange
        )

    def _is_forbidden(self, said: Utterance, candidate: Candidate) -> bool:
        if candidate.name not in self.reader.tools or self._takes_all(candidate.name):
            return False
        intents = (one for one in self.reader.intents.values() if one.name == candidate.name)
        return forbids(said, (text for one in intents for text in one.templates))

    def _calling(
        self, why: str, fillings: list[tuple[str, Filling]], kept: list[Request] | None = None
    ) -> Decision:
        requests = [
            Request(tool=tool, arguments=item) for tool, one in fillings for item in one.items
        ]
        if len(requests) > MOST_ITEMS:
            return self._saying("too many at once", "too_many", count=MOST_ITEMS)
        names = {one.tool for one in requests}
        kept = self._kept if kept is None else kept
        decision = Decision(
            why, [*requests, *(one for one in kept if one.tool not in names or one.arguments)]
        )
        for tool, filling in fillings:
            self._with_doubts(decision, tool, filling)
        return decision

    def _with_doubts(self, decision: Decision, tool: str, filling: Filling) -> Decision:
        for name, (key, values) in list(filling.doubts.items())[:1]:
            is_asked = self.question and self.question.wants == name
            if self._takes_all(tool) and not is_asked:
                continue  # "fix it by tomorrow" is not a date that needs explaining
            decision.replies.append((f"doubt.{key}", dict(values)))
            request = next(one for one in reversed(decision.waiting) if one.tool == tool)
            if (
                self.question
                and not self.exchange.waiting
                and tool in (self.question.tool, self.question.amends)
            ):
                continue  # the agent's own question comes again
            request.wants = name
            request.arguments.pop(name, None)
        if filling.ignored and not self.reader.tools[tool].only_reads:
            decision.replies.append(("ignored", {"words": filling.ignored}))
        return decision

    # What every conversation has

    def _common_act(self) -> Decision | None:
        act, question = self.act, self.question
        if act is None:
            return None
        slot = question and self.reader.tools[question.tool].slots.get(question.wants or "")
        if act is Act.CHANGE and slot and isinstance(slot.kind, Text):
            return None
        if self._waiting and (settled := self._act_on_waiting(act)):
            return settled
        if tool := self.situation.acts.get(act):
            return Decision(f"{act}, for the agent", [Request(tool=tool), *self._kept])
        match act:
            case Act.REPEAT if not question and self.exchange.last_reply:
                return self._saying(act, "verbatim", words=self.exchange.last_reply)
            case Act.REPEAT | Act.BACK | Act.YES | Act.NO | Act.CHANGE | Act.DONE if question:
                return self._saying(act, *(["not_done_yet"] if act is Act.DONE else []))
            case Act.UNKNOWN if question:
                return self._saying(act, "needed")
            case Act.WAIT:
                return replace(
                    self._saying(act, "take_your_time"), asks_again=False, keeps_quiet=True
                )
            case Act.UNDO | Act.CANCEL if any(
                not self.reader.tools[one.tool].only_reads
                for one in self.exchange.done
                if one.tool in self.reader.tools
            ):
                undo = self.situation.acts.get(Act.UNDO)
                return Decision(act, [Request(tool=undo)]) if undo else self._saying(act, "stands")
            case Act.UNDO | Act.CANCEL:
                return self._saying(act, "nothing_to_undo")
            case Act.THANKS | Act.GREETING | Act.HELP:
                return self._saying(act, act)
            case Act.DONE:
                return self._saying(act, "goodbye")
            case Act.NO if not self.heard.is_stale:
                return self._saying(act, "all_right")
        return None

    def _act_on_waiting(self, act: Act) -> Decision | None:
        question, first = self.question, self._waiting[0]
        assert question is not None
        is_offer = not question.wants and (
            first.needs_yes or not self.reader.tools[first.tool].slots
        )
        if act in (Act.CANCEL, Act.UNDO) or (
            act is Act.NO and (question.is_held or is_offer or first.words)
        ):
            return Decision(act, [], [("dropped", {})], asks_again=True)
        if act in (Act.NO, Act.CHANGE) and not question.wants:
            return Decision(act, self._waiting, holds=True)
        if act in (Act.NO, Act.UNKNOWN) and question.wants and first.wants == question.wants:
            first.wants = None
            return Decision("it does without", self._waiting)
        return None

    def _not_understood(self) -> Decision:
        decision = replace(self._saying(Basis.NONE.value), basis=Basis.NONE)
        best = self._best_tool()
        if (
            best.is_possible
            and best.name in self.reader.tools
            and not self._is_forbidden(self.said, best)
        ):
            items = self._fill(best.name).items[:MOST_ITEMS]
            is_risky = not self.reader.tools[best.name].only_reads
            decision.guess = [
                Request(tool=best.name, arguments=best.implied | one, needs_yes=is_risky)
                for one in items
            ]
        return decision
