"""The tools of a viva in progress.

Their arguments and results are shown in the trace, so none holds an unmarked reference answer.
"""

from agents.viva_examiner import records, wording
from agents.viva_examiner.marking import marks
from agents.viva_examiner.questions import supply
from agents.viva_examiner.viva import Question, Viva
from agents.viva_examiner.words import WORDS
from app import kit


@kit.writes
@kit.tool
async def ask_next(turn: kit.Turn, repeat: bool = False) -> kit.Result:
    """Repeat the question, or go on to the next."""
    viva = await records.load(turn.caller)
    if viva.stage != "running" or viva.question or (repeat and viva.awaits_verdict):
        return kit.say(wording.prompt(turn, viva))
    question = None
    marks.get_ready()
    if not viva.is_complete:
        try:
            question = viva.postponed or await supply.next_question(turn.caller, viva)
        except (kit.ModelFailed, kit.Busy):
            return WORDS.say(turn, "no_question")
    asked = await kit.commit(turn, _put, question=question)
    supply.prepare_ahead(turn.caller)
    return asked


@kit.effect
async def give_hint(turn: kit.Turn) -> kit.Result:
    """Give a hint."""
    viva = await records.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(turn, viva))
    viva.question.hints_given += 1
    await records.save(turn.caller, viva)
    return kit.say(wording.hint(turn, viva.question))


@kit.effect
async def skip_question(turn: kit.Turn) -> kit.Result:
    """Skip the question."""
    viva = await records.load(turn.caller)
    if not viva.question:
        is_running = viva.stage == "running"
        return (
            kit.say(WORDS.reply(turn, "all_right"), then=ask_next)
            if is_running
            else kit.say(wording.prompt(turn, viva))
        )
    return await leave_question(turn, viva)


@kit.effect
async def end_viva(turn: kit.Turn) -> kit.Result:
    """Stop the viva."""
    viva = await records.load(turn.caller)
    if viva.stage not in ("setting_up", "running"):
        return WORDS.say(turn, "not_running")
    viva.finish()
    await records.save(turn.caller, viva)
    return kit.say(wording.summary(turn, viva))


@kit.tool
async def tell_scores(turn: kit.Turn) -> kit.Result:
    """Say how the student did."""
    viva = await records.load(turn.caller)
    if viva.stage == "running":
        left = viva.length - len(viva.answers)
        return WORDS.say(turn, "to_go", standing=wording.standing(turn, viva), count=left)
    if viva.answers:
        return WORDS.say(turn, "in_the_panel", summary=wording.summary(turn, viva, "over"))
    return await _past(turn)


@kit.tool
async def wait_a_moment(turn: kit.Turn) -> kit.Result:
    """The student wants time to think."""
    return WORDS.say(turn, "take_your_time")


@kit.tool
async def list_vivas(turn: kit.Turn) -> kit.Result:
    """List past vivas."""
    return await _past(turn)


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else."""
    viva = await records.load(turn.caller)
    if viva.question:
        return WORDS.say(turn, "what_to_say", next=wording.prompt(turn, viva))
    is_waiting = viva.stage in ("setting_up", "running")
    return kit.say(wording.prompt(turn, viva)) if is_waiting else WORDS.say(turn, "help")


async def aside(turn: kit.Turn, words: str) -> kit.Result:
    """Says them, and then whatever was being asked."""
    viva = await records.load(turn.caller)
    is_asking = viva.question or viva.awaits_verdict
    return kit.say(f"{words} {wording.prompt(turn, viva)}" if is_asking else words)


async def leave_question(turn: kit.Turn, viva: Viva) -> kit.Result:
    """A mark that it already has stands."""
    assert viva.question
    if not viva.withdrawn:
        words = WORDS.reply(turn, "skipped")
        viva.skipped.append(viva.question)
        viva.question = None
    else:
        key = "marked" if viva.probe else "earlier_mark_stands"
        words = WORDS.reply(turn, key, **viva.withdrawn.model_dump(include={"score", "feedback"}))
        viva.record(viva.withdrawn)
    await records.save(turn.caller, viva)
    return kit.say(words, then=ask_next)


async def _past(turn: kit.Turn) -> kit.Result:
    past = await records.past_vivas(turn.caller.person)
    return WORDS.say(turn, "latest", **past[0]) if past else WORDS.say(turn, "no_vivas")


async def _put(turn: kit.Turn, question: Question | None) -> kit.Result:
    viva = await records.load(turn.caller)
    viva.put(question)
    if question is None:
        viva.finish()
    await records.save(turn.caller, viva)
    if question:
        return kit.say(wording.prompt(turn, viva))
    if viva.is_complete:
        return kit.say(wording.summary(turn, viva))
    return kit.say(wording.summary(turn, viva, "ran_out"))
