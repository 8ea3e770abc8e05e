"""The code sample writer as a dynamic ADK workflow: grounding, generation, evaluation."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from typing import Any

from google.adk.agents import BaseAgent
from google.adk.agents.context import Context
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event
from google.adk.workflow import Workflow, node
from google.genai import types

from agents.code_sample_writer import tools, uploads
from agents.code_sample_writer.checks import described
from agents.code_sample_writer.evaluation import evaluate
from agents.code_sample_writer.grounding import ground
from agents.code_sample_writer.job import (
    BEFORE,
    GROUNDS,
    JOB,
    LONGEST_KEPT,
    Brief,
    Job,
    code_in,
    restore,
    shown,
    snapshot,
)
from agents.code_sample_writer.situation import situation
from agents.code_sample_writer.words import WORDS
from app import kit


class Step(BaseAgent):
    """An agent whose work is code. It stores its result, and reports a line to the trace."""

    work: Callable[[kit.Turn], Awaitable[str]]

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        report = "The language model failed."
        with suppress(kit.ModelFailed):
            report = await self.work(kit.turn_of(ctx))
        content = types.Content(role="model", parts=[types.Part(text=report)])
        yield Event(invocation_id=ctx.invocation_id, author=self.name, content=content)


grounding = Step(name="grounding", work=ground)
generation = kit.inner_agent(
    "generation",
    "Write one short, complete code sample with the API's client library. Use only the methods "
    "and fields listed. Give only the code.",
    380,
)
evaluation = Step(name="evaluation", work=evaluate)


understanding = kit.Understanding(
    [tools.write_sample, tools.change_sample, tools.tell_findings, tools.restore_sample],
    WORDS,
    situation=situation,
    acts={"undo": tools.restore_sample},
)


@node(rerun_on_resume=True)
async def write_sample(ctx: Context) -> AsyncGenerator[Event, None]:
    turn = kit.turn_of(ctx)
    async for event in understanding.answer(ctx):
        yield event
    if (asked := turn.memo.get(Brief)) is None:
        return
    caller, code = turn.caller, WORDS.code_for(turn)
    before = await snapshot(caller)
    await ctx.run_node(grounding)
    job = await JOB.load(caller)
    if job.obstacle:
        yield kit.progress(job.obstacle, code)
        return
    if not asked.is_new and job.source == before.job.source:
        job.request = f"{job.request[:LONGEST_KEPT]} Then: {asked.request}"
    job = Job.model_validate(job.model_dump() | {"language": asked.language or job.language})
    grounds = await GROUNDS.load(caller)
    if before.job.versions:  # nothing is replaced until there is a version to put in its place
        await restore(caller, before)
    api = described(job.methods, grounds, job.language)
    brief = f"API:\n{api}\n\nLanguage: {job.language}\nRequest: {job.request}"

    async def write(last: kit.Version | None) -> str:
        text = brief
        if last and last.critique:
            text += f"\n\nLast try:\n{last.text}\nMend this: {' '.join(last.critique.findings)}"
        return code_in(await kit.answer_of(ctx, generation, text))

    async def judge(_code: str) -> kit.Critique:
        await ctx.run_node(evaluation)
        if critique := (await JOB.load(caller)).versions[-1].critique:
            return critique
        raise kit.ModelFailed("The sample could not be judged.")

    async def keep(versions: list[kit.Version]) -> None:
        if before.job.versions:
            await BEFORE.save(caller, before)
            await GROUNDS.save(caller, grounds)
        job.versions = versions
        ctx.state["sample"] = job.model_dump()
        await JOB.save(caller, job)

    yield kit.progress(WORDS.reply(turn, "writing", language=job.language), code)
    loop, checking = (
        kit.Refinement(write, judge, keep),
        WORDS.reply(turn, "checking", number="{number}"),
    )
    async for event in loop.rounds(checking, WORDS.reply(turn, "rewriting"), code):
        yield event
    yield kit.progress(_outcome(turn, loop), code)


def _outcome(turn: kit.Turn, loop: kit.Refinement) -> str:
    if (best := kit.best_of(loop.versions)) is None:
        return WORDS.reply(turn, "failed_new")
    if best.critique and best.critique.approved:
        return WORDS.reply(turn, "passed", score=best.critique.score)
    verdict = (
        WORDS.reply(turn, "not_passed", score=best.critique.score)
        if best.critique
        else WORDS.reply(turn, "not_judged")
    )
    return WORDS.reply(turn, "failed_midway", verdict=verdict) if loop.has_failed else verdict


async def _state(caller: kit.Caller) -> dict[str, Any]:
    return await asyncio.to_thread(shown, await JOB.load(caller))


root_agent = Workflow(
    name="code_sample_writer",
    description="Get a Node.js or Python sample for a Google API, checked against its protos.",
    edges=[("START", write_sample)],
)
profile = kit.Profile(
    title="Code samples",
    examples=(
        "Write a Node.js sample that gets a secret from Secret Manager",
        "Write a Python sample that lists topics in Pub/Sub",
    ),
    follow_ups=("change_sample", "tell_findings", "restore_sample"),
    understanding=understanding,
    state=_state,
    routes=uploads.routes,
    unheard=(grounding.name, generation.name, evaluation.name),
)
