"""People ordering coffee in noise, from an agent that is one typed tool and five examples."""

import asyncio
import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import yaml

from app.speech.audio import from_pcm16
from app.testing.model import ScriptedModel
from benchmarks.clips import recorded
from benchmarks.figures import Figure
from benchmarks.routing import halves
from benchmarks.talking import take_down
from benchmarks.utterances import Answer, line_to
from tests.support.server import Server

AGENT = "barista"
_REQUIRED = "coffeeDrink"
_EXAMPLES = [
    "I'd like a {size} {coffeeDrink}",
    "can I get a {roast} {coffeeDrink} with {milkAmount}?",
    "make me a {numberOfShots} {coffeeDrink}",
    "one {coffeeDrink} with {milkAmount} and {sugarAmount}, please",
    "I want a {size} {roast} {coffeeDrink} with {sugarAmount}",
]


def write_agent(agents: Path, menu: dict[str, list[str]]) -> None:
    (locale := agents / AGENT / "locales" / "en").mkdir(parents=True)
    (locale / "examples.yaml").write_text(yaml.safe_dump({"order": _EXAMPLES}))
    arguments = [f"{_REQUIRED}: Literal{menu[_REQUIRED]}"] + [
        f"{name}: Literal{values} | None = None"
        for name, values in menu.items()
        if name != _REQUIRED
    ]
    (agents / AGENT / "agent.py").write_text(
        "from typing import Literal\nfrom google.adk.agents import LlmAgent\n"
        f"def order({', '.join(arguments)}) -> str:\n    return 'Coming up.'\n"
        f"root_agent = LlmAgent(name='{AGENT}', tools=[order])\n"
    )


def measure(data: Path, public: Path) -> list[Figure]:
    listing = json.loads((public / "coffee" / "orders.json").read_bytes())
    write_agent(data / "agents", listing["menu"])
    with closing(ScriptedModel()) as model:
        take_down(model)
        with Server(data, "--agents", str(data / "agents"), **model.environment) as server:
            right = [
                _is_right(asyncio.run(_order(server, public / "coffee" / one["file"])), one, row)
                for row, one in enumerate(listing["orders"])
            ]
    return halves(f"Coffee orders with every slot right, of {len(right)}", right, at_least=92)


async def _order(server: Server, clip: Path) -> Answer:
    async with line_to(server.url, AGENT, clip.stem, aloud=False) as line:
        return await line.speak(from_pcm16(recorded(clip)))


def _is_right(answer: Answer, order: dict[str, Any], row: int) -> bool:
    said = [{name: value for name, value in one.items() if value} for one in answer.arguments]
    if said != [order["slots"]] and row % 2 == 0:  # the others are kept aside
        print(f"{order['file']}: {answer.heard} | {said} | {order['slots']}", file=sys.stderr)
    return said == [order["slots"]]
