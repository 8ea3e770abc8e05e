"""Composes what the examiner says."""

import textwrap

from agents.viva_examiner.marking.terms import key_terms
from agents.viva_examiner.viva import GAP, Question, Viva
from agents.viva_examiner.words import WORDS
from app import kit

_LONGEST_GIST = 80
_LONGEST_QUOTE = 200
_NAMED_TERMS = 3
_TERMS_TO_SPARE_ONE = 4


def gist(question: Question) -> str:
    """What a question is about, to follow the word "revise"."""
    text = question.text.rstrip(" ?.")
    asked = WORDS.utterance(text, None)
    opening = asked.marks["defining"].get(0)
    if opening and opening.end < len(asked):
        about = text[asked.tokens[opening.end - 1].end :]
    else:
        about = question.topic or f"“{text}”"
    return textwrap.shorten(about, _LONGEST_GIST, placeholder="…")


def prompt(turn: kit.Turn, viva: Viva) -> str:
    """Whatever the examiner is waiting for."""
    if viva.probe:
        return viva.probe
    if viva.awaits_verdict:
        return WORDS.reply(turn, "verdict.ask", words=quoted(viva.answers[-1].question.reference))
    if viva.question:
        text = spoken(turn, viva.question)
        return WORDS.reply(turn, "question", number=len(viva.answers) + 1, text=text)
    if viva.stage == "setting_up":
        return WORDS.reply(turn, f"ask.{viva.missing or 'start'}")
    return WORDS.reply(turn, "say_continue" if viva.stage == "running" else "name_a_topic")


def spoken(turn: kit.Turn, question: Question) -> str:
    text = question.text.replace(GAP, WORDS.reply(turn, "gap"))
    return text if text[-1] in "?.!।" else f"{text}?"


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> str:
    return textwrap.shorten(text, longest, placeholder="…").rstrip(".!?।")


def named(terms: list[str]) -> list[str]:
    """The longest words tend to be the ones that matter."""
    chosen = sorted(terms, key=len, reverse=True)[:_NAMED_TERMS]
    return [f"“{term}”" for term in terms if term in chosen]


def hint(turn: kit.Turn, question: Question) -> str:
    """The bank's own hint, then one key term; a short answer gives up only its first letters."""
    if question.hint and question.hints_given == 1:
        return WORDS.reply(turn, "hint.own", hint=question.hint)
    terms = sorted(key_terms(question.text, question.reference).values(), key=len, reverse=True)
    if len(terms) >= _TERMS_TO_SPARE_ONE:
        return WORDS.reply(turn, "hint.term", term=terms[min(question.hints_given, 2) - 1])
    if not terms or len(terms[0]) < _TERMS_TO_SPARE_ONE or not terms[0].isalpha():
        return WORDS.reply(turn, "hint.too_short")
    return WORDS.reply(turn, "hint.letters", count=len(terms[0]), first=terms[0][0].upper())


def standing(turn: kit.Turn, viva: Viva) -> str:
    if viva.average is None:
        return WORDS.reply(turn, "nothing_marked")
    return WORDS.reply(turn, "standing", average=viva.average, count=len(viva.answers))


def summary(turn: kit.Turn, viva: Viva, why: str = "ended") -> str:
    opening = WORDS.reply(turn, f"summary.{why}")
    if viva.average is None:
        return WORDS.reply(turn, "summary.empty", opening=opening)
    best = [gist(one) for one in viva.strengths[:1]]
    weak = list(dict.fromkeys(gist(one) for one in viva.to_revise[:2]))
    return WORDS.reply(
        turn,
        "summary.marked",
        opening=opening,
        average=viva.average,
        count=len(viva.answers),
        praise=WORDS.reply(turn, "summary.strong" if best else "summary.none_strong", topics=best),
        advice=WORDS.reply(turn, "summary.revise" if weak else "summary.none_weak", topics=weak),
    )
