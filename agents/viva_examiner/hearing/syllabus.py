"""Finds the level, subject, topic and number of questions in what a student says."""

import re
from dataclasses import dataclass

from agents.viva_examiner.marking.terms import numbers
from app import kit

LONGEST_DETAIL = 120

_COUNT = (
    r"(?:[0-9]{1,4}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty"
    r"|thirty|forty|fifty)"
)
_NTH = (
    r"(?:\d{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
    r"|eleventh|twelfth|final)"
)
_ONE_LEVEL = (
    rf"(?:(?:class|grade|year|standard|semester) {_COUNT}|{_NTH}[ -](?:grader?|class|standard|year"
    r"|semester)|(?:(?:high|middle|primary|secondary|elementary|grad|graduate|medical"
    r"|law)[ -]?)?school|(?:under|post)[ -]?grad(?:uate)?|graduate|college|university"
    r"|bachelor'?s?|master'?s|ph\.?d|doctoral|[bm]\.? ?(?:tech|sc)|mba|mbbs|diploma|i?gcse"
    r"|(?<!at )a[ -]levels?|cbse|(?:medical|nursing|law)(?= student)|freshman|ug|pg|beginners?"
    r"|intermediate|advanced|expert|introductory|(?:basic|easy|medium|hard)(?= level|\W*$))"
)
_LEVEL = re.compile(
    rf"\b({_ONE_LEVEL}(?: {_ONE_LEVEL})*)(?:[ -]level)?(?: student| degree)?\b", re.I
)
_LENGTH = re.compile(rf"\b({_COUNT})[ -](?:(?:more|short|quick) )?questions?\b", re.I)
_SUBJECT = re.compile(
    r"\b(?:computer science|cs|(?:(?:civil|mechanical|electrical|chemical|software) )?engineering"
    r"|(?:political|environmental|social) (?:science|studies)|science|physics|chemistry|biology"
    r"|math(?:s|ematics)?|history|geography|economics|english(?: literature)?|literature|medicine"
    r"|law|psychology|philosophy|sociology|electronics|accounting|commerce|business studies"
    r"|nursing)\b",
    re.I,
)
_EXAM = r"(?:viva(?: voce)?|(?:oral |mock )?exam(?:ination)?|oral|quiz|test)"
_STARTS = re.compile(
    r"\b(?:(?:quiz|test|examine|grill|question) (?:me|my)|ask me (?:\w+ ){0,3}(?:questions?"
    r"|about|on)|viva|(?:start|begin|take|do|have|give me|another|new|practi[cs]e"
    rf"|prepare) (?:\w+ ){{0,3}}{_EXAM}|(?:want|like|need|lets|help me) (?:to )?(?:practi[cs]e"
    r"|revise|study))\b|^(?:lets |please )?(?:start|begin|restart)(?: over| again)?(?: please)?$"
)
_UPLOAD = re.compile(
    r"\b(?:(?:my|the|these|this|that) (?:uploaded )?(?:notes|(?:question )?bank|upload|pdf|csv)"
    r"|(?:my|the uploaded) (?:file|questions|document))\b",
    re.I,
)
_ANY = re.compile(
    r"(?:any(?:thing| topic| subject| level| of them)?|every ?thing|all(?: of it| topics)?"
    r"|general|you (?:choose|pick|decide)|whatever|surprise me|(?:it )?doesnt matter"
    r"|i dont (?:mind|know|care))(?: is fine| please)?"
)
_NAMED = re.compile(r"\b(?=(?:level|subject|topic)(?::| is\b| would be\b))", re.I)
_BREAK = re.compile(
    r"[,;:!?]|\.(?:\s|$)|\s[-\u2013]\s|\b(?:on|about|specifically|especially)\b", re.I
)
# Dropped from either end of a phrase, until the name of a topic is left.
_WRAPPING = frozenset(
    """i im id ive am a an the my me want wanna would like to need lets let us please can could you
    help do have take give start begin restart over again new another practice practise prepare
    preparing revise study studying quiz test examine grill ask some few question questions viva
    voce oral mock exam examination for in at of from and with is it its be level subject topic
    student knowledge understanding hi hello hey ok okay yes yeah sure um uh so well actually
    instead now tomorrow today next week doing as just only make thanks thank ready get no sorry
    change switch using use based this that""".split()
)


@dataclass
class Syllabus:
    level: str = ""
    subject: str = ""
    topic: str = ""
    length: int | None = None
    names_the_upload: bool = False


def asks_to_start(text: str) -> bool:
    words = kit.plain_words(text)
    return bool(_STARTS.search(words)) and not re.search(r"\b(?:dont|do not|stop)\b", words)


def leaves_it_open(text: str) -> bool:
    return bool(_ANY.fullmatch(kit.plain_words(text)))


def read_syllabus(text: str) -> Syllabus:
    heard = Syllabus(names_the_upload=bool(_UPLOAD.search(text)))
    text = _UPLOAD.sub(",", text.replace("\u2019", "'"))
    if length := _LENGTH.search(text):
        heard.length = int(numbers(length[1]).pop())
    levels = [found[1] for found in _LEVEL.finditer(text)]
    heard.level = " ".join(levels)[:LONGEST_DETAIL]
    topics = []
    for part in _BREAK.split(_NAMED.sub(",", _LEVEL.sub(",", _LENGTH.sub(",", text)))):
        phrase = _unwrapped(part)
        if (subject := _subject_in(phrase)) and not heard.subject:
            heard.subject, phrase = subject[0], _unwrapped(phrase.replace(subject[0], "", 1))
        if phrase and not leaves_it_open(phrase):
            topics.append(phrase)
    heard.topic = ", ".join(topics)[:LONGEST_DETAIL]
    return heard


def _subject_in(phrase: str) -> re.Match[str] | None:
    """In "optics in physics", but not in "organic chemistry" or "the history of Rome"."""
    for found in _SUBJECT.finditer(phrase):
        before, after = phrase[: found.start()].split(), phrase[found.end() :].split()
        if before[-1:] in ([], ["in"], ["for"], ["from"], ["my"]) and after[:1] != ["of"]:
            return found
    return None


def _unwrapped(phrase: str) -> str:
    words = phrase.split()
    kept = [at for at, word in enumerate(words) if kit.plain_words(word) not in {*_WRAPPING, ""}]
    if not kept:
        return ""
    # The "I" of "World War I" is no pronoun.
    end = kept[-1] + 1 + (words[kept[-1] + 1 :] == ["I"])
    return " ".join(words[kept[0] : end])
