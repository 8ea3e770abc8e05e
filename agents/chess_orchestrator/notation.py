"""PGN and FEN, as people really save and paste them."""

import io
import re
import unicodedata
from datetime import date

import chess
import chess.pgn

from agents.chess_orchestrator.game import MOST_MOVES, Ending, Game, Side, ending_on, side_of

LONGEST_TEXT = 500_000
MOST_TAGS, LONGEST_TAG = 40, 255

_WINNERS: dict[str, Side | None] = {"1-0": "white", "0-1": "black", "1/2-1/2": None}
_TYPOGRAPHY = str.maketrans(
    dict(zip("♔♕♖♗♘♚♛♜♝♞\u201c\u201d\u00d7", 'KQRBNKQRBN""x', strict=True))
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\x00\x1a♙♟", "")
    | {"\u2044": "/"}
)
_TAG = re.compile(r'\[\s*(\w+)\s+"((?:[^"\\\n]|\\.)*)"\s*\]')
_ASIDES = re.compile(r"\{[^{}]*\}|;.*|^%.*", re.MULTILINE)
_MOVETEXT = re.compile(rf"(?<![^\W\d])(?:{chess.pgn.MOVETEXT_REGEX.pattern})|[?!)]", re.VERBOSE)
_MARKS = re.compile(r"\be\.p\.?|\b\d+\b|[.+#]")
_FEN = re.compile(r"(?:#.*+\s++)*+[\"']?(?:[a-z\d]+/){2}", re.IGNORECASE)
_FEN_LABEL = re.compile(r"^\s*+(?:position )?fen\b\s*[:=]?\s*", re.IGNORECASE)
# These follow from the game, so they are written afresh.
_DERIVED_TAGS = ("Result", "Fen", "Setup", "Plycount", "Variant", "Currentposition")
_FLAWS = {
    chess.STATUS_NO_WHITE_KING: "no_white_king",
    chess.STATUS_NO_BLACK_KING: "no_black_king",
    chess.STATUS_TOO_MANY_KINGS: "kings",
    chess.STATUS_TOO_MANY_WHITE_PAWNS: "white_pawns",
    chess.STATUS_TOO_MANY_BLACK_PAWNS: "black_pawns",
    chess.STATUS_TOO_MANY_WHITE_PIECES: "white_pieces",
    chess.STATUS_TOO_MANY_BLACK_PIECES: "black_pieces",
    chess.STATUS_PAWNS_ON_BACKRANK: "back_rank",
    chess.STATUS_OPPOSITE_CHECK: "opposite_check",
    chess.STATUS_INVALID_EP_SQUARE: "en_passant",
}


class Unreadable(ValueError):
    """The message is the key of the cause, and `values` are its placeholders."""

    def __init__(self, cause: str, /, **values: object) -> None:
        super().__init__(cause)
        self.values = values


def fen_in(text: str) -> str | None:
    """The text without any "FEN:" before it, if it is meant as a position and not as a game."""
    text = _FEN_LABEL.sub("", _tidied(text)).strip()
    return text if _FEN.match(text) and text.count("/") > 4 and "[" not in text else None


