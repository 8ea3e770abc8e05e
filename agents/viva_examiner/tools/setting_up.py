"""The tools that start a viva: from what the student says, or from a file."""

import asyncio
import uuid
from dataclasses import dataclass

from agents.viva_examiner import records, wording
from agents.viva_examiner.arguments import Count, Level, Subject, Topics, Upload
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.records import MATERIAL, VIVA
from agents.viva_examiner.tools.examining import ask_next
from agents.viva_examiner.viva import MOST_QUESTIONS, Viva
from agents.viva_examiner.words import WORDS
from app import kit

_LONGEST_DETAIL = 120


@dataclass
class _Syllabus:
    level: str = ""
    subject: str = ""
    topic: str = ""
    length: int | None = None
    names_the_upload: bool = False


@kit.writes
@kit.tool
async def set_up(
    turn: kit.Turn,
    level: Level = "",
    subject: Subject = "",
    topics: Topics | None = None,
    length: Count | None = None,
    upload: Upload = False,
) -> kit.Result:
    """Start a viva, or note its level, subject or topic."""
    if length is not None and not 1 <= length <= MOST_QUESTIONS:
        return WORDS.say(turn, "bad_length", most=MOST_QUESTIONS)
    if upload and not (await VIVA.load(turn.caller)).upload:
        return WORDS.say(turn, "no_upload")
    level, subject, topic = (
        one[:_LONGEST_DETAIL] for one in (level, subject, ", ".join(topics or ()))
    )
    material = await MATERIAL.load(turn.caller)
    covered = await asyncio.to_thread(material.about, topic or subject)
    heard = _Syllabus(level, subject, topic, length, upload)
    return await kit.commit(turn, _note, heard=heard, in_upload=len(covered))


@kit.effect
async def leave_open(turn: kit.Turn) -> kit.Result:
    """Any level, subject or topic will do."""
    viva = await VIVA.load(turn.caller)
    if viva.stage != "setting_up":
        return kit.say(wording.prompt(turn, viva))
    if viva.uses_upload:
        return await _note(turn, _Syllabus(), len(await MATERIAL.load(turn.caller)))
    if viva.missing == "level":
        return await _note(turn, _Syllabus(level=WORDS.reply(turn, "any_level")), 0)
    return await _note(turn, _Syllabus(topic=viva.subject or WORDS.reply(turn, "any_topic")), 0)


@kit.effect
async def set_length(turn: kit.Turn, length: Count) -> kit.Result:
    """Change the number of questions."""
    viva = await VIVA.load(turn.caller)
    if viva.stage not in ("setting_up", "running"):
        viva = await _fresh(turn, viva)
    fewest = len(viva.answers) + 1
    if not fewest <= length <= MOST_QUESTIONS:
        return WORDS.say(turn, "length_between", fewest=fewest, most=MOST_QUESTIONS)
    viva.length = length
    await records.save(turn.caller, viva)
    return WORDS.say(turn, "length_set", count=length, next=wording.prompt(turn, viva))


async def keep_upload(turn: kit.Turn, name: str, material: Material) -> kit.Result:
    """The next viva is on this file. One that is running ends here, with its marks kept."""
    viva = await _fresh(turn, await VIVA.load(turn.caller))
    viva.upload, viva.uses_upload = name, True
    await MATERIAL.save(turn.caller, material)
    await records.save(turn.caller, viva)
    return {}


async def _note(turn: kit.Turn, heard: _Syllabus, in_upload: int) -> kit.Result:
    viva = await VIVA.load(turn.caller)
    if viva.stage == "setting_up":
        _take_as_the_missing_detail(viva, heard)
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
        return kit.say(wording.prompt(turn, viva))
    if viva.uses_upload:
        return kit.say(WORDS.reply(turn, "begin_file"), then=ask_next)
    return kit.say(WORDS.reply(turn, "begin", count=viva.length, title=viva.title), then=ask_next)


def _take_as_the_missing_detail(viva: Viva, heard: _Syllabus) -> None:
    """A bare answer is whatever was asked for, even if it is in no list."""
    if viva.missing == "level" and viva.topic and not (heard.level or heard.subject):
        heard.level, heard.topic = heard.topic, ""
    elif viva.missing == "topic" and not heard.topic and heard.subject:
        heard.topic, heard.subject = heard.subject, ""


async def _fresh(turn: kit.Turn, viva: Viva) -> Viva:
    if viva.stage == "running":
        viva.finish()
        await records.save(turn.caller, viva)
    return viva.followed_by(uuid.uuid4().hex)
