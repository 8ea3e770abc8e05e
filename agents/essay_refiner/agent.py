"""The essay refiner as a dynamic ADK workflow."""

from collections.abc import AsyncGenerator

from google.adk.agents.context import Context
from google.adk.events import Event
from google.adk.workflow import Workflow, node
from pydantic import BaseModel, StrictBool

from agents.essay_refiner import tools
from agents.essay_refiner.essay import MOST_VERSIONS, Essay
from agents.essay_refiner.kinds import Topic
from agents.essay_refiner.routes import essay_state, routes
from agents.essay_refiner.tools import ESSAY, Brief
from agents.essay_refiner.words import WORDS
from app import kit

_OPENING = 40


class Verdict(BaseModel):
    feedback: str
    approved: StrictBool


writer = kit.inner_agent(
    "writer", "Write a clear essay of about 150 words on the topic. Give only the essay.", 320
)
critic = kit.inner_agent(
    "critic",
    "Judge whether the essay is clear, on its topic and as requested. Answer in JSON with "
    '"feedback", one sentence on what most needs mending, and "approved", true or false.',
    120,
    Verdict,
)
refiner = kit.inner_agent(
    "refiner", "Rewrite the essay as the request asks. Give only the new essay.", 400
)


async def _situation(turn: kit.Turn) -> kit.Situation:
    """With an essay on the screen, most things that are said are about it."""
    essay = await ESSAY.load(turn.caller)
    if not essay.topic:
        leaning = {"write_essay": 4, "revise_essay": 0.3, "open_essay": 0}
        if not await kit.reading(turn.text, lambda: _may_be_a_title(turn)):
            return kit.Situation(leaning=leaning)
        words = WORDS.reply(turn, "write_essay.topic")
        return kit.Situation(kit.Question(words=words, tool="write_essay", wants="topic"), leaning)
    opening = WORDS.utterance(turn.text[:_OPENING], turn.caller.language.code)
    only_asks = 0 in opening.covered("question") - opening.covered("lead_in")
    lists = {"essays": {one.topic: [one.topic] for one in reversed(essay.earlier)}}
    is_for_another = opening.covered("another_essay")
    leaning = {
        "revise_essay": 0.5 if only_asks or is_for_another else 4,
        "open_essay": float(bool(essay.earlier)),
    }
    if len(essay.earlier) > 0 and await kit.reading(turn.text, lambda: _names_one(turn, lists)):
        leaning = {"open_essay": 6, "restore_version": 0.3}
    return kit.Situation(leaning=leaning, lists=lists)


def _may_be_a_title(turn: kit.Turn) -> bool:
    return bool(Topic().answer(WORDS.utterance(turn.text, turn.caller.language.code)))


def _names_one(turn: kit.Turn, lists: dict[str, dict[str, list[str]]]) -> bool:
    """Whether an earlier essay's topic is spoken of as an essay's: "the one on rivers"."""
    said = WORDS.utterance(turn.text, turn.caller.language.code)
    found = kit.Listed("essays").find(said, kit.Scene(turn.caller.now(), lists=lists))
    is_named = any(one.start not in said.covered("ordinal", "last") for one in found)
    return is_named and bool(said.covered("an_essay"))


understanding = kit.Understanding(
    [
        tools.write_essay,
        tools.revise_essay,
        tools.read_essay,
        tools.restore_version,
        tools.open_essay,
        tools.list_essays,
    ],
    WORDS,
    situation=_situation,
    acts={"undo": tools.restore_version},
)


@node(rerun_on_resume=True)
async def refine_essay(ctx: Context) -> AsyncGenerator[Event, None]:
    turn = kit.turn_of(ctx)
    async for event in understanding.answer(ctx):
        yield event
    if (asked := turn.memo.get(Brief)) is None:
        return
    essay, words = await ESSAY.load(turn.caller), asked.request
    start = essay.best if words else None
    same = essay.on(asked.topic)  # a fresh start on an old topic keeps its versions too
    earlier = same.versions[kit.MOST_ROUNDS - MOST_VERSIONS :] if same else []
    brief = f"Topic: {asked.topic}" + (words and f"\nThe user asks: {words}")

    async def write(last: kit.Version | None) -> str:
        if not (base := last or start):
            return str(await kit.answer_of(ctx, writer, brief))
        request = " ".join(last.critique.findings) if last and last.critique else words
        text = f"{brief}\n\nEssay:\n{base.text}\n\nRequest: {request}"
        return str(await kit.answer_of(ctx, refiner, text))

    async def judge(text: str) -> kit.Critique:
        verdict = Verdict(**await kit.answer_of(ctx, critic, f"{brief}\n\nEssay:\n{text}"))
        return kit.Critique(approved=verdict.approved, findings=[verdict.feedback])

    async def keep(versions: list[kit.Version]) -> None:
        # Nothing is replaced until there is a draft to put in its place.
        later = essay.followed_by(
            Essay(topic=asked.topic, versions=[*earlier, *versions], latest_from=len(earlier))
        )
        ctx.state["essay"] = later.model_dump(exclude={"before", "others"})
        await ESSAY.save(turn.caller, later)  # the panel reads this while the turn is running

    loop, code = kit.Refinement(write, judge, keep), WORDS.code_for(turn)
    checking = WORDS.reply(turn, "checking")
    async for event in loop.rounds(checking, WORDS.reply(turn, "rewriting"), code):
        yield event
    outcome = _outcome(turn, loop, has_one=bool(essay.best))
    if loop.versions and essay.best and asked.topic.casefold() != essay.topic.casefold():
        outcome = f"{WORDS.reply(turn, 'put_aside', topic=essay.topic)} {outcome}"
    yield kit.progress(outcome, code)


def _outcome(turn: kit.Turn, loop: kit.Refinement, has_one: bool) -> str:
    if not (best := kit.best_of(loop.versions)):
        return WORDS.reply(turn, "failed_change" if has_one else "failed_new")
    is_approved = best.critique and best.critique.approved
    key = "failed_midway" if loop.has_failed else "approved" if is_approved else "not_approved"
    return f"{WORDS.reply(turn, key, count=kit.MOST_ROUNDS)} {tools.described(turn, best)}"


root_agent = Workflow(
    name="essay_refiner",
    description="Have a short essay written, criticised and rewritten.",
    edges=[("START", refine_essay)],
)
profile = kit.Profile(
    title="Essay refiner",
    examples=("Write an essay on why cities need trees", "Shorter", "Read it to me"),
    follow_ups=("revise_essay", "read_essay", "restore_version", "open_essay", "list_essays"),
    understanding=understanding,
    state=essay_state,
    routes=routes,
    pages=(kit.Page("/essay", "Essay", "printed.js"),),
    unheard=(writer.name, critic.name, refiner.name),
)
