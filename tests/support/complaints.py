"""Puts complaints into the running test's database, without a conversation."""

from agents.fix_my_city.draft import Draft
from agents.fix_my_city.records import changes, complaints, intake

CLERK = "clerk@example.org"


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
