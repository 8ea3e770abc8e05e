import uuid

import chess
import pytest

from tests.support.realtime import call
from tests.support.speech import silence, spoken

ENDGAME = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"


@pytest.fixture
def session():
    return {"session_id": uuid.uuid4().hex}


def chat(client, session, message):
    body = {**session, "message": message}
    return client.post("/v1/agents/chess_orchestrator/chat", json=body).raise_for_status().json()


def test_the_typed_orders_of_the_api(client, session):
    state = client.get("/v1/chess/state", params=session).json()
    assert (state["mode"], state["human_side"], state["board"]["e1"]) == (
        "human_vs_ai",
        "white",
        "wK",
    )
    assert state["castling_rights"]["black"] == {"king_side": True, "queen_side": True}
    answer = chat(client, session, "move pawn in front of king to two places")
    assert (answer["model_calls"], answer["state"], answer["warehouse_state"]) == (0, None, None)
    assert [move["piece"][0] for move in answer["chess_state"]["move_history"]] == ["w", "b"]

    chat(client, session, "new game human vs human as black")
    state = chat(client, session, "e2-e4")["chess_state"]
    assert (state["human_side"], state["en_passant_target"]) == ("black", "e3")
    assert list(state["position_counts"].values()) == [1, 1]
    assert "not legal" in chat(client, session, "e7 to e4")["reply"]
    assert len(chat(client, session, "ai move")["chess_state"]["move_history"]) == 2


def test_import_and_export_and_a_bad_import_keeps_the_game(client, session):
    state = client.post("/v1/chess/position", json={**session, "fen": ENDGAME}).json()
    assert (state["fen"], state["human_side"]) == (ENDGAME, "black")
    assert state["chess_state"]["fen"] == ENDGAME
    played = chat(client, session, "king to d7")["chess_state"]

    for bad, status in (({"fen": "8/8"}, 400), ({}, 400), ({"pgn": "e4 " * 200_000}, 413)):
        assert client.post("/v1/chess/position", params=session, json=bad).status_code == status
    assert client.get("/v1/chess/state", params=session).json() == played

    pgn = client.get("/v1/chess/pgn", params=session).text
    copy = client.post("/v1/chess/position", json={"pgn": pgn, "mode": "human_vs_human"}).json()
    assert (copy["fen"], copy["mode"]) == (played["fen"], "human_vs_human")


async def test_a_spoken_move_is_pushed_before_the_computers_and_so_is_an_import(
    server, client, session
):
    async with call(server, "chess_orchestrator", session["session_id"]) as line:
        await line.play(spoken("Knight to f3.") + silence(1))
        assert (await line.until("maatu.state"))["state"]["san"] == ["Nf3"]
        assert (await line.reply()).startswith("Knight to f3. Black plays ")
        assert len(line.seen("maatu.state")[-1]["state"]["san"]) == 2
        client.post("/v1/chess/position", json={**session, "fen": chess.STARTING_FEN})
        assert (await line.until("maatu.state"))["state"]["san"] == []


def test_an_imported_game_keeps_its_players_and_can_be_reopened_and_played_on(client, session):
    tags = ['[Date "1858.11.02"]', '[White "Morphy, \\"Paul\\""]', '[BlackElo "1900"]']
    pgn = "\n".join([*tags, '[Black "Isouard"]', "1. e4 e5 1-0"])
    state = client.post("/v1/chess/position", json={**session, "pgn": pgn, "side": "black"}).json()
    assert (state["human_side"], state["players"]["white"]) == ("black", 'Morphy, "Paul"')
    exported = client.get("/v1/chess/pgn", params=session).text
    assert [tag for tag in tags if tag not in exported] == []

    client.post("/v1/chess/position", json={**session, "pgn": f"FEN: {ENDGAME}"}).raise_for_status()
    [game] = client.get("/v1/chess/games", params=session).json()
    opening = f"/v1/chess/games/{game['id']}/open"
    assert client.post(opening, params={"session_id": "another"}).status_code == 404
    assert client.post(opening, params=session).json()["result"] == "1-0"
    assert len(chat(client, session, "play on")["chess_state"]["san"]) == 3


async def test_asking_for_faster_speech_shortens_the_audio_of_a_later_call(server, session):
    async def length_of_a_reply(*afterwards):
        async with call(server, "chess_orchestrator", session["session_id"]) as line:
            await line.type("where are my rooks")
            await line.reply()
            length = len(line.audio())
            for words in afterwards:
                await line.type(words)
                await line.reply()
            return length

    usual = await length_of_a_reply("talk faster", "faster")
    assert await length_of_a_reply() < 0.85 * usual
