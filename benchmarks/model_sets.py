"""The light and the strong set of models: how soon each answers, and how well it chooses tools."""

import asyncio
import operator
import uuid
from pathlib import Path

from benchmarks.builds import Build
from benchmarks.embedded import spoken_turns
from benchmarks.figures import Figure
from benchmarks.footprint import resident_bytes
from benchmarks.stopwatch import percentile
from benchmarks.utterances import line_to
from tests.support.server import Server

_ROOT = Path(__file__).parent.parent
# Model-made, for an agent that has no examples, so that the language model alone chooses.
_REQUESTS = {
    "It's too dark in the kitchen, put the light on.": "set_light",
    "Kill the bedroom light.": "set_light",
    "Mach bitte das Licht im Flur an.": "set_light",
    "The eggs need seven minutes.": "set_timer",
    "Wake me in 20 minutes.": "set_timer",
    "Stell einen Wecker auf 5 Minuten.": "set_timer",
    "Is it chilly in the house?": "get_temperature",
    "What does the thermometer show?": "get_temperature",
    "Wie warm ist es hier drin?": "get_temperature",
    "Did I remember to lock up?": "check_door",
    "Is the front door secure?": "check_door",
    "Ist die Haustür abgeschlossen?": "check_door",
    "Who painted the Mona Lisa?": None,
    "Thanks, that's all.": None,
}


def measure(data: Path) -> list[Figure]:
    (folder := data / "agents" / "house").mkdir(parents=True)
    (folder / "agent.py").write_bytes((_ROOT / "benchmarks/agents/house/agent.py").read_bytes())
    figures = []
    for name in ("light", "strong"):
        server = Build(name, _ROOT, data).server(MAATU_MODEL_SET=name)
        with server, resident_bytes(server) as samples:
            chat, tools = spoken_turns(server)
        with Server(data, "--agents", str(folder.parent), MAATU_MODEL_SET=name) as server:
            chosen = [asyncio.run(_first_tool(server, text)) for text in _REQUESTS]
        right = sum(map(operator.eq, chosen, _REQUESTS.values()))
        figures += [
            Figure(f"The {name} set: first audio, p50", percentile(chat, 50), "ms"),
            Figure("  with a tool call", percentile(tools, 50), "ms"),
            Figure("  the right tool, or rightly none", right, f"of {len(chosen)}"),
            Figure("  peak memory", max(samples) / 1e9, "GB"),
        ]
    return figures


async def _first_tool(server: Server, text: str) -> str | None:
    async with line_to(server.url, "house", uuid.uuid4().hex, aloud=False) as line:
        return next(iter((await line.write(text)).tools), None)
