"""An essay's versions, and what changed between them."""

import re
from difflib import SequenceMatcher
from typing import Any

from pydantic import BaseModel

from app import kit

MOST_VERSIONS = 18
MOST_UNDONE = 8


class Essay(BaseModel):
    topic: str = ""
    versions: list[kit.Version] = []
    latest_from: int = 0
    """Where the versions of the last request begin."""
    before: list["Essay"] = []
    """As it stood before each of the last requests, latest last."""

    @property
    def best(self) -> kit.Version | None:
        return kit.best_of(self.versions[self.latest_from :]) or kit.best_of(self.versions[-1:])

    def followed_by(self, topic: str, versions: list[kit.Version], latest_from: int) -> "Essay":
        before = [*self.before, self.model_copy(update={"before": []})] if self.versions else []
        return Essay(
            topic=topic, versions=versions, latest_from=latest_from, before=before[-MOST_UNDONE:]
        )

    def undone(self) -> "Essay | None":
        if self.before:
            return self.before[-1].model_copy(update={"before": self.before[:-1]})
        earlier = self.versions[: self.latest_from]
        return (
            Essay(topic=self.topic, versions=earlier, latest_from=len(earlier)) if earlier else None
        )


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
