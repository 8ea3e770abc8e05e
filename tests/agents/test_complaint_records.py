"""The staff's queries and changes, on both databases."""

import asyncio
import random
from datetime import UTC, date, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from sqlalchemy.ext.asyncio import create_async_engine

from agents.fix_my_city.draft import Draft, Location
from agents.fix_my_city.records import (
    changes,
    clusters,
    complaints,
    duplicates,
    history,
    people,
    queue,
    residents,
    tables,
    views,
)
from agents.fix_my_city.records.dashboard import dashboard
from agents.fix_my_city.records.squares import Bounds
from agents.fix_my_city.sheets import exporting, importing
from app import kit
from app.resources import locate
from tests.support.complaints import CLERK, as_seen, clerk_changes, empty_database, filed

pytestmark = pytest.mark.usefixtures("runtime")


@pytest.fixture(params=["sqlite", "postgres"])
async def database_url(request):
    return await empty_database(request)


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


async def test_counts_numbers_and_pins_from_before_departments_are_put_right(runtime):
    def as_it_was(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(locate("migrations")))
        command.upgrade(config, "0006")
        for statement in (
            "INSERT INTO complaints (id, reference, reporter, voices, merged_into, user_contact,"
            " latitude, longitude, city, area, issue_type, description, status, filed_at,"
            " updated_at) SELECT *, 'Leeds', 'Mill Road', 'pothole', 'A hole', 'open',"
            " CURRENT_TIMESTAMP, CURRENT_TIMESTAMP FROM (VALUES"
            " (1, 'A', 'ann', 4, NULL, '98450 12345', 53.8, -1.5),"
            " (2, 'B', 'bob', 2, 'A', NULL, NULL, NULL),"
            " (3, 'C', '', 7, NULL, NULL, NULL, NULL)) AS v",
            "INSERT INTO complaint_supporters VALUES (1, 'bob'), (2, 'ann')",
            "INSERT INTO complaint_entries (complaint_id, at, actor, kind, audience, note)"
            " VALUES (1, CURRENT_TIMESTAMP, 'resident', 'voice', 'staff', 'It took my hubcap')",
            "INSERT INTO accounts VALUES ('1', 'old@example.org', '', true, CURRENT_TIMESTAMP)",
        ):
            connection.execute(sa.text(statement))

    engine = create_async_engine(runtime.settings.database)
    async with engine.begin() as connection:
        await connection.run_sync(as_it_was)
    await engine.dispose()

    assert [(await complaints.get(one)).voices for one in "ABC"] == [2, 2, 7]
    assert await listed(q="9845012345") == await listed(q="hubcap") == ["A"]
    assert [one.count for one in (await clusters.within(None, [])).clusters] == [1]
    assert [one.is_administrator for one in await kit.staff_members()] == [True]


async def test_search_knows_other_spellings_and_what_supporters_said():
    first = await filed("A hole", "Museum Road", city="Bangalore", user_contact="+91 98450 12345")
    second = await filed("A hole", "Temple Rd", user_contact="01134960000")
    told = Draft(description="It bent my wheel", user_contact="0113 496 0999")
    await residents.add_voice(second, "other", told)
    for words in ("9845012345", "Bengaluru", "museum rd"):
        assert await listed(q=words) == [first.reference], words
    for words in ("temple road", "0113 496 0000", "wheel", "01134960999"):
        assert await listed(q=words) == [second.reference], words

    await people.forget("owner")
    await people.forget("other")
    assert await listed(q="9845012345") == await listed(q="01134960999") == []


async def test_danger_and_an_open_problem_survive_joining_and_merging():
    joined, kept = await filed("A dim lamp"), await filed("A dim lamp")
    await residents.add_voice(joined, "other", Draft(description="Its wire is sparking"))
    kept = await clerk_changes(kept, status="resolved")
    await changes.merge(as_seen(await filed("A wire is sparking")), kept.reference, CLERK)
    for one in (joined, kept):
        one = await complaints.get(one.reference)
        assert (one.status, one.priority) == ("open", "urgent")
        assert any("sparking" in (entry.note or "") for entry in await history.of(one.id))


