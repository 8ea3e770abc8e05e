import base64
import io

import httpx
import pytest

from app.speech.audio import HEARING_RATE, decode_recording
from app.testing.model import DEFAULT_REPLY
from tests.support.speech import hiss, silence, spoken, wav


def count(client, message, session_id, **options):
    body = {"session_id": session_id, "message": message}
    return client.post("/v1/agents/counter/chat", json=body, **options)


def assert_error(response, status, cause):
    body = response.json()
    assert (response.status_code, body["error"]["code"]) == (status, str(status))
    assert cause in body["detail"]
    assert body["detail"] == body["error"]["message"]
    assert body["error"]["request_id"] == response.headers["X-Request-ID"]


def test_health_agents_and_reference(client):
    assert client.get("/health").json() == client.get("/healthz").json() == {"status": "ok"}
    assert client.get("/ready").json()["status"] == "ok"
    agents = client.get("/v1/agents").json()
    assert {"orchestrator", "fix_my_city", "test_api", "tides"} <= {one["name"] for one in agents}
    assert all(set(one) == {"name", "title", "description"} for one in agents)
    assert "/v1/speech_to_speech" in client.get("/openapi.json").json()["paths"]
    assert "https://" not in client.get("/docs").text
    assert client.get("/static/vendor/swagger-ui-dist/swagger-ui-bundle.js").status_code == 200


def test_agent_chat_has_the_contracts_shape(client):
    response = count(client, " 3 ", " shape ")
    assert response.json() == {
        "reply": "The total is 3.",
        "agent": "counter",
        "model_calls": 0,
        "state": {"total": 3},
        "warehouse_state": None,
        "chess_state": None,
    }
    assert "set-cookie" not in response.headers
    assert count(client, "1", "shape").json()["state"] == {"total": 4}
    assert 'maatu_turns_total{agent="counter"' in client.get("/metrics").text


def test_chat_without_an_id_gets_a_cookie_and_a_history(client, model):
    first = client.post("/v1/chat", json={"text": "I am Asha"})
    assert first.json() == {"user": "I am Asha", "reply": DEFAULT_REPLY}
    assert "HttpOnly" in first.headers["set-cookie"]
    client.post("/v1/chat", json={"text": "Who am I?"})
    assert model.history()[0] == ("user", "I am Asha")


def test_chat_in_agent_mode_shares_the_conversation(client):
    count(client, "3", "shared")
    body = {"text": "4", "mode": "agent", "agent_name": "counter"}
    assert_error(client.post("/v1/chat", json=body), 400, "X-Session-ID")
    response = client.post("/v1/chat", json=body, headers={"X-Session-ID": "shared"})
    assert response.json()["reply"] == "The total is 7."


def test_guessing_a_browsers_id_does_not_join_its_conversation(client, server):
    client.get("/")
    count(client, "9", "secret")
    with httpx.Client(base_url=server.url) as other:
        assert count(other, "1", "secret").json()["state"] == {"total": 1}
        other.get("/")
        assert count(other, "2", "secret").json()["state"] == {"total": 2}
    assert count(client, "1", "secret").json()["state"] == {"total": 10}


def test_api_clients_do_not_see_each_others_complaints(client):
    def say(session_id, message):
        body = {"session_id": session_id, "message": message}
        return client.post("/v1/agents/fix_my_city/chat", json=body).json()

    say("one", "A pothole on Mill Road in Leeds yesterday at noon")
    reference = say("one", "yes")["state"]["complaint_id"]
    assert reference in say("one", "what's the status of my complaint?")["reply"]
    assert reference not in say("two", "what's the status of my complaint?")["reply"]
    assert client.get("/v1/complaints/mine", params={"session_id": "two"}).json() == []
    assert client.get("/v1/conversations").json() == []


def test_the_same_request_id_acts_once(client):
    answers = [count(client, "5", "retry", headers={"X-Request-ID": "r-1"}) for _ in range(2)]
    assert [answer.json()["state"] for answer in answers] == [{"total": 5}] * 2
    assert answers[1].headers["X-Request-ID"] == "r-1"


@pytest.mark.parametrize(
    ("path", "content", "status", "cause"),
    [
        ("/v1/chat", '{"text": "  "}', 400, "blank"),
        ("/v1/chat", '{"text": ', 422, "JSON"),
        ("/v1/chat", '{"text": "hi", "mode": "song"}', 422, "mode"),
        ("/v1/chat", '{"text": "\\ud800"}', 422, "text"),
        pytest.param("/v1/chat", '{"text": "%s"}' % ("x" * 4001), 422, "4000", id="long"),
        pytest.param("/v1/chat", " " * 2_000_000, 413, "1 MiB", id="huge"),
        ("/v1/chat?timezone=../etc", '{"text": "hi"}', 400, "time zone"),
        ("/v1/agents/nobody/chat", '{"session_id": "s", "message": "hi"}', 404, "nobody"),
        ("/v1/agents/counter/chat", '{"session_id": " ", "message": "hi"}', 422, "session_id"),
        (
            "/v1/agents/counter/chat",
            '{"session_id": "a\\u0000", "message": "1"}',
            400,
            "session id",
        ),
        ("/v1/nowhere", "{}", 404, "Not Found"),
    ],
)
def test_bad_requests_name_their_cause(client, path, content, status, cause):
    response = client.post(path, content=content, headers={"Content-Type": "application/json"})
    assert_error(response, status, cause)


