"""A trip and its rules."""

import uuid
from datetime import date
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

MOST_DAYS = 90
MOST_SAVED = 100
MOST_STOPS = 30
LONGEST_NAME = 120
LAST_START = date(2100, 1, 1)
_MOST_REMEMBERED = 40
_MOST_SEEN = 120
_MOST_SHELVED = 10

LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"

Position = tuple[float, float]
"""Latitude and longitude."""


class Listing(BaseModel):
    """What the guide says of a sight, as plain text."""

    description: str = ""
    hours: str = ""
    price: str = ""
    directions: str = ""
    checked: date | None = None
    """When this listing was last edited, if it says."""
    article: str
    revised: date | None = None
    """When its article was."""
    url: str


class Attraction(BaseModel):
    name: str
    city: str = ""
    """A real place in one of the trip's countries, or blank."""
    country: str = ""
    position: Position | None = None
    """The city's."""
    spot: Position | None = None
    """Its own."""
    listing: Listing | None = None
    kind: str = ""
    is_from_model: bool = False
    day: int | None = None
    """Set when the traveller has chosen its day."""


class Idea(BaseModel):
    country: str
    reason: str = ""
    """The model's own words."""


class Stay(BaseModel):
    """A place that the trip stops in, and for how long if the traveller has said."""

    city: str
    """Blank for somewhere in the country."""
    country: str = ""
    position: Position | None = None
    days: int | None = None

    @property
    def name(self) -> str:
        return self.city or self.country


class Choice(BaseModel):
    """A change that waits for "which one?" or "shall I?" to be answered."""

    action: Literal["save", "remove"]
    among: list[Attraction]


class Trip(BaseModel):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    country: str | None = None
    """The first."""
    further_countries: list[str] = []
    focus: list[str] = []
    """The places that suggestions are wanted for. With none, they are for every country."""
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
    """Countries and attractions that the model has suggested already."""
    seen: list[str] = []
    """The same for the guide. They are kept apart, so that its text never reaches the model."""
    saved: list[Attraction] = []
    stays: list[Stay] = []
    order: list[str] = []
    """Of the stops, as far as the traveller has given one. The others follow by nearness."""
    day_order: list[int] = []
    """The days as they are laid out, from 0, in the order that swaps and moves have given them."""
    free_days: list[int] = []
    subject: str = ""
    """The sight that "it" and "there" mean."""
    guide: Literal["unasked", "asked", "allowed", "declined"] = "unasked"
    shelved: dict[str, list[Attraction]] = {}
    """The lists for countries that the traveller has turned away from."""
    choice: Choice | None = None
    revision: int = 0
    """Rises with every change, so that a calendar takes a later file as an update."""

    @model_validator(mode="after")
    def _with_countries(self) -> Self:
        """A trip that was stored with one country names it only once."""
        parts: list[Attraction | Stay] = [*self.saved, *self.suggestions, *self.stays]
        for one in parts:
            one.country = one.country or self.country or ""
        return self

    @property
    def countries(self) -> list[str]:
        return [self.country, *self.further_countries] if self.country else []

    @property
    def cities(self) -> set[str]:
        """Those that it stops in, or that the traveller is looking at."""
        return {*self.focus, *self.order, *(one.city for one in (*self.saved, *self.suggestions))}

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
        self.set(details)

    def set(self, details: dict[str, Any]) -> None:
        """A stay that took the whole trip still does."""
        for stay in self.stays if "length" in details else ():
            stay.days = details["length"] if stay.days and stay.days == self.length else stay.days
        for name, value in details.items():
            setattr(self, name, value)

    def has(self, attraction: Attraction) -> bool:
        return any(one.name.casefold() == attraction.name.casefold() for one in self.saved)

    def go_to(self, *countries: str) -> None:
        """Dates, party and budget carry over. A list comes back when its country does."""
        if list(countries) != self.countries:
            for left in (one for one in self.countries if one not in countries):
                if sights := [one for one in self.saved if one.country == left]:
                    self.shelved = dict([*self.shelved.items(), (left, sights)][-_MOST_SHELVED:])
            self.saved = [one for one in self.saved if one.country in countries]
            self.stays = [one for one in self.stays if one.country in countries]
            self.order = [one for one in self.order if any(one == s.name for s in self.stays)]
            self.suggestions, self.offered, self.seen, self.focus = [], [], [], []
            self.country, self.further_countries = None, []
            self.day_order, self.free_days = [], []
            for country in countries:
                self.enter(country)
        self.is_brainstorming, self.ideas = False, []

    def enter(self, country: str) -> None:
        if country not in self.countries:
            self.country, *self.further_countries = (*self.countries, country)
            back = self.shelved.pop(country, [])
            self.save([one.model_copy(update={"country": country}) for one in back])

    def save(self, attractions: list[Attraction]) -> list[Attraction]:
        """Returns those that were new, and that there was room for."""
        before = len(self.saved)
        for attraction in attractions:
            if not self.has(attraction) and len(self.saved) < MOST_SAVED:
                country = attraction.country or self.country or ""
                self.saved.append(attraction.model_copy(update={"country": country}))
        return self.saved[before:]

    def remove(self, attractions: list[Attraction]) -> None:
        names = {one.name for one in attractions}
        self.saved = [one for one in self.saved if one.name not in names]

    def remember_offering(self, names: list[str]) -> None:
        self.offered = [*self.offered, *names][-_MOST_REMEMBERED:]

    def offer(self, sights: list[Attraction]) -> None:
        self.suggestions, self.subject = sights, ""
        self.remember_offering([one.name for one in sights if not one.listing])
        self.seen = [*self.seen, *(one.name for one in sights if one.listing)][-_MOST_SEEN:]
