"""A report in the making, and where the conversation about it stands."""

from datetime import date
from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

IssueType: TypeAlias = Literal["pothole", "garbage", "streetlight", "water", "noise", "other"]
Status: TypeAlias = Literal["open", "in_progress", "resolved", "closed"]
Detail: TypeAlias = Literal[
    "description", "city", "area", "incident_date", "incident_time", "user_contact"
]
Question: TypeAlias = Detail | Literal["confirm", "change"]

ASKING_ORDER: tuple[Detail, ...] = ("description", "city", "area", "incident_date", "incident_time")
MAY_BE_UNKNOWN: tuple[Detail, ...] = ("incident_date", "incident_time")
LONGEST_DESCRIPTION = 20_000
LONGEST_PLACE = 200
LONGEST_TIME = 32
LONGEST_CONTACT = 320
MOST_WAITING = 8


class Draft(BaseModel):
    city: str | None = None
    area: str | None = None
    issue_type: IssueType | None = None
    description: str | None = None
    incident_date: date | None = None
    incident_time: str | None = None
    """`HH:MM` on a 24-hour clock, or the resident's rougher words, such as `evening`."""
    user_contact: str | None = None


class Location(BaseModel):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class Duplicate(BaseModel):
    """An open report that looks like the draft. It holds nothing of what its reporter wrote."""

    id: int
    status: Status
    is_own: bool


class FollowUp(BaseModel):
    """Something wanted for a filed report, which waits for one more answer."""

    wish: Literal["status", "comment", "reopen"]
    needs: Literal["report", "words", "yes"]
    words: str = ""


class Desk(BaseModel):
    draft: Draft = Field(default_factory=Draft)
    unknown: set[Detail] = Field(default_factory=set)
    """What the resident said they do not know."""
    location: Location | None = None
    photo: str | None = None
    duplicate: Duplicate | None = None
    asking: Question | None = None
    """None when no report is open."""
    is_read_back: bool = False
    was_cut_short: bool = False
    """Always false. It stays because it is in the public state."""
    complaint_id: str | None = None
    discussed: str | None = None
    """The reference that "it" stands for."""
    listed: list[str] = Field(default_factory=list)
    """The references that "the second one" counts through."""
    follow_up: FollowUp | None = None
    waiting: list[Draft] = Field(default_factory=list)
    """Other problems, told while this one was open."""
    dropped: "Desk | None" = None
    """The last draft that was cancelled, which an undo brings back."""

    def next_question(self) -> Question:
        for detail in ASKING_ORDER:
            if getattr(self.draft, detail) is None and detail not in self.unknown:
                return detail
        return "confirm"
