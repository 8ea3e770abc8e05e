"""The writer's tools. Those that write leave a brief, which the workflow then carries out."""

from agents.code_sample_writer.arguments import Language, Request
from agents.code_sample_writer.job import BEFORE, JOB, LANGUAGES, Brief, restore, snapshot
from agents.code_sample_writer.words import WORDS
from app import kit

_LONGEST_NAME_WORDS = 5


@kit.writes
@kit.tool
async def write_sample(turn: kit.Turn, request: Request, language: Language = "") -> kit.Result:
    """Write a new code sample."""
    job = await JOB.load(turn.caller)
    if job.unplaced and len(request.split()) <= _LONGEST_NAME_WORDS:  # the API that was asked for
        request, language = f"{job.unplaced} {request}", language or job.unplaced_language
    return _briefed(turn, Brief(request, language, is_new=True))


@kit.writes
@kit.tool
async def change_sample(turn: kit.Turn, request: Request, language: Language = "") -> kit.Result:
    """Change the sample."""
    has_one = bool((await JOB.load(turn.caller)).methods)
    return _briefed(turn, Brief(request, language, is_new=not has_one))


@kit.tool
async def tell_findings(turn: kit.Turn) -> kit.Result:
    """Say how the sample scored, and why."""
    best = kit.best_of((await JOB.load(turn.caller)).versions)
    if not (best and best.critique):
        return WORDS.say(turn, "not_judged" if best else "no_sample")
    findings = " ".join(best.critique.findings)
    return kit.say(
        WORDS.reply(turn, "scored", score=best.critique.score, findings=findings).strip()
    )


@kit.effect
async def restore_sample(turn: kit.Turn) -> kit.Result:
    """Go back to the sample as it was before the last request."""
    earlier = await BEFORE.load(turn.caller)
    if not earlier.job.versions:
        return WORDS.say(turn, "nothing_to_undo")
    await BEFORE.save(turn.caller, await snapshot(turn.caller))
    await restore(turn.caller, earlier)
    return WORDS.say(turn, "restored")


def _briefed(turn: kit.Turn, brief: Brief) -> kit.Result:
    if brief.language and brief.language not in LANGUAGES:
        return WORDS.say(turn, "other_language")
    turn.memo[Brief] = brief
    return WORDS.say(turn, "reading")
