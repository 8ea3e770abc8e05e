"""The types of the planner's arguments."""

from datetime import date
from typing import Annotated

from agents.travel_planner.kinds import days, places, tastes
from app import kit

Places = Annotated[list[str], places.Places()]
City = Annotated[str, kit.Town()]
Suggested = Annotated[list[str], places.Sights("suggested")]
Unwanted = Annotated[list[str], places.Sights("saved", is_to_go=True)]
Joining = Annotated[str, places.Joining()]
Saved = Annotated[list[str], places.Sights("saved")]
Start = Annotated[date, days.Boundary()]
End = Annotated[date, days.Boundary(is_end=True)]
Length = Annotated[int, days.Length()]
ExtraDays = Annotated[int, days.Length(is_change=True)]
Shift = Annotated[float, kit.Offset(days.DAY_S)]
DayOfTrip = Annotated[int | date, days.DayOfTrip()]
Party = Annotated[str, tastes.Party()]
Budget = Annotated[str, tastes.Budget()]
Season = Annotated[str, tastes.Season()]
Interests = Annotated[list[str], tastes.Interests()]
Question = Annotated[str, kit.Whole()]
# Only an example's label or a model gives one of these; no word stands for it.
Implied = Annotated[str, kit.Kind()]
