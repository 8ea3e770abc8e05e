"""What the student may see of a viva. A reference answer appears only once it has been marked."""

from typing import Any

from agents.viva_examiner.viva import DIFFICULTIES, Answer, Viva
from agents.viva_examiner.wording import gist


def report_of(viva: Viva) -> dict[str, Any]:
    return {
        "id": viva.id,
        "title": viva.title,
        "level": viva.level,
        "subject": viva.subject,
        "topic": viva.topic,
        "stage": viva.stage,
        "length": viva.length,
        "answers": [_shown(viva, answer) for answer in viva.answers],
        "skipped": [question.text for question in viva.skipped],
        "average": viva.average,
        "strengths": list(dict.fromkeys(map(gist, viva.strengths))),
        "to_revise": list(dict.fromkeys(map(gist, viva.to_revise))),
    }


def state_of(viva: Viva) -> dict[str, Any]:
    question = viva.question
    return {
        "question": question and question.text,
        "difficulty": question and DIFFICULTIES[question.difficulty],
        "probe": viva.probe or None,
        "awaits_verdict": viva.awaits_verdict,
        "upload": viva.upload or None,
        **report_of(viva),
    }


def _shown(viva: Viva, answer: Answer) -> dict[str, Any]:
    question = answer.question
    return {
        "question": question.text,
        "answer": answer.words,
        "score": answer.score,
        "feedback": answer.feedback,
        "reference_answer": question.reference,
        "reference_is_from_model": question.is_from_model,
        "difficulty": DIFFICULTIES[question.difficulty],
        "hinted": question.hints_given > 0,
        "retaken": question.retakes > 0,
        "probed": question.was_probed,
        "missed": answer.missed,
        "is_sure": answer.is_sure,
        "examiners_score": answer.examiners_score,
        "passage": question.passage,
        "topic": viva.topic_of(question),
        "deck": question.deck,
    }
