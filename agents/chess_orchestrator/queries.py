"""Questions about the game that the board alone can answer. The patterns are model-made."""

import re
from collections.abc import Callable

import chess

from agents.chess_orchestrator import describing, phrases, wording
from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.grammar import descriptions
from agents.chess_orchestrator.lexicon import FAR
from agents.chess_orchestrator.matching import movers
from agents.chess_orchestrator.reading import read_move
from agents.chess_orchestrator.spelling import spellings

_WHAT_IS = r"(?:whats|what is|what was|what are|what were|what)"
_READ = rf"(?:(?:read|red|reed|show|describe|list|say|repeat|give)(?: me| out)? |{_WHAT_IS} )?"
_OWNER = r"(?P<owner>my|your|the|their|his|her|whites?|blacks?|(?:my |the )?opponents?)"
_WHOSE = rf"(?:all )?(?:the )?{_OWNER}"


def _symbols(words: str, form: str) -> str | None:
    """The likeliest spelling of the words that has that form."""
    found = {one: doubt for one, doubt in spellings(words).items() if doubt <= FAR}
    return min(filter(re.compile(form).fullmatch, found), key=found.__getitem__, default=None)


def _on_square(game: Game, match: re.Match[str]) -> str | None:
    name = _symbols(match["square"], r"\|?[a-h][1-8]")
    return name and describing.square(game.board(), chess.parse_square(name[-2:]))


def _where(game: Game, match: re.Match[str]) -> str | None:
    owner, mine = match["owner"], game.users_colour
    named = {"my": [mine], "the": chess.COLORS, "white": [chess.WHITE], "black": [chess.BLACK]}
    colours = named.get(owner.removesuffix("s"), [not mine])
    kind = None
    if match["kind"] != "pieces":
        symbol = _symbols(match["kind"], "[KQRBNP]")
        if not symbol:
            return None
        kind = chess.Piece.from_symbol(symbol).piece_type
    return " ".join(describing.pieces(game.board(), colour, kind) for colour in colours)


def _destinations(game: Game, match: re.Match[str]) -> str | None:
    board = game.board()
    origins = chess.SquareSet(board.occupied_co[board.turn])
    if words := match.groupdict().get("piece"):
        named = [one for one, doubt in descriptions(words).items() if doubt <= FAR]
        if not (said := next((one for one in named if not one.says_where), None)):
            return None
        origins = movers(board, said)
    return describing.destinations(board, origins)


def _takings(game: Game, _match: re.Match[str]) -> str:
    board = game.board()
    ways = [wording.sentence(wording.move(board, one)) for one in board.generate_legal_captures()]
    return " ".join(ways) or "Nothing can be taken now."


def _legality(game: Game, match: re.Match[str]) -> str | None:
    board = game.board()
    reading = read_move(match["move"] or match["subject"], board)
    if reading is None or not (reading.refusal or reading.is_certain or reading.moves[1:]):
        return None
    if end := game.ending():
        return wording.game_over(end)
    if reading.refusal:
        return f"No. {reading.refusal}"
    ways = [wording.move(board, move) for move in reading.moves[: wording.MOST_SPOKEN_CHOICES]]
    return f"Yes, that is legal: {wording.listed(ways, 'or')}. Nothing has moved."


def _check(game: Game, _match: re.Match[str]) -> str:
    board = game.board()
    if not board.is_check():
        return "No, nobody is in check."
    checkers = (
        f"the {wording.piece_on(board, at)} on {chess.square_name(at)}" for at in board.checkers()
    )
    return f"{wording.colour(board.turn)} is in check from {wording.listed(checkers)}."


def _last_move(game: Game, match: re.Match[str]) -> str:
    is_answered = game.has_computer and game.colour_to_move == game.users_colour
    return describing.last_moves(
        game, 2 if is_answered and re.search(r"\b(?:my|i)\b", match[0]) else 1
    )


def _setup(game: Game, _match: re.Match[str]) -> str:
    if not game.has_computer:
        return f"This is a game for two players. {wording.standing(game)}"
    levels = "The levels are beginner, easy, medium, hard and expert."
    return f"You are {game.human_side.capitalize()}, at the {game.level} level. {levels}"


_ANSWERS: dict[str, Callable[[Game, re.Match[str]], str | None]] = {
    r"(?:whose|whos|who is|who) (?:turn|move|go|to move|moves|next)(?: is it| it is)?"
    r"|is it (?:my|your|whites|blacks) (?:turn|move|go)|(?:game )?status|is the game over|who won"
    rf"|{_WHAT_IS} the (?:result|status)": lambda game, _: wording.standing(game),
    rf"{_READ}(?:the )?(?:current |whole )?(?:position|board(?: state| position)?|state)"
    r"|where is everything|where are (?:all )?the pieces|what does the board look like"
    rf"|{_WHAT_IS} on the board": (lambda game, _: describing.position(game)),
    rf"{_READ}(?:the |your |my |whites |blacks )?(?:last|previous) move"
    r"|(?:what|where) did (?:you|i|white|black|the computer) (?:just )?(?:play|move|do|go)"
    r"|what was your move|repeat (?:the|your) move": _last_move,
    rf"{_READ}(?:the )?(?:moves(?: so far)?|move (?:list|history)|history)": (
        lambda game, _: describing.last_moves(game, describing.MOST_RECITED_MOVES)
    ),
    rf"{_READ}(?:the )?(?:captured pieces|captures)"
    r"|(?:what|which|whats)(?: pieces)?(?: (?:has|have|was|were|are|did))?(?: (?:been|i|you))?"
    r" (?:captured|taken|lost|lose)": lambda game, _: describing.captures(game),
    r"(?:am i|are you|is (?:my|your|the) king|is white|is black) in check|is (?:it|that) check": (
        _check
    ),
    rf"(?:{_WHAT_IS}|which)(?: the| my)? (?:levels?|difficulty|colou?r|side)"
    r"(?: (?:is (?:it|this)|am i|are (?:you|there))(?: playing| on)?)?": _setup,
    rf"(?:{_WHAT_IS}|watts|whos|who is|(?:what|which) piece is|is (?:there )?(?:anything|a piece))"
    r" (?:on|at|in) (?P<square>.+)": _on_square,
    r"watson (?P<square>.+)": _on_square,
    rf"(?:where (?:are|is|r)|wheres|where|were|wear|read|list|find|show(?: me)?) {_WHOSE}"
    r" (?P<kind>\w+)(?: are| is)?": _where,
    r"what can i (?:take|capture)|can i (?:take|capture) anything": _takings,
    r"(?:where|how) can (?:i move )?(?P<piece>.+?)(?: (?:go|move)(?: to)?)?": _destinations,
    rf"{_READ}(?:my |the )?(?:legal|possible|available) moves": _destinations,
    r"(?:can|may|could) i(?: still)? (?P<move>.+)|is (?P<subject>.+) (?:legal|allowed|possible)": (
        _legality
    ),
}
_FORMS = [(re.compile(form), answer) for form, answer in _ANSWERS.items()]


def answer(text: str, game: Game) -> str | None:
    words = phrases.core(text)
    matches = ((form.fullmatch(words), how) for form, how in _FORMS)
    return next(filter(None, (how(game, match) for match, how in matches if match)), None)
