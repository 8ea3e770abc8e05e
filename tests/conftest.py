import os

import pytest
from hypothesis import settings

from app import memory
from app.testing.model import ScriptedModel

memory.collect_seldom()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A developer's own endpoint or database must never be reached from a test.
for name in list(os.environ):
    if name != "MAATU_MODELS_DIR" and name.startswith(("MAATU_", "LITELLM_API", "LITELLM_MODEL_")):
        del os.environ[name]
os.environ["MAATU_TRAVEL_GUIDE"] = "off"  # nor Wikivoyage: a test that wants it names the stand-in


@pytest.fixture(scope="session")
def endpoint():
    fake = ScriptedModel()
    yield fake
    fake.close()


@pytest.fixture
def model(endpoint):
    endpoint.reset()
    yield endpoint
    endpoint.reset()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share servers must run in one worker."""
    for item in items:
        shares_servers = item.path.parent.name == "service"
        item.add_marker(pytest.mark.xdist_group("service" if shares_servers else item.path.name))
