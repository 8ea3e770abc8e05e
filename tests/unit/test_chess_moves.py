"""Moves as people say them and as Whisper writes them. The phrasings are model-made."""

import random

import chess
import pytest

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.game import Game, Question
from agents.chess_orchestrator.grammar.utterances import Heard, heard_in
from agents.chess_orchestrator.words import WORDS
from benchmarks.chess_phrasings import TUNED

START = chess.STARTING_FEN
SCANDINAVIAN = "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
SPANISH = "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"
ROOKS = "6k1/8/8/8/8/8/6K1/R4R2 w - - 0 1"
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTION = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
EN_PASSANT = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
B_OR_BISHOP = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
PINNED = "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1"


def heard(fen, *texts, code="en"):
    game = Game(start_fen=fen, mode="human_vs_human")
    for text in texts:
        last = heard_in(WORDS.utterance(text, code), game) or Heard()
        game.question = last.reply if isinstance(last.reply, Question) else None
    return last


def played(fen, *texts, code="en"):
    move = heard(fen, *texts, code=code).move
    return move and move.uci()


def positions():
    dice = random.Random(7)
    yield from map(chess.Board, (CASTLES, PROMOTION, EN_PASSANT, B_OR_BISHOP))
    for _ in range(12):
        board = chess.Board()
        for _ in range(dice.randrange(160)):
            if moves := list(board.legal_moves):
                board.push(dice.choice(moves))
        if not board.is_game_over():
            yield board


def test_every_legal_move_in_each_way_of_saying_it_reads_back_as_itself():
    for board in positions():
        for move in board.legal_moves:
            ways = [phrasing.say(board, move) for phrasing in TUNED]
            for words in (
                *ways,
                wording.move(wording.Speech(), board, move),
                board.san(move),
                move.uci(),
            ):
                assert played(board.fen(), words) == move.uci(), (board.fen(), words)


def test_no_illegal_move_is_bent_into_a_legal_one():
    dice = random.Random(7)
    for board in positions():
        for origin in chess.SquareSet(board.occupied_co[board.turn]):
            piece = chess.piece_name(board.piece_type_at(origin))
            own = board.pieces_mask(board.piece_type_at(origin), board.turn)
            for target in dice.sample(chess.SQUARES, 4):
                if any(move.to_square == target for move in board.generate_legal_moves(own)):
                    continue
                start, end = map(chess.square_name, (origin, target))
                for words in (f"{piece} to {end}", f"{start} to {end}", start + end):
                    assert not played(board.fen(), words), (board.fen(), words)


@pytest.mark.parametrize(
    ("fen", "move", "ways"),
    [
        (START, "g1f3", "knight to f3|Night F3.|nf3|♘f3|Night 2 F3|9-F3|king's knight to f3"),
        (START, "g1f3", "move from g1 to f3|Can you move my knight to f3?|Ng1-f3|Knight, f, 3."),
        (START, "e2e4", "e2 to e4|e2e4|e2-e4|E2-2E4|E224|e4|echo two echo four|Porn to E4.|1. e4"),
        (START, "e2e4", "king's pawn two squares|move pawn in front of king to two places"),
        (START, "e2e4", "push the e pawn two squares|e pawn to e4|d4, no, e4|Pawn to e four!"),
        (START, "e2e4", "I want to play e4|I think I'll play e4.|My move is e4|Okay, let's try e4"),
        (START, "e2e4", "Eva four|Eva two Eva four"),
        (START, "b1c3", "knight Cesar three|Bella one Caesar three"),
        ("7k/4P3/8/8/8/8/8/K7 w - - 0 1", "e7e8q", "queen my pawn|queen the e pawn"),
        (START, "g1f3", "Here we go, knight f3|Knight to f3, nothing fancy.|swing my knight to f3"),
        (START, "d2d3", "queen's pawn one square|d pawn forward one|pawn on d2 one step"),
        (START, "b2b4", "Before.|pawn to be four|queen's knight pawn two squares"),
        (SCANDINAVIAN, "e4d5", "pawn takes pawn|e takes d five|exd5|ed5|e takes d|takes on d5"),
        (
            SCANDINAVIAN,
            "e4d5",
            "take the pawn|Pond takes.|Pawnee takes D5.|capture on d5 with pawn",
        ),
        (SPANISH, "b5c6", "bishop takes knight|Bxc6|The ship takes C6.|bishop c6|take the knight"),
        (SPANISH, "b5c6", "Capture on C6 with a bishop.|take the knight with a bishop"),
        (SPANISH, "e1g1", "castle|O-O|0-0|short castle|Castle King's side.|e1g1|king to g1"),
        (ROOKS, "a1d1", "rook a to d1|Rad1|Rock A to D1.|the a rook to d1|rook to d1 from a1"),
        (ROOKS, "f1f8", "Roktu f8.|rook f8 check|Rf8+"),
        (CASTLES, "e1c1", "castle long|O-O-O|castle queenside|Queen's side castle."),
        (PROMOTION, "e7e8n", "e8=N|e7e8n|e8 knight|pawn to e8 and promote to a night"),
        (EN_PASSANT, "e5d6", "en passant|take en passant|exd6 e.p.|pawn takes pawn|pawn to d6"),
        ("6k1/8/8/8/8/qP6/P7/6K1 b - - 0 1", "a3a2", "Queen takes A2."),
        (B_OR_BISHOP, "b2c3", "bxc3|b takes c3"),
        (B_OR_BISHOP, "d2c3", "Bxc3|bishop takes"),
    ],
)
def test_ways_to_say_a_move(fen, move, ways):
    assert {way: played(fen, way) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), move
    )


