"""The turn function in this process, with real embeddings and a real database."""

import uuid

import pytest

from app.conversation.catalogue import Catalogue
from app.conversation.records import Records
from app.conversation.turn import Conversations
from app.kit import Caller
from app.kit.runtime import Runtime, install
from app.settings import Settings
from app.testing import User
from tests.support.postgres import running_postgres
from tests.support.server import SAMPLE_AGENTS


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def database_url(request):
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("postgres").url()
    return None


@pytest.fixture
async def runtime(tmp_path, model, database_url):
    settings = Settings(
        _env_file=None, data_dir=tmp_path, database_url=database_url, **model.environment
    )
    services = Runtime(settings)
    install(services)
    services.team = Catalogue.discover(services.database, SAMPLE_AGENTS)
    yield services
    await services.database.close()


@pytest.fixture
def meet(runtime):
    conversations = Conversations(runtime.team, Records(runtime.database))

    async def meet(agent, person=None):
        person = person or uuid.uuid4().hex
        conversation = await conversations.records.conversation(person, uuid.uuid4().hex)
        return User(conversations, agent, Caller(conversation.id, person))

    return meet