async def test_any_joins_merges_and_reopenings_count_each_person_once():
    """A seeded walk against a model of sets. Its steps come in pairs, which race."""
    chance, persons = random.Random(19), ["ann", "bob", "cy", "di"]
    for walk in range(4):
        named = {one: f"{one}{walk}" for one in persons}
        backers = {}
        for reporter in chance.choices([*named.values(), complaints.NOBODY], k=5):
            reference = (await filed("A hole", reporter=reporter)).reference
            backers[reference] = {reporter or reference}

        async def step(deed, reference, other, person, backers=backers):
            one = await complaints.get(reference)
            if deed == "join":
                await residents.add_voice(one, person, Draft(description="Me too"))
                backers[reference].add(person)
            elif deed == "merge":
                await changes.merge(as_seen(one), other, CLERK)
            elif deed == "reopen":
                await residents.reopen(one, person)
            else:
                await changes.change(as_seen(one), changes.Change(status=deed), CLERK)

        for turn in range(10):
            deeds = chance.choices(
                ["join", "merge", "reopen", "open", "resolved"], [3, 4, 1, 2, 1], k=2
            )
            work = [
                partial(
                    step, deed, *chance.sample(list(backers), 2), chance.choice([*named.values()])
                )
                for deed in deeds
            ]
            outcomes = await asyncio.gather(*map(kit.transaction, work), return_exceptions=True)
            refusals = (type(None), kit.BadInput, kit.Conflict, kit.Forbidden)
            assert all(isinstance(one, refusals) for one in outcomes), outcomes
            if turn == 5:  # one of them signs in, and turns out to be another
                guest, member = named.pop("di"), named["ann"]
                await kit.transaction(partial(people.move_to_account, guest, member))
                for theirs in (one for one in backers.values() if guest in one):
                    theirs ^= {guest, member} - (theirs & {member})
            theirs = tables.complaints.c.reference.in_(backers)
            reports = await complaints.load(tables.complaints.select().where(theirs))
            for one in reports:
                group = [m for m in reports if one.reference in (m.reference, m.merged_into)]
                assert one.voices == len(set().union(*(backers[m.reference] for m in group)))
                assert len(group) == 1 or one.merged_into is None


async def test_the_map_counts_the_filtered_queue_and_each_cluster_lists_its_own():
    chance = random.Random(0)
    for at in range(24):
        spot = Location(latitude=chance.uniform(-0.2, 0.2), longitude=chance.uniform(-0.2, 0.2))
        await filed("A hole", issue_type=("pothole", "water")[at % 2], location=spot)
    await filed("Nowhere", issue_type="water")
    wanted = await queue.Filter(issue_type="water").conditions(UTC, None)

    for bounds in (None, Bounds(south=-90, west=-400, north=90, east=400)):
        found = await clusters.within(bounds, wanted)
        assert (sum(one.count for one in found.clusters), found.unplaced) == (12, 1)
        for one in found.clusters:
            inside = one.model_dump(include={"first_square", "last_square"})
            assert len(await listed(issue_type="water", **inside)) == one.count
            assert max(abs(one.latitude), abs(one.longitude)) <= 0.2
    far = Bounds(south=50, west=0, north=51, east=1)
    assert (await clusters.within(far, wanted)).clusters == []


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

    await filed("A hole", "Old Mill Road")
    closed = (
        f"details,area,city,status,closed date\nA hole,A1,Leeds,Rejected,{now - timedelta(2):%F}"
    )
    assert (await importing.run(closed.encode(), None, UTC, CLERK)).new == 1
    figures = await dashboard("day", UTC)
    for bar in figures.open_by_area:
        place = {"city": bar.city, "area": bar.area, "exact_place": True}
        assert len(await listed(status=["open"], **place)) == bar.open
    since = figures.over_time[0].start
    resolved = await listed(status=["resolved"], resolved_since=since)
    assert sum(one.resolved for one in figures.over_time) == len(resolved) == 3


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
