"""What is wrong with a spec, or merely not supported, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

from app.errors import BadInput

_MOST_SHOWN = 40


@dataclass(frozen=True)
class Problem:
    path: str
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        line = f"{'error' if self.is_error else 'warning'}: {self.path}: {self.message}"
        return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in line)


class BadSpec(BadInput):
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: not problem.is_error)[:_MOST_SHOWN]
        super().__init__("; ".join(str(one) for one in self.problems if one.is_error))


class Refused(Exception):
    """The spec does not allow that now. The message is for the model, or for a test's report."""


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(difflib.get_close_matches(name[:100], list(known), 1, cutoff)), None)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    names = sorted(known)
    if close := nearest(name, names):
        return f"there is no {kind} {name!r}. Did you mean {close!r}?"
    advice = f"Choose one of: {', '.join(names[:20])}." if names else "Declare it first."
    return f"there is no {kind} {name!r}. {advice}"


class CallFailed(Exception):
    def __init__(self, reason: str, may_have_acted: bool) -> None:
        super().__init__(reason)
        self.may_have_acted = may_have_acted
