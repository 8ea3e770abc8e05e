"""Whole games through the turn function, against the real engine."""

from contextlib import aclosing
from dataclasses import replace

import chess
import pytest

from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.saving import GAME
from agents.chess_orchestrator.tools import opponent
from app.conversation.events import Text
from app.conversation.turn import Timing, turn_id_for
from app.language.languages import find_language
from app.testing.model import DEFAULT_REPLY, ToolUse

AGENT = "chess_orchestrator"


@pytest.fixture(autouse=True)
async def engine(runtime):
    yield
    await opponent.ENGINE.close()


@pytest.fixture
async def player(meet):
    return await meet(AGENT)


@pytest.fixture
async def friends(player):
    await player.says("new game human vs human")
    return player


@pytest.mark.parametrize(
    ("words", "tool"),
    [("knight c3 and then tell me how I'm doing", "assess"), ("c3, and flip it", "flip_board")],
)
async def test_a_move_and_a_request_in_one_breath_are_both_made(friends, words, tool):
    await friends.says(words)
    friends.expect(tools=["play_move", tool])
    assert friends.state["last_move"]["to"] == "c3"


async def test_words_after_a_move_answer_no_earlier_question(friends):
    await friends.says("knight f3", "a6", "d4", "a5", "knight to d2")
    friends.expect("Which")
    await friends.says("h4 and fingers crossed")
    assert friends.tools.count("play_move") == 1
    assert friends.state["last_move"]["to"] == "h4"


@pytest.mark.parametrize("words", ["undo that and play c4", "take it back, c4 instead"])
async def test_a_move_after_an_undo_takes_the_place_of_the_last(friends, words):
    await friends.says("e4", words)
    assert [one["to"] for one in friends.state["move_history"]] == ["c4"]


async def test_a_whole_game_is_said_in_words_with_no_model(friends, model):
    await friends.says("Pawn to e4.", "e5", "Bishop C4.", "Night to C6.", "queen h5", "g8 to f6")
    end = await friends.says("queen takes f7")
    assert end.reply == "Queen takes pawn on f7, checkmate. White wins by checkmate."
    state = friends.state
    assert (state["status"], state["winner"], state["result"]) == ("finished", "white", "1-0")
    last = {"from": "h5", "to": "f7", "piece": "wQ"}
    assert state["last_move"] == last
    assert state["move_history"][-1] == last | {"captured": "bP", "promotion": None}
    assert (state["captured_white"], state["captured_black"]) == ([], ["bP"])
    assert "The game is over" in (await friends.says("king takes f7")).reply
    assert model.requests == []


async def test_the_users_move_is_confirmed_before_the_engine_is_asked(player):
    texts = [event.delta async for event in player.turn("e2e4") if isinstance(event, Text)]
    assert texts[0] == "Pawn to e4."
    assert texts[1].startswith(" Black plays ")
    assert (await player.says("Repeat.")).reply == "".join(texts)
    assert (player.state["turn"], len(player.state["move_history"])) == ("white", 2)


async def test_a_game_interrupted_on_the_computers_move_goes_on(player):
    async with opponent.ENGINE._thinking, aclosing(player.turn("e2e4")) as events:
        async for event in events:
            if isinstance(event, Text):
                break
    assert "Black plays" in (await player.says("d2d4")).reply
    assert (player.state["san"][0], len(player.state["san"])) == ("e4", 2)


async def test_the_game_outlives_an_engine_that_will_not_start(player, monkeypatch, tmp_path):
    with monkeypatch.context() as broken:
        broken.setattr(opponent.ENGINE, "_command", lambda: [str(tmp_path / "missing")])
        assert "The game is safe" in (await player.says("e4")).reply
    await player.says("ai move")
    assert (player.state["san"][0], len(player.state["san"])) == ("e4", 2)


async def test_a_retried_request_moves_once(friends):
    await friends.says("knight f3", "knight f3", request_id="once")
    assert friends.state["san"] == ["Nf3"]


async def test_as_black_the_computer_opens_and_undo_takes_back_a_pair(player):
    assert "White plays" in (await player.says("new game human vs ai as black")).reply
    assert "no move to take back" in (await player.says("undo")).reply
    await player.says("knight to f6", "Take that back.")
    assert (player.state["turn"], len(player.state["san"])) == ("black", 1)


