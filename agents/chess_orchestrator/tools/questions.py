"""Questions that the board alone can answer."""

import chess

from agents.chess_orchestrator import describing, wording
from agents.chess_orchestrator.arguments import (
    Count,
    File,
    Lines,
    Owner,
    Piece,
    Rank,
    Square,
    colours_of,
)
from agents.chess_orchestrator.levels import LEVELS
from agents.chess_orchestrator.saving import LIKING, Liking, game_of
from agents.chess_orchestrator.tools.opponent import answer, reply
from app import kit

MOST_RECITED_MOVES = 12


@kit.tool
async def say_turn(turn: kit.Turn) -> kit.Result:
    """Say whose turn it is, or how the game ended."""
    game, say = await game_of(turn)
    return await answer(turn, game, wording.standing(say, game))


@kit.tool
async def read_pieces(
    turn: kit.Turn, owner: Owner | None = None, piece: Piece | None = None
) -> kit.Result:
    """Read out where the pieces stand in this game: all, one side's, or one kind."""
    game, say = await game_of(turn)
    board, kind = game.board(), chess.PIECE_NAMES.index(piece) if piece else None
    told = [describing.pieces(say, board, colour, kind) for colour in colours_of(game, owner)]
    return await answer(
        turn, game, " ".join(told if owner or piece else [*told, wording.standing(say, game)])
    )


@kit.tool
async def read_square(turn: kit.Turn, square: Square) -> kit.Result:
    """Say what is on a square."""
    game, say = await game_of(turn)
    if square.lower() not in chess.SQUARE_NAMES:
        return await answer(turn, game, say("why.no_square", square=square[:2]))
    return await answer(
        turn, game, describing.squares(say, game.board(), [chess.parse_square(square.lower())])
    )


@kit.tool
async def read_rank(
    turn: kit.Turn, rank: Rank | None = None, owner: Owner | None = None
) -> kit.Result:
    """Say what is on a rank, or on a side's back rank."""
    game, say = await game_of(turn)
    rank = min(max(rank, 1), 8) if rank else 1 if colours_of(game, owner or "mine")[0] else 8
    squares = list(chess.SquareSet(chess.BB_RANKS[rank - 1]))
    return await answer(turn, game, describing.squares(say, game.board(), squares))


@kit.tool
async def read_file(turn: kit.Turn, file: File) -> kit.Result:
    """Say what is on a file."""
    game, say = await game_of(turn)
    if file.lower() not in chess.FILE_NAMES:
        return kit.asking(say("ask.which_file"), kit.Call(read_file), wants="file")
    squares = list(chess.SquareSet(chess.BB_FILES[chess.FILE_NAMES.index(file.lower())]))
    return await answer(turn, game, describing.squares(say, game.board(), squares))


@kit.tool
async def read_lines(turn: kit.Turn, lines: Lines = "ranks") -> kit.Result:
    """Read out the whole board, a rank or a file at a time."""
    game, say = await game_of(turn)
    masks = chess.BB_RANKS if lines == "ranks" else chess.BB_FILES
    return await answer(turn, game, describing.lines(say, game.board(), masks))


@kit.tool
async def say_threats(
    turn: kit.Turn,
    owner: Owner | None = None,
    piece: Piece | None = None,
    square: Square | None = None,
) -> kit.Result:
    """Say which pieces are attacked and what defends them, and whether mate is threatened."""
    game, say = await game_of(turn)
    board, [colour] = game.board(), colours_of(game, owner or "mine")
    if owner in (None, "mine") and not game.has_computer and turn.steps:
        colour = not colour  # they have just moved, in the same breath
    kinds = [chess.PIECE_NAMES.index(piece)] if piece else chess.PIECE_TYPES
    among = chess.SquareSet(at for kind in kinds for at in board.pieces(kind, colour))
    if square in chess.SQUARE_NAMES:
        among = chess.SquareSet([at := chess.parse_square(square)])
        colour = colour if (there := board.color_at(at)) is None else there
    named = [say.piece_on(board, at) for at in among if board.piece_at(at)] or [str(square)]
    key = "threat.none" if not (piece or square) else "threat.not_on" if among else "has_none"
    words = describing.threats(say, board, colour, among) or say(
        key, side=say.colour(colour), pieces=named if among else say.piece(kinds[0], 2)
    )
    if (
        not square
        and piece in (None, "king")
        and (mate := describing.mate_threatened(board, colour))
    ):
        words += " " + say(
            "threat.mate", side=say.colour(not colour), move=wording.move(say, *mate)
        )
    return await answer(turn, game, words)


