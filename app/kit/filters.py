"""Keeps from the user what a model should not have written, while the rest streams on."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from app.kit.endpoint import Piece
from app.speech.sentences import SentenceCutter

_OPEN, _CLOSE = "<think>", "</think>"


async def without_reasoning(pieces: AsyncGenerator[Piece, None]) -> AsyncGenerator[Piece, None]:
    """Drops `<think>` blocks, however the tags are split between pieces."""
    held, thinking = "", False
    async with aclosing(pieces):
        async for piece in pieces:
            if not isinstance(piece, str):
                yield piece
                continue
            held += piece
            while (tag := _CLOSE if thinking else _OPEN) in held:
                before, _, held = held.partition(tag)
                if before and not thinking:
                    yield before
                thinking = not thinking
            maybe_tag = max(n for n in range(len(tag)) if held.endswith(tag[:n]))
            ready, held = held[: len(held) - maybe_tag], held[len(held) - maybe_tag :]
            if ready and not thinking:
                yield ready
    if held and not thinking:
        yield held


async def vetted(
    pieces: AsyncGenerator[Piece, None], vet: Callable[[str], str | None]
) -> AsyncGenerator[Piece, None]:
    async with aclosing(_in_sentences(pieces)) as sentences:
        async for piece in sentences:
            if isinstance(piece, str) and (replacement := vet(piece)) is not None:
                yield replacement
                return
            yield piece


async def _in_sentences(pieces: AsyncGenerator[Piece, None]) -> AsyncGenerator[Piece, None]:
    cutter = SentenceCutter()
    async with aclosing(pieces):
        async for piece in pieces:
            for whole in cutter.feed(piece) if isinstance(piece, str) else [piece]:
                yield whole
    for rest in cutter.finish():
        yield rest
