"""The types of the desk's arguments."""

from datetime import date
from typing import Annotated

from agents.fix_my_city import references
from app import kit

# A contact and a home address are for staff alone, so they stay out of what is quoted.
Problem = Annotated[str, kit.Whole(without=("contact", "home"))]
City = Annotated[str, kit.Town()]
Area = Annotated[str, kit.Street()]
Landmark = Annotated[str, kit.Landmark()]
Day = Annotated[date, kit.Day(is_past=True)]
Time = Annotated[str, kit.RoughTime()]
Contact = Annotated[str, kit.Contact()]
Reference = Annotated[str, references.Reference()]
Listed = Annotated[str, kit.Listed("reports", samples=("the second one", "the last one"))]
