"""What is stored of a conversation's sample, and how it is shown."""

import re
from typing import Any, Literal

from pydantic import BaseModel
from pygments import lex
from pygments.lexers import get_lexer_by_name

from agents.code_sample_writer.api import Api, Method
from app import kit

_FENCED = re.compile(r"```[\w+.-]*[ \t]*\n(.*?)(?:```|\Z)", re.DOTALL)
_LANGUAGES = {"Node.js": r"\b(?:node|nodejs|javascript|js)\b", "Python": r"\bpython\b"}
_OTHER_LANGUAGE = re.compile(
    r"\b(?:in|an?) (java|go|golang|rust|ruby|php|c|kotlin|swift|typescript)\b"
)
_HIGHLIGHTED = ("Keyword", "String", "Number", "Comment", "Function", "Class")


class Job(BaseModel):
    request: str = ""
    language: Literal["Node.js", "Python"] = "Node.js"
    source: str = ""
    methods: list[Method] = []
    versions: list[kit.Version] = []
    uploaded: list[str] = []
    obstacle: str = ""
    """Why grounding failed, in words for the user."""


JOB = kit.Stored("code_sample_writer.job", Job)
GROUNDS = kit.Stored("code_sample_writer.api", Api)
UPLOADS = kit.Stored("code_sample_writer.uploads", Api)


def language_in(text: str) -> str | None:
    """The one that is named, supported or not."""
    words = kit.plain_words(text)
    named = (name for name, pattern in _LANGUAGES.items() if re.search(pattern, words))
    other = _OTHER_LANGUAGE.search(words)
    return next(named, other[1] if other else None)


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
