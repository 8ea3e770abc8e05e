"""Short commands, model-made, and an agent that knows them but leaves the answer to the model."""

from google.adk.agents import LlmAgent
from rapidfuzz import fuzz

from app import kit

COMMANDS = (
    "Knight to f3.",
    "Drone north.",
    "Pawn to e4.",
    "Pick up item one.",
    "Bishop takes d5.",
    "Rover go east.",
    "Castle kingside.",
    "Drop it here.",
    "Queen to h5.",
    "Scan the area.",
    "Rook takes c7.",
    "Whose turn is it?",
    "Move the arm west.",
    "Undo that.",
    "King to g2.",
    "Go to the dock.",
)
# In the style of the commands, but none of them.
HINT = "Knight to c6. Bishop takes b4. Drone south. Rover, pick up item two."
_ALIKE = 80


def is_command(text: str) -> bool:
    heard = kit.plain_words(text)
    return any(fuzz.ratio(heard, kit.plain_words(command)) >= _ALIKE for command in COMMANDS)


def commanded(name: str, hint: str) -> tuple[LlmAgent, kit.Profile]:
    async def listening(_caller: kit.Caller) -> kit.Listening:
        return kit.Listening(hint, is_complete=is_command)

    agent = kit.voice_agent(name, description="Takes orders.", instruction="Answer briefly.")
    return agent, kit.Profile(title=name, routed=False, listening=listening)
