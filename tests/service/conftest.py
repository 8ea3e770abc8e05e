"""The real server with the real speech models; only the language model is a stand-in."""

import httpx
import pytest

from tests.support.server import SAMPLE_AGENTS, Server


@pytest.fixture(scope="package")
def server(tmp_path_factory, endpoint):
    settings = {"MAATU_ALLOWED_ORIGINS": "https://friend.example", **endpoint.environment}
    # An English voice stands in for the German one, and Tamil has none.
    settings["MAATU_VOICES"] = "de=en_US-john-medium, ta=/nowhere/voice.onnx"
    with Server(tmp_path_factory.mktemp("open"), "--agents", str(SAMPLE_AGENTS), **settings) as one:
        yield one
    assert "Traceback" not in one.log()


@pytest.fixture(scope="package")
def locked_server(tmp_path_factory, endpoint):
    settings = {"MAATU_API_KEY": "open sesame", "MAATU_MODEL_TIMEOUT": "2", **endpoint.environment}
    settings["MAATU_RATE_LIMIT"] = "600/minute"
    with Server(tmp_path_factory.mktemp("locked"), **settings) as one:
        yield one


@pytest.fixture
def client(server, model):
    with httpx.Client(base_url=server.url, timeout=60) as one:
        yield one
