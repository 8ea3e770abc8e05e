"""Made-up complaints, written straight into a server's database: one city over two years."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from agents.fix_my_city.agent import root_agent
from agents.fix_my_city.draft import Draft, Location
from agents.fix_my_city.records import complaints, tables
from agents.fix_my_city.references import new_reference
from app import kit

CITY = "Bengaluru"
CLERK = "clerk@example.org"
_SPAN = timedelta(days=730)
_STREETS = "Mill Station Temple Lake Market Church School Palace Garden Hospital".split()
_DISTRICTS = [
    start + end
    for start in "Jaya Indira Raja Vijaya Gandhi Basava Shanti Malle Kora Yela".split()
    for end in ("nagar", "halli", "puram")
]
PROBLEMS = {
    intent.arguments["issue_type"]: [one for one in intent.templates if "{" not in one]
    for intent in kit.understanding_of(root_agent).reader("en").intents.values()
    if intent.name == "note_details"
}
_REMARKS = (
    "It has been like this for a while and nobody has come to look at it.",
    "Children pass here on their way to school, so please send someone soon.",
    "My neighbours have noticed it too.",
)


def fill(database: Path, count: int) -> None:
    engine = sa.create_engine(f"sqlite:///{database}")
    rows = _rows(count)
    with engine.begin() as connection:
        while batch := list(islice(rows, 5000)):
            connection.execute(tables.complaints.insert(), batch)
    engine.dispose()


def _rows(count: int) -> Iterator[dict[str, Any]]:
    chance = random.Random(0)
    now = datetime.now(UTC)
    references: set[str] = set()
    while len(references) < count:
        references.add(new_reference())
    for number, reference in enumerate(references):
        kind = chance.choice(list(PROBLEMS))
        street = f"{chance.choice(_STREETS)} Road"
        street = chance.choice((street, f"{chance.randint(4, 19)}th Cross, {street}"))
        draft = Draft(
            issue_type=kind,
            description=f"{chance.choice(PROBLEMS[kind])}. {chance.choice(_REMARKS)}",
            city=CITY,
            area=f"{street}, {chance.choice(_DISTRICTS)}",
        )
        spot = Location(
            latitude=chance.uniform(12.85, 13.1), longitude=chance.uniform(77.45, 77.75)
        )
        filed_at = now - _SPAN * (1 - number / count)
        fixed_at = filed_at + timedelta(days=chance.expovariate(1 / 8))
        is_fixed = fixed_at < now and chance.random() < 0.75
        yield complaints.new_row(draft, spot, filed_at) | {
            **complaints.resolution(filed_at, fixed_at if is_fixed else None),
            "reference": reference,
            "reporter": f"sample:{number}",
            "status": "resolved" if is_fixed else chance.choice(complaints.UNRESOLVED),
            "assignee": chance.choice((None, CLERK)),
            "updated_at": fixed_at if is_fixed else filed_at,
        }
