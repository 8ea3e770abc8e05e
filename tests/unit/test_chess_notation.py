import re
from contextlib import contextmanager
from datetime import date

import chess
import pytest

from agents.chess_orchestrator.game import Ending, Game
from agents.chess_orchestrator.notation import Unreadable, from_fen, from_pgn, to_pgn
from agents.chess_orchestrator.wording import Speech, unreadable

MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O"
PLAYED = "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1".split()
PGN = f'[Event "Club night"]\n[Result "*"]\n\n{MOVES} *\n'
FEN = "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40"


@contextmanager
def refused(cause):
    with pytest.raises(Unreadable) as raised:
        yield
    assert re.search(cause, unreadable(Speech(), raised.value))


@pytest.mark.parametrize(
    "text",
    [
        PGN,
        MOVES,
        f"\ufeff{PGN}",
        PGN.replace("\n", "\r\n"),
        PGN.replace("\n", "\r"),
        PGN.replace("\n", "\n\n"),
        PGN.replace("\n", " "),
        PGN.replace(" 3.", "\n\n3."),
        PGN.replace(" ", "\u00a0"),
        PGN.replace("O-O", "0\u20130"),
        PGN.replace("Nf3", "♘f3").replace(". ", "."),
        PGN.replace("e5", 'e5!? $1 {1-0, [Event "x"]\n\nhe said} (1... c5 (1... e6)) ; aside\n'),
        f"My best game\n\n{PGN}\nPrinted at the club\n",
    ],
)
def test_a_pgn_reads_the_same_however_it_was_saved(text):
    tags = {} if text == MOVES else {"Event": "Club night"}
    assert from_pgn(text) == Game(moves=PLAYED, tags=tags)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 2. Ke3", "White's move 2, Ke3, is not legal"),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", "Nd2, is ambiguous"),
        ("1. e4 e5 2. Nf9", '"Nf9" is not a move'),
        ("1. e4 e5 2. Sf3", '"Sf3" is not a move'),
        ("1. e4 --", "passes the turn"),
        ("1. e4 (1. d4 e5", "brackets do not match"),
        ("hello there", '"hello" is not a move'),
        (" \n", "holds no game"),
        (PGN + PGN, "holds 2 games"),
        ('[Variant "Atomic"]\n\n1. e4', "only standard chess"),
        ("Nf3 Nf6 Ng1 Ng8 " * 301, "limit of 600 moves"),
    ],
)
def test_a_bad_pgn_is_refused_with_the_cause(text, cause):
    with refused(cause):
        from_pgn(text)


def test_one_of_several_games_is_chosen_by_number():
    assert from_pgn(f"1. d4 1-0\n{PGN}", 2).moves == PLAYED
    assert from_pgn(f"1. d4 1-0\n{PGN}", 1).ending().result == "1-0"


@pytest.mark.parametrize(
    "text", [FEN, f'\ufeff"{FEN}"\r\n', f"# an ending\n{FEN}", FEN.replace("b -", "b KQkq")]
)
def test_a_fen_reads_the_same_however_it_was_saved(text):
    assert from_fen(text).start_fen == FEN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8/8/8 w - - 0 1", "expected 8 rows"),
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "Black has no king"),
        ("4k3/4R3/8/8/8/8/8/4K3 w - - 0 1", "just moved is in check"),
        (FEN.split()[0], "whose move"),
        (f"{FEN}\n{FEN}", "2 positions"),
    ],
)
def test_a_bad_fen_is_refused_with_the_cause(text, cause):
    with refused(cause):
        from_fen(text)


def test_an_exported_game_is_imported_as_it_was():
    game = Game(start_fen=FEN, moves=["e8d7", "e2e4"])
    game.declared = Ending(reason="resignation", winner="white")
    again = from_pgn(to_pgn(game, date(2026, 1, 2)))
    assert (again.start_fen, again.moves, again.ending().result) == (FEN, game.moves, "1-0")


@pytest.mark.parametrize(
    ("fen", "moves", "reason"),
    [
        (chess.STARTING_FEN, "f2f3 e7e5 g2g4 d8h4", "checkmate"),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7", "stalemate"),
        ("7k/8/8/8/8/8/1r6/KB6 w - - 0 1", "a1b2", "insufficient_material"),
        (chess.STARTING_FEN, "g1f3 g8f6 f3g1 f6g8 " * 2, "repetition"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "b1b2", "fifty_moves"),
    ],
)
def test_each_ending_comes_with_its_last_move(fen, moves, reason):
    assert Game(start_fen=fen, moves=moves.split()[:-1]).ending() is None
    assert Game(start_fen=fen, moves=moves.split()).ending().reason == reason
