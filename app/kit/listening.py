"""An agent's types give the recogniser its hint, and tell when a request is complete."""

import asyncio
from dataclasses import replace
from functools import partial

from app.kit.profile import Listening
from app.kit.runtime import runtime
from app.kit.team import history_of
from app.kit.turn import Caller
from app.kit.understanding import Understanding, exchange_in, idle_turn
from app.understanding.completeness import is_complete
from app.understanding.hints import hint_from
from app.understanding.kinds import Scene

_MOST_PHRASES, _MOST_TEMPLATES = 500, 60


async def listening_for(agent: str, understanding: Understanding, caller: Caller) -> Listening:
    exchange, _ = exchange_in(await history_of(agent, caller))
    situation = await understanding.situation(idle_turn(caller))
    question = exchange.question or situation.question
    is_confirming = question and not question.wants
    opening = [understanding.words.reply(caller, "yes_or_no")] if is_confirming else []

    def listening() -> Listening:
        reader = understanding.reader(caller.language.code)
        scene = Scene(caller.now(), lists=situation.lists, ordinary=reader.ordinary)
        tools = [one for one in reader.tools.values() if situation.leaning.get(one.name, 1)]
        slots = [slot for tool in tools for slot in tool.slots.values()]
        slots.sort(key=lambda slot: not question or slot.name != question.wants)
        options: dict[str, list[str]] = {}
        for slot in slots:
            own = slot.kind.options(replace(scene, name=slot.name))[:_MOST_PHRASES]
            options.setdefault(slot.name, []).extend(own)
        names = {tool.name for tool in tools}
        templates = [
            text
            for label, texts in reader.own_examples.items()
            if reader.intents[label].name in names
            for text in texts
            if "{" in text
        ]
        given = [f"{', '.join(situation.hint)}."] if situation.hint else []
        hint = " ".join([*opening, *given, hint_from(templates[:_MOST_TEMPLATES], options)]).strip()
        phrases = dict.fromkeys(
            [*situation.hint, *(one for own in options.values() for one in own)]
        )
        whole = partial(
            is_complete,
            reader=reader,
            learner=runtime().learner(),
            scene=scene,
            situation=situation,
            question=question,
        )
        return Listening(hint, is_complete=whole, phrases=tuple(phrases)[:_MOST_PHRASES])

    return await asyncio.to_thread(listening)
