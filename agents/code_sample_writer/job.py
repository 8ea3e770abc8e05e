"""What is stored of a conversation's sample, and how it is shown."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel
from pygments import lex
from pygments.lexers import get_lexer_by_name

from agents.code_sample_writer.api import Api, Method
from app import kit

LANGUAGES = ("Node.js", "Python")
LONGEST_KEPT = 1000
"""Of an earlier request's characters, when a later one adds to it."""

_FENCED = re.compile(r"```[\w+.-]*+[ \t]*+\n(.*?)(?:```|\Z)", re.DOTALL)
_HIGHLIGHTED = ("Keyword", "String", "Number", "Comment", "Function", "Class")


@dataclass(frozen=True)
class Brief:
    request: str
    language: str
    """Empty if none was named."""
    is_new: bool


class Job(BaseModel):
    request: str = ""
    language: Literal["Node.js", "Python"] = "Node.js"
    source: str = ""
    methods: list[Method] = []
    versions: list[kit.Version] = []
    uploaded: list[str] = []
    obstacle: str = ""
    """Why grounding failed, in words for the user."""
    unplaced: str = ""
    """A request that named no API, kept until one is named."""
    unplaced_language: str = ""


class Snapshot(BaseModel):
    job: Job = Job()
    api: Api = Api()


JOB = kit.Stored("code_sample_writer.job", Job)
BEFORE = kit.Stored("code_sample_writer.before", Snapshot)
GROUNDS = kit.Stored("code_sample_writer.api", Api)
UPLOADS = kit.Stored("code_sample_writer.uploads", Api)


async def snapshot(caller: kit.Caller) -> Snapshot:
    return Snapshot(job=await JOB.load(caller), api=await GROUNDS.load(caller))


async def restore(caller: kit.Caller, earlier: Snapshot) -> None:
    uploaded = (await JOB.load(caller)).uploaded
    await JOB.save(caller, earlier.job.model_copy(update={"uploaded": uploaded}))
    await GROUNDS.save(caller, earlier.api)


def code_in(answer: str) -> str:
    return (max(_FENCED.findall(answer), key=len, default="") or answer).strip() + "\n"


def shown(job: Job) -> dict[str, Any]:
    best = kit.best_of(job.versions)
    critique = best.critique if best else None
    lexer = get_lexer_by_name("python" if job.language == "Python" else "javascript")
    tokens = [
        (next((kind.lower() for kind in _HIGHLIGHTED if kind in tuple(token)), ""), text)
        for token, text in (lex(best.text, lexer) if best else ())
    ]
    return {
        **job.model_dump(include={"request", "language", "source", "uploaded", "versions"}),
        "methods": [f"{method.service}.{method.name}" for method in job.methods],
        "code": best.text if best else None,
        "tokens": tokens,
        "score": critique.score if critique else None,
        "passed": bool(critique and critique.approved),
        "findings": critique.findings if critique else [],
    }
