"""Speaks warehouse orders through the socket, and counts what is done. Synthetic speech."""

import asyncio
import math
import sys
import uuid
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from app.testing.model import ScriptedModel
from benchmarks.figures import Figure
from benchmarks.utterances import SET_ASIDE_VOICE, TUNED_VOICES, Noise, line_to, synthesise
from benchmarks.warehouse_phrasings import REPLY, TUNED, Case, Scene
from benchmarks.warehouse_set_aside import SET_ASIDE
from tests.support.server import Server

LEAST_RIGHT, MOST_WRONG, LEAST_WITHOUT_A_MODEL = 0.95, 0.01, 0.9
_AGENT = "warehouse_orchestrator"
_BESIDE = 3
_ROVER = {"robot": "ugv", "x": 15, "z": 15}
_DRONE = {"robot": "uav", "x": 20, "z": 15}
_SCENES: dict[Scene, list[dict[str, Any]]] = {
    "idle": [_DRONE, _ROVER],
    "moved": [_ROVER, _DRONE],
    "carrying": [_DRONE, {"robot": "ugv", "action": "pick", "item_id": "item-1"}, _ROVER],
    "holding": [
        _DRONE,
        _ROVER,
        {"robot": "arm", "action": "pick_from_stack", "stack_id": "stack-1"},
    ],
}

State = dict[str, Any]


class Trial(NamedTuple):
    name: str
    cases: Sequence[Case]
    voices: Sequence[str]
    is_noisy: bool


TRIALS = (
    Trial("set aside, clean", SET_ASIDE, [SET_ASIDE_VOICE], is_noisy=False),
    Trial("set aside, noisy", SET_ASIDE, [SET_ASIDE_VOICE], is_noisy=True),
)
TUNING = (Trial("tuned, noisy", TUNED, TUNED_VOICES, is_noisy=True),)


def measure(
    data: Path, public: Path | None = None, trials: Sequence[Trial] = TRIALS
) -> list[Figure]:
    """`public` holds `noise/`. Without it, the noise is hiss."""
    figures = []
    with closing(ScriptedModel()) as model, Server(data, **model.environment) as server:
        for trial in trials:
            noise = Noise(public and public / "noise") if trial.is_noisy else None
            counts = asyncio.run(_speak_all(server.url, model, trial, noise))
            total, unit = len(trial.cases), f"of {len(trial.cases)}"
            name = f"Warehouse orders in synthetic speech, {trial.name}: done right"
            unaided = total - counts["model"]
            figures += [
                Figure(name, counts["right"], unit, at_least=LEAST_RIGHT * total),
                Figure("  done wrong", counts["wrong"], unit, at_most=MOST_WRONG * total),
                Figure(
                    "  with no model call", unaided, unit, at_least=LEAST_WITHOUT_A_MODEL * total
                ),
            ]
    return figures


async def _speak_all(
    url: str, model: ScriptedModel, trial: Trial, noise: Noise | None
) -> Counter[str]:
    counts: Counter[str] = Counter()
    async with httpx.AsyncClient(base_url=f"{url}/v1/warehouse") as web:
        for index, case in enumerate(trial.cases):
            session = uuid.uuid4().hex
            for command in _SCENES[case.scene]:
                ready = await web.post("/command", json={**command, "session_id": session})
            before = ready.raise_for_status().json()
            speech = synthesise(case.words, trial.voices[index % len(trial.voices)])
            model.reset()
            async with line_to(url, _AGENT, session, aloud=False) as line:
                answer = await line.speak(noise.under(speech) if noise else speech)
            verdict = judged(case, before, answer.state or before, answer.reply)
            counts.update([verdict, *["model"] * bool(model.requests)])
            if verdict != "right":
                print(f"{verdict}: {case.words} | {answer.heard} | {answer.reply}", file=sys.stderr)
    return counts


def judged(case: Case, before: State, after: State, reply: str) -> str:
    """ "right", "wrong" if anything else was done, or "missed" if nothing was."""
    was, now = _things(before), _things(after)
    moved = {name for name in now if _standing(now[name]) != _standing(was[name])}
    may_move = set(case.outcome)
    if any(name.startswith("item") for name in case.outcome):
        may_move |= {"ugv-1", "arm-1"}
    if "scans" in reply and REPLY in case.outcome:
        may_move.add("uav-1")
    is_met = all(
        str(wanted) in reply if name == REPLY else _is_at(now[name], wanted, after)
        for name, wanted in case.outcome.items()
    )
    return "right" if is_met and moved <= may_move else "wrong" if moved else "missed"


def _things(state: State) -> dict[str, State]:
    return {one["id"]: one for one in (*state["robots"], *state["items"])}


def _standing(thing: State) -> object:
    return thing.get("held_by") or thing["position"]


def _is_at(thing: State, wanted: tuple[float, ...] | str, state: State) -> bool:
    x, y, z = thing["position"]
    is_free = not thing.get("held_by")
    if isinstance(wanted, tuple):
        return is_free and wanted in ((x, z), (x, y, z))
    for zone in state["zones"]:
        if zone["id"] == wanted:
            is_inside = 0 <= x - zone["x"] <= zone["width"] and 0 <= z - zone["z"] <= zone["depth"]
            return is_free and bool(is_inside)
    if "type" in thing:
        return math.dist(thing["position"], _things(state)[wanted]["position"]) <= _BESIDE
    return wanted in (thing["held_by"], thing["stack_id"])
