"""Keeps from the user what a model should not have written, while the rest streams on."""

import asyncio
import math
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from google.genai import types

from app.language.sentences import SentenceCutter
from app.llm.messages import Mark, Piece
from app.tasks import stop

_OPEN, _CLOSE = "<think>", "</think>"
# Reasoning talks about the user; a reply talks to them.
_DELIBERATES = re.compile(r"\b(?:the user|user (?:asks|says|wants)|we need to answer)\b", re.I)
_CLAUSE_ENDS = tuple(",.;:!?\n।")
_FIRST_ANSWER_HELD_S = 1.0
_OPEN_CLAUSE_HELD_S = 0.2


class Pacer:
    """Releases an endpoint's text once it is unlikely to be taken back.

    Some chat templates open `<think>` themselves, so that nothing tells reasoning from a reply
    until `</think>` comes. An endpoint's first answer is held briefly, to see whether it is one
    of those. An unfinished clause is held for a moment too, in case the answer breaks off there.
    """

    def __init__(self) -> None:
        self._opening_held_s = _FIRST_ANSWER_HELD_S

    async def paced(self, pieces: AsyncGenerator[Piece, None]) -> AsyncGenerator[Piece, None]:
        now = asyncio.get_running_loop().time
        held, due, is_opening, has_reasoned = "", math.inf, True, False
        coming: asyncio.Task[Piece | None] | None = None
        try:
            while True:
                coming = coming or asyncio.create_task(_next_of(pieces))
                await asyncio.wait([coming], timeout=None if due == math.inf else due - now())
                if coming.done():
                    piece, coming = coming.result(), None
                    if piece is None:
                        break
                    if piece is Mark.WAS_REASONING:
                        held, is_opening, has_reasoned = "", False, True
                        self._opening_held_s = math.inf
                    if not isinstance(piece, str):
                        held = "" if piece is Mark.CUT_SHORT and not is_opening else held
                        if held and self._opening_held_s < math.inf:
                            yield held
                        held, due = "", math.inf
                        yield piece
                        continue
                    if not held:
                        due = now() + (self._opening_held_s if is_opening else _OPEN_CLAUSE_HELD_S)
                    held += piece
                    if is_opening and _DELIBERATES.search(held[-len(piece) - 30 :]):
                        due = math.inf
                if is_opening and now() < due:
                    continue
                if is_opening and not self._opening_held_s:
                    due = now() + _OPEN_CLAUSE_HELD_S
                elif is_opening:
                    self._opening_held_s = 0
                is_opening = False
                end = len(held) if now() >= due else max(map(held.rfind, _CLAUSE_ENDS)) + 1
                if held[end:].isspace():
                    end = len(held)
                if end:
                    yield held[:end]
                    held = held[end:]
                    due = now() + _OPEN_CLAUSE_HELD_S if held else math.inf
        finally:
            await stop(coming)
            await pieces.aclose()
        if held:
            yield held
            if not has_reasoned and self._opening_held_s < math.inf:
                self._opening_held_s = 0


async def _next_of(pieces: AsyncGenerator[Piece, None]) -> Piece | None:
    return await anext(pieces, None)


async def without_reasoning(pieces: AsyncGenerator[Piece, None]) -> AsyncGenerator[Piece, None]:
    """Drops `<think>` blocks, however the tags are split. One that never opened gets a mark."""
    held, thinking = "", False
    async with aclosing(pieces):
        async for piece in pieces:
            if not isinstance(piece, str):
                yield piece
                continue
            held += piece
            while tag := re.search(_CLOSE if thinking else f"{_OPEN}|{_CLOSE}", held):
                before, held = held[: tag.start()], held[tag.end() :]
                if not thinking and tag[0] == _CLOSE:
                    yield Mark.WAS_REASONING
                elif not thinking and before:
                    yield before
                thinking = tag[0] == _OPEN
            maybe_tag = max(
                n for one in (_OPEN, _CLOSE) for n in range(len(one)) if held.endswith(one[:n])
            )
            ready, held = held[: len(held) - maybe_tag], held[len(held) - maybe_tag :]
            if ready and not thinking:
                yield ready
    if held and not thinking:
        yield held


async def vetted(
    pieces: AsyncGenerator[Piece, None], vet: Callable[[str], str | None], may_call: bool
) -> AsyncGenerator[Piece, None]:
    """If a tool call follows the words that `vet` objects to, they are only left out."""
    instead = None
    async with aclosing(_in_sentences(pieces)) as sentences:
        async for piece in sentences:
            if isinstance(piece, types.Part):
                instead = ""
            elif instead is not None:
                continue
            elif isinstance(piece, str):
                instead = await asyncio.to_thread(vet, piece)
            if instead and not may_call:
                break
            if instead is None or not isinstance(piece, str):
                yield piece
    if instead:
        yield instead


async def _in_sentences(pieces: AsyncGenerator[Piece, None]) -> AsyncGenerator[Piece, None]:
    cutter = SentenceCutter()
    async with aclosing(pieces):
        async for piece in pieces:
            if isinstance(piece, Mark):
                cutter.finish()
            for whole in cutter.feed(piece) if isinstance(piece, str) else [piece]:
                yield whole
    for rest in cutter.finish():
        yield rest
