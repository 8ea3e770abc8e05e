"""The tools of a viva in progress.

Their arguments and results are shown in the trace, so none holds an unmarked reference answer.
"""

from agents.viva_examiner import records, wording
from agents.viva_examiner.hearing.requests import corrected_answer
from agents.viva_examiner.marking.marks import Mark, mark, unanswered
from agents.viva_examiner.questions import supply
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.viva import MOST_RETAKES, Answer, Question
from app import kit


@kit.tool
async def ask_next(turn: kit.Turn) -> kit.Result:
    """Repeat the question, or go on to the next."""
    viva = await VIVA.load(turn.caller)
    if viva.stage != "running" or viva.question:
        return kit.say(wording.prompt(viva))
    question = None
    if not viva.is_complete:
        try:
            question = viva.postponed or await supply.next_question(turn.caller, viva)
        except (kit.ModelFailed, kit.Busy):
            return kit.say(wording.NO_QUESTION)
    asked = await kit.commit(turn, _put, question=question)
    supply.prepare_ahead(turn.caller)
    return asked


@kit.tool
async def mark_answer(turn: kit.Turn) -> kit.Result:
    """Mark the student's answer to the question."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(viva))
    words = corrected_answer(turn.text) or turn.text
    given = await mark(viva.question.text, viva.question.reference, words)
    return await kit.commit(turn, _record, words=words, given=given)


@kit.effect
async def give_up(turn: kit.Turn) -> kit.Result:
    """The student does not know the answer."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(viva))
    return await _record(turn, turn.text, unanswered(viva.question.reference))


@kit.effect
async def give_hint(turn: kit.Turn) -> kit.Result:
    """Give a hint."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(viva))
    viva.question.hints_given += 1
    await records.save(turn.caller, viva)
    return kit.say(wording.hint(viva.question))


@kit.effect
async def skip_question(turn: kit.Turn) -> kit.Result:
    """Skip the question."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(viva))
    words = "Then the earlier mark stands." if viva.withdrawn else "Skipped, with no mark."
    if viva.withdrawn:
        viva.record(viva.withdrawn)
    else:
        viva.skipped.append(viva.question)
        viva.question = None
    await records.save(turn.caller, viva)
    return kit.say(words, then=ask_next)


@kit.effect
async def answer_again(turn: kit.Turn) -> kit.Result:
    """Take back the last mark, because the answer was misheard."""
    viva = await VIVA.load(turn.caller)
    if not viva.answers or viva.withdrawn:
        return kit.say(f"There is no mark to take back. {wording.prompt(viva)}")
    if viva.answers[-1].question.retakes >= MOST_RETAKES:
        return kit.say("That one has been answered three times, so its mark stands.")
    viva.reopen_last()
    await records.save(turn.caller, viva)
    if corrected_answer(turn.text):
        return kit.say("Sorry, I'll mark that instead.", then=mark_answer)
    return kit.say(f"Sorry, I've taken that mark back. {wording.prompt(viva)}")


@kit.effect
async def end_viva(turn: kit.Turn) -> kit.Result:
    """Stop the viva."""
    viva = await VIVA.load(turn.caller)
    if viva.stage not in ("setting_up", "running"):
        return kit.say(wording.NOT_RUNNING)
    viva.finish()
    await records.save(turn.caller, viva)
    return kit.say(wording.summary(viva))


@kit.tool
async def tell_scores(turn: kit.Turn) -> kit.Result:
    """Say how the student did."""
    viva = await VIVA.load(turn.caller)
    if viva.stage == "running":
        left = wording.counted(viva.length - len(viva.answers), "question")
        return kit.say(f"{wording.standing(viva)} You have {left} to go.")
    if viva.answers:
        return kit.say(f"{wording.summary(viva, 'That viva is over')} The report is in the panel.")
    return await _past(turn)


@kit.tool
async def list_vivas(turn: kit.Turn) -> kit.Result:
    """List past vivas."""
    return await _past(turn)


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else."""
    viva = await VIVA.load(turn.caller)
    if viva.question:
        return kit.say(f"{wording.WHAT_TO_SAY} {wording.prompt(viva)}")
    is_waiting = viva.stage == "running" or (viva.stage == "setting_up" and viva.missing)
    return kit.say(wording.prompt(viva) if is_waiting else wording.WHAT_I_DO)


async def _past(turn: kit.Turn) -> kit.Result:
    past = await records.past_vivas(turn.caller.person)
    if not past:
        return kit.say("You have no marked vivas yet.")
    latest = f"In your latest viva, on {past[0]['title']}, you averaged"
    return kit.say(f"{latest} {wording.average(past[0]['average'])}. The panel links to them all.")


async def _put(turn: kit.Turn, question: Question | None) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    viva.question, viva.postponed = question, None
    if question is None:
        viva.finish()
    await records.save(turn.caller, viva)
    if question:
        return kit.say(wording.prompt(viva))
    if viva.is_complete:
        return kit.say(wording.summary(viva))
    return kit.say(wording.summary(viva, "I have no new questions left"))


async def _record(turn: kit.Turn, words: str, given: Mark) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    assert viva.question
    viva.record(Answer(question=viva.question, words=words, **given.model_dump()))
    await records.save(turn.caller, viva)
    return kit.say(f"{given.score} out of 10: {given.feedback}", then=ask_next)