def test_a_failing_or_silent_model_is_a_502_or_504(locked_server, model):
    def ask():
        headers = {"X-API-Key": "open sesame"}
        return httpx.post(
            f"{locked_server.url}/v1/chat", json={"text": "hi"}, headers=headers, timeout=60
        )

    model.will(401)
    assert_error(ask(), 502, "language model")
    model.will(429, times=2)
    assert_error(ask(), 502, "rate limit")
    model.will(model.gate())
    assert_error(ask(), 504, "2 seconds")


def test_speech_to_speech_ignores_what_the_file_claims_to_be(client):
    upload = {"file": ("notes.txt", wav(spoken("The street light is broken.")), "text/plain")}
    query = {"mode": "agent", "agent_name": "orchestrator", "format": "json", "language": "English"}
    answer = client.post("/v1/speech_to_speech", files=upload, params=query).json()
    assert "broken" in answer["transcription"]
    assert "Which city" in answer["llm_response"]
    assert (
        len(decode_recording(io.BytesIO(base64.b64decode(answer["audio_base64"])))) > HEARING_RATE
    )


def test_the_mp3_says_what_the_model_wrote(client, model):
    model.will("The weather is very good today.")
    mp3 = client.post("/v1/speech_to_speech", files={"file": wav(spoken("Good morning."))})
    assert mp3.headers["content-type"] == "audio/mpeg"
    again = client.post("/v1/speech_to_speech?format=json", files={"file": mp3.content})
    assert "good" in again.json()["transcription"]


@pytest.mark.parametrize(
    ("make", "query", "status", "cause"),
    [
        (lambda: b"not audio", "", 400, "audio"),
        (lambda: wav(silence(2) + hiss(3)), "", 400, "No speech"),
        (lambda: wav(silence(301)), "", 413, "5 minutes"),
        (lambda: bytes(25 * 2**20 + 1), "", 413, "25 MiB"),
        (lambda: bytes(30 * 2**20), "", 413, "25 MiB"),
        (lambda: wav(silence(1)), "?language=klingon", 400, "kannada"),
    ],
)
def test_bad_recordings_name_their_cause(client, make, query, status, cause):
    assert_error(client.post(f"/v1/speech_to_speech{query}", files={"file": make()}), status, cause)


def test_a_foreign_page_cannot_write_with_the_cookie_or_replace_it(client, server):
    def post(origin, **headers):
        return client.post("/v1/chat", json={"text": "hi"}, headers={"Origin": origin, **headers})

    assert "set-cookie" not in post("https://other.example").headers
    client.get("/")
    assert_error(post("https://other.example"), 403, "MAATU_ALLOWED_ORIGINS")
    assert post("null").status_code == 403
    assert post("http://rebound.example", Host="rebound.example").status_code == 403
    assert post(server.url).status_code == 200
    allowed = post("https://friend.example")
    assert allowed.status_code == 200
    assert allowed.headers["access-control-allow-origin"] == "https://friend.example"


@pytest.mark.parametrize(
    ("origin", "allowed"), [("https://friend.example", True), ("https://other.example", False)]
)
def test_preflight_needs_a_listed_origin(client, origin, allowed):
    headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    response = client.options("/v1/chat", headers=headers)
    assert ("access-control-allow-origin" in response.headers) is allowed


def test_the_key_guards_the_api_and_metrics_but_not_health(locked_server):
    with httpx.Client(base_url=locked_server.url) as client:
        for path in ("/v1/agents", "/metrics", "/v1/conversation", "/v1/complaints/mine"):
            assert_error(client.get(path), 401, "X-API-Key")
            assert client.get(path, headers={"X-API-Key": "wrong"}).status_code == 401
            assert client.get(path, headers={"Authorization": "Bearer open sesame"}).is_success
        assert all(client.get(path).is_success for path in ("/health", "/ready", "/"))

        assert client.post("/v1/auth/key", json={"key": "wrong"}).status_code == 401
        exchanged = client.post("/v1/auth/key", json={"key": "open sesame"})
        assert "sesame" not in exchanged.headers["set-cookie"]
        assert client.get("/v1/agents").is_success


def test_a_conversation_can_be_started_and_returned_to(client):
    client.post("/v1/chat", json={"text": "first words"})
    first = client.get("/v1/conversation").json()["session_id"]
    client.put("/v1/conversation", json={})
    assert client.get("/v1/conversation").json()["turns"] == []
    client.put("/v1/conversation", json={"session_id": first})
    assert client.get("/v1/conversation").json()["turns"][0]["message"] == "first words"
    assert [one["opening"] for one in client.get("/v1/conversations").json()] == ["first words"]
