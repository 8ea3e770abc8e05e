"""The refiner's tools. Those that write leave a brief, which the workflow then carries out."""

from dataclasses import dataclass
from typing import Annotated

from agents.essay_refiner.essay import Essay
from agents.essay_refiner.words import WORDS
from app import kit

# So various that no subject is taken for a sign that an essay is wanted, or that it is not.
_TOPICS = (
    "the ocean",
    "litter in our towns",
    "travelling in Italy",
    "why we sleep",
    "the history of chess",
    "robots at work",
    "whether exams are fair",
    "traffic and bad roads",
    "friendship",
)

ESSAY = kit.Stored("essay_refiner.essay", Essay)


@dataclass(frozen=True)
class Brief:
    topic: str
    request: str = ""
    """Empty for a new essay."""


@kit.writes
@kit.tool
async def write_essay(
    turn: kit.Turn, topic: Annotated[str, kit.Text(samples=_TOPICS)]
) -> kit.Result:
    """Write a new essay."""
    turn.memo[Brief] = Brief(topic)
    return WORDS.say(turn, "writing")


@kit.writes
@kit.tool
async def revise_essay(turn: kit.Turn, request: Annotated[str, kit.Whole()]) -> kit.Result:
    """Change the essay."""
    essay = await ESSAY.load(turn.caller)
    if not essay.topic:
        return kit.asking(WORDS.reply(turn, "no_essay"), kit.Call(write_essay), wants="topic")
    turn.memo[Brief] = Brief(essay.topic, request)
    return WORDS.say(turn, "revising" if essay.best else "writing")


@kit.tool
async def read_essay(turn: kit.Turn) -> kit.Result:
    """Read the essay aloud."""
    if best := (await ESSAY.load(turn.caller)).best:
        return kit.say(best.text)
    return kit.asking(WORDS.reply(turn, "no_essay"), kit.Call(write_essay), wants="topic")


@kit.effect
async def restore_version(turn: kit.Turn) -> kit.Result:
    """Go back to the essay as it was before the last request."""
    essay = await ESSAY.load(turn.caller)
    if not (earlier := essay.undone()):
        return WORDS.say(turn, "nothing_to_undo")
    await ESSAY.save(turn.caller, earlier)
    return kit.say(f"{WORDS.reply(turn, 'restored')} {described(turn, earlier.best)}")


def described(turn: kit.Turn, version: kit.Version | None) -> str:
    text = version.text if version else ""
    opening = "".join(kit.sentences_in(text)[:1])[:200]
    return WORDS.reply(turn, "shown", count=len(text.split()), opening=opening)
