"""The columns that we export and import, and the words by which other people's files know them."""

from functools import cache
from pathlib import Path

import yaml

EXPORTED = (
    *("reference", "status", "description", "issue_type", "city", "area", "incident_date"),
    *("incident_time", "user_contact", "latitude", "longitude", "priority", "assignee", "voices"),
    *("merged_into", "filed_at", "updated_at", "resolved_at"),
)
DATES = ("incident_date", "filed_at", "updated_at", "resolved_at")
# A file needs one column of each.
NEEDED = {
    "what": ("description", "issue_type"),
    "where": ("area", "location", "neighbourhood", "latitude"),
}


@cache
def other_names(kind: str) -> dict[str, list[str]]:
    """From `names.yaml`: of each column, status or priority."""
    names = yaml.load(Path(__file__).with_name("names.yaml").read_bytes(), yaml.BaseLoader)
    return {ours: theirs.split(", ") if theirs else [] for ours, theirs in names[kind].items()}
