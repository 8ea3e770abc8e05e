"""The refiner's tools. Those that write leave a brief, which the workflow then carries out."""

from dataclasses import dataclass
from typing import Annotated

from agents.essay_refiner.essay import MOST_ESSAYS, Essay
from agents.essay_refiner.kinds import Draft, Topic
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

_MOST_SPOKEN = 6

ESSAY = kit.Stored("essay_refiner.essay", Essay)


@dataclass(frozen=True)
class Brief:
    topic: str
    request: str = ""
    """Empty for a new essay."""


@kit.writes
@kit.tool
async def write_essay(turn: kit.Turn, topic: Annotated[str, Topic(samples=_TOPICS)]) -> kit.Result:
    """Write a new essay."""
    essay = await ESSAY.load(turn.caller)
    if len(essay.earlier) + 1 >= MOST_ESSAYS and not essay.on(topic):
        return WORDS.say(turn, "too_many_essays", most=MOST_ESSAYS)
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
async def restore_version(
    turn: kit.Turn, draft: Annotated[int, Draft()] | None = None
) -> kit.Result:
    """Go back to that draft, or to the essay as it was before the last request."""
    essay = await ESSAY.load(turn.caller)
    if draft is not None and essay.versions and not 1 <= draft <= len(essay.versions):
        return WORDS.say(turn, "no_draft", count=len(essay.versions))
    if draft and draft == essay.number:
        return WORDS.say(turn, "has_draft", number=draft)
    if not (
        earlier := essay.followed_by(essay.at(draft))
        if draft and essay.versions
        else essay.undone()
    ):
        return WORDS.say(turn, "nothing_to_undo")
    await ESSAY.save(turn.caller, earlier)
    words = WORDS.reply(turn, "draft_restored" if draft else "restored", number=draft)
    return kit.say(f"{words} {described(turn, earlier.best)}")


@kit.effect
async def open_essay(
    turn: kit.Turn, topic: Annotated[str, kit.Listed("essays", samples=_TOPICS)]
) -> kit.Result:
    """Go back to an earlier essay of this conversation."""
    essay = await ESSAY.load(turn.caller)
    if not (found := essay.on(topic)):
        return kit.say(_listed(turn, essay))
    await ESSAY.save(turn.caller, essay.followed_by(found))
    return kit.say(
        f"{WORDS.reply(turn, 'opened', topic=found.topic)} {described(turn, found.best)}"
    )


@kit.tool
async def list_essays(turn: kit.Turn) -> kit.Result:
    """Say which essays there are, and how many drafts."""
    return kit.say(_listed(turn, await ESSAY.load(turn.caller)))


def _listed(turn: kit.Turn, essay: Essay) -> str:
    if not essay.versions:
        return WORDS.reply(turn, "refused.empty")
    words = WORDS.reply(
        turn, "drafts", topic=essay.topic, number=essay.number, count=len(essay.versions)
    )
    topics = [one.topic for one in essay.earlier[:_MOST_SPOKEN]]
    return f"{words} {WORDS.reply(turn, 'earlier', topics=topics)}" if topics else words


def described(turn: kit.Turn, version: kit.Version | None) -> str:
    text = version.text if version else ""
    opening = "".join(kit.sentences_in(text)[:1])[:200]
    return WORDS.reply(turn, "shown", count=len(text.split()), opening=opening)
