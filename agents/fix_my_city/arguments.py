"""The types of the desk's arguments."""

from datetime import date
from typing import Annotated

from agents.fix_my_city import categories, references
from app import kit


class OwnType(kit.Kind):
    """One of the city's own services, by its whole name."""

    samples = ("graffiti", "abandoned vehicle")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        places = said.covered("kind_of_place")  # "Park Lane" does not name Parks
        return [
            kit.Found(span.start, span.stop, code)
            for code, names in scene.lists.get("services", {}).items()
            for span in categories.spans_of(names[0], said)
            if span.stop not in places and places.isdisjoint(span)
        ]


# A contact and a home address are for staff alone, so they stay out of what is quoted.
Problem = Annotated[str, kit.Whole(without=("contact", "home"))]
City = Annotated[str, kit.Town()]
Area = Annotated[str, kit.Street()]
Landmark = Annotated[str, kit.Landmark()]
Day = Annotated[date, kit.Day(is_past=True)]
Time = Annotated[str, kit.RoughTime()]
Contact = Annotated[str, kit.Contact()]
Email = Annotated[str, kit.Contact(takes_phone=False)]
Service = Annotated[str, OwnType()]
Everything = Annotated[str, kit.Whole()]
Reference = Annotated[str, references.Reference()]
Listed = Annotated[str, kit.Listed("reports", samples=("the second one", "the last one"))]
