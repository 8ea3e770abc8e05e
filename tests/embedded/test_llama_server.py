"""The adapter against a real server that is not ours: llama.cpp's, with its own chat templates."""

import subprocess

import httpx

from app.commands import probes
from app.kit.runtime import Runtime, install
from app.models.files import ModelFiles
from app.settings import Settings
from tests.deployment.test_cluster import daemon, eventually
from tests.support.postgres import installed
from tests.support.server import SMALL_MODEL, free_port


async def test_every_kind_of_request_gets_an_answer(tmp_path):
    weights = ModelFiles(Settings(_env_file=None, llm_model=SMALL_MODEL)).language_model()
    port = free_port()
    line = [installed("llama-server"), "--jinja", "-m", weights, "--port", str(port)]
    base = f"http://127.0.0.1:{port}/v1"
    with daemon([*line, "-t", "1", "-n", "80", "--temp", "0"], port, stderr=subprocess.DEVNULL):
        eventually(lambda: httpx.get(f"{base}/health").is_success)
        given = {"LITELLM_MODEL_NAME": "small", "LITELLM_API_BASE": base, "model_timeout": 120}
        install(Runtime(Settings(_env_file=None, data_dir=tmp_path, **given)))
        await probes.chats()
        assert await probes.calls_a_tool()
        assert await probes.reads_a_result()
        assert await probes.fills_a_shape()
