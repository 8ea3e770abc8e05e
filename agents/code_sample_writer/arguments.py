"""The types of the writer's arguments."""

from typing import Annotated

from app import kit

_OFTEN_MISTYPED = {"python": "Python", "javascript": "Node.js", "nodejs": "Node.js"}


class _Language(kit.Kind):
    """A programming language, supported or not."""

    samples = ("Python", "Node.js", "JavaScript")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        # "Node" also names a part of a cluster, so it counts only where no other is named.
        marks = said.marks["language"] or said.marks["perhaps_language"]
        named = [kit.Found(at, *mark) for at, mark in marks.items()]
        return named or [
            kit.Found(at, at + 1, name)
            for at, key in enumerate(said.keys)
            for spelling, name in _OFTEN_MISTYPED.items()
            if kit.sounds_like(key, spelling)
        ]


Language = Annotated[str, _Language()]
Request = Annotated[str, kit.Whole()]
