from typing import Any

from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.saving import GAME
from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

_MOVES = {"start": [], "middle": ["e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5"]}
_SETTLED = ("san", "status", "level", "human_side", "mode")


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    await GAME.save(user.caller, Game(moves=_MOVES[situation]))


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    """Whatever would lose a game is meant to be confirmed, so there the question is right."""
    after, played = user.state or before, len(before["san"])
    is_still = all(after[key] == before[key] for key in _SETTLED)
    asked = after["question"] and after["question"]["about"]
    moves = [one["from"] + one["to"] for one in after["move_history"]]
    is_started = not played and {"new_game", "open_game"} & {*user.tools}
    is_right = {
        "moves": moves[played : played + 1] == [case.values.get("uci")],
        "undoes": after["san"] == before["san"][:-2],
        "new_game": asked == "new_game"
        or (is_started and after["human_side"] == case.values.get("side", "white")),
        "resigns": asked == "resign",
        "hint": is_still and after["hint"],
        "level": after["level"] != before["level"] and after["san"] == before["san"],
        "nothing": is_still and not asked,
    }[case.outcome]
    return Verdict.RIGHT if is_right else Verdict.MISSED if is_still else Verdict.WRONG
