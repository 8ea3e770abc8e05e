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
