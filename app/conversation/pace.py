"""How fast each person is spoken to, in all their conversations and by every agent."""

import asyncio

from pydantic import BaseModel

from app.conversation.records import Records
from app.kit.runtime import runtime
from app.kit.stored import Stored
from app.kit.turn import Caller, Turn
from app.language.replies import Replies
from app.understanding.common import SHARED
from app.understanding.pace import LONGEST_WISH, PaceWish, Pacing, is_about_speed, pace_wish_in

_STEPS = (0.6, 0.8, 1.0, 1.35, 1.85, 2.6)


class _Pace(BaseModel):
    times: float = 1


_PACE = Stored("maatu.pace", _Pace, is_personal=True)


async def pace_of(caller: Caller) -> float:
    """Times the usual speed."""
    return (await _PACE.load(caller)).times


async def wish_in(turn: Turn, records: Records, is_aloud: bool) -> PaceWish | None:
    text, code = turn.text, turn.caller.language.code
    if len(text) > LONGEST_WISH or not is_about_speed(text, code):
        return None
    wish = await asyncio.to_thread(lambda: pace_wish_in(runtime().learner(), text, code))
    if wish is None or (wish.pacing is Pacing.AGAIN and not is_aloud):
        return None
    if not wish.names_speech:
        last = await records.last_reply(turn.caller.conversation)
        if "?" in last and is_about_speed(last, code):  # an examiner's "faster or slower?"
            return None
    return wish


async def change_pace(caller: Caller, pacing: Pacing, is_aloud: bool) -> str:
    """Returns what to tell them."""
    now = await pace_of(caller)
    if pacing is Pacing.USUAL:
        times, key = 1.0, "usual"
    elif pacing is Pacing.FASTER:
        times = min((one for one in _STEPS if one > now), default=now)
        key = "fastest" if times == now else "faster"
    else:
        times = max((one for one in _STEPS if one < now), default=now)
        key = "slowest" if times == now else "slower"
    await _PACE.save(caller, _Pace(times=times))
    keys = [key] if is_aloud else [key, "unheard"]
    return " ".join(Replies(SHARED).reply(caller.language.code, f"pace.{one}") for one in keys)
