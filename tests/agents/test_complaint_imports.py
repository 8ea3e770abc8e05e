"""Other cities' files. The headings are theirs, and the rows are made up."""

import io
from datetime import UTC, datetime

import openpyxl
import pytest

from agents.fix_my_city.records import queue
from agents.fix_my_city.sheets import importing
from app import kit
from tests.support.complaints import CLERK

pytestmark = pytest.mark.usefixtures("runtime")

NEW_YORK = """
Unique Key,Created Date,Complaint Type,Descriptor,Incident Address,City,Status,Location
1,03/25/2025 06:30:00 PM,Street Condition,Pothole,12 ELM STREET,BRONX,Open,"(40.7, -73.9)"
2,03/25/2025 06:31:00 PM,Noise - Residential,Loud Music,9 OAK AVENUE,BRONX,Closed,
3,03/25/2025 06:32:00 PM,Water System,Hydrant Leaking,,BRONX,Started,"(40.71, -73.91)"
"""
BOSTON = """case_enquiry_id,open_dt,case_status,case_title,type,location,location_street_name
101,2025-03-01 08:00:00,Open,,Request for Pothole Repair,8 Elm St  Boston  MA,8 Elm St
"""


async def imported(file, **options):
    content = file.encode() if isinstance(file, str) else file
    outcome = await importing.run(content, None, UTC, CLERK, **options)
    assert outcome.problems == []
    return outcome


async def stored():
    return (await queue.page(queue.Listing(descending=False), UTC)).complaints


async def test_addresses_and_coordinates_are_told_apart_and_a_ticket_comes_in_once():
    await imported(NEW_YORK)
    assert [(one.area, one.latitude, one.status) for one in await stored()] == [
        ("12 ELM STREET", 40.7, "open"),
        ("9 OAK AVENUE", None, "closed"),
        ("40.71000, -73.91000", 40.71, "in_progress"),
    ]
    assert (await imported(NEW_YORK.replace("12 ELM", "21 ELM"))).known == 3


async def test_a_file_needs_no_description_and_no_city():
    await imported(BOSTON, city="Boston")
    [one] = await stored()
    assert (one.issue_type, one.area, one.city) == ("pothole", "8 Elm St", "Boston")
    assert one.description == "Request for Pothole Repair"


async def test_rows_that_differ_in_time_are_two_and_both_contacts_are_kept():
    row = "A hole;Mill Road;Leeds;3. März 2025;{};0113 496 0000;sam@example.org\n"
    header = "Beschreibung;Straße;Stadt;Datum;Uhrzeit;Telefon;E-Mail\n"
    outcome = await imported(header + "".join(map(row.format, ("9:00", "17:00", "9:00"))))
    assert [(one.line, one.message) for one in outcome.repeats] == [(4, "It repeats line 2.")]
    assert [one.user_contact for one in await stored()] == ["sam@example.org, 0113 496 0000"] * 2


async def test_a_clerk_maps_the_columns_of_a_workbook():
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in (["Ward 12"], [], ["Wat", "Waar", "Wanneer", "Bel"]):
        sheet.append(row)
    sheet.append(["A loud party", "Dam 1", datetime(2025, 3, 4, 22, 15), 9845012345])
    book.save(file := io.BytesIO())

    preview = await importing.run(file.getvalue(), None, UTC, None)
    assert (preview.missing, preview.header) == (
        ["what", "where"],
        ["Wat", "Waar", "Wanneer", "Bel"],
    )
    with pytest.raises(kit.BadInput, match="Choose"):
        await imported(file.getvalue())
    chosen = dict(zip(("description", "area", "filed_at", "phone"), preview.header, strict=True))
    await imported(file.getvalue(), chosen=chosen, city="Amsterdam")
    [one] = await stored()
    assert (one.issue_type, one.area, one.user_contact) == ("noise", "Dam 1", "9845012345")
    assert one.filed_at == datetime(2025, 3, 4, 22, 15, tzinfo=UTC)
