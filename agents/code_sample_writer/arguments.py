"""The types of the writer's arguments."""

from typing import Annotated

from app import kit


class _Language(kit.Kind):
    """A programming language, supported or not."""

    samples = ("Python", "Node.js", "JavaScript")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        # "Node" also names a part of a cluster, so it counts only where no other is named.
        marks = said.marks["language"] or said.marks["perhaps_language"]
        return [kit.Found(at, *mark) for at, mark in marks.items()]


Language = Annotated[str, _Language()]
Request = Annotated[str, kit.Whole()]
