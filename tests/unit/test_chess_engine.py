"""The real Sunfish, in a process that is made to crash and to hang."""

import asyncio
import signal

import chess
import psutil
import pytest

from agents.chess_orchestrator.engine import MATE_SCORE, SUNFISH, Engine, EngineUnavailable
from agents.chess_orchestrator.levels import ADVISER, LEVELS, Level

MATE_IN_ONE = chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
MATE = chess.Move.from_uci("a1a8")


@pytest.fixture
async def engine():
    one = Engine(lambda: SUNFISH)
    yield one
    await one.close()


def process_of(engine):
    return psutil.Process(engine._running.transport.get_pid())


async def test_it_sees_a_mate_from_the_medium_level_up(engine):
    for name in ("medium", "hard"):
        assert await engine.choose(MATE_IN_ONE, LEVELS[name]) == MATE
    assert (await engine.think(MATE_IN_ONE, ADVISER)).score > MATE_SCORE


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP])
async def test_an_engine_that_crashes_or_hangs_is_replaced(engine, mishap):
    assert "sunfish" in await engine.name()
    first = process_of(engine)
    engine._patience_s = 2
    first.send_signal(mishap)
    assert await engine.choose(MATE_IN_ONE, LEVELS["medium"]) == MATE
    assert not first.is_running()


async def test_an_abandoned_search_does_not_answer_the_next_question(engine):
    await engine.name()
    search = asyncio.create_task(engine.think(chess.Board(), Level(nodes=10**9, seconds=60)))
    await asyncio.sleep(0)
    search.cancel()
    assert await engine.choose(MATE_IN_ONE, LEVELS["medium"]) == MATE


async def test_an_engine_that_cannot_start_is_reported(tmp_path):
    with pytest.raises(EngineUnavailable, match="not answering"):
        await Engine(lambda: [str(tmp_path / "missing")]).name()
