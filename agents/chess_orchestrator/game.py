"""One conversation's game. Every rule of play is python-chess's."""

from datetime import date, datetime
from typing import Literal, Self, TypeAlias

import chess
from pydantic import BaseModel

from agents.chess_orchestrator.clock import Clock, Control
from agents.chess_orchestrator.levels import LevelName

# The longest tournament game had 269 moves.
MOST_MOVES = 600
_WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}

Side: TypeAlias = Literal["white", "black"]
Mode: TypeAlias = Literal["human_vs_ai", "human_vs_human"]
Grade: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]
Reason: TypeAlias = Literal[
    "checkmate",
    "resignation",
    "stalemate",
    "insufficient_material",
    "repetition",
    "fifty_moves",
    "agreement",
    "move_limit",
    "recorded",
    "time",
]


def side_of(colour: chess.Color) -> Side:
    return "white" if colour else "black"


class Ending(BaseModel):
    reason: Reason
    winner: Side | None = None

    @property
    def result(self) -> str:
        return {"white": "1-0", "black": "0-1", None: "1/2-1/2"}[self.winner]


class Setup(BaseModel):
    mode: Mode = "human_vs_ai"
    human_side: Side = "white"
    level: LevelName = "medium"
    control: Control | None = None


class TurningPoint(BaseModel):
    ply: int
    """How many moves, of either side, came before it."""
    grade: Grade
    better: str
    answer: str | None
    """The opponent's best reply to what was played."""


class Review(BaseModel):
    scores: list[int]
    """White's lead in hundredths of a pawn, at the start and after each move."""
    turning_points: list[TurningPoint]


class Question(BaseModel):
    """What the user was last asked. It lapses as soon as they speak of something else."""

    about: Literal["move", "correction", "undo", "computer", "new_game", "resign", "draw"]
    words: str
    moves: list[str] = []
    """The moves to choose from."""
    setup: Setup | None = None
    side: Side | None = None
    """Who would resign."""

    @property
    def takes_yes(self) -> bool:
        return self.about != "move" or len(self.moves) == 1


class Game(Setup):
    start_fen: str = chess.STARTING_FEN
    moves: list[str] = []
    declared: Ending | None = None
    """An ending that the position does not show, such as a resignation."""
    question: Question | None = None
    hint: str | None = None
    is_flipped: bool = False
    previous: "Game | None" = None
    """The game under way that this one replaced, so that an undo can bring it back."""
    clock: Clock | None = None
    review: Review | None = None
    tags: dict[str, str] = {}
    """Those of an imported PGN, as they were written."""
    began_on: date | None = None
    id: str = ""
    """Among the earlier games, once it has been kept there."""
    fingerprint: str = ""
    """Of what was last kept there."""

    @classmethod
    def set_up(cls, setup: Setup) -> Self:
        game = cls(**setup.model_dump(include={*Setup.model_fields}))
        game.set_clock(setup.control)
        return game

    def set_clock(self, control: Control | None) -> None:
        self.control, self.clock = control, Clock.set_to(control) if control else None

    def check_flag(self, now: datetime) -> None:
        """Whoever cannot mate gets only a draw from the other's flag."""
        clock = self.clock
        if clock and (loser := clock.running) is not None and not clock.left(loser, now):
            can_win = not self.board().has_insufficient_material(not loser)
            self.declared = Ending(reason="time", winner=side_of(not loser) if can_win else None)
            self.question = None
            clock.run(None, now)

    def wind_clock(self, now: datetime) -> None:
        """The computer is charged only for its thinking, since nothing makes it move unasked."""
        if self.clock:
            is_idle = self.clock.is_paused or self.ending() or self.awaits_computer()
            self.clock.run(None if is_idle else self.colour_to_move, now)

    def pause_clock(self, now: datetime) -> None:
        if self.clock:
            self.clock.is_paused = True
            self.clock.run(None, now)

    def branch(self, plies: int) -> Self:
        """Another game, which goes on after so many moves of this one, with no clock."""
        kept = self.model_dump(include={"mode", "human_side", "level", "start_fen", "is_flipped"})
        tags = {name: value for name, value in self.tags.items() if name != "Termination"}
        return type(self)(**kept, moves=self.moves[:plies], tags=tags)

    @property
    def players(self) -> list[str]:
        """White's and Black's names, if it was imported with both."""
        written = (self.tags.get(side, "") for side in ("White", "Black"))
        names = [name.replace('\\"', '"').strip("? ") for name in written]
        return names if all(names) else []

    def ply_of(self, number: int, colour: chess.Color) -> int:
        """How many moves come before that side's move of that number."""
        return 2 * (number - 1) + (not colour) - chess.Board(self.start_fen).ply()

    def replaced_by(self, game: "Game") -> "Game":
        kept = self.model_copy(update={"previous": None, "question": None})
        is_untouched = not self.ending() and not self.is_under_way()
        game.previous = kept if self.is_under_way() else self.previous if is_untouched else None
        return game

    def board(self, plies: int | None = None) -> chess.Board:
        board = chess.Board(self.start_fen)
        for move in self.moves[:plies]:
            board.push(chess.Move.from_uci(move))
        return board

    def ending(self) -> Ending | None:
        return self.declared or ending_on(self.board())

    @property
    def colour_to_move(self) -> chess.Color:
        return (self.start_fen.split()[1] == "w") == (len(self.moves) % 2 == 0)

    @property
    def users_colour(self) -> chess.Color:
        """Whose pieces "my" means. Between two people, it is whoever has the move."""
        return self.human_side == "white" if self.has_computer else self.colour_to_move

    @property
    def has_computer(self) -> bool:
        return self.mode == "human_vs_ai"

    def awaits_computer(self) -> bool:
        return self.colour_to_move != self.users_colour and not self.ending()

    def is_under_way(self) -> bool:
        """Whether starting again would lose something of the user's."""
        is_set_up = self.start_fen != chess.STARTING_FEN
        return (is_set_up or self.before_users_move() is not None) and not self.ending()

    def play(self, move: chess.Move) -> None:
        if self.clock and self.control:
            self.clock.add(self.colour_to_move, self.control.increment_s)
            self.clock.is_paused = False
        self.moves.append(move.uci())
        self.hint = self.review = None

    def before_users_move(self) -> Self | None:
        """The game without the user's last move and any answer to it. None if they made none."""
        is_answered = self.has_computer and self.colour_to_move == self.users_colour
        kept = len(self.moves) - (2 if is_answered else 1)
        if kept < 0:
            return None
        forgotten = dict.fromkeys(("hint", "declared", "review"))
        return self.model_copy(update={"moves": self.moves[:kept], **forgotten})


def ending_on(board: chess.Board) -> Ending | None:
    """Draws that could be claimed are taken at once: a blind player cannot count them."""
    if board.is_checkmate():
        return Ending(reason="checkmate", winner=side_of(not board.turn))
    draws: dict[Reason, bool] = {
        "stalemate": board.is_stalemate(),
        "insufficient_material": board.is_insufficient_material(),
        "repetition": board.is_repetition(3),
        "fifty_moves": board.is_fifty_moves(),
        "move_limit": len(board.move_stack) >= 2 * MOST_MOVES,
    }
    return next((Ending(reason=reason) for reason, holds in draws.items() if holds), None)


def victim_of(board: chess.Board, move: chess.Move) -> chess.PieceType | None:
    return chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)


def material_lead(board: chess.Board) -> int:
    """White's, in pawns."""
    return sum(
        worth * (len(board.pieces(kind, chess.WHITE)) - len(board.pieces(kind, chess.BLACK)))
        for kind, worth in _WORTH.items()
    )
