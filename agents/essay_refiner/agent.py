"""The essay refiner as a dynamic ADK workflow."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any

from google.adk.agents.context import Context
from google.adk.events import Event
from google.adk.workflow import Workflow, node
from pydantic import BaseModel, StrictBool

from agents.essay_refiner.essay import CHANGE, MOST_VERSIONS, Essay, shown, wish_in
from app import kit

ESSAY = kit.Stored("essay_refiner.essay", Essay)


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


@node(rerun_on_resume=True)
async def refine_essay(ctx: Context) -> AsyncGenerator[Event, None]:
    turn = kit.turn_of(ctx)
    essay = await ESSAY.load(turn.caller)
    wish, words = wish_in(turn.text, essay)
    if wish not in ("new", "change"):
        replies = {"ask": "What should the essay be about?", "nothing": "All right."}
        yield kit.progress(essay.best.text if wish == "read" and essay.best else replies[wish])
        return
    if wish == "new":
        essay = Essay(topic=words)
    start, earlier = essay.best, essay.versions[kit.MOST_ROUNDS - MOST_VERSIONS :]
    brief = f"Topic: {essay.topic}" + (f"\nThe user asks: {words}" if wish == "change" else "")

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
        essay.versions, essay.latest_from = [*earlier, *versions], len(earlier)
        ctx.state["essay"] = essay.model_dump()
        await ESSAY.save(turn.caller, essay)  # the panel reads this while the turn is running

    yield kit.progress("I'm revising it." if start else "I'm writing a first draft.")
    if wish == "new":
        await keep([])
    loop = kit.Refinement(write, judge, keep)
    async for event in loop.rounds("Draft {number} is with the critic.", "Rewriting it."):
        yield event
    yield kit.progress(_outcome(loop, start))


def _outcome(loop: kit.Refinement, start: kit.Version | None) -> str:
    if not (best := kit.best_of(loop.versions)):
        result = "nothing changed" if start else "there is no essay"
        return f"Sorry, the language model failed, so {result}."
    if loop.has_failed:
        verdict = "The language model failed midway, so this is the best draft so far."
    elif best.critique and best.critique.approved:
        verdict = "The critic approved it."
    else:
        verdict = f"After {kit.MOST_ROUNDS} rounds the critic has still not approved it."
    opening = "".join(kit.sentences_in(best.text)[:1])[:200]
    return (
        f"{verdict} It is on the screen, has {len(best.text.split())} words, and begins: {opening}"
    )


async def _state(caller: kit.Caller) -> dict[str, Any]:
    return await asyncio.to_thread(shown, await ESSAY.load(caller))


async def _claims(turn: kit.Turn) -> bool:
    essay = await ESSAY.load(turn.caller)
    wish, _words = wish_in(turn.text, essay)
    if not essay.topic or wish != "change":
        return not turn.is_resumed
    return bool(CHANGE.search(kit.plain_words(turn.text)))


root_agent = Workflow(
    name="essay_refiner",
    description="Have a short essay written, criticised and rewritten.",
    edges=[("START", refine_essay)],
)
profile = kit.Profile(
    title="Essay refiner",
    examples=("Write an essay on why cities need trees", "Shorter", "Read it to me"),
    topics=("Write an essay", "Draft a short essay about this topic", "Make my essay shorter"),
    claims=_claims,
    state=_state,
    unheard=(writer.name, critic.name, refiner.name),
)
