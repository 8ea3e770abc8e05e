"""An essay's versions, what changed between them, and what the user wants of it."""

import re
from difflib import SequenceMatcher
from typing import Any, Literal

from pydantic import BaseModel

from app import kit

MOST_VERSIONS = 18

_NEW_TOPIC = re.compile(
    r"(?:^|\b(?:write|draft|compose|want|need|like|do|another|new)\b.*)\bessay\b.*?"
    r"\b(?:about|on|regarding)\b(?P<topic>.+)"
    r"|\b(?:write|draft|compose)(?: me| us)?(?: something| one)? (?:about|on)\b(?P<bare>.+)",
    re.IGNORECASE | re.DOTALL,
)
_NO_TOPIC = re.compile(
    r"(?:(?:hi|hello|hey|please|can you|could you|lets|i want to|i need|help me|write|start|me"
    r"|with|an?|another|new|essay|help|there) ?)*"
)
_READ = re.compile(
    r"(?:please |can you )?read(?: (?:it|that|the essay|me|out|aloud|to|back|please))*"
)
_NOTHING = re.compile(
    r"(?:(?:stop|wait|cancel|never mind|thanks?|thank you|thats|that is|enough|fine|good|great"
    r"|perfect|ok|okay|no|yes|hold on|it) ?)+"
)
CHANGE = re.compile(
    r"\b(?:shorter|longer|simpler|funnier|make it|shorten|expand|rewrite|add|remove|mention|more"
    r"|less|tone|paragraph|conclusion|introduction|carry on|continue|try again)\b"
)


class Essay(BaseModel):
    topic: str = ""
    versions: list[kit.Version] = []
    latest_from: int = 0
    """Where the versions of the last request begin."""

    @property
    def best(self) -> kit.Version | None:
        return kit.best_of(self.versions[self.latest_from :]) or kit.best_of(self.versions[-1:])


def wish_in(
    text: str, essay: Essay
) -> tuple[Literal["new", "change", "read", "ask", "nothing"], str]:
    words = kit.plain_words(text)
    if asked := _NEW_TOPIC.search(text):
        topic = (asked["topic"] or asked["bare"]).strip(" .?!")
        return ("new", topic) if topic else ("ask", "")
    if _NO_TOPIC.fullmatch(words):
        return "ask", ""
    if _NOTHING.fullmatch(words) or kit.is_murmur(text):
        return "nothing", ""
    if _READ.fullmatch(words):
        return "read" if essay.best else "ask", ""
    return "change" if essay.topic else "new", text.strip(" .")


def shown(essay: Essay) -> dict[str, Any]:
    texts = [version.text for version in essay.versions]
    versions = [
        version.model_dump() | {"changes": _changes(before, version.text) if before else None}
        for before, version in zip(["", *texts], essay.versions, strict=False)
    ]
    return {
        "topic": essay.topic or None,
        "essay": essay.best and essay.best.text,
        "versions": versions,
    }


def _changes(before: str, after: str) -> list[tuple[str, str]]:
    """Runs of words, each `kept`, `removed` or `added`."""
    old, new = (re.findall(r"\S+\s*", text) for text in (before, after))
    runs = []
    for kind, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            runs.append(("removed", "".join(old[old_from:old_to])))
        runs.append(("kept" if kind == "equal" else "added", "".join(new[new_from:new_to])))
    return [run for run in runs if run[1]]
