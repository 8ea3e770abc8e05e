"""The turn function in this process, with real embeddings and a real database."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from app.conversation.catalogue import Catalogue
from app.conversation.records import Records
from app.conversation.turn import Conversations
from app.kit import Caller
from app.kit.runtime import Runtime, install
from app.settings import Settings
from app.testing import User
from tests.support.server import SAMPLE_AGENTS


@pytest.fixture(scope="session")
def postgres():
    """The folder of a throwaway PostgreSQL server's socket."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")][0]
    if not found:
        pytest.skip("PostgreSQL is not installed")
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            line = [Path(found).with_name(program), *arguments]
            subprocess.run(line, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "maatu", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-D", "data", "-l", "log", "-o", f"-h '' -k {folder}", "-w", "start")
        yield folder
        run("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@pytest.fixture
def database_url(request):
    if getattr(request, "param", "sqlite") == "postgres":
        return f"postgresql://maatu@/postgres?host={request.getfixturevalue('postgres')}"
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
