"""Scores the latest version: first by its syntax and the protos, then by the model's rubric."""

import asyncio
from typing import Literal

from pydantic import BaseModel

from agents.code_sample_writer.checks import findings_in
from agents.code_sample_writer.job import GROUNDS, JOB
from app import kit

PASS_MARK = 7

_Mark = Literal[1, 2, 3, 4, 5]
_RUBRIC = (
    'Review the code sample. Answer in JSON with "problem", one sentence on its worst flaw, and '
    'marks from 1 (bad) to 5 (good) for "correct" (it does what was requested), "complete" (it '
    'imports its client and runs as it is) and "clear" (it is short and readable).'
)
# Code with a finding would not work, whatever it looks like.
_BEST_WITH_FINDINGS = 4


class Marks(BaseModel):
    problem: str
    correct: _Mark
    complete: _Mark
    clear: _Mark


async def evaluate(turn: kit.Turn) -> str:
    job, api = await JOB.load(turn.caller), await GROUNDS.load(turn.caller)
    version = job.versions[-1]
    findings = await asyncio.to_thread(findings_in, version.text, job.language, api)
    if findings:
        score = float(max(0, _BEST_WITH_FINDINGS + 1 - len(findings)))
    else:
        marks = await kit.ask_for(Marks, _RUBRIC, f"Request: {job.request}\n\n{version.text}", 140)
        score = round((2 * marks.correct + marks.complete + marks.clear) / 2, 1)
        findings = [marks.problem] if marks.problem.strip() and score < 10 else []
    version.critique = kit.Critique(approved=score >= PASS_MARK, findings=findings, score=score)
    await JOB.save(turn.caller, job)
    return f"{score:g} out of 10. {' '.join(findings)}"
