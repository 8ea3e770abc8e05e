"""What the examiner says."""

import re
import textwrap

from agents.viva_examiner.marking.evidence import key_terms
from agents.viva_examiner.viva import Detail, Question, Viva

WHAT_I_DO = (
    "I hold practice vivas, and mark each answer out of 10. Name a level, subject and topic, or "
    "upload your notes or a question bank."
)
WHAT_TO_SAY = "You can answer, or say repeat, hint, skip, I don't know, or stop."
NO_QUESTION = (
    "I couldn't get a usable question from the language model. Say continue to try again, or stop."
)
NOT_RUNNING = "No viva is running. Name a topic to start one."
NO_UPLOAD = "Upload your notes or question bank in the panel first, or name a topic."
KEPT_HIDDEN = (
    "The answer stays hidden until I have marked yours. Ask for a hint, or say I don't know."
)
ASKING: dict[Detail, str] = {
    "level": "What level are you at: school, undergraduate or postgraduate?",
    "subject": "Which subject?",
    "topic": "Which topic? You can also say any.",
}

_LEAD_IN = re.compile(
    r"^(?:what (?:is|are|was|were)(?: meant by)?|define|explain|describe|name|state|list) ", re.I
)
_LONGEST_GIST = 80
_TERMS_TO_SPARE_ONE = 4


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def gist(question: Question) -> str:
    """What a question is about, to follow the word "revise"."""
    text = question.text.rstrip(" ?.")
    about = _LEAD_IN.sub("", text)
    if about == text:
        about = question.topic or f"“{text}”"
    return textwrap.shorten(about, _LONGEST_GIST, placeholder="…")


def prompt(viva: Viva) -> str:
    """Whatever the examiner is waiting for."""
    if viva.question:
        text = viva.question.text
        return f"Question {len(viva.answers) + 1}: {text}{'' if text[-1] in '?.!' else '?'}"
    if viva.stage == "setting_up" and viva.missing:
        return ASKING[viva.missing]
    return "Say continue for the next question." if viva.stage == "running" else NOT_RUNNING


def hint(question: Question) -> str:
    """The bank's own hint, then one key term; a short answer gives up only its first letters."""
    if question.hint and question.hints_given == 1:
        return f"Here is a hint: {question.hint}"
    terms = sorted(key_terms(question.text, question.reference).values(), key=len, reverse=True)
    if len(terms) >= _TERMS_TO_SPARE_ONE:
        return f"Think about how “{terms[min(question.hints_given, 2) - 1]}” comes into it."
    if not terms or len(terms[0]) < _TERMS_TO_SPARE_ONE or not terms[0].isalpha():
        return "The answer is so short that any hint would give it away."
    return f"The key word has {len(terms[0])} letters, and begins with {terms[0][0].upper()}."


def average(value: float) -> str:
    return f"{round(value, 2):g} out of 10"


def standing(viva: Viva) -> str:
    if viva.average is None:
        return "Nothing has been marked yet."
    return f"Your average is {average(viva.average)}, over {counted(len(viva.answers), 'answer')}."


def summary(viva: Viva, opening: str = "That ends the viva") -> str:
    if viva.average is None:
        return f"{opening}, with nothing marked."
    strong = [f"You were strongest on {gist(one)}" for one in viva.strengths[:1]]
    revise = " and ".join(dict.fromkeys(gist(one) for one in viva.to_revise[:2]))
    advice = f"revise {revise}" if revise else "there is nothing to revise"
    verdict = "; ".join([*(strong or ["No answer was strong yet"]), advice])
    return f"{opening}: y{standing(viva)[1:]} {verdict}."
