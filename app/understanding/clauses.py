"""Several requests in one breath, each with its own words."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from app.language.text import keys_of
from app.language.utterance import Utterance
from app.understanding.common import Act, act_in
from app.understanding.examples import NONE
from app.understanding.learner import Learner
from app.understanding.reader import Candidate, Reader

_MOST_CLAUSES = 4
_LONGEST_SPLIT_WORDS = 45
_SURELY_A_REQUEST, _VERY_LIKE = 0.8, 0.72
_SURELY_AN_UNDO = 0.9


def requests_in(
    reader: Reader,
    learner: Learner,
    said: Utterance,
    leaning: Mapping[str, float],
    undo: str | None,
) -> list[tuple[Utterance, Candidate]]:
    """Empty if there is only one. `undo` is the tool for a clause such as "undo that"."""

    def read(clause: Utterance) -> Candidate | None:
        act, chance = act_in(learner, clause) if undo else (None, 0)
        if undo and act is Act.UNDO and chance >= _SURELY_AN_UNDO:
            return Candidate(undo, chance, 1)
        ranked = reader.rank(learner, clause.text, leaning)
        if ranked[0].name != NONE and not _stands_alone(reader, clause, ranked):
            # The agent leans by all the words, and another clause's may have swayed it.
            barred = {name: weight for name, weight in leaning.items() if not weight}
            ranked = reader.rank(learner, clause.text, barred)
        return ranked[0] if _stands_alone(reader, clause, ranked) else None

    return _joined(said, read)


def _stands_alone(reader: Reader, clause: Utterance, ranked: list[Candidate]) -> bool:
    """A less sure one must open as the tool's examples do, or it may only go on with a list."""
    top, asks = ranked[0], sum(one.chance for one in ranked if one.name != NONE)
    if top.is_plain or not top.is_possible or 0 in clause.covered("determiner", "link"):
        return top.is_plain
    examples = (
        text for one in reader.intents.values() if one.name == top.name for text in one.templates
    )
    opens_so = any(keys_of(one)[:1] == clause.keys[:1] for one in examples if one[0] != "{")
    is_very_like = asks >= _SURELY_A_REQUEST and top.likeness >= _VERY_LIKE
    return opens_so and (is_very_like or (top.is_sure and 0 not in clause.idle))


def _joined(
    said: Utterance, read: Callable[[Utterance], Candidate | None]
) -> list[tuple[Utterance, Candidate]]:
    """A clause that asks for nothing new stays with the one before it."""
    joints = [
        at
        for at in range(2, len(said) - 1)
        if (at in said.marks["joiner"] and at - 1 not in said.covered("joiner"))
        or (said.opens_sentence(at) and at in said.covered("addition"))
    ]
    if not 0 < len(joints) < _MOST_CLAUSES or len(said) > _LONGEST_SPLIT_WORDS:
        return []
    found: list[tuple[int, int, Candidate | None]] = []
    for start, end in pairwise([0, *joints, len(said)]):
        first = said.marks["joiner"].get(start, (start,))[0] if start else 0
        top = read(Utterance(said.words(first, end), said.lexicon)) if end - first > 1 else None
        last = found[-1][2] if found else None
        is_new = top and last and (top.name, top.implied) != (last.name, last.implied)
        if found and not is_new:
            found[-1] = (found[-1][0], end, last or top)
        else:
            found.append((first, end, top))
    parts = [
        (Utterance(said.words(start, end), said.lexicon), top) for start, end, top in found if top
    ]
    return parts if len(parts) > 1 else []
