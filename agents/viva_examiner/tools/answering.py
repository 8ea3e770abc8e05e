"""The tools that give a mark, or change one."""

from agents.viva_examiner import arguments, records, wording
from agents.viva_examiner.marking.marks import Mark, mark, unanswered
from agents.viva_examiner.marking.remarks import is_a_remark
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.tools.examining import aside, ask_next, leave_question
from agents.viva_examiner.viva import MOST_RETAKES, WEAK, Answer, Question, Viva
from agents.viva_examiner.words import WORDS
from app import kit

_RIGHT, _PARTLY_RIGHT, _WRONG = 10, 5, 2


@kit.writes
@kit.tool
async def mark_answer(turn: kit.Turn, answer: arguments.Answer) -> kit.Result:
    """Mark the student's answer to the question."""
    viva = await records.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(turn, viva))
    if answer != viva.unmarked and await is_a_remark(viva.question, answer, WORDS.code_for(turn)):
        return await kit.commit(turn, _leave_unmarked, words=answer)
    return await _mark(turn, viva, viva.question, answer)


@kit.writes
@kit.tool
async def mark_it_anyway(turn: kit.Turn) -> kit.Result:
    """Mark the words that were taken for a remark."""
    viva = await records.load(turn.caller)
    if not (viva.question and viva.unmarked):
        return kit.say(wording.prompt(turn, viva))
    return await _mark(turn, viva, viva.question, viva.unmarked)


@kit.effect
async def give_up(turn: kit.Turn) -> kit.Result:
    """The student does not know the answer."""
    viva = await records.load(turn.caller)
    if not viva.question:
        return kit.say(wording.prompt(turn, viva))
    if viva.probe:
        return await leave_question(turn, viva)
    given = unanswered(viva.question.reference, WORDS.code_for(turn))
    return await _record(turn, WORDS.reply(turn, "not_known"), given)


@kit.writes
@kit.tool
async def answer_again(turn: kit.Turn, answer: arguments.Restated = "") -> kit.Result:
    """Take back the last mark, because the answer was misheard."""
    viva = await records.load(turn.caller)
    if viva.question and viva.unmarked and not viva.withdrawn:  # those words got no mark
        if answer:
            return await _mark(turn, viva, viva.question, answer)
        return WORDS.say(turn, "no_mark", next=wording.prompt(turn, viva))
    is_reopened = viva.withdrawn and not viva.probe
    if not (last := viva.latest) or (is_reopened and not answer):
        return WORDS.say(turn, "no_mark", next=wording.prompt(turn, viva))
    if not is_reopened and last.question.retakes >= MOST_RETAKES:
        return WORDS.say(turn, "no_more_retakes")
    if not answer:
        return await kit.commit(turn, _reopen)
    given = await mark(last.question.text, last.question.reference, answer, WORDS.code_for(turn))
    return await kit.commit(turn, _replace, words=answer, given=given)


@kit.effect
async def was_right(turn: kit.Turn) -> kit.Result:
    """The student says that their last answer was right."""
    return await _judge(turn, _RIGHT)


@kit.effect
async def was_partly_right(turn: kit.Turn) -> kit.Result:
    """The student says that their last answer was partly right."""
    return await _judge(turn, _PARTLY_RIGHT)


@kit.effect
async def was_wrong(turn: kit.Turn) -> kit.Result:
    """The student says that their last answer was wrong."""
    return await _judge(turn, _WRONG)


async def _mark(turn: kit.Turn, viva: Viva, question: Question, answer: str) -> kit.Result:
    words, code = viva.so_far_and(answer), WORDS.code_for(turn)
    given = await mark(question.text, question.reference, words, code)
    return await kit.commit(turn, _record, words=words, given=given)


async def _leave_unmarked(turn: kit.Turn, words: str) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    viva.unmarked = words
    await records.save(turn.caller, viva)
    return WORDS.say(turn, "unmarked", next=wording.prompt(turn, viva))


async def _record(turn: kit.Turn, words: str, given: Mark) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    assert viva.question
    answer = Answer(question=viva.question, words=words, missed=given.missed, **given.model_dump())
    if given.probe and not (viva.question.was_probed or viva.question.retakes):
        viva.hold(answer, given.probe)
    else:
        viva.record(answer)
        viva.awaits_verdict = not given.is_sure
    await records.save(turn.caller, viva)
    if viva.probe:
        return kit.say(viva.probe)
    if viva.awaits_verdict:
        return WORDS.say(turn, "verdict.unsure", next=wording.prompt(turn, viva))
    return kit.say(WORDS.reply(turn, "marked", **given.model_dump()), then=ask_next)


async def _reopen(turn: kit.Turn) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    if viva.probe or not viva.withdrawn:
        viva.reopen_last()
    await records.save(turn.caller, viva)
    return WORDS.say(turn, "taken_back", next=wording.prompt(turn, viva))


async def _replace(turn: kit.Turn, words: str, given: Mark) -> kit.Result:
    await _reopen(turn)
    marked = await _record(turn, words, given)
    return marked | {"say": WORDS.reply(turn, "marked_instead", mark=marked["say"])}


async def _judge(turn: kit.Turn, score: int) -> kit.Result:
    viva = await records.load(turn.caller)
    if not (answer := viva.latest):
        return await aside(turn, WORDS.reply(turn, "nothing_marked"))
    if answer.words == WORDS.reply(turn, "not_known"):
        return await aside(turn, WORDS.reply(turn, "verdict.no_answer"))
    if answer.is_sure and (answer.score == score or max(answer.score, score) <= WEAK):
        words = WORDS.reply(turn, "verdict.agreed", score=answer.score)
    else:
        answer.judge(score)
        words = WORDS.reply(turn, "verdict.taken", score=score)
    if viva.withdrawn:
        viva.record(answer)
    viva.awaits_verdict = False
    await records.save(turn.caller, viva)
    if viva.stage == "running":
        return kit.say(words, then=ask_next)
    return kit.say(f"{words} {wording.standing(turn, viva)}")
