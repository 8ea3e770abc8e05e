"""The game over HTTP."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response, UploadFile
from pydantic import BaseModel, Field

from agents.chess_orchestrator import archive, notation, recalling, saving, wording
from agents.chess_orchestrator.game import Game, Mode, Side, side_of
from agents.chess_orchestrator.public import chess_state
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit

routes = APIRouter(prefix="/v1/chess")

GameId = Annotated[str, Path(pattern=r"^[0-9a-f]{32}$")]


class Position(BaseModel):
    session_id: str | None = None
    fen: str | None = None
    pgn: str | None = None
    game: Annotated[int, Field(ge=1)] | None = Field(None, description="Which game of the PGN.")
    mode: Mode | None = None
    side: Side | None = Field(None, description="The user's; by default, the side to move.")


async def state(caller: kit.Caller) -> dict[str, Any]:
    return await asyncio.to_thread(
        chess_state, await saving.load(caller), Speech(WORDS.code_for(caller)), caller.now()
    )


@routes.get("/state")
async def read_state(caller: kit.WebCaller) -> dict[str, Any]:
    return await state(caller)


@routes.get("/pgn", response_class=Response)
async def export_pgn(caller: kit.WebCaller) -> Response:
    today = caller.now().date()
    text = await asyncio.to_thread(notation.to_pgn, await saving.load(caller), today)
    download = {"Content-Disposition": f'attachment; filename="maatu-{today}.pgn"'}
    return Response(text, media_type="application/x-chess-pgn", headers=download)


@routes.post("/position")
async def set_position(body: Position, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    """Replace the game, which is kept among the earlier ones."""
    game = await asyncio.to_thread(_imported, body, Speech(WORDS.code_for(caller)))
    await act("chess_orchestrator", _replace_game, game=game, mode=body.mode, side=body.side)
    shown = await state(caller)
    # Both as `GET /state` answers and as a chat reply does, so that a client of either can read it.
    return {**shown, "chess_state": shown}


@routes.get("/games")
async def list_games(caller: kit.WebCaller) -> list[dict[str, Any]]:
    """The caller's games other than the one on the board, latest first."""
    say = Speech(WORDS.code_for(caller))
    return [
        entry.model_dump(include={"id", "played_at", "move_count"})
        | {
            "result": entry.ending and entry.ending.result,
            "players": recalling.players(say, entry),
            "outcome": recalling.outcome(say, entry),
        }
        for entry in await archive.earlier_than(caller, await saving.load(caller))
    ]


@routes.post("/games/{game_id}/open")
async def open_game(game_id: GameId, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    await act("chess_orchestrator", _reopen_game, game_id=game_id)
    return await state(caller)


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


async def _replace_game(
    turn: kit.Turn, game: Game, mode: Mode | None, side: Side | None
) -> kit.Result:
    current = await saving.load(turn.caller)
    game.mode, game.level = mode or current.mode, current.level
    game.human_side = side or (side_of(game.colour_to_move) if game.has_computer else "white")
    await saving.save(turn.caller, await saving.replace(turn.caller, current, game))
    return {}


async def _reopen_game(turn: kit.Turn, game_id: str) -> kit.Result:
    current = await saving.load(turn.caller)
    if not (earlier := await archive.find(turn.caller, game_id)):
        raise kit.NotFound(WORDS.reply(turn, "earlier.gone"))
    if game_id != current.id:
        await saving.save(turn.caller, await saving.reopen(turn.caller, current, earlier))
    return {}
