"""Chooses who answers a turn, from all the agents' examples and with no model call."""

from dataclasses import dataclass
from functools import lru_cache

from agents.orchestrator.thread import Thread
from agents.orchestrator.words import WORDS
from app import kit

# Chances that are enough to leave one specialist for another.
LIKELY, CLEAR, UNMISTAKABLE = 0.64, 0.75, 0.9
BOTH_FIT = 0.35
_FAINT, _LEAST_CHANCE, _TIMES_SMALL_TALK = 0.25, 0.45, 6
_NEARER_BY = 0.15
_LEAST_LIKENESS, _PLAINLY_LIKE = 0.4, 0.62
_LEANING_TO_THE_OPEN_ONE, _LEANING_TO_A_SPEAKER = 2, 2
_SHORT_ANSWER_WORDS = 3


@dataclass(frozen=True)
class Route:
    thread: Thread
    """After this turn."""
    words: str = ""
    """The reply, if the routing itself is the answer."""
    request: str = ""
    """The earlier words to hand over, if these only said to whom."""


@lru_cache(maxsize=1)
def router_for(specialists: tuple[kit.Specialist, ...]) -> kit.Router:
    return kit.Router(specialists, WORDS)


async def route(turn: kit.Turn, thread: Thread) -> Route:
    router = router_for(await kit.specialists())
    known, current = router.specialists, router.specialists.get(thread.specialist or "")
    if current and (
        turn.replaces or (current.profile.insists and await current.profile.insists(turn))
    ):
        return Route(thread.after(current.name))
    own = await kit.reading_by(current, turn) if current else None
    if current and own and own[0].is_wholly_read and not thread.offered:
        return Route(thread.after(current.name))
    leaning = _by_language(turn, known) | {thread.specialist or "": _LEANING_TO_THE_OPEN_ONE}
    routing = await router.read(turn, leaning)
    if chosen := _picked(turn, routing, [known[name] for name in thread.offered if name in known]):
        return Route(thread.after(chosen), request=thread.request)
    basis = own[1].basis if own else kit.Basis.NONE
    top, runner_up = [*routing.candidates, routing.candidates[0]][:2]
    is_for_another = (
        top.name in known and top.name != thread.specialist and top.likeness >= _LEAST_LIKENESS
    )
    # "Bangalore" or "undo" resembles many requests, but is most likely an answer.
    is_short = len(routing.said) <= _SHORT_ANSWER_WORDS
    unread = len(own[0].filling.leftover) if own and own[0].filling else 0
    is_an_answer = basis is kit.Basis.ANSWER and unread <= 1
    is_held = is_an_answer or basis is kit.Basis.REQUEST or is_short
    is_clear = is_for_another and top.chance >= (UNMISTAKABLE if is_held else CLEAR)
    is_clear = is_clear and (not is_held or top.likeness >= _PLAINLY_LIKE)

    if routing.act is kit.Act.BACK and (
        is_clear or not is_held or (is_short and basis is kit.Basis.ACT)
    ):
        back = await _way_back(turn, thread, routing, known)
        if back:
            return back
    if routing.act is kit.Act.HELP and not (
        is_clear or basis is kit.Basis.REQUEST or (own and own[0].question and is_short)
    ):
        titles = [one.profile.title_for(turn.caller) for one in known.values()]
        return Route(thread.after(None), WORDS.reply(turn, "help", team=titles))
    is_stray = current and basis is kit.Basis.NONE and not is_clear
    if is_stray and (asker := await _answered(turn, thread, known)):
        return Route(thread.after(asker))
    if current and not is_clear and await _goes_on(turn, current, routing):
        return Route(thread.after(current.name))
    is_a_tie = runner_up is not top and runner_up.chance >= BOTH_FIT
    if is_a_tie and {top.name, runner_up.name} <= known.keys() and top.likeness >= _LEAST_LIKENESS:
        first, second = (known[one.name].profile.title_for(turn.caller) for one in (top, runner_up))
        offered = {"offered": [top.name, runner_up.name], "request": turn.text}
        asking = thread.after(None).model_copy(update=offered)
        return Route(asking, WORDS.reply(turn, "which", first=first, second=second))
    return Route(thread.after(_wanted(routing, known) or await _knowing(turn, known)))


async def _knowing(turn: kit.Turn, known: dict[str, kit.Specialist]) -> str | None:
    for name, one in known.items():
        if one.profile.knows and await one.profile.knows(turn):
            return name
    return None


