"""Speaks moves from real games through the socket, and counts what is played. Synthetic speech."""

import asyncio
import random
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.pgn
import httpx

from app.speech.audio import Samples
from app.testing.model import ScriptedModel
from benchmarks.chess_phrasings import SET_ASIDE, TUNED, Phrasing
from benchmarks.figures import Figure
from benchmarks.utterances import (
    SET_ASIDE_VOICE,
    TUNED_VOICES,
    Answer,
    Line,
    Noise,
    line_to,
    synthesise,
)
from tests.support.server import Server

LEAST_RIGHT = 0.98
_AGENT = "chess_orchestrator"
_SESSION = "benchmark"
_TIMED_ROUNDS = 10
_MIDDLE_GAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P4/2PBPN2/PP1N1PPP/R1BQ1RK1 w - - 0 8"

Played = tuple[chess.Board, chess.Move]


@dataclass(frozen=True)
class Trial:
    name: str
    voices: Sequence[str]
    phrasings: Sequence[Phrasing]
    is_noisy: bool
    has_targets: bool = False


TRIALS = (
    Trial("set aside, clean", [SET_ASIDE_VOICE], SET_ASIDE, is_noisy=False, has_targets=True),
    Trial("set aside, noisy", [SET_ASIDE_VOICE], SET_ASIDE, is_noisy=True, has_targets=True),
    Trial("tuned, clean", TUNED_VOICES, TUNED, is_noisy=False),
    Trial("tuned, noisy", TUNED_VOICES, TUNED, is_noisy=True),
)


def measure(
    data: Path, public: Path, moves: int = 200, trials: Sequence[Trial] = TRIALS
) -> list[Figure]:
    """`public` holds `chess/games.pgn` and `noise/`. A trial with no target is a fifth as long."""
    played = list(_moves_in(public / "chess" / "games.pgn"))
    figures = []
    with (
        closing(ScriptedModel()) as model,
        Server(data, **model.environment, MAATU_RATE_LIMIT="off") as server,
        httpx.Client(base_url=server.url, params={"session_id": _SESSION}) as web,
    ):
        for trial in trials:
            count = min(moves if trial.has_targets else moves // 5, len(played))
            sample = random.Random(trial.name).sample(played, count)
            model.reset()
            outcomes = asyncio.run(_speak_all(server, web, trial, sample, Noise(public / "noise")))
            figures += _counted(trial, outcomes, len(model.requests))
        order = {"session_id": _SESSION, "message": "level expert"}
        web.post(f"/v1/agents/{_AGENT}/chat", json=order).raise_for_status()
        return figures + asyncio.run(_first_audio(server, web))


def _moves_in(file: Path) -> Iterator[Played]:
    with file.open() as games:
        while game := chess.pgn.read_game(games):
            board = game.board()
            for move in game.mainline_moves():
                yield board.copy(stack=False), move
                board.push(move)


async def _speak_all(
    server: Server, web: httpx.Client, trial: Trial, sample: list[Played], noise: Noise
) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for index, (board, move) in enumerate(sample):
        words = trial.phrasings[index % len(trial.phrasings)].say(board, move)
        speech = synthesise(words, trial.voices[index % len(trial.voices)])
        _set_up(web, board.fen(), "human_vs_human")
        async with line_to(server.url, _AGENT, _SESSION, aloud=False) as line:
            answer = await line.speak(noise.under(speech) if trial.is_noisy else speech)
        outcome = _outcome(answer, board.san(move))
        outcomes[outcome] += 1
        if outcome != "right":
            print(f"{outcome}: {words} | {answer.heard} | {answer.reply}", file=sys.stderr)
    return outcomes


def _set_up(web: httpx.Client, fen: str, mode: str) -> None:
    web.post("/v1/chess/position", json={"fen": fen, "mode": mode}).raise_for_status()


def _outcome(answer: Answer, san: str) -> str:
    if answer.state and answer.state["san"]:
        return "right" if answer.state["san"] == [san] else "wrong"
    return "asked" if answer.state and answer.state["question"] else "lost"


def _counted(trial: Trial, outcomes: Counter[str], model_calls: int) -> list[Figure]:
    total, name = outcomes.total(), f"Spoken chess moves, {trial.name}"
    unit = f"of {total}"
    least, most = (LEAST_RIGHT * total, 0) if trial.has_targets else (None, None)
    return [
        Figure(f"{name}: right first time", outcomes["right"], unit, at_least=least),
        Figure("  a wrong move played", outcomes["wrong"], unit, at_most=most),
        Figure("  asked about", outcomes["asked"], unit),
        Figure("  neither", outcomes["lost"], unit, at_most=0),
        Figure("  model calls", model_calls, "calls", at_most=0),
    ]


async def _first_audio(server: Server, web: httpx.Client) -> list[Figure]:
    """The same move with no engine and with one that thinks its longest, interleaved."""
    speech = synthesise("Knight to e5.", TUNED_VOICES[0])
    async with line_to(server.url, _AGENT, _SESSION) as line:
        rounds = [
            [await _timed(web, line, speech, mode) for mode in ("human_vs_human", "human_vs_ai")]
            for _ in range(_TIMED_ROUNDS)
        ]
    alone, thinking = (statistics.median(seconds) for seconds in zip(*rounds, strict=True))
    return [
        Figure("First audio after a chess move, no engine", 1000 * alone, "ms"),
        Figure("  while the engine thinks, against that", thinking / alone, "times", at_most=1.15),
    ]


async def _timed(web: httpx.Client, line: Line, speech: Samples, mode: str) -> float:
    _set_up(web, _MIDDLE_GAME, mode)
    answer = await line.speak(speech)
    if answer.first_audio_s is None or "play_move" not in answer.tools:
        raise RuntimeError(f"the move was not played: {answer}")
    return answer.first_audio_s
