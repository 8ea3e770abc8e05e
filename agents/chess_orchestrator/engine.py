"""A UCI engine in a child process, which is started again whenever it fails."""

import asyncio
import logging
import os
import random
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import chess
import chess.engine

from agents.chess_orchestrator.levels import Level

logger = logging.getLogger(__name__)

MOST_WAITING = 32
# How long an engine may take to start, or to answer once its time is up, before it counts as hung.
PATIENCE_S = 5.0
_ATTEMPTS = 2
# Speech must never wait for the engine.
_NICENESS = 10
# Sunfish reports a mate as a huge score, not as a distance.
MATE_SCORE = 30_000

SUNFISH = [sys.executable, "-P", "-m", "sunfish"]


class EngineUnavailable(Exception):
    """The message says why, in words for the user."""


class EngineBusy(EngineUnavailable):
    """Too many games are waiting for it."""


@dataclass(frozen=True)
class Thought:
    move: chess.Move
    score: int
    """In hundredths of a pawn, for the side to move."""


def installed_engine() -> list[str]:
    # Debian puts it in /usr/games, which is on no service's PATH.
    stockfish = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    return [stockfish] if stockfish else SUNFISH


class Engine:
    def __init__(
        self, command: Callable[[], list[str]] = installed_engine, patience_s: float = PATIENCE_S
    ) -> None:
        self.random = random.Random()
        self._command = command
        self._patience_s = patience_s
        self._running: chess.engine.UciProtocol | None = None
        self._thinking = asyncio.Lock()
        self._waiting = 0

    async def choose(self, board: chess.Board, level: Level) -> chess.Move:
        if self.random.random() < level.carelessness:
            return self.random.choice(list(board.legal_moves))
        return (await self.think(board, level)).move

    async def think(self, board: chess.Board, level: Level) -> Thought:
        if self._waiting >= MOST_WAITING:
            raise EngineBusy("The chess engine is busy with other games.")
        self._waiting += 1
        try:
            async with self._thinking:
                return await self._think_or_restart(board, level)
        finally:
            self._waiting -= 1

    async def name(self) -> str:
        """Starts the engine, and has it prove that it can move."""
        await self.think(chess.Board(), Level(nodes=1, seconds=0.1))
        return self._running.id.get("name", "a UCI engine") if self._running else ""

    async def close(self) -> None:
        engine, self._running = self._running, None
        if engine and engine.transport:
            with suppress(ProcessLookupError):
                engine.transport.kill()
            if engine.loop is asyncio.get_running_loop():
                await asyncio.wait([engine.returncode], timeout=self._patience_s)
                engine.transport.close()

    async def _think_or_restart(self, board: chess.Board, level: Level) -> Thought:
        for _attempt in range(_ATTEMPTS):
            try:
                return await self._search(await self._started(), board, level)
            except (chess.engine.EngineError, OSError) as error:  # a timeout is an OSError
                logger.warning("The chess engine %s failed: %r", self._command()[0], error)
                await self.close()
            except asyncio.CancelledError:
                await self.close()  # or its late answer could be taken for the next one
                raise
        raise EngineUnavailable("The chess engine is not answering.")

    async def _started(self) -> chess.engine.UciProtocol:
        engine = self._running
        if engine and engine.loop is asyncio.get_running_loop() and not engine.returncode.done():
            return engine
        await self.close()
        async with asyncio.timeout(self._patience_s):
            process, engine = await chess.engine.UciProtocol.popen(self._command(), setpgrp=True)
            self._running = engine
            with suppress(OSError, AttributeError):  # Windows has no such call
                os.setpriority(os.PRIO_PROCESS, process.get_pid(), _NICENESS)
            await engine.initialize()
        return engine

    async def _search(
        self, engine: chess.engine.UciProtocol, board: chess.Board, level: Level
    ) -> Thought:
        by_depth: dict[int, chess.engine.InfoDict] = {}
        async with asyncio.timeout(level.seconds + self._patience_s):
            search = await engine.analysis(
                board,
                chess.engine.Limit(time=level.seconds, nodes=level.nodes),
                game=object(),  # a new one each time, so that no level uses what another found
                info=chess.engine.INFO_BASIC | chess.engine.INFO_SCORE,
                options={"Skill Level": level.skill} if "Skill Level" in engine.options else {},
            )
            async for info in search:
                if "score" in info and info.get("multipv", 1) == 1:
                    by_depth[info.get("depth", 0)] = info
            best = await search.wait()
        if not best.move:
            raise chess.engine.EngineError("it gave no move")
        return Thought(best.move, _settled_score([*by_depth.values()]))


def _settled_score(depths: list[chess.engine.InfoDict]) -> int:
    """A search that is cut off ends on a mere bound, which can be far from the truth."""
    if depths[1:] and depths[-1].keys() & {"lowerbound", "upperbound"}:
        depths = depths[:-1]
    return depths[-1]["score"].relative.score(mate_score=2 * MATE_SCORE) if depths else 0