@kit.effect
async def use_alphabet(turn: kit.Turn) -> kit.Result:
    """Say squares in the blind players' alphabet: Anna, Bella, Cesar."""
    game, say = await game_of(turn)
    await LIKING.save(turn.caller, Liking(names_files=True))
    names = [say(f"file.{letter}") for letter in chess.FILE_NAMES]
    return await reply(turn, game, say("alphabet.names", names=names))


@kit.effect
async def use_letters(turn: kit.Turn) -> kit.Result:
    """Say squares with plain letters."""
    game, say = await game_of(turn)
    await LIKING.save(turn.caller, Liking(names_files=False))
    return await reply(turn, game, say("alphabet.letters"))


@kit.tool
async def say_last_move(turn: kit.Turn, owner: Owner | None = None) -> kit.Result:
    """Say the last move, or all since one side's last."""
    game, say = await game_of(turn)
    is_answered = colours_of(game, owner) == [game.colour_to_move] and (
        game.has_computer or owner != "mine"
    )
    return await answer(turn, game, describing.last_moves(say, game, 1 + is_answered))


@kit.tool
async def read_moves(turn: kit.Turn, count: Count = MOST_RECITED_MOVES) -> kit.Result:
    """Read out the last moves of this game."""
    game, say = await game_of(turn)
    return await answer(
        turn, game, describing.last_moves(say, game, min(count, MOST_RECITED_MOVES))
    )


@kit.tool
async def read_captures(turn: kit.Turn) -> kit.Result:
    """Say which pieces have been captured."""
    game, say = await game_of(turn)
    return await answer(turn, game, describing.captures(say, game))


@kit.tool
async def say_check(turn: kit.Turn) -> kit.Result:
    """Say whether a king is in check."""
    game, say = await game_of(turn)
    board = game.board()
    checkers = [say.piece_on(board, at) for at in board.checkers()]
    words = say(
        "in_check" if checkers else "no_check", side=say.colour(board.turn), pieces=checkers
    )
    return await answer(turn, game, words)


@kit.tool
async def say_setup(turn: kit.Turn) -> kit.Result:
    """Say the user's colour and the level."""
    game, say = await game_of(turn)
    if not game.has_computer:
        return await answer(turn, game, f"{say('two_players')} {wording.standing(say, game)}")
    levels = {name: say(f"level.{name}") for name in LEVELS}
    side = say.colour(game.users_colour)
    return await answer(
        turn, game, say("setup", side=side, level=levels[game.level], levels=[*levels.values()])
    )


@kit.tool
async def list_moves(
    turn: kit.Turn, piece: Piece | None = None, square: Square | None = None
) -> kit.Result:
    """Say where the pieces of the side to move can go."""
    game, say = await game_of(turn)
    board = game.board()
    origins = chess.SquareSet(
        at
        for at, one in board.piece_map(mask=board.occupied_co[board.turn]).items()
        if piece in (None, chess.piece_name(one.piece_type))
        and square in (None, chess.square_name(at))
    )
    return await answer(turn, game, describing.destinations(say, board, origins))


@kit.tool
async def list_takings(turn: kit.Turn) -> kit.Result:
    """Say what can be captured now."""
    game, say = await game_of(turn)
    board = game.board()
    ways = [say.sentence(wording.move(say, board, one)) for one in board.generate_legal_captures()]
    return await answer(turn, game, " ".join(ways) or say("no_takings"))