def _by_language(turn: kit.Turn, known: dict[str, kit.Specialist]) -> dict[str, float]:
    """Whoever writes in a language that few specialists speak most likely wants one of those."""
    speakers = [
        name
        for name, one in known.items()
        if one.profile.understanding
        and turn.caller.language.code in one.profile.understanding.words.languages
    ]
    is_rare = turn.caller.language.code != "en" and 2 * len(speakers) < len(known)
    return dict.fromkeys(speakers, _LEANING_TO_A_SPEAKER) if is_rare else {}


def _wanted(routing: kit.Routing, known: dict[str, kit.Specialist]) -> str | None:
    """Specialists share the chances out among them, so the best is weighed against small talk."""
    best = next((one for one in routing.candidates if one.name in known), None)
    if best is None or best.likeness < _LEAST_LIKENESS:
        return None
    chat = next((one for one in routing.candidates if one.name == "none"), best)
    is_ahead = best.chance >= max(_LEAST_CHANCE, _TIMES_SMALL_TALK * chat.chance)
    is_nearer = best.likeness >= max(_PLAINLY_LIKE, chat.likeness + _NEARER_BY)
    is_wanted = is_nearer and best.chance >= _FAINT and not routing.said.is_question
    return best.name if is_ahead or is_wanted else None


async def _answered(turn: kit.Turn, thread: Thread, known: dict[str, kit.Specialist]) -> str | None:
    """The specialist before this one, if these words plainly give what it last asked for."""
    name = next((one for one in thread.earlier if one in known), None)
    if not name or not (own := await kit.reading_by(known[name], turn)):
        return None
    reading, decision = own
    wanted = reading.question and reading.question.wants
    mentions = reading.filling.mentions if reading.filling else []
    is_given = any(one.slot.name == wanted and one.found.is_sure for one in mentions)
    is_plain = decision.basis is kit.Basis.ANSWER and not reading.said.is_question
    return name if is_given and is_plain else None


async def _goes_on(turn: kit.Turn, current: kit.Specialist, routing: kit.Routing) -> bool:
    """A follow-up about an agent's work stays with it, even if it is to say that it cannot."""
    if current.profile.claims:
        return await current.profile.claims(turn)
    if not (own := await kit.reading_by(current, turn)):
        return False
    reading, decision = own
    if decision.basis in (kit.Basis.ANSWER, kit.Basis.REQUEST):
        return True
    is_listening = bool(reading.question) or not turn.is_resumed
    if decision.basis is kit.Basis.ACT or routing.act:
        return is_listening
    top, likeness = routing.candidates[0], {one.name: one.likeness for one in routing.candidates}
    if top.name not in ("none", current.name) and top.chance >= LIKELY and not reading.question:
        return False
    its_own = max(
        [
            likeness.get(current.name, 0),
            *(one.likeness for one in reading.candidates if one.name != "none"),
        ]
    )
    is_small_talk = likeness.get("none", 0) >= max(
        its_own, _LEAST_LIKENESS if routing.said.is_question else _PLAINLY_LIKE
    )
    return is_listening and not is_small_talk


async def _way_back(
    turn: kit.Turn, thread: Thread, routing: kit.Routing, known: dict[str, kit.Specialist]
) -> Route | None:
    visited = [one for one in (thread.specialist, *thread.earlier) if one and one in known]
    others = [one for one in visited if thread.is_aside or one != thread.specialist]
    named = [
        one for one in routing.candidates if one.name in visited and one.likeness >= _PLAINLY_LIKE
    ]
    back = max(named, key=lambda one: one.likeness).name if named else next(iter(others), None)
    if back not in others or back is None:
        return None
    profile = known[back].profile
    words = await profile.resume(turn) if profile.resume else None
    if words is None:
        own = await kit.reading_by(known[back], turn)
        question = (
            own[0].question.words if own and own[0].question else WORDS.reply(turn, "go_ahead")
        )
        title = profile.title_for(turn.caller)
        words = f"{WORDS.reply(turn, 'back_with', title=title)} {question}"
    return Route(thread.after(back), words)


def _picked(turn: kit.Turn, routing: kit.Routing, offered: list[kit.Specialist]) -> str | None:
    titles = {
        one.name: sorted({one.profile.title, one.profile.title_for(turn.caller)}) for one in offered
    }
    scene = kit.Scene(turn.caller.now(), lists={"": titles})
    found = kit.Listed("").find(routing.said, scene) if offered else []
    is_only_that = len(found) == 1 and len(routing.said) <= 2 * _SHORT_ANSWER_WORDS
    return str(found[0].value) if is_only_that and not found[0].doubt else None
