"""What compose.yml's cluster runs, natively: PostgreSQL, Redis, two replicas and the proxy.

The tests run in order, and the last two each end a replica.
"""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.asyncio.client import connect

from app.testing import ToolUse
from tests.support.postgres import installed, running_postgres
from tests.support.realtime import call
from tests.support.server import SAMPLE_AGENTS, Server, command, environment, free_port
from tests.support.speech import silence, spoken

ROOT = Path(__file__).parents[2]
AGENTS = ("--agents", str(SAMPLE_AGENTS))


def eventually(is_so):
    for _ in range(1200):
        if is_so():
            return
        time.sleep(0.05)
    raise AssertionError("it never came about")


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def daemon(line, port, **options):
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, **options) as process:
        try:
            eventually(lambda: listens(port))
            yield
        finally:
            process.kill()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, endpoint):
    with ExitStack() as running:
        postgres, port = running.enter_context(running_postgres()), free_port()
        redis = [
            installed("redis-server"),
            "--port",
            str(port),
            "--bind",
            "127.0.0.1",
            "--save",
            "",
        ]
        running.enter_context(daemon(redis, port))
        settings = {
            "MAATU_DATABASE_URL": postgres.url(),
            "MAATU_REDIS_URL": f"redis://127.0.0.1:{port}",
            "MAATU_RATE_LIMIT": "100000/minute",
            "MAATU_TRUSTED_PROXIES": "127.0.0.1",
            **endpoint.environment,
        }
        replicas = [
            Server(tmp_path_factory.mktemp("replica"), "--no-voice", *AGENTS, **settings)
            for _ in range(2)
        ]
        # Together, on an empty database: each tries to migrate it.
        list(ThreadPoolExecutor(2).map(running.enter_context, replicas))
        yield SimpleNamespace(postgres=postgres, replicas=replicas, settings=settings)


def say(server, session_id, message, request_id=None):
    body = {"session_id": session_id, "message": message}
    headers = {"X-Request-ID": request_id or uuid.uuid4().hex}
    url = f"{server.url}/v1/agents/counter/chat"
    return httpx.post(url, json=body, headers=headers, timeout=120)


def total(server, session_id):
    return say(server, session_id, "1").json()["state"]["total"] - 1


def test_one_turn_at_a_time_holds_across_replicas(cluster):
    with ThreadPoolExecutor(12) as clients:
        answers = clients.map(lambda n: say(cluster.replicas[n % 2], "shared", "1"), range(24))
    assert sorted(answer.json()["state"]["total"] for answer in answers) == list(range(1, 25))


async def test_a_socket_sees_the_other_replicas_turn_and_carries_on_there(cluster):
    first, second = cluster.replicas
    async with call(first, "counter", "roaming") as line:
        say(second, "roaming", "2")
        assert (await line.until("maatu.state"))["state"] == {"total": 2}
        await line.play(silence(0.1))
        assert "--no-voice" in (await line.until("error"))["error"]["message"]
    async with call(second, "counter", "roaming") as line:
        await line.type("3")
        assert await line.reply() == "The total is 5."


def test_limits_are_shared_and_count_the_client_behind_the_proxy(cluster):
    def guess(server, client):
        login = {"email": "nobody@example.org", "password": "a wrong guess"}
        headers = {"X-Forwarded-For": f"203.0.113.9, {client}"}
        return httpx.post(f"{server.url}/v1/auth/login", json=login, headers=headers, timeout=60)

    answers = [guess(cluster.replicas[n % 2], "192.0.2.1").status_code for n in range(6)]
    assert answers == [401] * 5 + [429]
    assert guess(cluster.replicas[0], "192.0.2.2").status_code == 401


async def test_the_proxy_serves_the_page_and_the_socket_over_tls(cluster, tmp_path):
    port = free_port()
    upstreams = " ".join(f"127.0.0.1:{one.port}" for one in cluster.replicas)
    given = {"MAATU_SITE": f"localhost:{port}", "MAATU_REPLICAS": upstreams}
    given |= {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    caddy = [installed("caddy"), "run", "--config", ROOT / "deploy" / "Caddyfile"]
    with daemon(caddy, port, env=os.environ | given, stderr=subprocess.DEVNULL):
        eventually(lambda: list(tmp_path.rglob("localhost.json")))
        trust = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))
        await asyncio.sleep(0.5)  # it stores the certificate just before it serves it
        async with httpx.AsyncClient(verify=trust) as web:
            page = await web.get(f"https://localhost:{port}/")
        assert "Secure" in page.headers["set-cookie"]
        assert "script-src 'self'" in page.headers["content-security-policy"]
        origin = f"https://localhost:{port}"
        async with connect(f"wss://localhost:{port}/v1/realtime", ssl=trust, origin=origin) as line:
            assert "session.created" in await line.recv()


