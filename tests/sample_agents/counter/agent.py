"""A kit agent with an effect whose every step a test can hold up."""

import asyncio

from pydantic import BaseModel

from app import kit


class Count(BaseModel):
    total: int = 0
    last: int = 0


COUNT = kit.Stored("counter.count", Count)
holds: list[tuple[asyncio.Event, asyncio.Event]] = []


@kit.effect
async def add(turn: kit.Turn, amount: int) -> kit.Result:
    """Add a number to the total."""
    count = await COUNT.load(turn.caller)
    count.total += amount
    count.last = amount
    await COUNT.save(turn.caller, count)
    if holds:
        reached, release = holds.pop()
        reached.set()
        await release.wait()
    if amount == 13:
        raise RuntimeError("unlucky")
    return kit.say(f"The total is {count.total}.", undoable=amount < 100)


@kit.effect
async def take_back(turn: kit.Turn) -> kit.Result:
    """Take back the last number."""
    count = await COUNT.load(turn.caller)
    await COUNT.save(turn.caller, Count(total=count.total - count.last))
    return kit.say("Taken back.")


@kit.tool
async def look(turn: kit.Turn) -> kit.Result:
    """Read the total."""
    return {"total": (await COUNT.load(turn.caller)).total}


async def reflex(turn):
    amount = number_in(turn.text)
    return kit.Call(add, amount=amount) if amount else None


def number_in(text):
    word = kit.plain_words(text).removeprefix("add ")
    return int(word) if word.isdigit() else {"two": 2, "five": 5, "seven": 7}.get(word)


async def listening(caller):
    return kit.Listening("Add two. Add five.", is_complete=lambda text: bool(number_in(text)))


async def state(caller):
    return (await COUNT.load(caller)).model_dump(include={"total"})


root_agent = kit.voice_agent(
    "counter",
    description="Keeps a total.",
    instruction="Count {things}.",
    tools=[add, look],
    reflex=reflex,
    undo=take_back,
)
profile = kit.Profile(title="Counter", routed=False, state=state, listening=listening)
