"""The game over HTTP."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Response, UploadFile
from pydantic import BaseModel, Field

from agents.chess_orchestrator import notation, wording
from agents.chess_orchestrator.game import Game, Mode, side_of
from agents.chess_orchestrator.public import chess_state
from agents.chess_orchestrator.saving import GAME
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit

routes = APIRouter(prefix="/v1/chess")


class Position(BaseModel):
    session_id: str | None = None
    fen: str | None = None
    pgn: str | None = None
    game: Annotated[int, Field(ge=1)] | None = Field(None, description="Which game of the PGN.")
    mode: Mode | None = None


async def state(caller: kit.Caller) -> dict[str, Any]:
    return await asyncio.to_thread(
        chess_state, await GAME.load(caller), Speech(WORDS.code_for(caller))
    )


@routes.get("/state")
async def read_state(caller: kit.WebCaller) -> dict[str, Any]:
    return await state(caller)


@routes.get("/pgn", response_class=Response)
async def export_pgn(caller: kit.WebCaller) -> Response:
    today = caller.now().date()
    text = await asyncio.to_thread(notation.to_pgn, await GAME.load(caller), today)
    download = {"Content-Disposition": f'attachment; filename="maatu-{today}.pgn"'}
    return Response(text, media_type="application/x-chess-pgn", headers=download)


@routes.post("/position")
async def set_position(body: Position, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    """Replace the game. Against the computer, the user takes the side that is to move."""
    game = await asyncio.to_thread(_imported, body, Speech(WORDS.code_for(caller)))
    await act("chess_orchestrator", _replace_game, game=game, mode=body.mode)
    shown = await state(caller)
    # Both as `GET /state` answers and as a chat reply does, so that a client of either can read it.
    return {**shown, "chess_state": shown}


@routes.post("/file_text", include_in_schema=False)
def read_file(file: UploadFile, caller: kit.WebCaller) -> str:
    """For the import dialog. Notepad saves UTF-16, and the PGN standard asks for Latin-1."""
    if (file.size or 0) > 4 * notation.LONGEST_TEXT:
        raise kit.TooLarge(
            WORDS.reply(caller, "import.large_file", most=f"{notation.LONGEST_TEXT:,}")
        )
    if (text := kit.text_in(file.file.read())) is None:
        raise kit.BadInput(WORDS.reply(caller, "import.not_text"))
    return text


def _imported(body: Position, say: Speech) -> Game:
    if bool(body.fen) == bool(body.pgn):
        raise kit.BadInput(say("import.either"))
    text = body.fen or body.pgn or ""
    if len(text) > notation.LONGEST_TEXT:
        raise kit.TooLarge(
            say("import.too_long", length=f"{len(text):,}", most=f"{notation.LONGEST_TEXT:,}")
        )
    try:
        return notation.from_fen(text) if body.fen else notation.from_pgn(text, body.game)
    except notation.Unreadable as error:
        raise kit.BadInput(wording.unreadable(say, error)) from error


async def _replace_game(turn: kit.Turn, game: Game, mode: Mode | None) -> kit.Result:
    current = await GAME.load(turn.caller)
    game.mode, game.level = mode or current.mode, current.level
    game.human_side = side_of(game.colour_to_move) if game.has_computer else "white"
    await GAME.save(turn.caller, current.replaced_by(game))
    return {}
