"""Reads an utterance as a move: one clear match is played, close ones are asked about."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import chess

from agents.chess_orchestrator.game import victim_of
from agents.chess_orchestrator.grammar.forms import Description, descriptions
from agents.chess_orchestrator.grammar.lexicon import FAR, NEAR, SAME_SOUND, SKIPPED, words_in
from agents.chess_orchestrator.grammar.matching import fitting
from agents.chess_orchestrator.grammar.sounding import nearest_by_sound
from agents.chess_orchestrator.grammar.spelling import (
    MOST_WORDS,
    is_chess_word,
    spellings,
    words_of,
)
from agents.chess_orchestrator.refusals import why_not
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit

# With more doubt than this, a move is offered instead of played.
MOST_DOUBT_TO_PLAY = FAR
_MOST_GARBLED_WORDS = 10
_MOST_WORDS_IN_A_SCRAP = 3
# The other letters are pieces, or what a recogniser makes of b, d and f.
_OFF_THE_BOARD = re.compile(r"\b(?:[a-h](?:0|9|10)|[ijlmuwyz]\d)\b", re.IGNORECASE)
# Letters that are taken for one another.
_RHYMES = ("bcdeg", "aeh", "fh")


@dataclass(frozen=True)
class Reading:
    moves: tuple[chess.Move, ...] = ()
    is_certain: bool = False
    """There is one move, and it may be played."""
    refusal: str = ""
    """Why the words as they stand are not legal. `moves` then has what they may have been."""
    is_whole: bool = False
    """No more words could change it."""
    is_far_fetched: bool = False
    """The refusal takes some word for another, as in "the first one" for a1."""


def read_move(say: Speech, text: str, board: chess.Board, corrects: str = "") -> Reading | None:
    """None when it is no move at all. What it leaves out is taken from the move it `corrects`."""
    if square := _OFF_THE_BOARD.search(text):
        refusal = say("why.no_square", square=square[0].lower())
        return (
            Reading(refusal=refusal)
            if seems_a_move(_OFF_THE_BOARD.sub("a1", text), say.code)
            else None
        )
    heard = {
        said: doubt
        for said, doubt in descriptions(text, say.code).items()
        if _may_be_meant(said, doubt)
    }
    if corrects:
        heard = _inheriting(
            heard, descriptions(corrects, say.code), spellings(text, say.code), board
        )
    by_words = _by_words(say, heard, board) if heard else None
    is_clear = min(heard.values(), default=SKIPPED) == SAME_SOUND
    is_soundless = say.code != "en" or len(words_of(text, say.code)) > MOST_WORDS
    if is_clear or (by_words and by_words.is_certain) or is_soundless:
        return by_words
    moves, is_certain = nearest_by_sound(text, board)
    if by_words is None:
        return Reading(moves, is_certain) if moves else None
    if by_words.refusal:
        return replace(by_words, moves=moves) if is_certain else by_words
    return Reading(moves, is_certain) if is_certain else by_words


def _may_be_meant(said: Description, doubt: int) -> bool:
    """With no square or no piece in them, everyday words are too easily taken for a move."""
    is_vague = said.target is None and said.victim is None and not said.castles
    is_vague |= not (said.piece or said.takes or said.castles) and said.origin is None
    return not is_vague or doubt <= (NEAR if said.piece and said.says_where else SAME_SOUND)


def _by_words(say: Speech, heard: dict[Description, int], board: chess.Board) -> Reading | None:
    legal = list(board.legal_moves)
    least = min(heard.values())

    def moves_within(doubt: int) -> tuple[chess.Move, ...]:
        close = [said for said in heard if heard[said] <= doubt]
        close = [said for said in close if said.says_where] or close  # "castle" is no rook
        moves = {move for said in close for move in fitting(board, said, legal)}
        return tuple(sorted(moves, key=lambda move: (move.uci()[:4], -(move.promotion or 0))))

    # The fullest reading goes first, to give the most exact reason.
    best = sorted((said for said in heard if heard[said] == least), key=_vagueness)
    if moves := moves_within(least):
        if least > MOST_DOUBT_TO_PLAY:
            return Reading(moves)
        said = next((said for said in best if fitting(board, said, legal)), best[0])
        is_certain = len(moves) == 1 and said.says_where
        is_whole = said.target is not None or (said.castles and said.kingside is not None)
        return Reading(moves, is_certain, is_whole=is_certain and is_whole)
    guesses = moves_within(least + FAR) or _sound_alikes(board, best[0], legal)
    if least > MOST_DOUBT_TO_PLAY:
        return Reading(guesses) if guesses else None
    refusal = why_not(say, board, best[0])
    return Reading(
        guesses if len(guesses) == 1 else (), refusal=refusal, is_far_fetched=least > SAME_SOUND
    )


def _vagueness(said: Description) -> tuple[bool, ...]:
    return not said.says_where, said.target is None, said.origin is None, said.rank is not None


def _inheriting(
    heard: dict[Description, int],
    earlier: dict[Description, int],
    spelt: dict[str, int],
    board: chess.Board,
) -> dict[Description, int]:
    if not earlier:
        return heard
    before = min(earlier, key=lambda said: (earlier[said], _vagueness(said)))
    piece = before.piece if before.origin is None else board.piece_type_at(before.origin)
    names_pawn = any("P" in symbols for symbols, doubt in spelt.items() if doubt <= NEAR)

    def completed(said: Description) -> Description:
        if not said.says_where:
            return replace(said, to_file=before.to_file, to_rank=before.to_rank)
        if said.file is None and said.piece in (None, chess.PAWN) and not names_pawn:
            inherited = replace(said, piece=piece)
            return inherited if fitting(board, inherited, board.legal_moves) else said
        return said

    return {completed(said): doubt for said, doubt in heard.items()}


def _sound_alikes(
    board: chess.Board, said: Description, legal: list[chess.Move]
) -> tuple[chess.Move, ...]:
    """Legal moves that are one slip of the tongue or the ear away."""
    loosened = [replace(said, takes=False, victim=None)] if said.target is not None else []
    if said.piece == chess.PAWN and said.file is None and said.target is not None:
        loosened.append(replace(said, piece=None))
    rhymed = [
        *(replace(said, to_file=file) for file in _rhymes_with(said.to_file)),
        *(replace(said, file=file) for file in _rhymes_with(said.file) if said.says_where),
    ]
    for others in (loosened, rhymed):
        if moves := [move for other in others for move in fitting(board, other, legal)]:
            return tuple(dict.fromkeys(moves))
    return ()


def _rhymes_with(file: int | None) -> list[int]:
    name = "?" if file is None else chess.FILE_NAMES[file]
    letters = {letter for group in _RHYMES if name in group for letter in group} - {name}
    return sorted(map(chess.FILE_NAMES.index, letters))


def seems_a_move(text: str, code: str) -> bool:
    """Mostly the words of a move, though they do not add up to one."""
    said = WORDS.utterance(text, code)
    if any(one.end == len(said) - 1 for one in said.matches("piece goes? onward")):
        return True
    words = words_of(text, code)[:_MOST_GARBLED_WORDS]
    if all(map(str.isdigit, words)):  # such as a time control
        return False
    marks = (*chess.RANK_NAMES, *words_in(code, "piece"), *words_in(code, "takes"))
    is_marked = any(word.lower() in marks for word in words)
    is_scrap = len(words) <= _MOST_WORDS_IN_A_SCRAP and any(map(str.isdigit, words))
    return is_scrap or (
        is_marked and 3 * sum(is_chess_word(one, code) for one in words) >= 2 * len(words)
    )


def chosen(said: kit.Utterance, board: chess.Board, choices: list[chess.Move]) -> list[chess.Move]:
    """The choices that a short answer leaves, such as "the a rook"; none if it is no answer."""
    code, idle = said.lexicon.code, said.covered("the_one")
    places = [at for at in range(len(said)) if at not in idle]
    if len(places) == 1:
        listed = kit.Scene(datetime.now(UTC), lists={"": {one.uci(): () for one in choices}})
        if found := kit.Listed("").find(said, listed):
            return [chess.Move.from_uci(found[0].value)]
    readings = spellings(said.text, code) | spellings(
        " ".join(said.keys[at] for at in places), code
    )
    for symbols in sorted(readings, key=readings.__getitem__):
        if readings[symbols] >= SKIPPED:
            break
        for facet in zip(*(_facets(board, move) for move in choices), strict=True):
            left = [
                move for move, ways in zip(choices, facet, strict=True) if _bare(symbols) in ways
            ]
            if 0 < len(left) < len(choices):
                return left
    return []


def _bare(symbols: str) -> str:
    return symbols.translate(str.maketrans("", "", "<>@wx=^O"))


def _facets(board: chess.Board, move: chess.Move) -> list[set[str]]:
    """The ways to name each thing that can tell this move from another."""
    origin, target = chess.square_name(move.from_square), chess.square_name(move.to_square)
    piece = str(board.piece_at(move.from_square)).upper()
    promotion, victim = (
        chess.piece_symbol(kind).upper() if kind else "?"
        for kind in (move.promotion, victim_of(board, move))
    )
    side = "k" if move.to_square > move.from_square else "q"
    is_push = piece == "P" and origin[0] == target[0]
    steps = str(chess.square_distance(move.from_square, move.to_square))
    return [
        {promotion, f"a{promotion}"},
        {side, side.upper()} if board.is_castling(move) else set(),
        {steps, f"{steps}|"} if is_push else set(),
        {piece},
        {form for at in (origin, *origin) for form in (at, piece + at, at + piece)},
        {target, *target},
        {victim},
    ]
