"""The tools that start a viva: from what the student says, or from a file."""

import asyncio
import uuid

from agents.viva_examiner import records, wording
from agents.viva_examiner.examining import ask_next
from agents.viva_examiner.hearing.syllabus import (
    LONGEST_DETAIL,
    Syllabus,
    leaves_it_open,
    read_syllabus,
)
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.records import MATERIAL, VIVA
from agents.viva_examiner.viva import MOST_QUESTIONS, Viva
from app import kit


@kit.tool
async def set_up(turn: kit.Turn, topic: str = "") -> kit.Result:
    """Start a viva, or note its level, subject or topic."""
    heard = read_syllabus(turn.text)
    if topic and kit.plain_words(topic) in kit.plain_words(turn.text):
        heard.topic = topic[:LONGEST_DETAIL]
    if heard.length is not None and not 1 <= heard.length <= MOST_QUESTIONS:
        return kit.say(f"A viva has 1 to {MOST_QUESTIONS} questions. How many, and on what?")
    viva = await VIVA.load(turn.caller)
    if heard.names_the_upload and not viva.upload:
        return kit.say(wording.NO_UPLOAD)
    material = await MATERIAL.load(turn.caller)
    covered = await asyncio.to_thread(material.about, heard.topic or heard.subject)
    return await kit.commit(turn, _note, heard=heard, in_upload=len(covered))


@kit.effect
async def set_length(turn: kit.Turn) -> kit.Result:
    """Change the number of questions."""
    viva, length = await VIVA.load(turn.caller), read_syllabus(turn.text).length
    fewest = len(viva.answers) + 1
    if length is None or not fewest <= length <= MOST_QUESTIONS:
        return kit.say(f"This viva can have {fewest} to {MOST_QUESTIONS} questions, or say stop.")
    viva.length = length
    await records.save(turn.caller, viva)
    return kit.say(f"{wording.counted(length, 'question')} in all. {wording.prompt(viva)}")


async def keep_upload(turn: kit.Turn, name: str, material: Material) -> kit.Result:
    """The next viva is on this file. One that is running ends here, with its marks kept."""
    viva = await _fresh(turn, await VIVA.load(turn.caller))
    viva.upload, viva.uses_upload = name, True
    await MATERIAL.save(turn.caller, material)
    await records.save(turn.caller, viva)
    return {}


async def _note(turn: kit.Turn, heard: Syllabus, in_upload: int) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    if viva.stage == "setting_up":
        _take_as_the_missing_detail(viva, heard, turn.text)
    else:
        viva = await _fresh(turn, viva)
    if heard.names_the_upload and not in_upload:
        heard.topic = heard.subject = ""
    viva.level = heard.level or viva.level
    viva.subject = heard.subject or viva.subject
    viva.topic = heard.topic or viva.topic
    viva.length = heard.length or viva.length
    if heard.names_the_upload or heard.topic or heard.subject or not viva.title:
        # A file that barely touches a topic is no reason to leave the model out.
        is_enough = in_upload >= (viva.length if viva.title else 1)
        viva.uses_upload = heard.names_the_upload or is_enough
    if viva.uses_upload and in_upload:
        viva.length = min(viva.length, in_upload)
    if not viva.missing:
        viva.stage = "running"
    await records.save(turn.caller, viva)
    if viva.missing:
        return kit.say(wording.prompt(viva))
    if viva.uses_upload:
        return kit.say("Let's begin, with questions from your file.", then=ask_next)
    count = wording.counted(viva.length, "question")
    return kit.say(f"Let's begin: {count} on {viva.title}.", then=ask_next)


def _take_as_the_missing_detail(viva: Viva, heard: Syllabus, text: str) -> None:
    """A bare answer is whatever was asked for, even if it is in no list."""
    if leaves_it_open(text):
        heard.level = "general" if viva.missing == "level" else ""
        heard.topic = "" if viva.missing == "level" else viva.subject or "general knowledge"
    elif viva.missing == "level" and viva.topic and not (heard.level or heard.subject):
        heard.level, heard.topic = heard.topic, ""
    elif viva.missing == "topic" and not heard.topic and heard.subject:
        heard.topic, heard.subject = heard.subject, ""


async def _fresh(turn: kit.Turn, viva: Viva) -> Viva:
    if viva.stage == "running":
        viva.finish()
        await records.save(turn.caller, viva)
    return viva.followed_by(uuid.uuid4().hex)