async def test_a_quick_correction_replaces_the_move_and_a_late_one_asks(player):
    await player.says("Knight to f3.", request_id="first")
    timing = Timing(corrects=turn_id_for("first", AGENT, "Knight to f3."))
    async for _ in player.conversations.take_turn(AGENT, player.caller, "No, c3.", None, timing):
        pass
    end = await player.says("sorry, I meant h3")
    assert end.reply == "Take back knight to c3, and play knight to h3 instead?"
    await player.says("yes")
    assert (player.state["san"][0], len(player.state["san"])) == ("Nh3", 2)


async def test_questions_about_the_board_need_no_model(friends, model):
    await friends.says("e4", "d5", "exd5", "queen takes")
    answers = {
        "Whose turn is it?": "White to move.",
        "What's on D5?": "There is a black queen on d5.",
        "what is on e five": "The square e5 is empty.",
        "Where are my nights?": "White has knights on b1 and g1.",
        "Where is Black's queen?": "Black has a queen on d5.",
        "What was the last move?": "Black played queen takes pawn on d5.",
        "What has been captured?": "White has lost a pawn. Black has lost a pawn.",
        "Where can my king go?": "The king on e1 can go to e2.",
        "Can I castle?": "No. You can't castle: the bishop on f1",
        "Read the position.": "White: King on e1. Queen on d1. Rooks on a1 and h1.",
        "show board state": "Black: King on e8. Queen on d5.",
        "Am I in check?": "No",
        "Don't resign.": "nothing has changed",
    }
    for question, answer in answers.items():
        assert answer in (await friends.says(question)).reply
    assert (len(friends.state["san"]), model.requests) == (4, [])


async def test_the_engine_advises_and_judges_a_draw(player):
    await GAME.save(player.caller, Game(start_fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"))
    assert (await player.says("hint")).reply == "I suggest rook to a8, checkmate."
    assert (player.state["hint"], player.state["san"]) == ("a1a8", [])
    assert "White can force checkmate" in (await player.says("Who is winning?")).reply
    await player.says("I offer a draw")
    assert player.state["result"] == "1/2-1/2"
    await GAME.save(player.caller, Game(start_fen="3qk3/8/8/8/8/8/8/4K3 w - - 0 1"))
    assert "I decline" in (await player.says("offer a draw")).reply


async def test_two_people_agree_a_draw(friends):
    await friends.says("e4", "offer a draw", "no")
    assert friends.state["status"] == "in_progress"
    await friends.says("offer a draw", "I accept")
    assert (friends.state["result"], friends.state["winner"]) == ("1/2-1/2", None)


async def test_resigning_needs_a_yes_to_that_very_question(player):
    await player.says("e4", "resign", "mm-hmm", "no", "yes", "resign", "whose turn", "yes")
    await player.says("resign", "can I castle", "yes")
    assert player.state["status"] == "in_progress"
    assert (await player.says("I resign.", "Yes.")).reply == "White resigns. Black wins."
    await player.says("undo")
    assert player.state["result"] == "0-1"


async def test_a_spoken_new_game_is_confirmed_and_a_typed_one_is_not(player):
    await player.says("level easy", "e4", "Don't reset the game.", "New game.", "No.")
    assert len(player.state["san"]) == 2
    await player.says("Start a new game for two players.", "Yes.")
    assert (player.state["san"], player.state["mode"]) == ([], "human_vs_human")
    await player.says("e4", "reset")
    assert (player.state["fen"], player.state["level"]) == (chess.STARTING_FEN, "easy")


async def test_the_model_answers_open_questions_and_changes_nothing(friends, model):
    await friends.says("e4")
    assert (await friends.says("What is a fork?")).reply == DEFAULT_REPLY
    model.will("Sure. ", "I have moved your knight to f6.")
    assert "Nothing more has moved" in (await friends.says("do something clever")).reply
    for tool in ("new_game", "resign"):
        model.will(ToolUse(tool, {}))
        assert (await friends.says("do something clever")).reply.endswith("?")
    for tool, arguments in {"play_move": {"move": "g8f6"}, "agree": {}}.items():
        model.will(ToolUse(tool, arguments))
        await friends.says("do something clever")
    assert (friends.state["san"], friends.state["status"]) == (["e4"], "in_progress")


@pytest.mark.parametrize(
    ("said", "answer", "san"),
    [("e4?", "go for it", "e4"), ("e4?", "Yeah, play it.", "e4"), ("knight to g3", "yes", "Nc3")],
)
async def test_a_move_that_is_offered_is_played_only_on_a_yes(friends, said, answer, san):
    await friends.says(said, "no", said, "never mind", said, "mm-hmm")
    assert friends.state["question"]["words"].count("Did you mean") == 1
    await friends.says(answer)
    assert friends.state["san"] == [san]


@pytest.mark.parametrize(
    ("said", "san"),
    [
        ("here goes nothing with knight to c3", ["Nc3"]),
        ("ok lets kick off with e4", ["e4"]),
        ("my friend always plays e4", []),
        ("my teacher warned me against knight h3", []),
        ("last week I won with d4", []),
        ("hrose f3", []),
    ],
)
async def test_a_move_amid_talk_is_played_only_if_it_is_given(friends, said, san):
    await friends.says(said)
    assert friends.state["san"] == san


@pytest.mark.parametrize(
    ("code", "turns", "reply"),
    [
        ("de", ("Bauer nach e4", "e5", "nimm den Zug zurück", "Wer ist dran?"), "Schwarz"),
        ("hi", ("प्यादा e4 पर", "e5", "चाल वापस लो", "किसकी बारी है?"), "काल"),
    ],
)
async def test_a_game_in_another_language(friends, model, code, turns, reply):
    friends.caller = replace(friends.caller, language=find_language(code))
    await friends.says(*turns)
    friends.expect(reply, tools=["say_turn"])
    assert (friends.state["san"], model.requests) == (["e4"], [])


async def test_a_game_that_a_typed_order_replaced_comes_back(friends):
    await friends.says("e4", "e5", "new game")
    friends.expect("Say undo to get the last game back")
    await friends.says("undo")
    assert (friends.state["san"], friends.state["mode"]) == (["e4", "e5"], "human_vs_human")


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("save the game", "saved after every move"),
        ("could you store our game somewhere", "saved after every move"),
        ("can we have a clock?", "How many minutes each?"),
        ("read the last two moves", "Black played pawn to e5. White played knight to f3."),
        ("read me the back rank", "There is a black rook on a8."),
        ("never mind", "The last move stands."),
    ],
)
async def test_a_request_about_the_game_is_answered_and_changes_nothing(friends, said, reply):
    await friends.says("e4", "e5", "Nf3", said)
    friends.expect(reply, model_calls=0)
    assert "e4" not in friends.end.reply
    assert len((await GAME.load(friends.caller)).moves) == 3


