"""The real server with the real speech models; only the language model is a stand-in."""

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tests.support import phone
from tests.support.browser import launch
from tests.support.server import SAMPLE_AGENTS, Server, free_port
from tests.support.site import running_site


@pytest.fixture(scope="package")
def server(tmp_path_factory, endpoint):
    settings = {"MAATU_ALLOWED_ORIGINS": "https://friend.example", **endpoint.environment}
    # An English voice stands in for the German one, and Tamil has none.
    settings["MAATU_VOICES"] = "de=en_US-john-medium, ta=/nowhere/voice.onnx"
    settings["MAATU_WHISPER_MODELS"] = "ta=/nowhere/whisper"
    with Server(tmp_path_factory.mktemp("open"), "--agents", str(SAMPLE_AGENTS), **settings) as one:
        yield one
    assert "Traceback" not in one.log()


@pytest.fixture(scope="package")
def site():
    with running_site() as one:
        yield one


@pytest.fixture(scope="package")
def locked_server(tmp_path_factory, endpoint, site):
    settings = {"MAATU_API_KEY": "open sesame", "MAATU_MODEL_TIMEOUT": "2", **endpoint.environment}
    settings["MAATU_RATE_LIMIT"] = "600/minute"
    settings |= {"MAATU_PUBLIC_AGENTS": "fix_my_city", "MAATU_TOOL_TIMEOUT": "1", **phone.SETTINGS}
    settings["MAATU_TRUSTED_PROXIES"] = "127.0.0.1"
    one = Server(tmp_path_factory.mktemp("locked"), **settings)
    one.port = free_port()
    one.settings["MAATU_ALLOWED_ORIGINS"] = f"http://maatu.test:{one.port}, {site.url}"
    with one:
        site.maatu, site.key = one.url, settings["MAATU_API_KEY"]
        yield one


@pytest.fixture
def client(server, model):
    with httpx.Client(base_url=server.url, timeout=60) as one:
        yield one


@pytest.fixture
def visit(tmp_path, server, model):
    """Opens the page. A script error, a breach of its policy or an outside request fails."""
    errors = []
    with sync_playwright() as playwright:

        def visit(url=server.url, microphone=None, flags=(), **context):
            page = launch(playwright, tmp_path, microphone, flags).new_context(**context).new_page()
            own = (url, "blob:", "data:")
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda sent: sent.url.startswith(own) or errors.append(sent.url))
            page.on(
                "console", lambda line: "Security Policy" in line.text and errors.append(line.text)
            )
            page.goto(url)
            return page

        yield visit
    assert errors == []
