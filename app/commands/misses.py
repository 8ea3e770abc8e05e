"""`maatu misses`: stored turns that nothing understood, as examples to paste."""

import asyncio
from collections import defaultdict

import sqlalchemy as sa
import yaml

from app.commands.learned import printable
from app.kit.runtime import runtime
from app.kit.understanding import NOT_UNDERSTOOD, Understanding
from app.language.text import keys_of
from app.storage.tables import turns
from app.understanding.examples import NONE

_TURNS_SEARCHED, _MOST_SHOWN, _LONGEST = 5000, 200, 300
_HEADING = (
    "# What users said and nothing understood, newest first, under the likeliest tool.\n"
    f"# Move each to its tool in examples.yaml, or under {NONE}. Take out what is personal.\n"
)


def misses(agent: str, understanding: Understanding) -> str:
    reader, learner = understanding.reader("en"), runtime().learner()
    seen = {keys_of(text) for one in reader.intents.values() for text in one.templates} | {()}
    grouped, shown = defaultdict(list), 0
    for message in asyncio.run(_not_understood(agent)):
        # In an example, a brace would mark an argument.
        text = printable(message).replace("{", "(").replace("}", ")")
        if len(text) <= _LONGEST and keys_of(text) not in seen and shown < _MOST_SHOWN:
            seen.add(keys_of(text))
            tools = (one.name for one in reader.rank(learner, text) if one.name in reader.tools)
            grouped[next(tools, NONE)].append(text)
            shown += 1
    if not grouped:
        return f"# No stored turn of {agent} was missed.\n"
    return _HEADING + "".join(
        f"{tool}:\n" + "".join(f"  {_as_item(text)}" for text in texts)
        for tool, texts in grouped.items()
    )


def _as_item(text: str) -> str:
    return yaml.safe_dump([text], allow_unicode=True, width=10 * _LONGEST)


async def _not_understood(agent: str) -> list[str]:
    database = runtime().database
    latest = (
        sa.select(turns.c.message, turns.c.trace)
        .where(turns.c.agent == agent, sa.cast(turns.c.trace, sa.Text).contains(NOT_UNDERSTOOD))
        .order_by(turns.c.id.desc())
        .limit(_TURNS_SEARCHED)
    )
    try:
        await database.open()
        rows = await database.query(latest)
    finally:
        await database.close()
    missed = ("decision", NOT_UNDERSTOOD)
    return [
        row.message
        for row in rows
        if any((one["kind"], one["text"]) == missed for one in row.trace)
    ]