async def test_an_illegal_move_is_refused_though_it_is_like_a_request_for_advice(friends):
    await friends.says("bishop to c4")
    friends.expect("the pawn on e2 is in the way")


async def test_taking_back_is_not_heard_as_a_capture(friends):
    await friends.says("e4", "d5", "a3", "sorry, take that back")
    assert friends.state["san"] == ["e4", "d5"]


async def test_a_corrected_level_takes_back_no_move(player):
    await player.says("e4", "level hard", "no, easy")
    assert (player.state["level"], len(player.state["san"])) == ("easy", 2)
    await player.says("this is far too easy")
    assert player.state["level"] == "medium"


@pytest.mark.parametrize(
    "said",
    ["I play at about 1600, fancy a game? I'll take black", "Let's play chess, you can be white"],
)
async def test_an_invitation_chooses_the_side(player, said):
    await player.says(said)
    assert (player.state["human_side"], len(player.state["san"])) == ("black", 1)


@pytest.mark.parametrize("word", ["e4 ", "no ", "8", "knight takes ", "o-"])
async def test_a_long_jumble_moves_nothing(friends, word):
    await friends.says((word * 4000)[:4000], (word * 290)[:290] + " x x")
    assert not (await GAME.load(friends.caller)).moves


async def test_the_orchestrator_keeps_a_game_here_and_each_conversation_has_its_own(meet, friends):
    await friends.says("d4")
    caller = await meet("orchestrator")
    for words in (
        "Let's play chess",
        "e4",
        "whose turn",
        "undo",
        "castle",
        "Night F3.",
        "resign",
        "no",
    ):
        assert (await caller.says(words)).agent == AGENT, words
    assert (await caller.says("Tell me a joke")).agent == "orchestrator"
    assert (await caller.says("where are my knights")).agent == AGENT
    await friends.says("whose turn")
    assert (caller.state["san"][0], friends.state["san"]) == ("Nf3", ["d4"])


async def test_a_move_that_may_have_been_another_is_asked_about(friends):
    timing = Timing(is_spoken=True, rivals=("Pawn to d4.",))
    turn = friends.conversations.take_turn(AGENT, friends.caller, "Pawn to e4.", timing=timing)
    *_, end = [event async for event in turn]
    assert "d4" in end.reply
    assert not (await GAME.load(friends.caller)).moves
    await friends.says("delta four")
    friends.expect(state={"san": ["d4"]})