def from_fen(text: str) -> Game:
    lines = [line.strip(" \t\"'") for line in _FEN_LABEL.sub("", _tidied(text)).splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if (count := sum(line.count("/") == 7 for line in lines)) > 1:
        raise Unreadable("positions", count=count)
    fen = " ".join(lines)
    if len(fen.split()) == 1 and fen.count("/") == 7:
        raise Unreadable("no_turn")
    try:
        board = chess.Board(fen)
    except ValueError as error:
        cause = re.sub(r"(?: in (?:position part of )?fen)?: .*", "", str(error))
        raise Unreadable("bad_fen", cause=cause) from error
    return Game(start_fen=_checked(board).fen(en_passant="fen"))


def from_pgn(text: str, number: int | None = None) -> Game:
    """`number` chooses among several games, counting from 1."""
    if fen := fen_in(text):
        return from_fen(fen)
    games = _games_in(_tidied(text))
    if not games:
        raise Unreadable("no_game")
    if number is None and len(games) > 1:
        raise Unreadable("games", count=len(games))
    if not 1 <= (number or 1) <= len(games):
        raise Unreadable("no_such_game", number=number, count=len(games))
    return _read_game(*games[(number or 1) - 1])


def to_pgn(game: Game, today: date) -> str:
    record = chess.pgn.Game.from_board(game.board())
    names = dict.fromkeys(chess.COLORS, "Player")
    if game.has_computer:
        names[not game.users_colour] = f"Maatu ({game.level})"
    ending = game.ending()
    record.headers.update(
        Event="Casual game",
        Site="Maatu",
        Date=f"{game.began_on or today:%Y.%m.%d}",
        White=names[chess.WHITE],
        Black=names[chess.BLACK],
        Result=ending.result if ending else "*",
    )
    if game.clock and game.control:
        record.headers["TimeControl"] = f"{game.control.start_s}+{game.control.increment_s}"
    if ending and ending.reason == "time":
        record.headers["Termination"] = "time forfeit"
    record.headers.update(game.tags)
    return f"{record.accept(chess.pgn.StringExporter())}\n"


def _tidied(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return "\n".join(text.splitlines())


def _games_in(text: str) -> list[tuple[dict[str, str], str]]:
    """Tags and moves. python-chess would end a game at a blank line, which pasted text has."""
    games: list[tuple[dict[str, str], str]] = []
    tags: dict[str, str] = {}
    moves = ""
    pieces = rf"{_TAG.pattern}|{_ASIDES.pattern}|1-0|0-1|1/2-1/2|[^\s\[{{;]+|\S"
    for piece in re.finditer(pieces, text, re.MULTILINE):
        if _ASIDES.fullmatch(piece[0]):
            continue
        if moves and (piece[1] or moves.endswith((*_WINNERS, "*"))):
            games.append((tags, moves))
            tags, moves = {}, ""
        if piece[1]:
            tags[piece[1]] = piece[2]
        else:
            moves += f" {piece[0]}"
    games.append((tags, moves))
    # What has neither tags nor a numbered move is a title or a footer, unless it is all there is.
    real = [game for game in games if game[0] or re.search(r"\d\. ?[a-hKQRBNO]", game[1])]
    return real or [game for game in games if game[1]][:1]


def _read_game(written: dict[str, str], moves: str) -> Game:
    tags = {name.lower(): value for name, value in written.items()}
    if tags.get("variant", "standard").lower() not in ("standard", "chess", "from position"):
        raise Unreadable("variant", name=tags["variant"][:40])
    game = from_fen(tags["fen"]) if "fen" in tags else Game()
    # python-chess skips what is not a move, so a mistyped last move would be lost in silence.
    if strays := _MARKS.sub(" ", _MOVETEXT.sub(" ", moves)).split():
        raise Unreadable("stray", word=strays[0][:40])
    if moves.count("(") != moves.count(")"):
        raise Unreadable("brackets")
    line = _MainLine()
    chess.pgn.read_game(io.StringIO(f'[FEN "{game.start_fen}"]\n\n{moves}'), Visitor=lambda: line)
    game.moves, game.tags = line.moves, _kept_tags(written)
    if not game.moves and not tags:
        raise Unreadable("no_moves")
    result = line.outcome or tags.get("result")
    if result in _WINNERS and not ending_on(game.board()):
        game.declared = Ending(reason="recorded", winner=_WINNERS[result])
    return game


def _kept_tags(tags: dict[str, str]) -> dict[str, str]:
    kept = [
        (name.title() if name.title() in chess.pgn.TAG_ROSTER else name, value)
        for name, value in tags.items()
        if name.title() not in _DERIVED_TAGS and chess.pgn.TAG_NAME_REGEX.match(name)
    ]
    return dict([one for one in kept if max(map(len, one)) <= LONGEST_TAG][:MOST_TAGS])


class _MainLine(chess.pgn.BaseVisitor[list[str]]):
    def __init__(self) -> None:
        self.moves: list[str] = []
        self.outcome = ""

    def begin_variation(self) -> chess.pgn.SkipType:
        return chess.pgn.SKIP

    def parse_san(self, board: chess.Board, san: str) -> chess.Move:
        if len(self.moves) == 2 * MOST_MOVES:
            raise Unreadable("long_game", most=MOST_MOVES)
        where = {"side": side_of(board.turn), "number": board.fullmove_number, "san": san}
        try:
            move = board.parse_san(san)
        except ValueError as error:
            flaw = "ambiguous" if "ambiguous" in str(error) else "illegal"
            raise Unreadable(flaw, **where) from error
        if not move:
            raise Unreadable("passes", **where)
        self.moves.append(move.uci())
        return move

    def visit_result(self, result: str) -> None:
        self.outcome = result

    def result(self) -> list[str]:
        return self.moves


def _checked(board: chess.Board) -> chess.Board:
    # Editors often leave "KQkq" on a position whose kings have moved.
    board.castling_rights = board.clean_castling_rights()
    if status := board.status():
        flaws = (words for flaw, words in _FLAWS.items() if status & flaw)
        cause = next(flaws, "check")
        raise Unreadable(f"flaw.{cause}")
    return board
