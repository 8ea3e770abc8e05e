"""An essay's versions, and what changed between them."""

import re
from difflib import SequenceMatcher
from typing import Any

from pydantic import BaseModel

from app import kit

MOST_VERSIONS = 60
MOST_ESSAYS = 50
MOST_UNDONE = 8


class Essay(BaseModel):
    topic: str = ""
    versions: list[kit.Version] = []
    latest_from: int = 0
    """Where the versions of the last request begin."""
    chosen: int | None = None
    """The place of the version that the user has restored."""
    before: list["Essay"] = []
    """As it stood before each of the last requests, latest last."""
    others: list["Essay"] = []
    """The conversation's essays on other topics, as they were left."""

    @property
    def best(self) -> kit.Version | None:
        if self.chosen is not None:
            return self.versions[self.chosen]
        return kit.best_of(self.versions[self.latest_from :]) or kit.best_of(self.versions[-1:])

    @property
    def earlier(self) -> list["Essay"]:
        """Latest first. An essay that was stored without `others` has them in `before`."""
        by_topic: dict[str, Essay] = {}
        for one in (*self.others, *reversed(self.before)):
            by_topic.setdefault(one.topic.casefold(), one)
        return [one for topic, one in by_topic.items() if topic != self.topic.casefold()]

    def on(self, topic: str) -> "Essay | None":
        essays = (one for one in (self._alone(), *self.earlier) if one.versions)
        return next((one for one in essays if one.topic.casefold() == topic.casefold()), None)

    def at(self, number: int | None) -> "Essay":
        return self.model_copy(update={"chosen": number - 1}) if number else self

    def followed_by(self, later: "Essay") -> "Essay":
        before = [*self.before, self._alone()] if self.versions else []
        return self._replaced_by(later, before[-MOST_UNDONE:])

    def undone(self) -> "Essay | None":
        if self.before:
            return self._replaced_by(self.before[-1], self.before[:-1])
        if self.latest_from and (self.number or 0) > self.latest_from:
            return self.at(self.latest_from)
        return None

    def _replaced_by(self, later: "Essay", before: list["Essay"]) -> "Essay":
        """No version is lost: going back within an essay only chooses an earlier one."""
        fullest = self.on(later.topic)
        if (
            fullest
            and later.best
            and len(fullest.versions) > len(later.versions)
            and later.best in fullest.versions
        ):
            later = fullest.at(fullest.versions.index(later.best) + 1)
        others = [one for one in (self._alone(), *self.earlier) if one.versions]
        others = [one for one in others if one.topic.casefold() != later.topic.casefold()]
        return later.model_copy(update={"before": before, "others": others})

    def _alone(self) -> "Essay":
        return self.model_copy(update={"before": [], "others": []})

    @property
    def number(self) -> int | None:
        """Of the version that stands."""
        best = self.best
        return next((at for at, one in enumerate(self.versions, 1) if one is best), None)


def shown(essay: Essay) -> dict[str, Any]:
    texts = [version.text for version in essay.versions]
    versions = [
        version.model_dump() | {"changes": _changes(before, version.text) if before else None}
        for before, version in zip(["", *texts], essay.versions, strict=False)
    ]
    return {
        "topic": essay.topic or None,
        "essay": essay.best and essay.best.text,
        "version": essay.number,
        "versions": versions,
        "earlier": [
            {"topic": one.topic, "essay": one.best and one.best.text} for one in essay.earlier
        ],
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
