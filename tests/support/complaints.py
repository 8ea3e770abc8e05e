"""Puts complaints into the running test's database, without a conversation."""

import uuid

import asyncpg
import httpx

from agents.fix_my_city.draft import Draft
from agents.fix_my_city.records import changes, complaints, intake
from app.accounts.credentials import Credentials
from app.accounts.keys import ApiKey
from app.accounts.register import LOGIN_COOKIE, Register
from app.conversation.records import Records
from app.conversation.turn import Conversations
from app.server import _application
from app.web.realtime.switchboard import Switchboard
from app.web.services import Services

CLERK = "clerk@example.org"


async def empty_database(request):
    """The URL of a new one, of the kind that the fixture's parameter names."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return None
    postgres, name = request.getfixturevalue("postgres"), f"test_{uuid.uuid4().hex}"
    connection = await asyncpg.connect(user="maatu", host=postgres.folder, database="postgres")
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    return postgres.url(name)


class Office:
    """The whole application in this process, and browsers to visit it with."""

    def __init__(self, runtime, key=None):
        self.register = Register(runtime.database)
        conversations = Conversations(runtime.team, Records(runtime.database))
        parts = (ApiKey(key), self.register, Switchboard(1))
        self.app = _application(Services(runtime, conversations, None, *parts))

    def visitor(self, **options):
        transport = httpx.ASGITransport(self.app)
        return httpx.AsyncClient(transport=transport, base_url="http://localhost", **options)

    async def staff(self, email, departments=None):
        credentials = Credentials(email=email, password="correct horse")
        await self.register.add_staff(credentials, departments)
        login = await self.register.begin_login(await self.register.verify(credentials))
        return self.visitor(cookies={LOGIN_COOKIE: login})


async def filed(
    description, area="Mill Road", issue_type="pothole", reporter="owner", location=None, **more
):
    details = {"city": "Leeds", "area": area, "issue_type": issue_type, **more}
    return await intake.file(Draft(description=description, **details), reporter, location)


def as_seen(complaint):
    return changes.Seen(reference=complaint.reference, version=complaint.version)


async def clerk_changes(complaint, **change):
    """With its latest version. Returns it as it then stands."""
    latest = await complaints.get(complaint.reference)
    await changes.change(as_seen(latest), changes.Change(**change), CLERK)
    return await complaints.get(complaint.reference)
