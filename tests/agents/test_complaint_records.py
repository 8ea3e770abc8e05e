"""The staff's queries and changes, on both databases."""

import asyncio
import uuid
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import asyncpg
import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from sqlalchemy.ext.asyncio import create_async_engine

from agents.fix_my_city.draft import Draft, Location
from agents.fix_my_city.records import (
    changes,
    complaints,
    duplicates,
    history,
    queue,
    residents,
    tables,
    views,
)
from agents.fix_my_city.records.dashboard import dashboard
from agents.fix_my_city.sheets import exporting, importing
from app import kit
from app.resources import locate
from tests.support.complaints import CLERK, as_seen, clerk_changes, filed

pytestmark = pytest.mark.usefixtures("runtime")


@pytest.fixture(params=["sqlite", "postgres"])
async def database_url(request):
    """An empty database for each test."""
    if request.param == "sqlite":
        return None
    postgres, name = request.getfixturevalue("postgres"), f"test_{uuid.uuid4().hex}"
    connection = await asyncpg.connect(user="maatu", host=postgres.folder, database="postgres")
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    return postgres.url(name)


async def listed(zone=UTC, **asked):
    return [one.reference for one in (await queue.page(queue.Listing(**asked), zone)).complaints]


async def backdate(complaint, moment):
    await kit.execute(tables.complaints.update().filter_by(id=complaint.id).values(filed_at=moment))


async def exported():
    return b"".join([part async for part in exporting.export(queue.Filter(), UTC)])


async def test_complaints_from_before_the_staff_side_survive(runtime):
    def as_it_was(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(locate("migrations")))
        command.upgrade(config, "0002")
        connection.execute(
            sa.text(
                "INSERT INTO complaints (reference, reporter, city, area, issue_type, description,"
                " status, filed_at) VALUES ('4820-7719', 'owner', 'Bangalore', 'M.G. Road',"
                " 'pothole', 'A crater', 'open', '2025-03-12 09:00:00')"
            )
        )

    engine = create_async_engine(runtime.settings.database)
    async with engine.begin() as connection:
        await connection.run_sync(as_it_was)
    await engine.dispose()

    [kept] = await complaints.followed_by("owner")
    assert (kept.description, kept.priority, kept.updated_at) == (
        "A crater",
        "normal",
        kept.filed_at,
    )
    assert await listed(q="crater", city="Bengaluru", area="mg rd") == ["4820-7719"]
    assert (await filed("A later one")).id > kept.id


async def test_the_queue_searches_filters_sorts_and_pages():
    old = await filed("Two potholes by the café", user_contact="sam@example.org")
    lamp = await filed("ಬೀದಿ ದೀಪ is flickering", "Park Lane", "streetlight", city="Mysuru")
    wire = await filed("A live wire, 100% unsafe", "Park Row", "other")
    await backdate(old, datetime(2025, 3, 11, 20, tzinfo=UTC))
    await clerk_changes(lamp, status="resolved", area="Temple Street")
    old, lamp, wire = (one.reference for one in (old, lamp, wire))

    for asked, expected in (
        ({}, [wire, lamp, old]),
        ({"q": "POTHOLE café"}, [old]),
        ({"q": "flick"}, [lamp]),
        ({"q": "ದೀಪ temple"}, [lamp]),
        ({"q": "sam@example.org"}, [old]),
        ({"q": wire.replace("-", " ")}, [wire]),
        ({"q": "wire\" OR 'pothole' | \\ *"}, []),
        ({"status": ["open"], "issue_type": "other"}, [wire]),
        ({"city": "mysore"}, [lamp]),
        ({"area": "park"}, [wire]),
        ({"area": "%"}, []),
        ({"overdue": True, "assignee": "nobody"}, [old]),
        ({"until": date(2025, 3, 11)}, [old]),
        ({"until": date(2025, 3, 11), "zone": ZoneInfo("Asia/Kolkata")}, []),
        ({"sort": "priority", "page_size": 1}, [wire]),
        ({"sort": "status", "descending": False, "page_size": 2, "page": 9}, [lamp]),
    ):
        assert await listed(**asked) == expected, asked


async def test_of_two_clerks_at_once_one_is_told_and_nothing_is_overwritten():
    complaint = await filed("A hole")
    wishes = {"resolved": "first@example.org", "closed": "second@example.org"}
    outcomes = await asyncio.gather(
        *(
            changes.change(as_seen(complaint), changes.Change(status=status, note=status), clerk)
            for status, clerk in wishes.items()
        ),
        return_exceptions=True,
    )
    status = (await complaints.get(complaint.reference)).status
    [refusal] = filter(None, outcomes)
    assert isinstance(refusal, kit.Conflict)
    assert wishes[status] in str(refusal)
    trail = [(one.actor, one.old, one.new, one.note) for one in await history.of(complaint.id)]
    assert trail == [(wishes[status], "open", status, None), (wishes[status], None, None, status)]


