"""A report in the making, and where the conversation about it stands."""

from datetime import date
from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

IssueType: TypeAlias = Literal["pothole", "garbage", "streetlight", "water", "noise", "other"]
Detail: TypeAlias = Literal["description", "city", "area", "incident_date", "incident_time"]
Question: TypeAlias = Detail | Literal["confirm", "change"]

ASKING_ORDER: tuple[Detail, ...] = ("description", "city", "area", "incident_date", "incident_time")
MAY_BE_UNKNOWN: tuple[Detail, ...] = ("incident_date", "incident_time")
LONGEST_DESCRIPTION = 20_000
LONGEST_PLACE = 200


class Draft(BaseModel):
    city: str | None = None
    area: str | None = None
    issue_type: IssueType | None = None
    description: str | None = None
    incident_date: date | None = None
    incident_time: str | None = None
    """`HH:MM` on a 24-hour clock, or the resident's rougher words, such as `evening`."""
    user_contact: str | None = None


class Desk(BaseModel):
    draft: Draft = Field(default_factory=Draft)
    unknown: set[Detail] = Field(default_factory=set)
    """What the resident said they do not know."""
    asking: Question | None = None
    """None when no report is open."""
    complaint_id: str | None = None

    def next_question(self) -> Question:
        for detail in ASKING_ORDER:
            if getattr(self.draft, detail) is None and detail not in self.unknown:
                return detail
        return "confirm"
