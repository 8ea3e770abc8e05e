"""The clock, the review, earlier games and the blind players' alphabet."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from agents.chess_orchestrator import archive, notation
from agents.chess_orchestrator.engine import SUNFISH
from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.saving import GAME
from agents.chess_orchestrator.tools import opponent
from agents.chess_orchestrator.words import WORDS
from app.kit import Caller
from app.language.languages import find_language

AGENT = "chess_orchestrator"
FRIENDS = "new game human vs human"


@pytest.fixture(autouse=True)
async def engine(runtime, monkeypatch):
    monkeypatch.setattr(opponent.ENGINE, "_command", lambda: SUNFISH)
    yield
    await opponent.ENGINE.close()


@pytest.fixture
async def friends(meet):
    player = await meet(AGENT)
    await player.says(FRIENDS)
    return player


@pytest.fixture
def wait(monkeypatch):
    moments = [datetime(2030, 5, 6, 12, tzinfo=UTC)]
    monkeypatch.setattr(Caller, "now", lambda _caller: moments[-1])
    return lambda seconds: moments.append(moments[-1] + timedelta(seconds=seconds))


async def test_time_controls_as_players_say_them(friends):
    controls = {
        "7+4": (420, 4),
        "let's have twelve minutes each": (720, 0),
        "clock to three minutes and two seconds per move": (180, 2),
        "set the clock to an hour with a thirty second increment": (3600, 30),
        "add an eight second increment": (3600, 8),
        "set the clock to 5 seconds": (3600, 8),
    }
    for said, control in controls.items():
        await friends.says(said)
        clock = friends.state["clock"]
        assert (clock["start_s"], clock["increment_s"]) == control, said
    await friends.says("can we have a clock?", "20")
    friends.expect("20 minutes each")
    await friends.says("give me five more minutes", "what's the increment?")
    friends.expect("20 minutes each", tools=["say_time_control"])


async def test_the_clock_charges_the_side_to_move_and_its_flag_falls_unattended(friends, wait):
    await friends.says("set the clock to 2 plus 5", "e4")
    wait(3 + 40)
    await friends.says("e5")
    wait(3 + 70)
    await friends.says("how much time is left?")
    friends.expect("White has 55 seconds, and Black has 1 minute 25 seconds.")
    await friends.says("pause the clock")
    wait(9000)
    await friends.says("Nf3", "Nc6")
    friends.expect(state={"status": "in_progress"})
    wait(3 + 60)
    await friends.says("d4")
    friends.expect("White has run out of time", state={"result": "0-1"})
    await friends.says("play on", "d4")
    friends.expect(state={"clock": None, "san": ["e4", "e5", "Nf3", "Nc6", "d4"]})


async def test_a_bare_king_cannot_win_on_time(friends, wait):
    await friends.says("FEN: 4k3/8/8/8/8/8/8/R3K3 b - - 0 1", "one minute each", "Kd7")
    wait(64)
    await friends.says("whose turn")
    friends.expect("cannot mate", state={"result": "1/2-1/2"})


async def test_a_review_finds_the_blunder_and_the_game_goes_on_from_before_it(friends):
    game = notation.from_pgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")
    await GAME.save(friends.caller, game.model_copy(update={"human_side": "black"}))
    await friends.says("where did I go wrong?")
    friends.expect("At move 3, Black's knight to f6 was a blunder. It allowed queen takes pawn")
    review = friends.state["review"]
    assert (len(review["scores"]), review["scores"][-1]) == (8, 1000)
    assert review["turning_points"][-1]["better"]["san"] in ("g6", "Qe7", "Qf6", "Nh6", "d5")
    await friends.says("play from move 3")
    friends.expect(state={"san": ["e4", "e5", "Bc4", "Nc6", "Qh5"], "review": None})


async def test_an_opening_is_named_by_its_position_or_not_at_all(friends):
    await friends.says("Nf3", "d5", "e4", "e5", "what opening is this?")
    friends.expect("This is the Elephant Gambit.")
    await friends.says("FEN: 4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "Ra2", "what opening is this?")
    friends.expect("I don't know")


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_earlier_games_follow_their_player_and_no_line_is_lost(meet, wait):
    first, second = await meet(AGENT, "sam"), await meet(AGENT, "sam")
    await first.says(FRIENDS, "d4")
    wait(86400)
    await first.says(FRIENDS, "c4")
    await second.says("which games have I played?")
    second.expect("2 earlier games")
    await second.says("open yesterday's game")
    second.expect(state={"san": ["d4"]})
    await second.says("open my last game", "e5")
    await first.says("c5")
    entries = await archive.earlier_than(first.caller, Game())
    kept = [(await archive.find(first.caller, one.id)).moves for one in entries]
    assert sorted(kept) == [["c2c4", "c7c5"], ["c2c4", "e7e5"], ["d2d4"]]

    stranger = await meet(AGENT)
    assert await archive.find(stranger.caller, entries[0].id) is None
    for player in (first, second):
        await player.conversations.delete(player.caller.conversation)
    assert await archive.earlier_than(first.caller, Game()) == []


async def test_an_earlier_game_is_found_by_how_it_ended(friends, wait):
    await friends.says("a3", "I resign", "yes", FRIENDS)
    wait(1)
    await friends.says("b3", FRIENDS, "open the game that we drew")
    friends.expect("I can't find that game", state={"san": []})
    await friends.says("bring up the one I resigned")
    friends.expect(state={"san": ["a3"]})


async def test_the_oldest_games_make_way(friends, wait, monkeypatch):
    monkeypatch.setattr(archive, "MOST_GAMES", 2)
    for move in ("a3", "b3", "c3"):
        await friends.says(move, FRIENDS)
        wait(1)
    await friends.says("open the third one")
    friends.expect("You have 2 earlier games")
    await friends.says("open the second one")
    friends.expect(state={"san": ["b3"]})


async def test_the_blind_players_alphabet_is_heard_and_spoken_in_later_conversations(meet):
    player = await meet(AGENT, "sam")
    await player.says(FRIENDS, "Eva vier", "knight Cesar six", "use the Anna Bella alphabet")
    await player.says("read the Cesar file")
    player.expect("There is a black knight on Cesar 6.")
    player = await meet(AGENT, "sam")
    await player.says(FRIENDS, "g3")
    player.expect("Pawn to Gustav 3.")
    await player.says("back to plain letters", "h6")
    player.expect("Pawn to h6.")


async def test_a_question_after_a_move_is_no_promotion_and_is_about_the_mover(friends):
    await friends.says("e4", "e5", "Bc4", "Nc6", "Qh5", "h6 and is my king safe")
    friends.expect("White threatens queen takes pawn on f7", tools=["play_move", "say_threats"])


async def test_sides_are_switched_within_a_game(meet):
    player = await meet(AGENT)
    await player.says("e4", "switch sides")
    player.expect("White plays", state={"human_side": "black", "turn": "black"})
    assert player.state["san"][0] == "e4"
    await player.says("that's enough, I resign", "yes", "rematch with colours reversed")
    player.expect("New game. You are White", state={"san": []})


@pytest.mark.parametrize("code", ["en", "de", "hi"])
async def test_the_tabs_buttons_are_understood(friends, code):
    friends.caller = replace(friends.caller, language=find_language(code))
    page = WORDS.locales.read(code, "page")
    values = {"minutes": 3, "seconds": 2, "number": 1, "side": page["side"]["black"]}
    await friends.says("e4", "e5")
    for key, tool in {
        "flip": "flip_board",
        "clock": "set_clock",
        "resume": "start_clock",
        "pause": "pause_clock",
        "no_clock": "remove_clock",
        "play_on": "play_on",
        "play_from": "play_on",
    }.items():
        await friends.says(page["say"][key].format(**values))
        friends.expect(tools=[tool])
    friends.expect(state={"san": ["e4"], "flipped": True})