def test_compose_reads_its_file():
    compose = ["docker", "compose"]
    if subprocess.run("docker compose version", shell=True, capture_output=True).returncode:
        compose = [installed("docker-compose")]
    for profile, service in (("", "maatu"), ("cluster", "replica-2"), ("gpu", "vllm")):
        line = [*compose, *(["--profile", profile] if profile else []), "config", "--services"]
        services = subprocess.check_output(line, cwd=ROOT, text=True).split()
        assert service in services
        assert profile or services == ["maatu"]


async def test_a_voice_server_relays_its_turns_caps_its_calls_and_closes_idle_ones(
    cluster, tmp_path
):
    settings = {
        "MAATU_DATABASE_URL": cluster.postgres.url(),
        "MAATU_AGENT_BASE_URL": cluster.replicas[0].url,
        "MAATU_MAX_VOICE_CALLS": "1",
        "MAATU_IDLE_TIMEOUT": "8",
        "MAATU_HOST": "0.0.0.0",
    }
    order = spoken("Add seven.") + silence(0.3)
    with Server(tmp_path, *AGENTS, **settings) as voice:
        async with call(voice, "counter", "far") as line, call(voice, "counter") as latecomer:
            await line.play(order)
            await line.catch_up()
            await latecomer.play(silence(0.1))
            assert (await latecomer.until("error"))["error"]["code"] == "busy"
            assert await line.reply() == "The total is 7."
            with pytest.raises(Exception, match="idle"):
                await latecomer.until("anything")
    assert total(cluster.replicas[1], "far") == 7
    assert '"message": "turn"' not in voice.log()
    assert "no API key" in voice.log()


def test_the_schema_leads_to_no_server_error(cluster, model, tmp_path):
    schema = f"{cluster.replicas[0].url}/openapi.json"
    options = "--checks not_a_server_error --phases fuzzing --max-examples 5 --seed 1"
    options += " --suppress-health-check all --request-timeout 60 --warnings off"
    line = [command("schemathesis"), "run", schema, *options.split()]
    result = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-4000:]


def test_while_the_database_is_away_turns_are_refused_and_afterwards_nothing_is_lost(cluster):
    server = cluster.replicas[0]
    say(server, "outage", "4")
    cluster.postgres.stop()
    try:
        refused = say(server, "outage", "2", "retried")
        assert httpx.get(f"{server.url}/ready").json()["checks"]["database"] == "unreachable"
    finally:
        cluster.postgres.start()
    assert (refused.status_code, "database" in refused.json()["detail"]) == (503, True)
    assert say(server, "outage", "2", "retried").json()["state"] == {"total": 6}


def test_a_backup_of_postgres_restores(cluster, tmp_path):
    postgres, dump = cluster.postgres, tmp_path / "copy.dump"
    env = environment(tmp_path, **cluster.settings)
    subprocess.run([command("maatu"), "backup", dump], env=env, cwd=tmp_path, check=True)
    postgres.run("psql", postgres.url(), "-c", "CREATE DATABASE restored")
    postgres.run("pg_restore", "-d", postgres.url("restored"), dump, user=None)
    query = "SELECT count(*) FROM turns WHERE reply = 'The total is 24.'"
    line = [shutil.which("psql"), "-At", postgres.url("restored"), "-c", query]
    assert subprocess.check_output(line).strip() == b"1"


def test_a_turn_cut_off_by_kill_9_has_its_effect_once(cluster, model):
    doomed, survivor = cluster.replicas
    model.will(ToolUse("add", {"amount": 5}), ToolUse("look", {}))
    model.will(model.gate())
    with ThreadPoolExecutor() as client:
        cut_off = client.submit(say, doomed, "killed", "add five and look", "once")
        eventually(lambda: len(model.requests) == 2)
        doomed.process.kill()
    assert isinstance(cut_off.exception(), httpx.TransportError)
    assert say(survivor, "killed", "add five and look", "once").json()["reply"] == "The total is 5."
    assert total(survivor, "killed") == 5


async def test_sigterm_finishes_a_running_turn_and_the_log_has_ids_but_no_words(cluster, model):
    server, rest = cluster.replicas[1], model.gate()
    say(server, "logged", "1", "find-me")
    model.will("A private ", rest, "answer.")
    async with call(server, "llm") as line:
        await line.type("a private question")
        await line.until("response.output_text.delta")
        server.process.terminate()
        eventually(lambda: not listens(server.port))
        rest.set()
        assert await line.reply() == "A private answer."
    assert server.process.wait(60) == 0
    assert '"request_id": "find-me"' in server.log()
    assert "private" not in server.log()
