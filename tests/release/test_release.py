"""What each released main offered and stored. The files here are written once, by that release."""

import hashlib
import lzma
import uuid
from pathlib import Path

import pytest
import sqlalchemy as sa

from agents.fix_my_city.records import complaints, history, photos
from agents.viva_examiner.decks import shelf
from app.accounts.credentials import Credentials
from app.accounts.register import Register
from app.conversation.opening import opened
from app.kit import Caller
from app.kit.runtime import Runtime
from app.settings import Settings
from app.storage.tables import metadata
from app.testing import ToolUse, User
from tests.agents.test_workflows import IN_PYTHON, marks, verdict
from tests.release.surface import surface
from tests.support.postgres import running_postgres
from tests.support.server import SAMPLE_AGENTS

HERE = Path(__file__).parent
RELEASED_REVISIONS = "75d89e4ee6e2d6afd2cfb825a73c397b687a2b3264fe91b46846e159c2b12f8a"
ADDED_SINCE = {
    f"complaint_{name}" for name in "answers calls outbox places subscriptions templates".split()
} | {"viva_decks", "viva_cards", "chess_games"}


async def test_all_that_was_offered_still_is(tmp_path):
    released = {
        line for file in HERE.glob("*.surface.txt") for line in file.read_text().splitlines()
    }
    assert len(released) > 1000
    assert sorted(released - set(await surface(tmp_path))) == []


def test_released_revisions_are_never_edited():
    files = sorted((HERE.parents[1] / "migrations" / "versions").glob("000[1-6]_*.py"))
    assert hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest() == RELEASED_REVISIONS


@pytest.fixture(params=["sqlite", "postgres"])
def old_database(request, tmp_path):
    content = lzma.decompress((HERE / f"0942123.{request.param}.xz").read_bytes())
    if request.param == "sqlite":
        (tmp_path / "old.db").write_bytes(content)
        yield f"sqlite:///{tmp_path / 'old.db'}"
        return
    with running_postgres() as server:
        server.run("psql", "-v", "ON_ERROR_STOP=1", server.url(), input=content)
        yield server.url()


async def test_an_old_database_opens_and_each_conversation_carries_on(
    old_database, model, tmp_path
):
    given = {"database_url": old_database, "data_dir": tmp_path, **model.environment}
    runtime = Runtime(Settings(_env_file=None, **given))
    async with opened(runtime, SAMPLE_AGENTS) as conversations:

        async def carry_on(name, agent, words, *script):
            model.reset()
            for answer in script:
                model.will(answer)
            conversation = await conversations.records.conversation("owner", name)
            assert await conversations.records.transcript(conversation.id)
            user = User(conversations, agent, Caller(conversation.id, "owner"))
            assert (await user.says(words, request_id=uuid.uuid4().hex)).error is None
            return user

        for table in (one for one in metadata.tables.values() if one.name not in ADDED_SINCE):
            assert await runtime.database.query(sa.select(table).limit(1)), table.name
        login = Credentials(email="sam@example.org", password="correct horse")
        assert await Register(runtime.database).verify(login)

        user = await carry_on("filed", "fix_my_city", "A cyclist fell here")
        report = await complaints.get(user.state["complaint_id"])
        assert (report.status, report.voices) == ("in_progress", 2)
        assert "A cyclist fell here" in [entry.note for entry in await history.of(report.id)]
        user = await carry_on("asked", "orchestrator", "Leeds")
        assert [user.state["draft"][key] for key in ("area", "city")] == ["Park Lane", "Leeds"]
        user = await carry_on("read back", "fix_my_city", "yes")
        assert await photos.of((await complaints.get(user.state["complaint_id"])).id)

        (await carry_on("chess", "chess_orchestrator", "yes")).expect(state={"result": "0-1"})
        user = await carry_on("warehouse", "warehouse_orchestrator", "drop item-1 at 10 5")
        assert [10, 0, 5] in [list(item["position"]) for item in user.state["items"]]
        user = await carry_on("trip", "travel_planner", "what's on my list?")
        user.expect("Nijo Castle", state={"country": "Japan", "length": 5})
        assert [(one["city"], one["country"]) for one in user.state["days"]] == [
            ("Kyoto", "Japan")
        ] * 5
        user = await carry_on("viva", "viva_examiner", "It is water")
        assert [one["score"] >= 7 for one in user.state["answers"]] == [True, True]
        assert [one.name for one in await shelf.of(user.caller.person)] == ["bank"]

        user = await carry_on("essay", "essay_refiner", "make it longer", "Tall.", verdict(True))
        assert [one["text"] for one in user.state["versions"]] == ["Trees.", "Tall."]
        user = await carry_on("code", "code_sample_writer", "Now in Python", IN_PYTHON, marks(4))
        user.expect(state={"language": "Python", "passed": True})
        await carry_on("tides", "tides", "And now?", ToolUse("tide_table", {"harbour": "Hull"}))
        assert "Dover" in model.history()[-1][1]
        seats = ToolUse("book_seats", {"passengers": 2, "day": "Friday"})
        (await carry_on("ferry", "ferry_booking", "Yes", seats)).expect(state={"complete": True})
        user = await carry_on("stock", "viva_examiner", "They take in carbon dioxide")
        assert user.state["answers"][0]["score"] >= 7
