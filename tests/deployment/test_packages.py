"""Installed outside the checkout, into a clean environment, from a wheel and from git."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.server import Server, command
from tests.support.speech import spoken, wav

ROOT = Path(__file__).parents[2]
UNTRACKED = shutil.ignore_patterns(
    ".venv", ".git", "node_modules", "vendor", ".*_cache", "__pycache__"
)


def run(*line, cwd=None):
    subprocess.run(line, cwd=cwd, check=True)


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    place = tmp_path_factory.mktemp("packages")
    source = shutil.copytree(ROOT, place / "source", ignore=UNTRACKED)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (["init", "-q"], ["add", "-A"], [*author, "commit", "-qm", "All"]):
        run("git", *step, cwd=source)
    run(command("uv"), "venv", "-q", "-p", sys.executable, place / "env")
    return place


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_serves_its_pages_views_and_the_main_job(place, tmp_path, model, origin):
    uv, wanted = command("uv"), f"git+file://{place}/source"
    if origin == "wheel":
        run(uv, "build", "-q", "--wheel", "-o", tmp_path, place / "source")
        wanted = next(tmp_path.glob("*.whl"))
    pins = ("--constraint", ROOT / "constraints.txt", "--reinstall-package", "maatu")
    run(uv, "pip", "install", "-q", "-p", place / "env", *pins, wanted)

    server = Server(tmp_path, **model.environment, PYTHONPATH="")
    server.program = str(place / "env" / "bin" / "maatu")
    with server, httpx.Client(base_url=server.url, timeout=120) as web:
        page = web.get("/").text
        files = set(re.findall(r'"(/(?:agents/\w+/)?static/[\w./-]+\.\w+)"', page))
        assert any("three.module" in file for file in files)
        assert any("chess" in file for file in files)
        assert all(web.get(path).is_success for path in [*files, "/admin", "/docs"])
        query = {"mode": "agent", "agent_name": "orchestrator", "format": "json"}
        clip = wav(spoken("There is a big pothole on Mill Road in Leeds."))
        heard = web.post("/v1/speech_to_speech", params=query, files={"file": clip}).json()
        assert "What day" in heard["llm_response"]
        spec = json.loads((ROOT / "examples" / "bike_repair" / "agent.json").read_bytes())
        project = web.post("/api/flows/project", json={"spec": spec, "lang": "python"}).json()
        assert {"server.py", "tools.py"} <= {file["path"] for file in project["files"]}
        project = web.post("/api/flows/project", json={"spec": spec, "lang": "rust"}).json()
        assert {"src/lib.rs", "src/tools.rs"} <= {file["path"] for file in project["files"]}
    assert "did not load" not in server.log()
