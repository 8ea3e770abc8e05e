"""The commands as a user runs them, on a small embedded model."""

import re
import shutil
import socket
import subprocess
import time

import httpx
import psutil
import pytest

from app.resources import locate
from tests.support.adk import adk
from tests.support.realtime import call
from tests.support.server import ON_THE_SMALL_MODEL, Server, command, environment, free_port

BUILT_IN = sorted(file.parent.name for file in locate("agents").glob("*/agent.py"))


def run(folder, program, *arguments, typed="", **settings):
    return subprocess.run(
        [command(program), *arguments],
        cwd=folder,
        env=environment(folder, **ON_THE_SMALL_MODEL | settings),
        input=typed,
        capture_output=True,
        text=True,
        timeout=600,
    )


@pytest.fixture(scope="module", autouse=True)
def listing(tmp_path_factory):
    return run(tmp_path_factory.mktemp("models"), "maatu", "models")


def test_models_fetches_and_lists_all_four(listing):
    assert listing.returncode == 0
    assert all(name in listing.stdout for name in ("base", "ljspeech", "MiniLM", "SmolLM2-135M"))


def test_with_an_endpoint_the_embedded_model_is_not_fetched(tmp_path):
    result = run(tmp_path, "maatu", "models", LITELLM_MODEL_NAME="big", MAATU_LLM_MODEL="/no.gguf")
    assert result.returncode == 0
    assert "big (remote)" in result.stdout


def test_a_bad_setting_or_a_busy_port_stops_start_up_with_one_line(tmp_path):
    (tmp_path / "empty.gguf").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for setting, value, named in [
            ("MAATU_PORT", port, f"port {port} is already in use"),
            ("MAATU_THREADS", "many", "MAATU_THREADS"),
            ("MAATU_VOICE", "robot", "MAATU_VOICE"),
            ("MAATU_LLM_MODEL", "empty.gguf", "not a GGUF file"),
            ("MAATU_DATABASE_URL", f"sqlite:///{tmp_path}", "MAATU_DATABASE_URL"),
        ]:
            result = run(tmp_path, "maatu", "serve", **{"MAATU_PORT": "0", setting: value})
            [line] = result.stderr.splitlines()
            assert result.returncode == 1
            assert named in line


async def test_it_answers_with_no_hub_restarts_its_model_and_takes_it_along(tmp_path, model):
    hub = model.environment["LITELLM_API_BASE"]  # it has no models, so any fetch would fail
    with Server(tmp_path, **ON_THE_SMALL_MODEL, HF_ENDPOINT=hub) as server:
        [child] = psutil.Process(server.process.pid).children()
        [listening] = [one for one in child.net_connections() if one.status == "LISTEN"]
        assert listening.laddr.ip == "127.0.0.1"
        async with httpx.AsyncClient() as client:
            direct = await client.post(f"http://127.0.0.1:{listening.laddr.port}/v1/completions")
            assert direct.status_code == 401
            child.kill()
            while child.status() != psutil.STATUS_ZOMBIE or child.num_threads() > 1:
                await client.get(f"{server.url}/health")
            assert (await client.get(f"{server.url}/ready")).json()["status"] == "degraded"

        async with call(server, "llm") as line:
            await line.type("What is the capital of France?")
            await line.reply()
        assert line.events[-1]["response"]["status"] == "completed"
        assert len(line.seen("response.output_audio_transcript.delta")) > 1

        [child] = psutil.Process(server.process.pid).children()
        server.process.kill()
    assert _ends(child)


def _ends(process):
    for _ in range(300):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.1)
    return False


@pytest.fixture
def agents(tmp_path):
    """A copy, because ADK writes its sessions into the agents' folders."""
    return shutil.copytree(locate("agents"), tmp_path / "work" / "agents")


def test_adk_run_files_a_report_and_chats_on_the_embedded_model(tmp_path, agents):
    typed = "A pothole on Mill Road in Leeds\nyesterday at noon\nyes\nTell me a joke\nexit\n"
    result = run(tmp_path, "adk", "run", str(agents / "orchestrator"), typed=typed)
    assert result.returncode == 0, result.stderr
    assert "The reference is" in result.stdout


@pytest.mark.parametrize("agent", [name for name in BUILT_IN if name != "orchestrator"])
def test_adk_run(tmp_path, agents, model, agent):
    env = environment(tmp_path, **model.environment)
    printed = adk(tmp_path, env, "run", str(agents / agent), typed="Hello\nexit\n")
    assert re.search(r"\[(?!user)\w+\]: \w", printed)


def test_adk_web(tmp_path, agents, model):
    port = free_port()
    process = subprocess.Popen(
        [command("adk"), "web", "--port", str(port), str(agents)],
        cwd=tmp_path,
        env=environment(tmp_path, **model.environment),
        stdin=subprocess.DEVNULL,
    )
    transport = httpx.HTTPTransport(retries=8)
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=120
        ) as web:
            assert set(BUILT_IN) <= set(web.get("/list-apps").json())
            for agent, text, expected in [
                ("fix_my_city", "There is a pothole", "Which city"),
                ("orchestrator", "There is a pothole", "Which city"),
                *((name, "Hello", '"role":"model"') for name in BUILT_IN),
            ]:
                session = web.post(f"/apps/{agent}/users/u/sessions").json()["id"]
                message = {"role": "user", "parts": [{"text": text}]}
                body = {
                    "appName": agent,
                    "userId": "u",
                    "sessionId": session,
                    "newMessage": message,
                }
                assert expected in web.post("/run", json=body).text
    finally:
        process.terminate()
        process.wait(60)