@pytest.mark.parametrize(
    ("fen", "said", "asked", "answers", "move"),
    [
        (ROOKS, "rook to d1", "Which rook", "a|A1.|the a rook|from a1|The one on a1.", "a1d1"),
        (ROOKS, "rook to d1", "Which rook", "F.|the second one|rook f to d1", "f1d1"),
        (PROMOTION, "e8", "which piece", "Queen.|a queen|promote to queen|e8=Q", "e7e8q"),
        (PROMOTION, "pawn takes rook", "which piece", "Night.|knight please", "e7d8n"),
        (CASTLES, "castle", "which side", "long|queenside|Queen's side.", "e1c1"),
        (SPANISH, "bishop takes", "Which one", "the knight|c6|on c6", "b5c6"),
        (START, "push the king's pawn", "Which one", "two squares|e4|Two.", "e2e4"),
        (START, "knight", "Which one", "to f3|f3", "g1f3"),
        (ROOKS, "Rook A1-T1", "Which one", "e1", "a1e1"),
    ],
)
def test_a_short_answer_settles_a_question(fen, said, asked, answers, move):
    question = heard(fen, said).reply
    assert asked in question.words
    assert move in question.moves
    for answer in answers.split("|"):
        assert played(fen, said, answer) == move, answer
    for other in ("no", "never mind", "mm-hmm"):
        assert not played(fen, said, other)


@pytest.mark.parametrize(
    ("fen", "said", "reason"),
    [
        (START, "e2 to e5", "A pawn moves one square, or two on its first move"),
        (START, "knight to i3", "there is no square i3"),
        (START, "e2 to e9", "there is no square e9"),
        (START, "knight to f4", "no knight of yours can reach f4"),
        (START, "bishop to c4", "the pawn on e2 is in the way"),
        (START, "knight to e2", "your own pawn is on e2"),
        (START, "e7 to e5", "is Black's, and it is White's turn"),
        (START, "e3 to e4", "there is no piece on e3"),
        (START, "e2 to d3", "a pawn moves diagonally only to take"),
        (START, "bishop g1 to f3", "the piece on g1 is a knight, not a bishop"),
        (START, "knight takes f3", "there is nothing to take on f3"),
        (START, "castle short", "the bishop on f1 and the knight on g1 are in the way"),
        (START, "en passant", "no pawn can be taken en passant"),
        (SPANISH, "bishop takes queen", "no bishop of yours can take a queen"),
        (PINNED, "knight to c3", "the knight on e2 is pinned"),
        (PINNED, "queen to d4", "you have no queen left"),
        (PROMOTION, "e8 promote to king", "promotes to a queen, rook, bishop or knight"),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "castle", "pass through check on f1"),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "king to f2", "would be in check on f2"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "rook to h2", "in check from the rook on e8"),
        ("6k1/8/8/8/8/8/8/R3K2R w K - 0 1", "e1 to c1", "queenside rook has moved"),
        ("4k3/8/8/8/8/4P3/8/4K3 w - - 0 1", "pawn e2 e4", "there is no piece on e2"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(fen, said, reason):
    assert reason in heard(fen, said).reply.words


@pytest.mark.parametrize(
    "said",
    [
        "Should I play e4?",
        "should i play e4",
        "what about knight to f3",
        "Is e4 a good move?",
        "can I play e4",
        "maybe e4",
        "Don't play e4.",
        "not knight to f3",
        "e4, no wait",
        "I never play e4",
        "my friend always plays e4",
        "after e4 what happens",
        "e4 or d4",
        "e4, what do you think",
        "knight f3, or the pawn",
        "e4 and then d4",
        "Knight takes C-fave.",
        "Good night.",
        "Thanks.",
        "take care",
        "23",
        pytest.param("no e4 " * 600, id="endless corrections"),
        "I have to go at four",
    ],
)
def test_questions_negations_and_chatter_move_nothing(said):
    assert not played(START, said)
    assert not played(SCANDINAVIAN, said)


def test_a_move_with_a_garbled_square_is_asked_for_again():
    assert (
        "catch that move" in heard(START, "I would like to play my knight to coffee.").reply.words
    )


def test_a_correction_keeps_what_it_does_not_change():
    game = Game(mode="human_vs_human", moves=["g1f3"])
    for words, move in {"no, c3": "b1c3", "no, pawn to c3": "c2c3", "no, pawn": "f2f3"}.items():
        meant = heard_in(WORDS.utterance(words), game, "Knight to f3.")
        assert (meant.move.uci(), meant.takes_back) == (move, True)
    assert played(START, "knight to f3, no, c3") == "b1c3"


def test_only_a_move_that_needs_no_more_words_ends_the_turn_at_once():
    assert heard(SPANISH, "Bishop takes c6.").is_whole
    assert not heard(SCANDINAVIAN, "Pawn takes").is_whole


@pytest.mark.parametrize(
    ("code", "fen", "said", "move"),
    [
        ("de", START, "Springer nach f3", "g1f3"),
        ("de", SPANISH, "Läufer schlägt Springer", "b5c6"),
        ("de", CASTLES, "lange Rochade", "e1c1"),
        ("de", START, "e2 to e4", "e2e4"),
        ("de", START, "nicht e4", None),
        ("hi", START, "घोड़े को एफ तीन पर चलो", "g1f3"),
        ("hi", START, "e2 से e4", "e2e4"),
        ("hi", START, "e4 मत चलो", None),
    ],
)
def test_moves_in_german_and_hindi(code, fen, said, move):
    assert played(fen, said, code=code) == move
