"""A kit agent with an effect whose every step a test can hold up."""

import asyncio

from pydantic import BaseModel

from app import kit


class Count(BaseModel):
    total: int = 0


COUNT = kit.Stored("counter.count", Count)
holds: list[tuple[asyncio.Event, asyncio.Event]] = []


@kit.effect
async def add(turn: kit.Turn, amount: int) -> kit.Result:
    """Add a number to the total."""
    count = await COUNT.load(turn.caller)
    count.total += amount
    await COUNT.save(turn.caller, count)
    if holds:
        reached, release = holds.pop()
        reached.set()
        await release.wait()
    if amount == 13:
        raise RuntimeError("unlucky")
    return kit.say(f"The total is {count.total}.")


@kit.tool
async def look(turn: kit.Turn) -> kit.Result:
    """Read the total."""
    return {"total": (await COUNT.load(turn.caller)).total}


async def reflex(turn):
    return kit.Call(add, amount=int(turn.text)) if turn.text.isdigit() else None


async def state(caller):
    return (await COUNT.load(caller)).model_dump()


root_agent = kit.voice_agent(
    "counter",
    description="Keeps a total.",
    instruction="Count {things}.",
    tools=[add, look],
    reflex=reflex,
)
profile = kit.Profile(title="Counter", routed=False, state=state)
