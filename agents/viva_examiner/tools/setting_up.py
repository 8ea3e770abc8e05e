"""The tools that start a viva: from what the student says, or from a file."""

import uuid
from dataclasses import dataclass

from agents.viva_examiner import records, wording
from agents.viva_examiner.arguments import Count, Level, Subject, Topics, Upload
from agents.viva_examiner.decks import contents, finding, shelf
from agents.viva_examiner.marking.terms import terms
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.records import VIVA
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


@kit.effect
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
    if upload and not await finding.cards_on(turn.caller, await records.load(turn.caller)):
        return WORDS.say(turn, "no_upload")
    level, subject, topic = (
        one[:_LONGEST_DETAIL] for one in (level, subject, ", ".join(topics or ()))
    )
    return await _note(turn, _Syllabus(level, subject, topic, length, upload))


@kit.effect
async def start_over(turn: kit.Turn) -> kit.Result:
    """Begin the viva again."""
    return await _note(turn, _Syllabus())


@kit.effect
async def leave_open(turn: kit.Turn) -> kit.Result:
    """Any level, subject or topic will do."""
    viva = await VIVA.load(turn.caller)
    if viva.stage != "setting_up":
        return kit.say(wording.prompt(turn, viva))
    if viva.uses_upload:
        return await _note(turn, _Syllabus())
    if viva.missing == "level":
        return await _note(turn, _Syllabus(level=WORDS.reply(turn, "any_level")))
    return await _note(turn, _Syllabus(topic=viva.subject or WORDS.reply(turn, "any_topic")))


@kit.effect
async def set_length(turn: kit.Turn, length: Count) -> kit.Result:
    """Change the number of questions."""
    viva = await VIVA.load(turn.caller)
    if viva.stage not in ("setting_up", "running"):
        viva = await fresh(turn, viva)
    fewest = len(viva.answers) + 1
    if not fewest <= length <= MOST_QUESTIONS:
        return WORDS.say(turn, "length_between", fewest=fewest, most=MOST_QUESTIONS)
    viva.length = length
    await records.save(turn.caller, viva)
    return WORDS.say(turn, "length_set", count=length, next=wording.prompt(turn, viva))


async def keep_upload(turn: kit.Turn, name: str, material: Material) -> kit.Result:
    """The next viva is on this file. One that is running ends here, with its marks kept."""
    viva = await fresh(turn, await records.load(turn.caller))
    deck = await contents.keep(turn.caller.person, name, material)
    viva.upload, viva.deck, viva.uses_upload = name, deck.id, True
    await records.save(turn.caller, viva)
    return {"deck": deck.id}


async def fresh(turn: kit.Turn, viva: Viva) -> Viva:
    if viva.stage == "running":
        viva.finish()
        await records.save(turn.caller, viva)
    return viva.followed_by(uuid.uuid4().hex)


async def _note(turn: kit.Turn, heard: _Syllabus) -> kit.Result:
    viva = await records.load(turn.caller)
    if viva.stage == "setting_up":
        _take_as_the_missing_detail(viva, heard)
    else:
        viva = await fresh(turn, viva)
    viva.level = heard.level or viva.level
    viva.length = heard.length or viva.length
    if viva.uses_upload or heard.names_the_upload or heard.topic or heard.subject or not viva.title:
        await _choose_the_source(turn, viva, heard)
    if not viva.missing:
        viva.stage = "running"
    await records.save(turn.caller, viva)
    if viva.missing:
        return kit.say(wording.prompt(turn, viva))
    if not viva.uses_upload:
        words = WORDS.reply(turn, "begin", count=viva.length, title=viva.title)
    elif viva.scope.deck == viva.deck:
        words = WORDS.reply(turn, "begin_file")
    else:
        deck = await shelf.get(turn.caller.person, viva.scope.deck)
        words = WORDS.reply(turn, "begin_deck", name=deck.name)
    return kit.say(words, then=ask_next)


async def _choose_the_source(turn: kit.Turn, viva: Viva, heard: _Syllabus) -> None:
    """The student's own cards, where they are asked for or there are enough, or else the model."""
    wanted = heard.topic or heard.subject
    all_said = f"{heard.level} {heard.subject} {heard.topic}"
    found = await finding.cards_on(turn.caller, viva, wanted, all_said)
    if found and not (wanted or heard.names_the_upload or found.scope.deck == viva.deck):
        found = found if terms(found.deck_name).keys() == terms(all_said).keys() else None
    if heard.names_the_upload and not found:
        heard.topic = heard.subject = ""
        found = await finding.cards_on(turn.caller, viva)
    viva.subject = heard.subject or viva.subject
    viva.topic = heard.topic or viva.topic
    viva.uses_upload, viva.chosen, viva.label = False, None, ""
    # A deck that barely touches a topic is no reason to leave the model out.
    if found and (heard.names_the_upload or not found.scope.topic or found.size >= viva.length):
        viva.uses_upload, viva.chosen = True, found.scope
        viva.length = min(viva.length, found.size)
        if not (found.scope.topic or found.scope.deck == viva.deck):
            viva.label = found.deck_name


def _take_as_the_missing_detail(viva: Viva, heard: _Syllabus) -> None:
    """A bare answer is whatever was asked for, even if it is in no list."""
    if viva.missing == "level" and viva.topic and not (heard.level or heard.subject):
        heard.level, heard.topic = heard.topic, ""
    elif viva.missing == "topic" and not heard.topic and heard.subject:
        heard.topic, heard.subject = heard.subject, ""
