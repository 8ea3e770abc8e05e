"""The tools of a viva in progress.

Their arguments and results are shown in the trace, so none holds an unmarked reference answer.
"""

from agents.viva_examiner import arguments, records, wording
from agents.viva_examiner.marking.marks import Mark, mark, unanswered
from agents.viva_examiner.questions import supply
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.viva import MOST_RETAKES, Answer, Question
from agents.viva_examiner.words import WORDS
from app import kit


@kit.writes
@kit.tool
async def ask_next(turn: kit.Turn) -> kit.Result:
    """Repeat the question, or go on to the next."""
    viva = await VIVA.load(turn.caller)
    if viva.stage != "running" or viva.question:
        return kit.say(wording.prompt(turn, viva))
    question = None
    if not viva.is_complete:
        try:
            question = viva.postponed or await supply.next_question(turn.caller, viva)
        except (kit.ModelFailed, kit.Busy):
            return WORDS.say(turn, "no_question")
    asked = await kit.commit(turn, _put, question=question)
    supply.prepare_ahead(turn.caller)
    return asked


@kit.writes
@kit.tool
async def mark_answer(turn: kit.Turn, answer: arguments.Answer) -> kit.Result:
    """Mark the student's answer to the question."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(turn, viva))
    given = await mark(viva.question.text, viva.question.reference, answer, WORDS.code_for(turn))
    return await kit.commit(turn, _record, words=answer, given=given)


@kit.effect
async def give_up(turn: kit.Turn) -> kit.Result:
    """The student does not know the answer."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(turn, viva))
    given = unanswered(viva.question.reference, WORDS.code_for(turn))
    return await _record(turn, WORDS.reply(turn, "not_known"), given)


@kit.effect
async def give_hint(turn: kit.Turn) -> kit.Result:
    """Give a hint."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(turn, viva))
    viva.question.hints_given += 1
    await records.save(turn.caller, viva)
    return kit.say(wording.hint(turn, viva.question))


@kit.effect
async def skip_question(turn: kit.Turn) -> kit.Result:
    """Skip the question."""
    viva = await VIVA.load(turn.caller)
    if not viva.question:
        is_running = viva.stage == "running"
        return (
            kit.say(WORDS.reply(turn, "all_right"), then=ask_next)
            if is_running
            else kit.say(wording.prompt(turn, viva))
        )
    words = WORDS.reply(turn, "earlier_mark_stands" if viva.withdrawn else "skipped")
    if viva.withdrawn:
        viva.record(viva.withdrawn)
    else:
        viva.skipped.append(viva.question)
        viva.question = None
    await records.save(turn.caller, viva)
    return kit.say(words, then=ask_next)


@kit.writes
@kit.tool
async def answer_again(turn: kit.Turn, answer: arguments.Restated = "") -> kit.Result:
    """Take back the last mark, because the answer was misheard."""
    viva = await VIVA.load(turn.caller)
    if not (viva.withdrawn and answer):
        if not viva.answers or viva.withdrawn:
            return WORDS.say(turn, "no_mark", next=wording.prompt(turn, viva))
        if viva.answers[-1].question.retakes >= MOST_RETAKES:
            return WORDS.say(turn, "no_more_retakes")
    if not answer:
        return await kit.commit(turn, _reopen)
    question = (viva.withdrawn or viva.answers[-1]).question
    given = await mark(question.text, question.reference, answer, WORDS.code_for(turn))
    return await kit.commit(turn, _replace, words=answer, given=given)


@kit.effect
async def end_viva(turn: kit.Turn) -> kit.Result:
    """Stop the viva."""
    viva = await VIVA.load(turn.caller)
    if viva.stage not in ("setting_up", "running"):
        return WORDS.say(turn, "not_running")
    viva.finish()
    await records.save(turn.caller, viva)
    return kit.say(wording.summary(turn, viva))


@kit.tool
async def tell_scores(turn: kit.Turn) -> kit.Result:
    """Say how the student did."""
    viva = await VIVA.load(turn.caller)
    if viva.stage == "running":
        left = viva.length - len(viva.answers)
        return WORDS.say(turn, "to_go", standing=wording.standing(turn, viva), count=left)
    if viva.answers:
        return WORDS.say(turn, "in_the_panel", summary=wording.summary(turn, viva, "over"))
    return await _past(turn)


@kit.tool
async def explain_mark(turn: kit.Turn) -> kit.Result:
    """Say why the last answer got its mark."""
    viva = await VIVA.load(turn.caller)
    if not viva.answers:
        words = wording.standing(turn, viva)
    else:
        words = WORDS.reply(turn, "why", **viva.answers[-1].model_dump(exclude={"question"}))
    return kit.say(f"{words} {wording.prompt(turn, viva)}" if viva.question else words)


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
    viva = await VIVA.load(turn.caller)
    if viva.question:
        return WORDS.say(turn, "what_to_say", next=wording.prompt(turn, viva))
    is_waiting = viva.stage in ("setting_up", "running")
    return kit.say(wording.prompt(turn, viva)) if is_waiting else WORDS.say(turn, "help")


async def _past(turn: kit.Turn) -> kit.Result:
    past = await records.past_vivas(turn.caller.person)
    return WORDS.say(turn, "latest", **past[0]) if past else WORDS.say(turn, "no_vivas")


async def _reopen(turn: kit.Turn) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    if not viva.withdrawn:
        viva.reopen_last()
    await records.save(turn.caller, viva)
    return WORDS.say(turn, "taken_back", next=wording.prompt(turn, viva))


async def _replace(turn: kit.Turn, words: str, given: Mark) -> kit.Result:
    await _reopen(turn)
    marked = await _record(turn, words, given)
    return kit.say(WORDS.reply(turn, "marked_instead", mark=marked["say"]), then=ask_next)


async def _put(turn: kit.Turn, question: Question | None) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    viva.question, viva.postponed = question, None
    if question is None:
        viva.finish()
    await records.save(turn.caller, viva)
    if question:
        return kit.say(wording.prompt(turn, viva))
    if viva.is_complete:
        return kit.say(wording.summary(turn, viva))
    return kit.say(wording.summary(turn, viva, "ran_out"))


async def _record(turn: kit.Turn, words: str, given: Mark) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    assert viva.question
    viva.record(Answer(question=viva.question, words=words, **given.model_dump()))
    await records.save(turn.caller, viva)
    return kit.say(WORDS.reply(turn, "marked", **given.model_dump()), then=ask_next)
