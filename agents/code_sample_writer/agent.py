"""The code sample writer as a dynamic ADK workflow: grounding, generation, evaluation."""

import asyncio
import re
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from typing import Any

from google.adk.agents import BaseAgent
from google.adk.agents.context import Context
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event
from google.adk.workflow import Workflow, node
from google.genai import types

from agents.code_sample_writer import uploads
from agents.code_sample_writer.checks import described
from agents.code_sample_writer.evaluation import evaluate
from agents.code_sample_writer.grounding import ground
from agents.code_sample_writer.job import GROUNDS, JOB, Job, code_in, language_in, shown
from app import kit

_SMALL_TALK = re.compile(
    r"(?:(?:hi|hello|hey|help|stop|wait|cancel|thanks?|you|ok|okay|yes|no) ?)*"
)
_ABOUT_CODE = re.compile(r"\b(?:sample|code|python|node|javascript|comments?|errors?|try again)\b")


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


@node(rerun_on_resume=True)
async def write_sample(ctx: Context) -> AsyncGenerator[Event, None]:
    turn = kit.turn_of(ctx)
    caller, language = turn.caller, language_in(turn.text)
    if _SMALL_TALK.fullmatch(kit.plain_words(turn.text)) or turn.is_murmur:
        yield kit.progress("Tell me the API, the task, and whether you want Node.js or Python.")
        return
    if language not in (None, "Node.js", "Python"):
        yield kit.progress("I can write samples in Node.js or Python only.")
        return
    yield kit.progress("I'm reading the API's protos.")
    await ctx.run_node(grounding)
    job = await JOB.load(caller)
    if job.obstacle:
        yield kit.progress(job.obstacle)
        return
    earlier = kit.best_of(job.versions)
    if earlier:
        job.request = f"{job.request[:1000]} Then: {turn.text}"
    job = Job.model_validate(job.model_dump() | {"language": language or job.language})
    api = described(job.methods, await GROUNDS.load(caller), job.language)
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
        job.versions = versions
        ctx.state["sample"] = job.model_dump()
        await JOB.save(caller, job)

    yield kit.progress(f"Now I'm writing it in {job.language}.")
    loop = kit.Refinement(write, judge, keep)
    async for event in loop.rounds("Checking version {number}.", "That needs another try."):
        yield event
    yield kit.progress(_summary(loop))


def _summary(loop: kit.Refinement) -> str:
    best = kit.best_of(loop.versions)
    if best is None:
        return "Sorry, the language model failed, so there is no new sample."
    failure = "The language model failed midway. " * loop.has_failed
    if best.critique is None:
        return f"{failure}The code is on the screen, but it did not pass: it was never judged."
    score = f"{best.critique.score:g} out of 10"
    if best.critique.approved:
        return f"The sample passed with {score}. It is on the screen, and has not been run."
    return f"{failure}The sample did not pass: it scored {score}. The findings are on the screen."


async def _state(caller: kit.Caller) -> dict[str, Any]:
    return await asyncio.to_thread(shown, await JOB.load(caller))


async def _claims(turn: kit.Turn) -> bool:
    return bool(_ABOUT_CODE.search(kit.plain_words(turn.text)))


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
    claims=_claims,
    state=_state,
    routes=uploads.routes,
    unheard=(grounding.name, generation.name, evaluation.name),
)
