"""Whether a speaker has nothing left to add, so that the answer need not wait for a pause."""

from app.language.utterance import Utterance
from app.understanding.arguments import Filling, fill
from app.understanding.choices import Choice, Flag, Listed
from app.understanding.exchange import Question, Situation
from app.understanding.kinds import Duration, Number, Quantity, Scene
from app.understanding.learner import Learner
from app.understanding.reader import Reader
from app.understanding.signatures import Signature

_LONGEST_COMMAND = 160
# Free text, places and dates can always go on.
_CLOSED_KINDS = (Choice, Flag, Listed, Number, Quantity, Duration)


def is_complete(
    text: str,
    reader: Reader,
    learner: Learner,
    scene: Scene,
    situation: Situation,
    question: Question | None,
) -> bool:
    said = Utterance(text, reader.lexicon)
    if not said.keys or len(text) > _LONGEST_COMMAND or not _may_end_here(said):
        return False
    for tool in reader.tools.values():
        is_listed = tool.slots and all(isinstance(one.kind, Choice) for one in tool.slots.values())
        if is_listed and situation.leaning.get(tool.name, 1):
            asked = question.wants if question and question.tool == tool.name else None
            filling = fill(tool, said, scene, asked)
            is_whole = asked in filling.items[-1] or _has_all(tool, filling)
            is_plain = reader.ordinary.issuperset(said.keys[at] for at in filling.leftover)
            if is_whole and is_plain and len(said) - 1 not in said.idle - said.covered("filler"):
                return True
    if question or not text.endswith((".", "?", "!", "।")):
        return False
    top = reader.rank(learner, text, situation.leaning)[0]
    found = reader.tools.get(top.name)
    if not (found and top.is_plain) or found.is_final:
        return False
    filling = fill(found, said, scene)
    filling.items[-1] = top.implied | filling.items[-1]
    is_closed = all(isinstance(one.kind, _CLOSED_KINDS) for one in found.slots.values())
    is_in_a_number = len(said) - 1 in said.covered("number")  # "twenty" may become "twenty five"
    return is_closed and _has_all(found, filling) and not is_in_a_number


def _may_end_here(said: Utterance) -> bool:
    last = len(said) - 1
    return last not in said.covered("joiner", "determiner", "with") or last in said.covered(
        "filler"
    )


def _has_all(tool: Signature, filling: Filling) -> bool:
    return filling.items[-1].keys() == tool.slots.keys()