async def test_a_merged_report_follows_the_other_and_keeps_its_secrets():
    kept, duplicate = await filed("Mine", reporter="first"), await filed("Yours", reporter="second")
    await changes.merge(as_seen(duplicate), kept.reference, CLERK)
    with pytest.raises(kit.BadInput, match="itself"):
        await changes.merge(as_seen(kept), duplicate.reference, CLERK)
    kept = await clerk_changes(kept, status="resolved", note="Filled", note_is_public=True)
    duplicate = await complaints.get(duplicate.reference)
    seen = await views.report_for("second", duplicate)
    assert (seen.status, seen.latest_note, seen.voices) == ("resolved", "Filled", 2)
    assert "Mine" not in seen.model_dump_json()

    assert await residents.reopen(duplicate, "second", "It sank again")
    other = await views.report_for("first", await complaints.get(kept.reference))
    assert other.status == "open"
    assert "sank" not in other.model_dump_json()

    assert (await clerk_changes(duplicate, status="open")).merged_into is None
    assert (await complaints.get(kept.reference)).voices == 1


async def test_duplicates_are_open_alike_and_near():
    here = Location(latitude=53.8, longitude=-1.55)
    by_name, by_spot = await filed("A hole", "Mill Rd"), await filed("A hole", "A61", location=here)
    await clerk_changes(await filed("A mended hole"), status="resolved")
    await filed("Far along it", location=Location(latitude=53.82, longitude=-1.55))
    await filed("A hole", city="York")
    tree = await filed("A fallen tree", issue_type="other")

    async def alike(kind, description):
        draft = Draft(issue_type=kind, description=description, city="leeds", area="Mill Road")
        return await duplicates.likely(draft, here)

    assert await alike("pothole", "A crater") == [by_spot, by_name]
    assert await alike("other", "A tree is down on Mill Road") == [tree]
    assert await alike("other", "Graffiti on Mill Road") == []


async def test_the_dashboard_counts_what_happened():
    now = datetime.now(UTC)
    for days in (2, 5, 20):
        complaint = await filed("A hole")
        await backdate(complaint, now - timedelta(days))
        await clerk_changes(complaint, status="resolved")
    await backdate(await filed("Bins", "Mill Rd.", "garbage"), now - timedelta(40))
    await filed("A hole")
    await filed("A hole", "Park Lane")

    figures = await dashboard("day", UTC)
    assert (figures.open, figures.overdue, figures.open_by_type["pothole"]) == (3, 1, 2)
    assert [(one.area, one.open) for one in figures.open_by_area] == [
        ("Mill Road", 2),
        ("Park Lane", 1),
    ]
    assert sum(one.filed for one in figures.over_time) == 5
    assert sum(one.resolved for one in figures.over_time) == 3
    assert [band.resolved for band in figures.time_to_resolve] == [0, 1, 1, 0, 1, 0]
    assert round(figures.median_hours) == 120
    assert sum(one.filed for one in (await dashboard("month", UTC)).over_time) == 6


async def test_an_export_imports_as_it_was_and_only_once():
    spot = Location(latitude=-33.9, longitude=18.4)
    first = await filed(
        '=HYPERLINK("x"), then\na second line', location=spot, user_contact="+44 113"
    )
    second = await filed("ಗುಂಡಿ", incident_date=date(2025, 3, 4), incident_time="evening")
    await changes.merge(as_seen(second), first.reference, CLERK)
    await clerk_changes(first, status="resolved", priority="high")
    file = await exported()
    assert b"\"'=HYPERLINK" in file
    assert (await importing.run(file, None, UTC, CLERK)).known == 2

    await kit.execute(tables.entries.delete())
    await kit.execute(tables.complaints.delete())
    assert (await importing.run(file, None, UTC, None)).new == 2
    assert await listed() == []
    assert (await importing.run(file, None, UTC, CLERK)).new == 2
    assert await exported() == file


async def test_an_import_names_each_bad_row_and_takes_the_rest_once():
    file = (
        "Ward 12 complaints\n\nDate;Location;Town;Category;Details;Status\n"
        "03/04/2025;Mill Road;Leeds;Fly-Tipping;A sofa;Fixed\n"
        "2025-04-05;;Leeds;;A hole;open\n"
        "2025-04-05;Park Lane;Leeds;;A hole;lost\n"
        "2999-01-01;Park Lane;Leeds;;A hole;\n"
        "7 Apr 2025;Park Lane;Leeds;;A loud party;\n"
        "7 Apr 2025;Park Lane;Leeds;;A loud party;\n"
    )
    outcome = await importing.run(file.encode(), None, UTC, CLERK)
    assert (outcome.new, outcome.known, outcome.needs_date_order) == (1, 1, True)
    causes = {4: "month first", 5: "area is missing", 6: "“lost”", 7: "future"}
    assert [one.line for one in outcome.problems if causes[one.line] in one.message] == [*causes]

    saved_again = file.replace(";", "\t").replace("7 Apr 2025", "07.04.25").encode("utf-16")
    outcome = await importing.run(saved_again, "day_first", UTC, CLERK)
    assert (outcome.new, outcome.known) == (1, 2)
    noise, sofa = (await queue.page(queue.Listing(), UTC)).complaints
    assert (noise.issue_type, sofa.issue_type, sofa.status) == ("noise", "garbage", "resolved")
    assert sofa.filed_at == datetime(2025, 4, 3, tzinfo=UTC)
