"""A trip and its rules."""

import uuid
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field

MOST_DAYS = 90
MOST_SAVED = 100
LONGEST_NAME = 120
LAST_START = date(2100, 1, 1)
_MOST_REMEMBERED = 40
_MOST_SHELVED = 10


class Attraction(BaseModel):
    name: str
    city: str = ""
    """A real place in the trip's country, or blank."""
    position: tuple[float, float] | None = None
    """The city's latitude and longitude."""
    kind: str = ""
    is_from_model: bool = False
    day: int | None = None
    """Set when the traveller has chosen its day."""


class Idea(BaseModel):
    country: str
    reason: str = ""
    """The model's own words."""


class Stay(BaseModel):
    """How long the traveller wants in one city."""

    city: str
    position: tuple[float, float] | None = None
    days: int


class Choice(BaseModel):
    """A change that waits for "which one?" or "shall I?" to be answered."""

    action: Literal["save", "remove"]
    among: list[Attraction]


class Trip(BaseModel):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    country: str | None = None
    focus: list[str] = []
    """The cities or regions that suggestions are wanted for."""
    interests: str = ""
    season: str = ""
    budget: str = ""
    party: str = ""
    start: date | None = None
    length: int | None = None
    is_brainstorming: bool = False
    ideas: list[Idea] = []
    suggestions: list[Attraction] = []
    offered: list[str] = []
    """Countries and attractions that have been suggested already."""
    saved: list[Attraction] = []
    stays: list[Stay] = []
    shelved: dict[str, list[Attraction]] = {}
    """The lists for countries that the traveller has turned away from."""
    choice: Choice | None = None
    revision: int = 0
    """Rises with every change, so that a calendar takes a later file as an update."""

    @property
    def is_open(self) -> bool:
        return bool(self.country or self.is_brainstorming)

    @property
    def is_planning(self) -> bool:
        return bool(self.country) and not self.is_brainstorming

    def known(self, name: str) -> Attraction | None:
        known = (*self.saved, *self.suggestions)
        return next((one for one in known if one.name.casefold() == name.casefold()), None)

    def on_the_list(self, names: list[str]) -> list[Attraction]:
        wanted = {name.casefold() for name in names}
        return [one for one in self.saved if one.name.casefold() in wanted]

    def note(self, details: dict[str, Any]) -> None:
        """A date replaces a season, and another season the date."""
        if "start" in details:
            details["season"] = ""
        elif "season" in details and self.start and details["season"] != f"{self.start:%B}":
            self.start = None
        if details and not self.is_planning:
            self.offered = []
        for name, value in details.items():
            setattr(self, name, value)

    def stay(self, stay: Stay) -> None:
        self.stays = [*(one for one in self.stays if one.city != stay.city), stay][-MOST_DAYS:]

    def has(self, attraction: Attraction) -> bool:
        return any(one.name.casefold() == attraction.name.casefold() for one in self.saved)

    def go_to(self, country: str) -> None:
        """Dates, party and budget carry over. A list comes back when its country does."""
        if country != self.country:
            if self.country and self.saved:
                latest = [*self.shelved.items(), (self.country, self.saved)]
                self.shelved = dict(latest[-_MOST_SHELVED:])
            self.country, self.saved = country, self.shelved.pop(country, [])
            self.suggestions, self.offered, self.focus, self.stays = [], [], [], []
        self.is_brainstorming, self.ideas = False, []

    def save(self, attractions: list[Attraction]) -> list[Attraction]:
        """Returns those that were new, and that there was room for."""
        before = len(self.saved)
        for attraction in attractions:
            if not self.has(attraction) and len(self.saved) < MOST_SAVED:
                self.saved.append(attraction.model_copy())
        return self.saved[before:]

    def remove(self, attractions: list[Attraction]) -> None:
        names = {one.name for one in attractions}
        self.saved = [one for one in self.saved if one.name not in names]

    def remember_offering(self, names: list[str]) -> None:
        self.offered = [*self.offered, *names][-_MOST_REMEMBERED:]
