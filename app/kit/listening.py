"""An agent's types give the recogniser its hint, and tell when a request is complete."""

import asyncio
from dataclasses import replace

from app.kit.profile import Listening
from app.kit.team import history_of
from app.kit.turn import Caller
from app.kit.understanding import Understanding, exchange_in, idle_turn
from app.language.utterance import Utterance
from app.understanding.arguments import fill
from app.understanding.choices import Choice
from app.understanding.kinds import Scene

_LONGEST_HINT = 400
_LONGEST_COMMAND = 160


async def listening_for(agent: str, understanding: Understanding, caller: Caller) -> Listening:
    exchange, _ = exchange_in(await history_of(agent, caller))
    situation = await understanding.situation(idle_turn(caller))
    reader = await asyncio.to_thread(understanding.reader, caller.language.code)
    scene = Scene(caller.now(), lists=situation.lists, ordinary=reader.ordinary)
    question = exchange.question or situation.question
    tools = [one for one in reader.tools.values() if situation.leaning.get(one.name, 1)]
    slots = [slot for tool in tools for slot in tool.slots.values()]
    slots.sort(key=lambda slot: (not question or slot.name != question.wants, not slot.is_required))
    phrases, known = list(situation.hint), set[str]()
    for slot in slots:
        for option in sorted(slot.kind.options(replace(scene, name=slot.name)), key=len):
            phrases += [option] if not known.issuperset(option.split()) else []
            known.update(option.split())
    if question and not question.wants:
        phrases.insert(0, understanding.words.reply(caller, "yes_or_no"))

    def is_complete(text: str) -> bool:
        """Nothing is left for the speaker to add, and nothing final would follow at once."""
        said = Utterance(text, reader.lexicon)
        for tool in tools if len(text) <= _LONGEST_COMMAND else ():
            if tool.slots and all(isinstance(one.kind, Choice) for one in tool.slots.values()):
                asked = question.wants if question and question.tool == tool.name else None
                filling = fill(tool, said, scene, asked)
                is_whole = (
                    asked in filling.items[-1] or filling.items[-1].keys() == tool.slots.keys()
                )
                strange = [at for at in filling.leftover if said.keys[at] not in reader.ordinary]
                if (
                    is_whole
                    and not strange
                    and len(said) - 1 not in said.idle - said.covered("filler")
                ):
                    return True
        return False

    hint = ", ".join(phrases)
    hint = hint if len(hint) <= _LONGEST_HINT else hint[:_LONGEST_HINT].rpartition(",")[0]
    return Listening(hint and f"{hint}.", is_complete=is_complete if known else None)
