"""Answers what is asked of the line itself, and passes the rest on to the agent."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from app.conversation.events import Text
from app.conversation.greeting import greeting_of
from app.kit.turn import Caller
from app.kit.understanding import Understanding, exchange_in, idle_turn
from app.understanding.choices import Flag
from app.understanding.common import Act
from app.web.phone.records import Ending
from app.web.phone.words import LANGUAGES, REPLIES, Wish, answer_in, wish_in
from app.web.services import Services

# In place of a withheld number, a carrier may send "anonymous" or the like, spelled on a keypad.
_WITHHELD = ("+266696687", "+7378742833", "+2562533", "+8656696", "+86282452253")
_NUMBER = re.compile(r"\+[1-9][0-9]{6,14}")
_DIGITS_READ_BACK = 3


class Attendant:
    def __init__(self, services: Services, caller: Caller, agent: str, number: str) -> None:
        self.ending: Ending | None = None
        """Once the last words have been heard."""
        self.answering = agent
        self._services = services
        self._caller = caller
        self._agent = agent
        self._code = caller.language.code
        self._number = number if _NUMBER.fullmatch(number) and number not in _WITHHELD else ""
        self._awaits_consent = False

    def words(self, *keys: str, **values: str) -> Text:
        said = " ".join(REPLIES.reply(self._code, key, **values) for key in keys)
        is_english = self._code == "en" or self._code not in LANGUAGES
        return Text(self.answering, said, is_english, is_finished=True)

    async def opening(self, key: str) -> list[Text]:
        conversations = self._services.conversations
        if key != "welcome":  # what was said last may have been lost, and may hold a reference
            turns = await conversations.records.transcript(self._caller.conversation)
            last = [one for one in turns[-1:] if one.reply]
            self.answering = last[0].agent if last else self._agent
            again = [Text(one.agent, f" {one.reply}", is_finished=True) for one in last]
            return [self.words(key, *["go_on"] * (not again)), *again]
        can_transfer = bool(self._services.runtime.settings.transfer_number)
        greeting = await greeting_of(conversations.catalogue.find(self._agent), self._caller)
        notice = self.words("welcome", *["for_a_person"] * can_transfer)
        return [notice, replace(greeting, delta=f" {greeting.delta}")]

    async def usher(self, text: str, finished: Callable[[], Awaitable[None]]) -> Text | str:
        """Nothing changes before `finished`, since until then the caller may speak on."""
        learner = await asyncio.to_thread(self._services.runtime.learner)
        wish = await asyncio.to_thread(wish_in, learner, text, self._code)
        if wish is Wish.PERSON and await self._agent_has_a_way(text):
            wish = None
        if not (wish or self._awaits_consent):
            return text
        await finished()
        was_asked, self._awaits_consent = self._awaits_consent, False
        answer = (
            await asyncio.to_thread(answer_in, learner, text, self._code) if was_asked else None
        )
        if answer is Act.YES:
            return self.words("my_number", number=self._number).delta
        if answer is Act.NO:
            return self.words("number_not_used")
        return self.grant(wish) if wish else text

    def grant(self, wish: Wish) -> Text:
        match wish:
            case Wish.PERSON if self._services.runtime.settings.transfer_number:
                self.ending = Ending.PERSON
                return self.words("transferring")
            case Wish.PERSON:
                return self.words("no_person")
            case Wish.GOODBYE:
                self.ending = Ending.GOODBYE
                return self.words("goodbye")
            case Wish.OWN_NUMBER if self._number:
                self._awaits_consent = True
                return self.words("may_i_keep", digits=" ".join(self._number[-_DIGITS_READ_BACK:]))
            case Wish.OWN_NUMBER:
                return self.words("no_number")

    async def meaning_of(self, digits: str) -> str:
        """1 is yes and 2 is no, unless the agent has asked for a value."""
        if digits not in ("1", "2") or (not self._awaits_consent and await self._wants_a_value()):
            return digits
        return self.words("yes" if digits == "1" else "no").delta

    async def _agent_has_a_way(self, text: str) -> bool:
        """With nobody to put the caller through to, an agent may still arrange a call back."""
        known = None if self._services.runtime.settings.transfer_number else self._understanding
        return bool(known and (await known.rank(text, self._code))[0].is_plain)

    @property
    def _understanding(self) -> Understanding | None:
        catalogue = self._services.conversations.catalogue
        is_known = self.answering in catalogue
        return catalogue.find(self.answering).profile.understanding if is_known else None

    async def _wants_a_value(self) -> bool:
        catalogue = self._services.conversations.catalogue
        if not (known := self._understanding):
            return False
        exchange, _ = exchange_in(await catalogue.history(self.answering, self._caller))
        question = exchange.question or (await known.situation(idle_turn(self._caller))).question
        if not question or not question.wants:
            return False
        tool = known.signatures.get(question.tool)
        slot = tool.slots.get(question.wants) if tool else None
        return not (slot and isinstance(slot.kind, Flag))
