"""A report in the making, and where the conversation about it stands."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

IssueType: TypeAlias = Literal["pothole", "garbage", "streetlight", "water", "noise", "other"]
LONGEST_CODE = 40
Code: TypeAlias = (
    IssueType | Annotated[str, Field(pattern=r"^[a-z0-9_]+$", max_length=LONGEST_CODE)]
)
"""Of a service: one of those that every city has, or one of the city's own."""
Status: TypeAlias = Literal["open", "in_progress", "resolved", "closed"]
Detail: TypeAlias = Literal[
    "description", "city", "area", "incident_date", "incident_time", "user_contact"
]
Question: TypeAlias = Detail | Literal["extra", "confirm", "change"]

ASKING_ORDER: tuple[Detail, ...] = ("description", "city", "area", "incident_date", "incident_time")
MAY_BE_UNKNOWN: tuple[Detail, ...] = ("incident_date", "incident_time")
LONGEST_DESCRIPTION = 20_000
LONGEST_PLACE = 200
LONGEST_TIME = 32
LONGEST_CONTACT = 320
LONGEST_ANSWER = 1000
MOST_WAITING = 8


class Draft(BaseModel):
    city: str | None = None
    area: str | None = None
    issue_type: Code | None = None
    type_name: str | None = None
    """The city's name for a type of its own."""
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

    wish: Literal["status", "comment", "reopen", "updates"]
    needs: Literal["report", "words", "yes"]
    words: str = ""


class Desk(BaseModel):
    draft: Draft = Field(default_factory=Draft)
    unknown: set[Detail] = Field(default_factory=set)
    """What the resident said they do not know."""
    location: Location | None = None
    approximate: Location | None = None
    """Where the geocoder puts the street."""
    answers: dict[str, str | None] = Field(default_factory=dict)
    """By the service's extra questions. None is yet to be asked, and blank was passed over."""
    updates_to: str | None = None
    """The e-mail address that is to hear of the report once it is filed."""
    photo: str | None = None
    duplicate: Duplicate | None = None
    asking: Question | None = None
    """None when no report is open."""
    is_read_back: bool = False
    was_cut_short: bool = False
    """Always false. It stays because it is in the public state."""
    complaint_id: str | None = None
    has_joined: bool = False
    """Whether that is another's report, to which they added their voice."""
    unanswered: str | None = None
    """Their last question that the desk could not answer, for whoever calls them back."""
    discussed: str | None = None
    """The reference that "it" stands for."""
    listed: list[str] = Field(default_factory=list)
    """The references that "the second one" counts through."""
    follow_up: FollowUp | None = None
    waiting: list[Draft] = Field(default_factory=list)
    """Other problems, told while this one was open."""
    dropped: "Desk | None" = None
    """The last draft that was cancelled, which an undo brings back."""
    uncorrected: Draft | None = None
    """The draft before its last correction, which an undo brings back."""

    @property
    def extra_question(self) -> str | None:
        return next((one for one, answer in self.answers.items() if answer is None), None)

    def next_question(self) -> Question:
        for detail in ASKING_ORDER:
            if getattr(self.draft, detail) is None and detail not in self.unknown:
                return detail
        return "extra" if self.extra_question else "confirm"
